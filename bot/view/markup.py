"""Telegram's HTML. Any `str` is escaped on its way in; only a `Markup` passes as it is."""

import re
import unicodedata

from markupsafe import Markup

MAX_NAME = 24
_JOINER = "\u200d"
_WORD_JOINER = "\u2060"
# Our own links, tags and monospace text, where Telegram looks for no link, match first and stay.
_TAPPABLE = re.compile(
    r"""
      <a\ href="([^"]*)">\1</a> | <pre>[^<]*</pre> | <code>[^<]*</code> | <[^>]*>
    | (?P<mark>
        @ (?=\S)
      | \. (?<=\S\.) (?: (?=[^\s\d.,:;!?)<&”’»]) | (?=\d+\.\d) )
      | : (?=[^\s\w<&]*/)
    )""",
    re.VERBOSE,
)
# Telegram sees no command where a letter, a digit or `<` comes before the slash.
_COMMAND = re.compile(r"(?<![^\W_])(?<!<)/(?![\s\u2060])")
_LOOK_ALIKES = {".": "\u2024", ":": "\u2236", "@": "\uff20", "/": "\u2215"}


def html(*lines: str) -> Markup:
    return Markup("\n").join(lines)


def bold(text: str) -> Markup:
    return Markup("<b>%s</b>") % text


def italic(text: str) -> Markup:
    return Markup("<i>%s</i>") % text


def monospace(text: str) -> Markup:
    return Markup("<pre>%s</pre>") % text


def code(text: str) -> Markup:
    return Markup("<code>%s</code>") % text


def countdown(at: float, fallback: str) -> Markup:
    """Telegram keeps the time left up to date by itself. Older apps show `fallback`."""
    return Markup('<tg-time unix="%d" format="r">%s</tg-time>') % (at, fallback)


def mention(user_id: int, text: str) -> Markup:
    """In a new message, it notifies that person."""
    return Markup('<a href="tg://user?id=%d">%s</a>') % (user_id, text)


def spaced(*parts: str) -> Markup:
    return Markup(" ").join(parts)


def address(url: str) -> Markup:
    """One of our own links, written out. `unpinged` would break it otherwise."""
    return Markup('<a href="{0}">{0}</a>').format(url)


def unpinged(text: str) -> str:
    """Takes HTML. Telegram makes links of whatever looks like an address or an `@name`, and an
    invisible word joiner after each `@`, `.` and `:` in one keeps it from doing so."""
    return _TAPPABLE.sub(_with_joiner, text)


def inert(text: str) -> str:
    """A player's text, in which `/giveup` is no command. Our own commands must stay tappable, so
    this cannot be left to `unpinged`."""
    return _COMMAND.sub(f"/{_WORD_JOINER}", text)


def within(most: int, text: str) -> str:
    """Takes HTML. If it is too long with its word joiners, a look-alike takes the place of each
    marked sign. It is then as long as it was without them, and still has no link."""
    if len(text) <= most:
        return text
    for sign, look_alike in _LOOK_ALIKES.items():
        text = text.replace(sign + _WORD_JOINER, look_alike)
    return text


def _with_joiner(found: re.Match[str]) -> str:
    if found["mark"]:
        return found["mark"] + _WORD_JOINER
    return found[0]


def name(raw: str, most: int = MAX_NAME) -> str:
    """A name on one short line. Right-to-left text is isolated, so that it reorders nothing."""
    text = " ".join("".join(c for c in raw if c.isprintable() or c in f"\n{_JOINER}").split())
    if len(text) > most:
        text = f"{text[: most - 1]}…"
    text = inert(text)
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text):
        return f"\u2068{text}\u2069"
    return text or "?"


def width(text: str) -> int:
    """Columns in a monospace block, where Hangul takes two."""
    wide = [char for char in text if unicodedata.east_asian_width(char) in ("W", "F")]
    return len(text) + len(wide)
