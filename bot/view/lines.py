"""The lines of a game, in plain text. Telegram and the terminal arrange the same ones."""

import re

from bot.game import clues
from bot.game.alphabet import KOREAN, fold
from bot.game.session import CATEGORY, CLUE, GIVE_UP, Session
from bot.view.texts import Texts

_TOKEN = re.compile(r"\w+")


def mask(session: Session, blank: str = "_", gap: str = " ") -> str:
    return gap.join(cells(session, blank, gap))


def cells(session: Session, blank: str = "_", gap: str = " ") -> list[str]:
    """Each written character of the word, as the board shows it."""
    return [_cell(*cell, session.opened, blank, gap) for cell in session.word.cells]


def _cell(char: str, keys: str, opened: frozenset[str], blank: str, gap: str) -> str:
    if opened.issuperset(keys):
        return char
    if len(keys) == 1:
        return blank
    shown = {key: key for key in opened}
    return f"[{gap.join(shown.get(key, blank) for key in keys)}]"


def word_so_far(texts: Texts, session: Session, blank: str = "_", gap: str = " ") -> str:
    # The mask is no argument of the message, or each mask would take a place in the texts' cache.
    return f"{texts('word-so-far')} {mask(session, blank, gap)}"


def opening(texts: Texts, session: Session) -> list[str]:
    word = session.word
    if word.alphabet is KOREAN:
        return [texts("start"), texts("length-syllables", length=len(word.plain))]
    return [texts("start"), texts("length", length=len(word.plain))]


def prompt(texts: Texts, session: Session) -> str:
    if session.word.alphabet is KOREAN:
        return texts("prompt-jamo")
    return texts("prompt")


def word_language(texts: Texts, session: Session) -> str:
    alphabet = session.word.alphabet
    return texts("word-language", alphabet=alphabet.name, title=alphabet.title)


def verdict(texts: Texts, session: Session) -> str:
    """On the last move."""
    move = session.moves[-1]
    if move == CATEGORY and not session.entry.category:
        return texts("took-no-category")
    if move in _NOT_GUESSES:
        return texts(_NOT_GUESSES[move])
    if session.hits(move) and session.word.alphabet is KOREAN:
        return texts("hit-jamo")
    if session.hits(move):
        return texts("hit")
    return texts("miss", mistakes=session.mistakes, lives=session.lives)


_NOT_GUESSES = {CATEGORY: "took-category", CLUE: "took-clue", GIVE_UP: "gave-up"}


def hints(texts: Texts, session: Session) -> list[str]:
    """Those that were given or asked for, and no others."""
    if CLUE in session.hints and not session.entry.category:
        return [hint(texts, session, CLUE)]
    return [hint(texts, session, kind) for kind in session.hints]


def hint(texts: Texts, session: Session, kind: str) -> str:
    if kind == CLUE:
        return texts("clue", clue=_clue(session))
    if session.entry.category:
        return texts("category", category=_without_word(session.entry.category, session))
    return texts("no-category")


def _clue(session: Session) -> str:
    if session.over:
        return session.entry.clue
    return clues.shown(session.entry)


def _without_word(category: str, session: Session) -> str:
    """A category is stored whole, since it groups other words too. As a hint, Cats must not show
    for cat."""
    core = max(_TOKEN.findall(fold(session.word.text)), key=len)

    def blank(token: re.Match[str]) -> str:
        written = fold(token[0].lower())
        is_plural = written in (core, f"{core}s", f"{core}es")
        # A very short word stands inside longer ones by chance.
        if is_plural or (core in written and len(session.word.keys) > 3):
            return "___"
        return token[0]

    return _TOKEN.sub(blank, category)


def ending(texts: Texts, session: Session) -> list[str]:
    """The result first, then the word, its clue and the attempts."""
    result = texts(session.outcome, attempts=session.attempts)
    if session.won and session.word.alphabet is KOREAN:
        result = texts("won-jamo", attempts=session.attempts)
    lines = [result, texts("word-was", word=session.entry.spelling)]
    if session.entry.clue:
        lines.append(hint(texts, session, CLUE))
    return [*lines, texts("attempts", attempts=session.attempts)]


def percent(share: float) -> str:
    """Rounding must not turn a small share into none, or a large one into all."""
    if 0 < share < 1:
        share = min(max(share, 0.01), 0.99)
    return f"{share:.0%}"
