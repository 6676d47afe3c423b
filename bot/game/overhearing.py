"""Telling a guess from talk, in a chat where people do both."""

import re

from bot.game.alphabet import tidy, unmarked
from bot.game.errors import InvalidGuess
from bot.game.guess import read_guess
from bot.game.session import Session
from bot.game.word import MAX_LETTERS

# With fewer open places, too much ordinary talk would fit the board.
_MIN_OPEN = 2
_SHORTEST_LAUGH = 4
_LONGEST_TEXT = 200
# In a longer message a word is likely there by chance, or as one of a list of free tries.
_MAX_OTHER_WORDS = 5
_DRESS = re.compile(r"^(?:@\w+|\W)+|\W+$")
_TYPED_SMILEY = re.compile(
    r"(?:[:;=<]-?[dop3]+|\s(?:xd+|lol|k{3,}|а?(?:[hjх][aeа]){2,}|(?:rs)+)|[ㅋㅎ]+)\W*$",
    re.IGNORECASE,
)


def could_be_a_guess(text: str) -> bool:
    """At any word at all. It spares the bot a look at the game for most of a group's talk."""
    bare = _undressed(_without_smiley(text))
    if not bare:
        bare = _undressed(text)
    letters = unmarked(bare)
    return letters.isalpha() and len(letters) <= 2 * MAX_LETTERS


def looks_like_a_guess(session: Session, text: str, *, is_reply: bool) -> bool:
    """Goes only by what the board shows, so the answer gives nothing away."""
    move = _move_in(session, text)
    if not move:
        # A lone letter in reply was meant for the board, though it be of the wrong alphabet.
        return is_reply and len(text) == 1 and text.isalpha()
    if session.word.alphabet.has_key(move):
        return True
    is_meant = is_reply or _is_open_enough(session)
    return is_meant and _fits(session, move) and not _is_laughter(move)


def guess_in(session: Session, text: str, *, is_reply: bool) -> str:
    """The part of a message that looks like a guess, or else "".

    Smileys and a question are taken off a wrong word too, or else they would make a try free.
    """
    if looks_like_a_guess(session, text, is_reply=is_reply):
        return text
    said = _without_smiley(text)
    bare = _undressed(said)
    # Said to nobody in particular, "k 😂" and "@bob sleep" are talk.
    is_meant = is_reply or (len(bare) > 1 and "@" not in text)
    if is_meant and looks_like_a_guess(session, bare, is_reply=is_reply):
        return bare
    if is_reply and _is_open_enough(session):
        return _only_fit_in(session, said)
    return ""


def _only_fit_in(session: Session, sentence: str) -> str:
    words = [each for each in map(_undressed, _parts_of(session, sentence)) if len(each) > 1]
    fitting = [each for each in words if looks_like_a_guess(session, each, is_reply=True)]
    if len(fitting) == 1:
        return fitting[0]
    return ""


def _is_open_enough(session: Session) -> bool:
    return sum(key in session.opened for key in session.word.keys) >= _MIN_OPEN


def _parts_of(session: Session, sentence: str) -> list[str]:
    """Of a short sentence, each run of as many words as the secret has."""
    words = sentence.split()
    count = len(session.word.text.split())
    if len(words) > count + _MAX_OTHER_WORDS:
        return []
    return [" ".join(words[start : start + count]) for start in range(len(words) - count + 1)]


def right_word_in(session: Session, text: str, *, is_reply: bool) -> str:
    """The answer as it was typed, without the smileys, quotes or mention around it, or else "".

    A question or a message to the bot may have it inside, as in "is it sleet?". So may any short
    sentence, once the board shows enough for that to be no accident.
    """
    said = _without_smiley(text)
    plain = session.word.plain
    words = said.split()
    count = len(session.word.text.split())
    parts = [text, said]
    is_asked = is_reply or said.rstrip().endswith("?")
    if is_asked:
        parts += [" ".join(words[-count:]), " ".join(words[:count])]
    if is_asked or _is_open_enough(session):
        parts += _parts_of(session, said)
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
    alphabet = session.word.alphabet
    shown = {key: key for key in session.opened}
    return [list(map(shown.get, alphabet.fold(alphabet.spell(char)))) for char in letters]


def _is_laughter(move: str) -> bool:
    """Such as hahaha, jajaja or kkkkk."""
    return len(move) >= _SHORTEST_LAUGH and len(set(move)) <= 2
