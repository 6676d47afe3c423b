"""Adds a word to a list in the list's own form. An edit counts only if it reads back right."""

import codecs
import csv
import io
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot.game.errors import Refusal
from bot.game.word import OR, Entry
from bot.words import reader
from bot.words.collector import Collector, Reading, checked
from bot.words.decoding import decoded
from bot.words.formats.markdown import HEADING, TABLE_RULE
from bot.words.line import CLUE_MARK, unbulleted
from bot.words.parts import Finding
from bot.words.rows import SAMPLE, Columns, Row, clean

Edit = tuple[int, list[str]]
"""How many lines come before the new ones, and the new ones."""


def add_word(
    path: Path, word: str, category: str = "", clue: str = "", source: Path | None = None
) -> Entry:
    """Raises `Refusal`, and leaves the file alone, unless the word can join the list as given.

    With another file as its `source`, the list at `path` is new, and begins as a copy of that.
    """
    source = source or path
    data = reader.load(source)
    _check_editable(data, path.name)
    findings = list(reader.findings_of(data, path.name))
    before = Collector().read(iter(findings))
    new = _new_entry(findings, Row(0, word, category, clue), before)
    rows = [each for each in findings if isinstance(each, Row) and each.word and not each.fault]
    for edited in _versions(data, rows, new, reader.origin_of(path.name) == "sheet"):
        if _reads_as(edited, path.name, before, new):
            _save(path, data, edited, is_new=source != path)
            return new
    raise Refusal("reading-add-layout")


def _check_editable(data: bytes, name: str) -> None:
    if name.lower().endswith((".docx", ".json")):
        raise Refusal("reading-add-by-hand")
    if reader.is_workbook(data, name):
        raise Refusal("reading-add-workbook")


def _new_entry(findings: list[Finding], row: Row, before: Reading) -> Entry:
    """It is tried without its clue, which would make a known word pass as a further meaning."""
    rows = [each for each in findings if isinstance(each, Row)]
    wanted = Collector(before.alphabet).read(iter([*rows, row._replace(clue="")]))
    for problem in wanted.problems:
        if problem.line == 0:
            raise Refusal(problem.reason, **problem.details)
    _, entry = checked(row, wanted.alphabet)
    return entry._replace(category=wanted.entries[-1].category)


def _reads_as(data: bytes, name: str, before: Reading, new: Entry) -> bool:
    try:
        found = Collector().read(reader.findings_of(data, name))
    except Refusal:
        return False
    # Capitals and the alphabet do not count, since a new word may change them for the whole list.
    others = [entry[:3] for entry in found.entries if entry[:3] != new[:3]]
    kept = others == [entry[:3] for entry in before.entries]
    same = (len(found.problems), found.title) == (len(before.problems), before.title)
    return kept and same and len(others) < len(found.entries)


def _versions(data: bytes, rows: list[Row], entry: Entry, sheet: bool) -> Iterator[bytes]:
    """The file with the entry in each place where it may belong, the most natural first."""
    text, encoding = decoded(data)
    text = text.lstrip("\ufeff")
    if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        encoding = encoding.removesuffix("-be") + "-be"
    mark = data[: len(data) - len(text.encode(encoding))]
    for version in _texts(text, rows, entry, sheet):
        try:
            yield mark + version.encode(encoding)
        except UnicodeEncodeError:
            raise Refusal("reading-add-encoding", encoding=encoding) from None


def _texts(text: str, rows: list[Row], entry: Entry, sheet: bool) -> Iterator[str]:
    lines = text.splitlines()
    if len(rows) > 1 and rows[-1].line == rows[-2].line and not (entry.clue or entry.category):
        yield _lengthened(text, rows[-1], rows[-2], entry)
    end = next(iter(re.findall(r"\r\n?|\n", text[:100_000])), "\n")
    ended = text.splitlines(keepends=True)
    if lines and ended[-1] == lines[-1]:
        ended[-1] += end
    for at, new in _edits(lines, rows, entry, sheet):
        yield "".join([*ended[:at], *(line + end for line in new), *ended[at:]])


def _lengthened(text: str, last: Row, previous: Row, entry: Entry) -> str:
    """A list that keeps many words to a line goes on in that line."""
    lines = text.splitlines(keepends=True)
    before, _, after = lines[last.line - 1].rpartition(last.word)
    separator = before.rpartition(previous.word)[2]
    lines[last.line - 1] = f"{before}{last.word}{separator}{OR.join(entry.all_forms)}{after}"
    return "".join(lines)


