"""A setter's side of a match, in private: being asked for a word, and giving it."""

from bot.core.chat import new_games
from bot.core.chat.button import Key
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import command
from bot.core.context import NotAllowed
from bot.features.match import buttons, service
from bot.features.match.handlers import status_in_group
from bot.game.word import Entry, Word

QUESTION = "match-word"
"""Its argument is the match's token, and then any word that waits to be confirmed."""
_LONGEST_REMARK = 2


def ask(context: ChatContext, token: str) -> None:
    if not context.place.is_private:
        return new_games.point_to_private(context, f"setword_{token}")
    if not service.waiting_for_me(context, token):
        raise NotAllowed("error-match-not-setter")
    context.await_answer(f"{QUESTION}:{token}")
    return context.say(context.texts("match-ask-word"), [[_pass(context, token)]])


def ask_again(context: ChatContext, argument: str) -> bool:
    token = argument.partition(":")[0]
    if not service.waiting_for_me(context, token):
        return False
    ask(context, token)
    return True


def cancel(context: ChatContext, argument: str) -> None:
    leave_it_to_the_bot(context, argument.partition(":")[0])


def _pass(context: ChatContext, token: str) -> Key:
    return buttons.PASS(context.texts("button-bot-picks"), token)


def ask_or_stop_asking(context: ChatContext, token: str) -> None:
    is_asking = _is_asking(context, token)
    is_wanted = service.waiting_for_me(context, token)
    if is_wanted and not is_asking:
        ask(context, token)
    if is_asking and not is_wanted:
        _not_needed(context, token)


def _is_asking(context: ChatContext, token: str) -> bool:
    return context.awaited.startswith(f"{QUESTION}:{token}")


def take(context: ChatContext, argument: str, text: str) -> None:
    token = argument.partition(":")[0]
    if not service.waiting_for_me(context, token):
        return _not_needed(context, token)
    entry = service.read_word(text)
    if not _could_be_meant_otherwise(context, entry):
        return _set(context, token, entry)
    context.await_answer(f"{QUESTION}:{token}:{service.written(entry)}")
    yes = buttons.CONFIRM_WORD(context.texts("button-join", text=entry.spelling), token)
    return context.say(context.texts("match-word-sure"), [[yes], [_pass(context, token)]])


def _could_be_meant_otherwise(context: ChatContext, entry: Entry) -> bool:
    """As talk, such as "ok" or "wait a sec", or as a guess in the setter's own game."""
    if " " in entry.text or len(Word.of(entry).keys) <= _LONGEST_REMARK:
        return True
    game = context.running_game()
    return bool(game and not entry.clue and game.session.could_read(entry.text))


def confirm(context: ChatContext, token: str) -> None:
    _, _, text = context.awaited.partition(f"{QUESTION}:{token}:")
    if not text:
        return ask(context, token)
    return _set(context, token, service.read_word(text))


def _set(context: ChatContext, token: str, entry: Entry) -> None:
    match = service.waiting_for_me(context, token)
    # Whoever was thrown out of the group must not post a word there.
    if match and status_in_group(context, match, context.player.id) == "kicked":
        return leave_it_to_the_bot(context, token)
    if not service.set_word(context, token, entry):
        return _not_needed(context, token)
    _close(context, token)
    return context.show(context.texts("match-word-taken", word=entry.spelling))


def leave_it_to_the_bot(context: ChatContext, token: str) -> None:
    service.set_no_word(context, token)
    _not_needed(context, token)


def _close(context: ChatContext, token: str) -> None:
    if _is_asking(context, token):
        context.await_answer("")


def _not_needed(context: ChatContext, token: str) -> None:
    _close(context, token)
    context.show(context.texts("match-word-not-needed"), [[command(context.texts, "new")]])
