"""Lines that mark their own word and clue, seen as a table of word, clue and category."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from bot.words.cells.traits import is_wordlike, share, size
from bot.words.layout import table_body
from bot.words.layout.contents import explains, is_longer
from bot.words.layout.opening import first_rows
from bot.words.layout.plan import padded
from bot.words.parts import ROLES, Finding, Layout, doubt, label
from bot.words.rows import SAMPLE, Columns, Row


def recast(findings: Iterator[Finding], chosen: tuple[str, ...]) -> Iterator[Finding]:
    remarks, sample = first_rows(findings, SAMPLE)
    good = [row for row in sample if not row.fault]
    layout = _layout(good)
    rest = chain(sample, findings)
    if chosen:
        width = max(len(chosen), len(layout.columns))
        layout = replace(
            layout, columns=padded(chosen, width), samples=padded(layout.samples, width)
        )
    elif _may_be_reversed(good):
        remarks.append(doubt("reading-doubt-word", layout.samples[layout.columns.index("word")]))
    if not chosen and layout.columns[0] == "word":
        return chain(remarks, [layout], rest)
    roles = layout.columns
    if not chosen:
        # The sample may have had no clue or no category, although later lines do.
        roles += ROLES[len(roles) :]
    rows = (_with_roles(finding, roles) for finding in rest)
    return chain(remarks, [layout], chain.from_iterable(rows))


def _layout(rows: list[Row]) -> Layout:
    words = [row.word for row in rows]
    clues = [row.clue for row in rows if row.clue]
    categories = [row.category for row in rows if row.category]
    samples = [label(next(iter(cells), "")) for cells in (words, clues, categories)]
    while len(samples) > 1 and not samples[-1]:
        samples.pop()
    roles = ROLES[: len(samples)]
    if _may_be_reversed(rows) and _is_reversed(words, clues):
        roles = ("clue", "word", *roles[2:])
    return Layout(roles, tuple(samples))


def _may_be_reversed(rows: list[Row]) -> bool:
    words = [row.word for row in rows if row.clue]
    clues = [row.clue for row in rows if row.clue]
    if len(clues) < 2 or len(clues) < 0.8 * len(rows):
        return False
    return explains(words, clues) or is_longer(words, clues)


def _is_reversed(words: list[str], clues: list[str]) -> bool:
    """Lines put the word first so often that idioms with short meanings get the benefit."""
    if not explains(words, clues):
        return False
    if share(is_wordlike, words) < 0.6:
        return True
    return is_longer(words, clues) and share(lambda clue: size(clue) == 1, clues) >= 0.9


def _with_roles(finding: Finding, roles: tuple[str, ...]) -> Iterable[Finding]:
    if not isinstance(finding, Row) or finding.fault:
        return [finding]
    if "word" not in roles:
        return []
    record = (finding.line, [finding.word, finding.clue, finding.category])
    return (row._replace(columns=None) for row in table_body.rows([record], Columns(roles, ""), []))
