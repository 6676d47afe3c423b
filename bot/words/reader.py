"""The one reader of word lists: files, uploads and pasted text. See docs/word-lists.md.

A reader for the format gives rows of cells, the judge gives each column its role, and the
collector cleans and checks each word.
"""

import stat
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path, PurePath

from bot.words import document, saved_cells, workbook
from bot.words.collector import Collector, Reading
from bot.words.decoding import CODE_PAGES, encoding_of
from bot.words.formats import docx, json_list
from bot.words.layout.judge import judged
from bot.words.parts import ENCODING_DOUBT, ROLES, Choices, Doubt, Fact, Part
from bot.words.rows import Item, Row, Title, UnreadableList, clean
from bot.words.stated import code_of

MAX_FILE_MB = 20
MAX_UPLOAD_MB = 1
MAX_UNPACKED_UPLOAD_MB = 5
MAX_QUOTED = 40
UPLOAD_KINDS = (".txt", ".md", ".csv", ".tsv", ".json", ".xlsx", ".docx")
_TO_EXPORT = {
    "reading-export-sheet": (".xls", ".ods", ".numbers"),
    "reading-export-document": (".doc", ".odt", ".rtf", ".pages"),
    "reading-export-pdf": (".pdf",),
    "reading-export-anki": (".apkg", ".colpkg", ".anki2"),
    "reading-export-image": (".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".bmp", ".tiff"),
}
_NO_CHOICES = Choices()


def read_file(path: Path, *, choices: Choices = _NO_CHOICES, lenient: bool = False) -> Reading:
    """With `lenient`, `source` is kept, and a choice of columns may lack the word."""
    return _read(_parts_of(load(path), path.name, MAX_FILE_MB), choices, lenient, None)


def read_data(data: bytes, name: str) -> Reading:
    """What `read_file` would make of a file with these contents."""
    return _read(_parts_of(data, name, MAX_FILE_MB), _NO_CHOICES, False, None)


def read_bytes(
    data: bytes,
    name: str,
    *,
    most: int | None = None,
    choices: Choices = _NO_CHOICES,
    lenient: bool = False,
) -> Reading:
    """An upload. It gives up as soon as there are more than `most` words, or bad lines."""
    check_upload(name, len(data))
    return _read(_parts_of(data, name, MAX_UNPACKED_UPLOAD_MB), choices, lenient, most)


def read_text(
    text: str, *, most: int | None = None, choices: Choices = _NO_CHOICES, lenient: bool = False
) -> Reading:
    """Pasted text."""
    parts = chain([Fact("pasted")], document.parts(text, sheet=False))
    return _read(parts, choices, lenient, most)


def reread(source: str, choices: Choices, *, most: int | None = None) -> Reading:
    """Reads the `source` of a lenient reading again, with other choices."""
    return _read(saved_cells.parts(source), choices, True, most)


def _read(parts: Iterator[Part], choices: Choices, lenient: bool, most: int | None) -> Reading:
    collector = Collector(_chosen_alphabet(choices), most)
    doubts = _check_columns(choices, lenient)
    if not lenient:
        return collector.read(judged(parts, choices))
    recorder = saved_cells.Recorder()
    reading = collector.read(judged(recorder.passing(parts), choices))
    if doubts:
        reading = replace(reading, doubts=doubts)
    return replace(reading, source=recorder.text())


def _chosen_alphabet(choices: Choices) -> str:
    if choices.alphabet and not code_of(choices.alphabet):
        raise UnreadableList("reading-unknown-alphabet", text=clean(choices.alphabet)[:MAX_QUOTED])
    return code_of(choices.alphabet)


def _check_columns(choices: Choices, lenient: bool) -> tuple[Doubt, ...]:
    """Someone who picks the roles one by one may pass through a layout without a word."""
    if set(choices.columns) - {*ROLES, ""}:
        raise UnreadableList("reading-bad-columns")
    if not choices.columns or "word" in choices.columns:
        return ()
    if not lenient:
        raise UnreadableList("reading-no-word-column")
    return (Doubt("reading-no-word-column"),)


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


def is_sheet(name: str) -> bool:
    return PurePath(name).suffix.lower() in (".csv", ".tsv")


def is_workbook(data: bytes, name: str) -> bool:
    return data.startswith(b"PK\x03\x04") or name.lower().endswith(".xlsx")


def _parts_of(data: bytes, name: str, unpacked_mb: int) -> Iterator[Part]:
    if docx.is_document(data, name):
        return document.markdown_parts(docx.markdown(data, unpacked_mb))
    if b"xl/workbook" not in data:
        _check_kind(name)
    if is_workbook(data, name):
        return workbook.parts(data, unpacked_mb)
    encoding = encoding_of(data)
    parts = _text_parts(data.decode(encoding), name)
    if encoding in CODE_PAGES and not data.isascii():
        return chain([Doubt(ENCODING_DOUBT, {"encoding": encoding})], parts)
    return parts


def _text_parts(text: str, name: str) -> Iterator[Part]:
    if name.lower().endswith(".json"):
        return iter(json_list.parts(text.lstrip("\ufeff")))
    return document.parts(text, sheet=is_sheet(name))


def items_of(data: bytes, name: str) -> Iterator[Item]:
    findings = judged(_parts_of(data, name, MAX_FILE_MB), _NO_CHOICES)
    return (finding for finding in findings if isinstance(finding, Row | Title))
