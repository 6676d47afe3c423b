"""Tells which form a text has, and hands it to the reader of that form."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from bot.game.sounds import IPA
from bot.words import line, stated, table
from bot.words.cells.traits import bare, masked
from bot.words.formats import anki, dashes, json_list, typed, ways
from bot.words.formats.markdown import HEADING, TABLE_RULE, Markdown, Outline
from bot.words.layout import headers
from bot.words.layout.outline import section_name
from bot.words.parts import Fact, Part, Record, Table, Text, filled
from bot.words.rows import SAMPLE, UNSEEN, Row, faulty, is_phrase, sample_of

_SENT_AT = r"\[\d[^\]\n]{4,20}\d:\d\d[^\]\n]{0,6}\]"  # Telegram adds it to copied messages.
_SKIPPED = re.compile(
    r"\A---\n(?:title|tags|date|created|aliases|author):(?:.*+\n){1,30}?---$"
    r"|\A(?:# [^\W\d][^\d:\n]{0,30}+: .*+\n){2,}+"
    rf"|^{_SENT_AT} [^:\n]{{1,64}}+: |^[^,\n]{{1,64}}+, {_SENT_AT}$"
    r"|\A#flashcards\S*+$|\A\"?sep=.\"?$|^ *+(?:```|~~~)\w*+ *+$",
    re.MULTILINE,
)
# A comment that is never closed matches to the end, or each opening would be searched from anew.
_COMMENT = re.compile(r"^[ \t]*+<!--(?s:.*?)(-->|\Z)|<!--.*?(-->|$)", re.MULTILINE)
_FIRST_MARK = re.compile(rf"[\t,;]|{line.CLUE_MARK.pattern}")
_QUOTED = re.compile(r'^"[^"]*+"(?=[\t,;|])')
_BETWEEN_ROWS = re.compile(r"#{1,6} ++[^\s,;|]")
_LOOSE = re.compile(rf"(?!{line.BULLET.pattern})[^|# ]")
_LINES_SHOWN = 30


def parts(source: Text, way: str = "") -> Iterator[Part]:
    """`way` is how a person has chosen to read the lines."""
    text = source.text.lstrip("\ufeff")
    if source.origin == "json" or json_list.matches(text):
        yield from json_list.parts(text)
        return
    has_tables = source.origin == "docx" and "\n|" in f"\n{text}"
    if not has_tables:
        text = "\n".join(text.splitlines())
    facts, text = stated.in_text(UNSEEN.sub("", text))
    yield from (*facts, Fact(source.origin))
    if has_tables:
        yield from _beside_tables(dashes.dashed(text.split("\n")))
    else:
        yield from _in_its_form(_SKIPPED.sub(_blank, text), source.origin, way)


def _in_its_form(text: str, origin: str, way: str) -> Iterable[Part]:
    if anki.matches(lines := text.split("\n")):
        return anki.parts(lines)
    if origin != "sheet":
        lines = _COMMENT.sub(_uncomment, text).split("\n")
    lines = dashes.undecorated(lines)
    sample = list(map(str.strip, sample_of(lines)))
    if not way and (found := typed.parts(lines, sample, origin == "pasted")):
        return found
    return _by_lines(lines, origin, way)


def _by_lines(lines: list[str], origin: str, way: str) -> Iterator[Part]:
    top = list(islice(_whole_lines(lines, []), SAMPLE))
    yield Fact("lines", "\n".join(row.word[:200] for row in top[:_LINES_SHOWN]))
    if not way:
        way, doubts = ways.guessed(top, origin)
        yield from doubts
    if way and (way != ways.ACROSS or ways.are_spaced([row.word for row in top])):
        remarks: list[Part] = []
        rows = list(_whole_lines(lines, remarks))
        yield from remarks
        yield from ways.read(rows, way)
        return
    lines = dashes.dashed(lines)
    if delimiter := _delimiter(sample_of(lines), origin == "sheet"):
        yield from _delimited(lines, delimiter, loose=origin != "sheet" and delimiter in ",;")
    else:
        yield from Markdown(lines).read()


def _whole_lines(lines: list[str], remarks: list[Part]) -> Iterator[Row]:
    """Each line but a rule or a transcription as one row, under its heading. What else the headings
    say goes into `remarks`."""
    outline = Outline("\n".join(lines))
    for number, text in enumerate(map(str.strip, lines), 1):
        body = line.unbulleted(text)
        if HEADING.match(text):
            remarks += outline.heading(number, text)
        elif name := section_name(text):
            outline.category = name
        elif any(map(str.isalnum, body)) and (bare(text) or not IPA.search(text)):
            outline.awaits_title = False
            yield Row(number, body, outline.category, bare=body == text)


def _beside_tables(lines: list[str]) -> Iterator[Part]:
    """Where tables hold the words, a loose paragraph is more likely an instruction."""
    loose = {number for number, text in enumerate(lines, 1) if _LOOSE.match(text)}
    is_tabular = len(loose) <= 2 * sum(text.startswith("|") for text in lines)
    for part in Markdown(lines).read():
        if not (isinstance(part, Row) and part.line in loose) or part.fault:
            yield part
        elif not is_tabular or _is_entry(part, lines[part.line - 1]):
            yield part._replace(odd=True)
        else:
            yield faulty(part.line, part.word, "reading-outside-table")


def _is_entry(row: Row, text: str) -> bool:
    """`ash — a tree`, unlike `Homework: page 5`."""
    return bool(row.clue) and not is_phrase(row.word) and f"{row.word}:" not in text


def _blank(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _uncomment(found: re.Match[str]) -> str:
    if found[1] or found[2]:
        return _blank(found)
    return found[0]


def _delimiter(sample: list[str], sheet: bool) -> str:
    """The one that makes a header, or else the one that follows the first word of most lines."""
    plain = [text for text in sample if not (line.BULLET.match(text) or HEADING.match(text))]
    if len(plain) <= len(sample) / 2 or any(map(TABLE_RULE.fullmatch, sample)):
        return ""
    for delimiter in "\t;,|":
        records = list(filled(table.split(sample[:20], delimiter)))
        if headers.find(records) is not None:
            return delimiter
    return _most_voted(plain, sheet)


def _most_voted(plain: list[str], sheet: bool) -> str:
    votes = Counter(_vote(text.strip(" "), sheet) for text in plain)
    delimiter = max("\t;,|", key=votes.__getitem__)
    # Lines without a tab may be sections, or the rest of a clue.
    if delimiter == "\t" and "\t" in plain[0].strip() and votes["\t"] > max(1, len(plain) / 4):
        return delimiter
    if sheet and votes[delimiter] > len(plain) - votes[delimiter] - votes["none"]:
        return delimiter
    if votes[delimiter] > len(plain) / 2 and (len(plain) > 1 or delimiter in "\t|"):
        return delimiter
    return ""


def _vote(text: str, sheet: bool) -> str:
    if "\t" in text.strip() and '"' not in text and not (sheet and re.search(r"[,;]\S", text)):
        return "\t"
    mark = _FIRST_MARK.search(masked(_QUOTED.sub("x", text)))
    if not mark:
        return "none"
    word, clue = line.word_and_clue(text)
    if not sheet and mark[0] in ",;" and clue and not is_phrase(word.split(mark[0])[-1].strip(), 3):
        return "clue"
    return mark[0]


def _delimited(lines: list[str], delimiter: str, loose: bool) -> Iterator[Part]:
    """Sets aside the headings between the rows. A `#` alone names a column of numbers."""
    records: Iterable[Record] = table.split(lines, delimiter)
    sections = []
    if any(map(_BETWEEN_ROWS.match, lines)):
        outline = Outline("\n".join(lines))
        records = list(records)
        for number, _ in filled(records):
            if _BETWEEN_ROWS.match(lines[number - 1]):
                yield from outline.heading(number, lines[number - 1].rstrip(delimiter))
                sections.append((number, outline.category))
            outline.awaits_title = False
        records = [each for each in records if not _BETWEEN_ROWS.match(lines[each[0] - 1])]
    yield Table(records, delimiter, loose, sections=sections)
