"""The one reader of word lists: files, uploads and pasted text. See docs/word-lists.md.

A reader for the format gives rows of cells, the judge gives each column its role, and the
collector cleans and checks each word.
"""

import stat
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from bot.words import document, saved_cells, workbook
from bot.words.collector import Collector, Reading
from bot.words.decoding import CODE_PAGES, decoded
from bot.words.formats import docx
from bot.words.layout import opening
from bot.words.layout.headers import name_of
from bot.words.layout.judge import judged
from bot.words.parts import ENCODING_DOUBT, Choices, Doubt, Fact, Finding, Part, Table, Text
from bot.words.rows import Row, UnreadableList, clean
from bot.words.stated import code_of

MAX_FILE_MB = 20
MAX_UPLOAD_MB = 1
MAX_UNPACKED_UPLOAD_MB = 5
UPLOAD_KINDS = (".txt", ".md", ".csv", ".tsv", ".json", ".xlsx", ".docx")
_TO_EXPORT = {
    "reading-export-sheet": (".xls", ".ods", ".numbers"),
    "reading-export-document": (".doc", ".odt", ".rtf", ".pages"),
    "reading-export-pdf": (".pdf",),
    "reading-export-anki": (".apkg", ".colpkg", ".anki2"),
    "reading-export-image": (".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".bmp", ".tiff"),
}
_ORIGINS = {".csv": "sheet", ".tsv": "sheet", ".json": "json"}
_NO_CHOICES = Choices()


def read_file(path: Path, *, choices: Choices = _NO_CHOICES) -> Reading:
    return _read(_parts_of(load(path), path.name, MAX_FILE_MB), choices)


def findings_of(data: bytes, name: str) -> Iterator[Finding]:
    """What the judge makes of a file with these contents."""
    return judged(_opened(_parts_of(data, name, MAX_FILE_MB), _NO_CHOICES), _NO_CHOICES)


def read_bytes(
    data: bytes, name: str, *, most: int | None = None, choices: Choices = _NO_CHOICES
) -> Reading:
    """An upload. It gives up as soon as there are more than `most` words, or bad lines."""
    check_upload(name, len(data))
    notes: list[list[Any]] = []
    parts = saved_cells.noted(_parts_of(data, name, MAX_UNPACKED_UPLOAD_MB), notes)
    return replace(_read(parts, choices, most), source=saved_cells.dumped(notes))


def read_text(text: str, *, most: int | None = None, choices: Choices = _NO_CHOICES) -> Reading:
    return _read([Text(text, "pasted")], choices, most)


def reread(source: str, choices: Choices, *, most: int | None = None) -> Reading:
    """Reads the `source` of an upload again, with other choices."""
    return replace(_read(saved_cells.parts(source), choices, most), source=source)


def _read(parts: Iterable[Part | Text], choices: Choices, most: int | None = None) -> Reading:
    findings = judged(_opened(parts, choices), choices)
    if choices.drops_odd:
        findings = (each for each in findings if not (isinstance(each, Row) and each.odd))
    return Collector(code_of(choices.alphabet), most).read(findings)


def _opened(parts: Iterable[Part | Text], choices: Choices) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, Text):
            yield from _in_text(part, choices)
        else:
            yield part


def _in_text(text: Text, choices: Choices) -> Iterator[Part]:
    if text.header and choices.first_row != "keep":
        yield from opening.as_header(text.header)
        if not (text.category or name_of(text.header, False).kind):
            yield Fact("title", text.header)
        text = text._replace(text=text.text.replace(text.header, "", 1))
    for part in document.parts(text, choices.lines):
        if text.sheet and isinstance(part, Row | Table):
            part = part._replace(category=part.category or text.category, sheet=text.sheet)
        yield part


def check_upload(name: str, size: int) -> None:
    """What can be refused before the download."""
    _check_kind(name)
    if not name.lower().endswith(UPLOAD_KINDS):
        raise UnreadableList("reading-wrong-kind")
    if size > MAX_UPLOAD_MB << 20:
        raise UnreadableList("reading-too-big", most=MAX_UPLOAD_MB)


def _check_kind(name: str) -> None:
    for reason, endings in _TO_EXPORT.items():
        if name.lower().endswith(endings):
            raise UnreadableList(reason)


def load(path: Path) -> bytes:
    try:
        status = path.stat()
        # A pipe or a device could keep the reader waiting for ever.
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableList("reading-not-a-file", path=clean(str(path)))
        if status.st_size > MAX_FILE_MB << 20:
            raise UnreadableList("reading-too-big", most=MAX_FILE_MB)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise UnreadableList("reading-missing", path=clean(str(path))) from None
    except OSError as error:
        raise UnreadableList("reading-no-access", path=clean(str(path))) from error


def origin_of(name: str) -> str:
    return _ORIGINS.get(PurePath(name).suffix.lower(), "file")


def is_workbook(data: bytes, name: str) -> bool:
    return data.startswith(b"PK\x03\x04") or name.lower().endswith(".xlsx")


def _parts_of(data: bytes, name: str, unpacked_mb: int) -> Iterable[Part | Text]:
    if docx.is_document(data, name):
        return [Text(docx.markdown(data, unpacked_mb), "docx")]
    if b"xl/workbook" not in data:
        _check_kind(name)
    if is_workbook(data, name):
        return workbook.parts(data, unpacked_mb)
    text, encoding = decoded(data)
    if text.startswith(("{\\rtf", "%PDF")):
        raise UnreadableList("reading-export-document")
    if encoding in CODE_PAGES and not text.isascii():
        return [Doubt(ENCODING_DOUBT, {"encoding": encoding}), Text(text, origin_of(name))]
    return [Text(text, origin_of(name))]
