"""A Word document, read as the Markdown that says the same: headings, lists and tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import zip_longest
from typing import Any
from zipfile import ZipFile

from bot.words.cells.traits import bare, is_sentence
from bot.words.formats import office
from bot.words.line import word_and_clue
from bot.words.rows import MAX_COLUMNS, UnreadableList, is_phrase

Element = Any
"""One of python-docx's XML elements, which have a class for each tag."""

BREAK = "\u2029"
"""Between the lines of a cell, since a row of a Markdown table is one line."""
_BOX = "txbxContent"
_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text of tracked changes, a paragraph's tab stops, and the second copy of a text box.
_UNSEEN = ("del", "moveFrom", "pPr", "Fallback", "rt")
# python-docx refuses Word's "Strict Open XML", and a document whose picture or link leads nowhere.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(wordprocessingml|officeDocument)/")
_DEAD_LINK = re.compile(rb'<Relationship (?=[^<>]*Target="(?:[./]*NULL"|#))[^<>]*/>')


def is_document(data: bytes, name: str) -> bool:
    has_body = data.startswith(b"PK\x03\x04") and b"word/document" in data
    return (has_body and b"xl/workbook" not in data) or name.lower().endswith(".docx")


def markdown(data: bytes, megabytes: int) -> str:
    """One line for each paragraph and each row, so that a problem's line can be counted to."""
    import docx

    with office.refusing_damage("reading-damaged-document"):
        document = docx.Document(_unpacked(data, megabytes))
        if document.element.getroottree().docinfo.doctype:
            raise UnreadableList("reading-damaged-document")
        styles = {each.styleId: each.name_val for each in document.styles.element.style_lst}
        return "\n".join(_lines(list(_blocks(document.element, ("p", "tbl"))), styles))


def _unpacked(data: bytes, megabytes: int) -> BytesIO:
    """A copy that python-docx can open, and safely: it has no limit on what it inflates."""
    with ZipFile(unpacked := BytesIO(), "w") as copy:
        for name, content in office.members(data, megabytes, "reading-document-too-big"):
            content = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", content)
            copy.writestr(name, _DEAD_LINK.sub(b"", content))
    return unpacked


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _within(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these tags, whatever wraps them.

    python-docx's own `paragraphs` and `text` leave out tracked insertions and content controls.
    """
    for child in element:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _UNSEEN:
            yield from _within(child, tags)


def _blocks(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """What a text box holds comes after the paragraph that it is anchored in."""
    for block in _within(element, tags):
        yield block
        if _tag(block) == "p":
            for box in _within(block, (_BOX,)):
                yield from _blocks(box, tags)


def _text(element: Element) -> str:
    pieces = (piece for piece in _within(element, ("t", _BOX, *_SPACES)) if _tag(piece) != _BOX)
    return "".join(_SPACES.get(_tag(piece), piece.text or "") for piece in pieces)


def _lines(blocks: list[Element], styles: dict[str, str]) -> Iterator[str]:
    marks = [_mark(block, styles) for block in blocks]
    structured = any(mark.endswith(("- ", "|")) for mark in marks)
    for place, (block, mark) in enumerate(zip(blocks, marks, strict=True)):
        if mark == "|":
            yield from _rows(block)
            continue
        text = mark + _text(block).strip().replace("\n", "\n" + " " * len(mark))
        if structured and not mark:
            text = _beside_list(text, "|" in marks[place + 1 : place + 3], place == 0)
        yield text


def _mark(block: Element, styles: dict[str, str]) -> str:
    if _tag(block) == "tbl":
        return "|"
    style = (styles.get(block.style, block.style) or "").lower()
    if style in ("title", "heading 1", "heading1"):
        return "# "
    if style.startswith(("title", "heading")):
        return "## "
    if not (_numbering(block, "numId") or re.match("list ?(bullet|number)", style)):
        return ""
    if _numbering(block, "ilvl") or style[-1:].isdigit():
        return "  - "
    return "- "


def _numbering(paragraph: Element, name: str) -> bool:
    return any(each.val for each in paragraph.iterfind(f"{{*}}pPr/{{*}}numPr/{{*}}{name}"))


def _beside_list(text: str, above_table: bool, first: bool) -> str:
    """Where a list or a table holds the words, other paragraphs introduce them."""
    word, clue = word_and_clue(text)
    if "___" in text or (text.endswith((".", "!", "?", ":")) and is_phrase(word) and not clue):
        return ""
    wordy = text.count(" ") > 3 and not re.search(r"\d", text)
    if text and above_table and "\n" not in text and (first or not wordy):
        return f"# {text}"
    return text


def _rows(table: Element) -> Iterator[str]:
    """A cell that is merged with the one above it has that cell's text."""
    above: list[str] = []
    for row in _within(table, ("tr",)):
        cells = [""] * min(row.grid_before, MAX_COLUMNS)
        for cell in _within(row, ("tc",)):
            text = _cell(cell)
            if cell.vMerge == "continue" and len(cells) < len(above):
                text = above[len(cells)]
            cells += [text, *[""] * (min(cell.grid_span, MAX_COLUMNS) - 1)]
        above = cells
        yield from (f"| {' | '.join(each)} |" for each in _unstacked(cells))


def _cell(cell: Element) -> str:
    lines = "\n".join(map(_text, _blocks(cell, ("p",)))).replace("|", "\\|").split("\n")
    return BREAK.join(" ".join(text.split()) for text in lines if text.strip())


def _unstacked(cells: list[str]) -> Iterable[Sequence[str]]:
    """Where a cell lists words and each cell beside it has as many lines, each line is a row."""
    stacks = [cell.split(BREAK) for cell in cells]
    even = len({len(stack) for stack in stacks if any(stack)}) == 1
    first = next(filter(any, stacks), [])
    if even and all(bare(text) and not is_sentence(text) for text in first):
        return zip_longest(*stacks, fillvalue="")
    return [cells]
