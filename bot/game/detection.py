"""Which language a list's words are in, by the signs that `languages.toml` gives for each.

Only accents or articles make a language a candidate, so a list in plain a to z stays English.
Spelling then decides between the candidates, and against them all for an English list that merely
mentions Zürich.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.util import languages

# Italian has an accent in about one word of forty.
_MIN_ACCENTED = 0.02
# English lists have Los Angeles and die out, so articles count only where they are a habit.
_MIN_WITH_ARTICLES = 0.25
# A typical spelling counts once, since neighbours and English share most of them.
_STRONG = 2
_LOANWORDS = frozenset(word for each in languages.ALL.values() for word in each.loanwords)


class _Signs(NamedTuple):
    telling: re.Pattern[str]
    article: re.Pattern[str]
    typical: re.Pattern[str]
    unlike: re.Pattern[str]


def _signs(language: languages.Language) -> _Signs:
    foreign_accent = f"(?![{language.accents}])[ß-ɏ]"
    return _Signs(
        languages.any_of(f"[{language.accents}]", language.telling),
        languages.any_of(*(f"^{each}" for each in language.article_prefixes)),
        languages.any_of(language.typical),
        languages.any_of(foreign_accent, language.unlike),
    )


_SIGNS = {code: _signs(each) for code, each in languages.ALL.items() if each.accents}


def likeliest(words: Sequence[str]) -> str:
    """The code of the language that tidy, lower-case words speak for most, or "" if for none."""
    own = [word for word in words if not _is_borrowed(word)]
    marked = [word for word in own if not (word.isascii() and word.isalpha())]
    # Of equal scores the first wins, so a language needs more than 0.
    scores = {"": 0} | {code: _score(signs, own, marked) for code, signs in _SIGNS.items()}
    return max(scores, key=scores.__getitem__)


def _is_borrowed(word: str) -> bool:
    """Whether all that is foreign in it is English too, as in `déjà vu` but not in `le café`."""
    if word.isascii() or any(signs.article.match(word) for signs in _SIGNS.values()):
        return False
    parts = (part.strip(".,?!") for part in word.split() if not part.isascii())
    return all(part in _LOANWORDS or part.removesuffix("s") in _LOANWORDS for part in parts)


def _score(signs: _Signs, words: Sequence[str], marked: Sequence[str]) -> int:
    """`marked` are those of the words that could have an accent or an article."""
    telling = _count(signs.telling, marked)
    articles = _count(signs.article, marked)
    if telling <= len(words) * _MIN_ACCENTED and articles < len(words) * _MIN_WITH_ARTICLES:
        return 0
    strong = telling + articles - _count(signs.unlike, words)
    return _STRONG * strong + _count(signs.typical, words)


def _count(pattern: re.Pattern[str], words: Sequence[str]) -> int:
    return sum(1 for word in words if pattern.search(word))
