"""A setter's side of a match, in private: being asked for a word, and giving it."""

from bot.chat import starting
from bot.chat.keyboards import Button, button, command
from bot.chat.matches.actions import status_in_group
from bot.chat.talk import Talk
from bot.game.word import Entry, Word
from bot.play import matches
from bot.play.seat import NotAllowed

QUESTION = "match-word"
"""Its argument is the match's token, and then any word that waits to be confirmed."""
_LONGEST_REMARK = 2


def ask(talk: Talk, token: str) -> None:
    if not talk.seat.place.is_private:
        return starting.point_to_private(talk, f"setword_{token}")
    if not matches.waiting_for_me(talk.seat, token):
        raise NotAllowed("error-match-not-setter")
    talk.seat.remember(awaiting=f"{QUESTION}:{token}")
    return talk.say(talk.texts("match-ask-word"), [[_pass(talk, token)]])


def ask_again(talk: Talk) -> bool:
    question, _, argument = talk.awaited.partition(":")
    token = argument.partition(":")[0]
    if question != QUESTION or not matches.waiting_for_me(talk.seat, token):
        return False
    ask(talk, token)
    return True


def _pass(talk: Talk, token: str) -> Button:
    return button(talk.texts("button-bot-picks"), "match-pass", token)


def ask_or_stop_asking(talk: Talk, token: str) -> None:
    is_asking = _is_asking(talk, token)
    is_wanted = matches.waiting_for_me(talk.seat, token)
    if is_wanted and not is_asking:
        ask(talk, token)
    if is_asking and not is_wanted:
        _not_needed(talk, token)


def _is_asking(talk: Talk, token: str) -> bool:
    return talk.awaited.startswith(f"{QUESTION}:{token}")


def take(talk: Talk, argument: str, text: str) -> None:
    token = argument.partition(":")[0]
    if not matches.waiting_for_me(talk.seat, token):
        return _not_needed(talk, token)
    entry = matches.read_word(text)
    if not _could_be_meant_otherwise(talk, entry):
        return _set(talk, token, entry)
    talk.seat.remember(awaiting=f"{QUESTION}:{token}:{matches.written(entry)}")
    yes = button(talk.texts("button-join", text=entry.spelling), "match-word", token)
    return talk.say(talk.texts("match-word-sure"), [[yes], [_pass(talk, token)]])


def _could_be_meant_otherwise(talk: Talk, entry: Entry) -> bool:
    """As talk, such as "ok" or "wait a sec", or as a guess in the setter's own game."""
    if " " in entry.text or len(Word.of(entry).keys) <= _LONGEST_REMARK:
        return True
    game = talk.seat.running_game()
    return bool(game and not entry.clue and game.session.could_read(entry.text))


def confirm(talk: Talk, token: str) -> None:
    _, _, text = talk.awaited.partition(f"{QUESTION}:{token}:")
    if not text:
        return ask(talk, token)
    return _set(talk, token, matches.read_word(text))


def _set(talk: Talk, token: str, entry: Entry) -> None:
    match = matches.waiting_for_me(talk.seat, token)
    # Whoever was thrown out of the group must not post a word there.
    if match and status_in_group(talk, match, talk.seat.player.id) == "kicked":
        return leave_it_to_the_bot(talk, token)
    if not matches.set_word(talk.seat, token, entry):
        return _not_needed(talk, token)
    _close(talk, token)
    return talk.show(talk.texts("match-word-taken", word=entry.spelling))


def leave_it_to_the_bot(talk: Talk, token: str) -> None:
    matches.set_no_word(talk.seat, token)
    _not_needed(talk, token)


def _close(talk: Talk, token: str) -> None:
    if _is_asking(talk, token):
        talk.seat.remember(awaiting="")


def _not_needed(talk: Talk, token: str) -> None:
    _close(talk, token)
    talk.show(talk.texts("match-word-not-needed"), [[command(talk.texts, "new")]])
