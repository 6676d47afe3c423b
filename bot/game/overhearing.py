"""Telling a guess from talk, in a chat where people do both.

A guess is a message that is only one letter or only one try at the word. Nothing here looks at the
places that are still hidden, so being heard or not gives nothing away.
"""

import re

from bot.game.alphabet import COMPOUND_JAMO, KOREAN, PUNCTUATION, tidy, unmarked
from bot.game.errors import InvalidGuess
from bot.game.guess import read_guess
from bot.game.session import Session
from bot.game.word import MAX_LETTERS

MOVED_ON_AFTER = 6
"""So many messages of talk after a move mean that the chat has turned to something else."""
# With fewer open places, too much ordinary talk would fit the board.
_MIN_OPEN = 2
_LAUGHS = ("ㅋ", "ㅎ")
_EMOJI = re.compile(
    "[\u00a9\u00ae\u203c\u2049\u2122\u2139\u2190-\u2bff\u3030\u303d\u3297\u3299"
    "\U0001f000-\U0001faff\U000e0020-\U000e007f\ufe0e\ufe0f\u200d]"
    "|[0-9#*]\ufe0f?\u20e3|[:;=]-?[()DP]|<3|\\^[_.-]\\^"
    # These faces begin with a letter, as B) and D: do.
    r"|(?<!\S)(?:[A-Za-z](?:[:;]?-?[()]|[:;])|[xX]D)(?!\S)"
)
_OPENING_MARKS = ' ¿¡"“«'
# In Russian chats a bracket by itself is a smile or a frown.
_CLOSING_MARKS = ' .,:;?!…。，、？！~^"”»()'


def could_be_a_guess(text: str) -> bool:
    """At any word at all. It spares the bot a look at the game for much of a group's talk."""
    letters = unmarked(_bare(text))
    return letters.isalpha() and len(letters) <= 2 * MAX_LETTERS


def trimmed(session: Session, text: str) -> str:
    """Without the emoji and marks around it, unless the game can take it as it is."""
    if move_in(session, text):
        return text
    return _bare(text) or text


def _bare(text: str) -> str:
    words = _EMOJI.sub(" ", tidy(text)).split()
    return " ".join(words).lstrip(_OPENING_MARKS).rstrip(_CLOSING_MARKS)


def move_in(session: Session, text: str) -> str:
    """The letter, or the word of the right length, that the whole text is. Otherwise ""."""
    try:
        return read_guess(text, session.word, accept_capitals=True)
    except InvalidGuess:
        return ""


def is_one_letter(text: str) -> bool:
    """Of any alphabet. A Korean syllable is a word."""
    letters = _unpunctuated(text)
    return len(letters) == 1 and letters.isalpha() and not KOREAN.letters.fullmatch(letters)


def _unpunctuated(text: str) -> str:
    return tidy(text).strip(f" {PUNCTUATION}")


def needs_a_reply(session: Session, letter: str, talk: int) -> bool:
    """Whether it counts only in reply to the board, after so many messages of talk."""
    key = _unpunctuated(letter)
    if talk >= MOVED_ON_AFTER or key in _LAUGHS:
        return True
    is_compound = session.word.alphabet is KOREAN and key in COMPOUND_JAMO
    return not (is_compound or move_in(session, letter))


def fits_an_open_board(session: Session, move: str) -> bool:
    """Whether enough places show, and this word would show as the same board."""
    if sum(key in session.opened for key in session.word.keys) < _MIN_OPEN:
        return False
    return _as_shown(session, move) == _as_shown(session, session.word.plain)


def _as_shown(session: Session, letters: str) -> list[list[str | None]]:
    """A Korean board shows each syllable's size too."""
    alphabet = session.word.alphabet
    shown = {key: key for key in session.opened}
    return [list(map(shown.get, alphabet.fold(alphabet.spell(char)))) for char in letters]
