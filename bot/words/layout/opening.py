"""The ends of a list without a header, where a title, a column name or a greeting may stand."""

import re
from collections.abc import Iterator
from itertools import chain

from bot.game.sounds import script
from bot.util.languages import ARTICLES
from bot.words.cells.traits import is_capitalised, length
from bot.words.cells.vocabulary import any_of
from bot.words.layout import headers
from bot.words.layout.headers import name_of
from bot.words.layout.outline import TITLE, is_lone
from bot.words.parts import Fact, Finding, Layout, Part, doubt, first_rows
from bot.words.rows import Row, faulty

_GREETING = re.compile(rf"^{any_of('greetings')}\b|!$", re.IGNORECASE)


def mark_talk(parts: list[Part]) -> None:
    """In a message: greetings and homework at either end, and a last line unlike the rest."""
    rows = [part for part in parts if isinstance(part, Row)]
    talk = {row for row in rows if not row.clue and _GREETING.search(row.word)}
    talk |= {row for row in rows if re.fullmatch(any_of("asides"), row.word)}
    if talk.intersection(rows[2:-2]) or 2 * len(talk) >= len(rows):
        talk = set()
    words = [row for row in rows[:-1] if row not in talk]
    # The first line tells nothing, since a phone begins every message with a capital.
    if len(words) > 2 and not all(_shared_traits(rows[-1], words[1:])):
        talk.add(rows[-1])
    gaps = [at for at in range(2, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    if len(gaps) == 1 and gaps[0] >= max(3, len(rows) - 2) and not rows[-1].category:
        talk.update(rows[gaps[0] :])
    for row in talk:
        parts[parts.index(row)] = row._replace(odd=row.bare)


def _shared_traits(last: Row, others: list[Row]) -> Iterator[bool]:
    yield script(last.word) in {script(row.word) for row in others}
    yield not is_capitalised(last.word) or any(is_capitalised(row.word) for row in others)
    yield length(last.word) < 3 or any(length(row.word) > 1 for row in others)


def opening(findings: Iterator[Finding], sheet: bool) -> Iterator[Finding]:
    """Sets apart an unmarked title and a lone column name, which both look like words."""
    above, rows = first_rows(findings, 3)
    if any(isinstance(each, Layout) and each.first_row_dropped for each in above):
        return chain(above, rows, findings)
    if len(rows) > 1 and (title := _as_title(*rows[:2])):
        above = [*above, title, Fact("dropped")]
        rows = rows[1:]
    if len(rows) > 1 and _names_both_sides(rows):
        return chain(above, as_header(rows[0].word), rows[1:], findings)
    if len(rows) > 1 and _may_name_column(rows[0], rows[1], sheet):
        return chain(above, _word_or_header(rows[0], rows[1], sheet), rows[1:], findings)
    return chain(above, rows, findings)


def _as_title(first: Row, second: Row) -> Finding | None:
    if not is_lone(first) or " " not in first.word or first.word.partition(" ")[0] in ARTICLES:
        return None
    gap = second.line > first.line + 1
    if TITLE.search(first.word) and (gap or second.clue or _stands_out(first, second)):
        return Fact("title", first.word)
    if gap and _stands_out(first, second):
        return faulty(first.line, first.word, "reading-word-or-header")
    return None


def _stands_out(first: Row, second: Row) -> bool:
    return first.word[:1].isupper() and second.word[:1].isalpha() and not second.word[0].isupper()


def _names_both_sides(rows: list[Row]) -> bool:
    """Such as `Spanish - English` or `Word - Meaning`, over typed lines."""
    is_name = not rows[0].word.islower() and name_of(rows[0].word).kind in ("word", "language")
    return is_name and headers.find([(row.line, [row.word, row.clue]) for row in rows]) == 0


def as_header(text: str) -> list[Finding]:
    name = name_of(text, False)
    return [Fact("dropped"), Fact("language", name.language), Fact("header", name.suggests)]


def _may_name_column(first: Row, second: Row, sheet: bool) -> bool:
    kind = name_of(first.word, False).kind
    if kind == "language" and len(first.word) > 3 and not first.clue:
        stands_out = _stands_out(first, second) or (sheet and not first.word.islower())
        return first.bare and stands_out and name_of(second.word).kind != "language"
    return first.bare and kind == "word"


def _word_or_header(first: Row, second: Row, sheet: bool) -> list[Finding]:
    """A first line such as "Word" is a column name in a sheet, and a word in a typed list. Where
    its capitals suggest the opposite, it is reported."""
    if " " in first.clue or (first.clue and not first.columns):
        return [first]
    if first.clue and first.word.islower():
        return [doubt("reading-doubt-first-row", f"{first.word}, {first.clue}"), first]
    if sheet and not first.word.islower():
        return as_header(first.word)
    if sheet or _stands_out(first, second):
        return [*as_header(first.word), faulty(first.line, first.word, "reading-word-or-header")]
    return [first]
