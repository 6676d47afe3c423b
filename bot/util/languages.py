"""The languages of `languages.toml`, which is the only place that lists them."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

DEFAULT = "en"
"""The language of `words.md`, of the logs, and of players whose own language we lack."""
_NO_NUMBER = -1
"""The `number` of a language that is only an alphabet."""


@dataclass(frozen=True)
class Language:
    """The head of `languages.toml` explains the fields."""

    code: str
    name: str
    names: list[str]
    alphabet_number: int
    rows: list[str]
    by_frequency: str
    letters: str
    form: Literal["NFC", "NFD"] = "NFC"
    number: int = _NO_NUMBER
    lower: dict[str, str] = field(default_factory=dict)
    shows_capitals: bool = False
    digraphs: dict[str, str] = field(default_factory=dict)
    unfolded: str = ""
    accents: str = ""
    telling: str = ""
    articles: list[str] = field(default_factory=list)
    weak_articles: list[str] = field(default_factory=list)
    typical: str = ""
    unlike: str = ""
    loanwords: list[str] = field(default_factory=list)
    greeting: str = ""
    time_zones: list[str] = field(default_factory=list)

    @property
    def article_prefixes(self) -> tuple[str, ...]:
        return _prefixes(self.articles)


def _prefixes(articles: Iterable[str]) -> tuple[str, ...]:
    """Each article as it stands before a noun: `le ` with its space, and `l'` without."""
    return tuple(f"{each} ".replace("' ", "'") for each in articles)


def any_of(*patterns: str) -> re.Pattern[str]:
    """A pattern that a language leaves empty matches nothing, rather than everything."""
    return re.compile("|".join([*filter(None, patterns), "(?!)"]))


_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
ALL = {code: Language(code, **fields) for code, fields in _TABLE.items()}
ARTICLES = frozenset(word for each in ALL.values() for word in each.articles + each.weak_articles)
"""A short list may not show its language, so the articles of all languages count in any list."""
ANY_ARTICLE = "|".join(_prefixes(sorted(ARTICLES)))
"""A pattern for one of them, with the space that follows it."""
