"""A Word document, read as the Markdown that says the same: headings, lists and tables."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from bot.words.line import word_and_clue
from bot.words.rows import UnreadableList, is_phrase

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_BODY = "word/document.xml"
_STYLES = "word/styles.xml"
_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text of tracked changes, a paragraph's tab stops, and the second copy of a text box.
_UNSEEN = ("del", "moveFrom", "pPr", "Fallback", "rt")
_MAX_SPAN = 64


def is_document(data: bytes, name: str) -> bool:
    if data.startswith(b"PK\x03\x04") and _BODY.encode() in data and b"xl/workbook" not in data:
        return True
    return name.lower().endswith(".docx")


def markdown(data: bytes, megabytes: int) -> str:
    """One line for each paragraph and each row, so that a problem's line can be counted to."""
    try:
        body, styles = _open(data, megabytes)
        blocks = list(_within(body, ("p", "tbl")))
        return "\n".join(_lines(blocks, styles))
    except (UnreadableList, MemoryError):
        raise
    except Exception as error:  # Zip and XML each have many ways to fail.
        raise UnreadableList("reading-damaged-document") from error


def _open(data: bytes, megabytes: int) -> tuple["Element", dict[str, str]]:
    from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > megabytes << 20:
            raise UnreadableList("reading-document-too-big", most=megabytes)
        # Asking for the declared size keeps a part that lies about it from being inflated whole.
        wanted = (part for part in archive.infolist() if part.filename in (_BODY, _STYLES))
        xml = {part.filename: archive.open(part).read(part.file_size + 1) for part in wanted}
    styles = fromstring(xml.get(_STYLES, b"<styles/>")).iterfind("{*}style")
    names = {_attribute(each, "styleId"): _value(each, "{*}name") for each in styles}
    return fromstring(xml[_BODY]), names


def _tag(element: "Element") -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: "Element", name: str) -> str:
    return next((text for key, text in element.items() if key.rpartition("}")[2] == name), "")


def _value(element: "Element", path: str) -> str:
    return next((_attribute(found, "val") for found in element.iterfind(path)), "")


def _within(element: "Element", tags: tuple[str, ...]) -> Iterator["Element"]:
    """The outermost elements with these tags, whatever controls wrap them."""
    for child in element:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _UNSEEN:
            yield from _within(child, tags)


def _text(element: "Element") -> str:
    pieces = _within(element, ("t", *_SPACES))
    return "".join(_SPACES.get(_tag(piece), piece.text or "") for piece in pieces)


def _lines(blocks: list["Element"], styles: dict[str, str]) -> Iterator[str]:
    marks = [_mark(block, styles) for block in blocks]
    structured = any(mark.endswith(("- ", "|")) for mark in marks)
    for place, (block, mark) in enumerate(zip(blocks, marks, strict=True)):
        if mark == "|":
            yield from map(_row, _within(block, ("tr",)))
            continue
        text = mark + _text(block).strip().replace("\n", "\n" + " " * len(mark))
        if structured and not mark:
            text = _beside_list(text, "|" in marks[place + 1 : place + 3], place == 0)
        yield text


def _mark(block: "Element", styles: dict[str, str]) -> str:
    if _tag(block) == "tbl":
        return "|"
    style = _value(block, "{*}pPr/{*}pStyle")
    name = styles.get(style, style).lower()
    if name.startswith(("title", "heading")):
        # Only one level of heading can be the title.
        return "#" * (1 + (name not in ("title", "heading 1", "heading1"))) + " "
    numbered = _value(block, "{*}pPr/{*}numPr/{*}numId") not in ("", "0")
    if not (numbered or re.match("list ?(bullet|number)", name)):
        return ""
    nested = _value(block, "{*}pPr/{*}numPr/{*}ilvl") not in ("", "0") or name[-1:].isdigit()
    return "  " * nested + "- "


def _beside_list(text: str, above_table: bool, first: bool) -> str:
    """Where a list or a table holds the words, other paragraphs introduce them."""
    word, clue = word_and_clue(text)
    if "___" in text or (text.endswith((".", "!", "?", ":")) and is_phrase(word) and not clue):
        return ""
    wordy = text.count(" ") > 3 and not re.search(r"\d", text)
    if text and above_table and "\n" not in text and (first or not wordy):
        return f"# {text}"
    return text


def _row(row: "Element") -> str:
    cells = []
    for cell in _within(row, ("tc",)):
        text = " ".join(" ".join(map(_text, _within(cell, ("p",)))).split())
        span = min(int(_value(cell, "{*}tcPr/{*}gridSpan") or 1), _MAX_SPAN)
        cells += [text.replace("|", "\\|"), *[""] * (span - 1)]
    return f"| {' | '.join(cells)} |"
