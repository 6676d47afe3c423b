"""Telling a guess from talk, in a chat where people do both."""

import re

from bot.game.alphabet import tidy, unmarked
from bot.game.errors import InvalidGuess
from bot.game.guess import read_guess
from bot.game.session import Session
from bot.game.word import MAX_LETTERS

# With fewer open places, too much ordinary talk would fit the board.
_LEAST_OPEN = 2
_SHORTEST_LAUGH = 4
_LONGEST_TEXT = 200
_DRESS = re.compile(r"^(?:@\w+|\W)+|\W+$")
_TYPED_SMILEY = re.compile(
    r"(?:[:;=<]-?[dop3]+|\s(?:xd+|lol|k{3,}|а?(?:[hjх][aeа]){2,}|(?:rs)+)|[ㅋㅎ]+)\W*$",
    re.IGNORECASE,
)


def could_be_a_guess(text: str) -> bool:
    """At any word at all. It spares the bot a look at the game for most of a group's talk."""
    letters = unmarked(_undressed(_without_smiley(text)) or _undressed(text))
    return letters.isalpha() and len(letters) <= 2 * MAX_LETTERS


def looks_like_a_guess(session: Session, text: str, *, is_reply: bool) -> bool:
    """Goes only by what the board shows, so the answer gives nothing away."""
    move = _move_in(session, text)
    if not move:
        # A lone letter in reply was meant for the board, though it be of the wrong alphabet.
        return is_reply and len(text) == 1 and text.isalpha()
    if session.word.alphabet.has_key(move):
        return True
    open_places = sum(key in session.opened for key in session.word.keys)
    is_meant = is_reply or open_places >= _LEAST_OPEN
    return is_meant and _fits(session, move) and not _is_laughter(move)


def right_word_in(session: Session, text: str, *, is_reply: bool) -> str:
    """The answer as it was typed, without the smileys, quotes or mention around it, or else "".

    A question or a message to the bot may also begin or end with it, as in "is it sleet?".
    """
    said, plain = _without_smiley(text), session.word.plain
    words, count = said.split(), len(session.word.text.split())
    parts = [text, said]
    if is_reply or said.rstrip().endswith("?"):
        parts += [" ".join(words[-count:]), " ".join(words[:count])]
    return next((each for each in map(_undressed, parts) if _move_in(session, each) == plain), "")


def _without_smiley(text: str) -> str:
    """For those made of letters, such as :D or lol. Others go with the punctuation."""
    if len(text) > _LONGEST_TEXT:
        return text
    return _TYPED_SMILEY.sub("", text)


def _undressed(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        return ""
    return _DRESS.sub("", tidy(text))


def _move_in(session: Session, text: str) -> str:
    try:
        return read_guess(text, session.word, accept_capitals=True)
    except InvalidGuess:
        return ""


def _fits(session: Session, move: str) -> bool:
    """Whether it would show as the same board. A Korean board shows each syllable's size too."""
    return _as_shown(session, move) == _as_shown(session, session.word.plain)


def _as_shown(session: Session, letters: str) -> list[list[str | None]]:
    alphabet, shown = session.word.alphabet, {key: key for key in session.opened}
    return [list(map(shown.get, alphabet.fold(alphabet.spell(char)))) for char in letters]


def _is_laughter(move: str) -> bool:
    """Such as hahaha, jajaja or kkkkk."""
    return len(move) >= _SHORTEST_LAUGH and len(set(move)) <= 2
