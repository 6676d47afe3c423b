"""The message catalogues. A message is plain text: markup is added, and text escaped, later."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from bot.util import languages
from bot.view.markup import inert

if TYPE_CHECKING:
    from bot.view.catalogue import Catalogue

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = {code: each.name for code, each in languages.ALL.items() if (LOCALES / code).is_dir()}
"""Those that have a catalogue, each with its own name for itself."""


def language_for(code: str | None) -> str:
    """The catalogue for an IETF tag such as `ru-RU`: English unless we have a better one."""
    language = (code or "").lower().partition("-")[0]
    if language in LANGUAGES:
        return language
    return languages.DEFAULT


class Cause(Protocol):
    """A refusal, or a word list's bad line: the id of a message, and its arguments."""

    @property
    def reason(self) -> str: ...

    @property
    def details(self) -> Mapping[str, str | int]: ...


@dataclass(frozen=True)
class Texts:
    language: str = languages.DEFAULT

    def __call__(self, key: str, /, **details: str | float) -> str:
        return _format(self.language, key, **details)

    def has(self, key: str) -> bool:
        return _catalogue(self.language).has(key)

    def error(self, key: str, /, **details: str | float) -> str:
        return f"[ERROR] {self(key, **details)}"

    def why(self, cause: Cause) -> str:
        return self(cause.reason, **cause.details)

    def refusal(self, refusal: Cause) -> str:
        return self.error(refusal.reason, **refusal.details)

    def bad_line(self, number: int, text: str, cause: Cause) -> str:
        # The number goes as text, or Fluent would print line 1,234.
        line = {"line": str(number), "text": text, "why": self.why(cause)}
        if sheet := getattr(cause, "sheet", ""):
            return self("reading-problem-on-sheet", sheet=sheet, **line)
        return self("reading-problem", **line)


class ChatTexts(Texts):
    """For Telegram. A player may have written any argument, so none may pass for a command."""

    def __call__(self, key: str, /, **details: str | float) -> str:
        for name, value in details.items():
            # `why` is a message of our own, whose arguments have been through here.
            if isinstance(value, str) and name != "why":
                details[name] = inert(value)
        return _format(self.language, key, **details)


@cache
def _catalogue(language: str) -> "Catalogue":
    # The help of `hangman` names the languages, and should not wait for Fluent.
    from bot.view.catalogue import Catalogue

    return Catalogue(LOCALES / language)


# Boards repeat the same few lines, and Fluent takes longer over them than the move itself does.
@lru_cache(maxsize=2048)
def _format(language: str, key: str, /, **details: str | float) -> str:
    return _catalogue(language).format(key, details)
