"""A setter's side of a match, in private: being asked for a word, and giving it."""

from bot.chat import starting
from bot.chat.keyboards import Button, button, command
from bot.chat.talk import Talk
from bot.game.word import Entry
from bot.play import matches
from bot.play.seat import NotAllowed

QUESTION = "match-word"
"""Its argument is the match's token, and then any phrase that waits to be confirmed."""


def ask(talk: Talk, token: str) -> None:
    if not talk.seat.place.is_private:
        return starting.point_to_private(talk, f"setword_{token}")
    if not matches.waiting_for_me(talk.seat, token):
        raise NotAllowed("error-match-not-setter")
    talk.seat.remember(awaiting=f"{QUESTION}:{token}")
    return talk.say(talk.texts("match-ask-word"), [[_pass(talk, token)]])


def _pass(talk: Talk, token: str) -> Button:
    return button(talk.texts("button-bot-picks"), "match-pass", token)


def ask_or_stop_asking(talk: Talk, token: str) -> None:
    is_asking = talk.awaited.startswith(f"{QUESTION}:{token}")
    is_wanted = bool(matches.waiting_for_me(talk.seat, token))
    if is_wanted and not is_asking:
        ask(talk, token)
    if is_asking and not is_wanted:
        talk.seat.remember(awaiting="")
        _not_needed(talk)


def take(talk: Talk, argument: str, text: str) -> None:
    """A phrase may be talk, such as "wait a sec", so it has to be confirmed."""
    token = argument.partition(":")[0]
    if not matches.waiting_for_me(talk.seat, token):
        return _not_needed(talk)
    entry = matches.read_word(text)
    if " " not in entry.text:
        return _set(talk, token, entry)
    talk.seat.remember(awaiting=f"{QUESTION}:{token}:{matches.written(entry)}")
    yes = button(talk.texts("button-join", text=entry.spelling), "match-word", token)
    return talk.say(talk.texts("match-phrase-sure"), [[yes], [_pass(talk, token)]])


def confirm(talk: Talk, token: str) -> None:
    _, _, text = talk.awaited.partition(f"{QUESTION}:{token}:")
    if not text:
        return ask(talk, token)
    return _set(talk, token, matches.read_word(text))


def _set(talk: Talk, token: str, entry: Entry) -> None:
    if not matches.set_word(talk.seat, token, entry):
        return _not_needed(talk)
    return talk.show(talk.texts("match-word-taken", word=entry.spelling))


def leave_it_to_the_bot(talk: Talk, token: str) -> None:
    matches.set_no_word(talk.seat, token)
    _not_needed(talk)


def _not_needed(talk: Talk) -> None:
    talk.show(talk.texts("match-word-not-needed"), [[command(talk.texts, "new")]])