def _edits(lines: list[str], rows: list[Row], entry: Entry, sheet: bool) -> Iterator[Edit]:
    kin = [row for row in rows if clean(row.category).lower() == entry.category.lower()]
    model = _neighbour(lines, [*rows, *kin])
    styles = _styles(lines, model, entry, sheet)
    if kin or not rows or sheet or (model.columns and "category" in model.columns.roles):
        # The neighbour may go on for a few lines.
        places = range(model.line, min(model.line + 5, len(lines)) + 1)
        yield from ((at, [text]) for text in styles for at in places)
    if kin or sheet:
        return
    names = (text.strip("# ").lower() for text in lines)
    empty = [at for at, name in enumerate(names, 1) if name and name == entry.category.lower()]
    for text in (re.sub(r"^\d+", "1", style) for style in styles):
        yield from ((at, [text]) for at in empty[:1])
        yield from _new_section(lines, entry.category, [*_table_frame(lines, rows), text])


def _neighbour(lines: list[str], rows: list[Row]) -> Row:
    """In a list that has no words yet, its header stands in."""
    if rows:
        return rows[-1]
    text = "\n".join(lines[:SAMPLE])
    if len(roles := reader.read_text(text).layout.columns) > 1:
        return Row(len(lines), "", columns=Columns(roles, max("\t;,|", key=text.count)))
    return Row(len(lines), "")


def _table_frame(lines: list[str], rows: list[Row]) -> list[str]:
    """The header and the rule of a Markdown table, which a new section repeats."""
    if rows and rows[0].line > 2 and TABLE_RULE.fullmatch(lines[rows[0].line - 2]):
        return lines[rows[0].line - 3 : rows[0].line - 1]
    return []


def _new_section(lines: list[str], category: str, section: list[str]) -> Iterator[Edit]:
    """Words without a category stand above the first category's heading."""
    if not category:
        headings = [at for at, text in enumerate(lines) if HEADING.match(text)]
        yield from ((at, [*section, ""]) for at in [*headings[:3], 0])
        return
    new = [f"## {category}", "", *section]
    if lines and lines[-1].strip():
        new.insert(0, "")
    yield len(lines), new


def _styles(lines: list[str], model: Row, entry: Entry, sheet: bool) -> list[str]:
    """The entry written like its neighbour, then in the form that every list understands."""
    neighbour = ""
    if 0 < model.line <= len(lines):
        neighbour = lines[model.line - 1]
    if model.columns:
        return _table_styles(neighbour, model.columns, entry)
    if sheet:
        return _table_styles(neighbour, Columns(("word",), ","), entry)
    written = unbulleted(neighbour)
    bullet = neighbour[: neighbour.find(written)]
    bullet = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), bullet)
    marks = [" - "]
    if own := re.search(rf" ?(?:{CLUE_MARK.pattern}) ?", written):
        marks.insert(0, own[0])
    texts = [mark.join(filter(None, [OR.join(entry.all_forms), entry.clue])) for mark in marks]
    return list(dict.fromkeys([*(bullet + text for text in texts), f"- {texts[-1]}"]))


def _table_styles(neighbour: str, columns: Columns, entry: Entry) -> list[str]:
    """None for a table that has no delimiter, such as one of alternating lines."""
    if not columns.delimiter:
        return []
    values = {"word": OR.join(entry.all_forms), "category": entry.category, "clue": entry.clue}
    cells = [values.get(role, "") for role in columns.roles]
    if columns.delimiter == "|":
        text = " | ".join(cell.replace("|", "\\|") for cell in cells).strip()
        if neighbour.lstrip().startswith("|"):
            return [f"| {text} |", text]
        return [text]
    line = io.StringIO()
    csv.writer(line, delimiter=columns.delimiter, lineterminator="").writerow(cells)
    return [line.getvalue()]


def _save(path: Path, old: bytes, new: bytes, is_new: bool) -> None:
    if len(new) > reader.MAX_FILE_MB << 20:
        raise Refusal("reading-too-big", most=reader.MAX_FILE_MB)
    try:
        if is_new:
            path.parent.mkdir(parents=True, exist_ok=True)
            return _replace(path, None, new)
        path.open("r+b").close()  # A rename alone would not respect a read-only list.
        return _replace(path.resolve(), old, new)
    except OSError as error:
        raise Refusal("reading-add-failed", path=clean(str(path))) from error


def _replace(target: Path, old: bytes | None, new: bytes) -> None:
    """The running bot sees the old list or the new one, and never half of either."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            _take_over(draft, target, old)
        draft.replace(target)


def _take_over(draft: Path, target: Path, old: bytes | None) -> None:
    with suppress(PermissionError, AttributeError):  # Only root may give a file away.
        os.chown(draft, target.stat().st_uid, target.stat().st_gid)
    shutil.copymode(target, draft)
    if target.read_bytes() != old:
        raise Refusal("reading-add-changed")
