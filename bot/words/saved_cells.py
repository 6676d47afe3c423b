"""What a format's reader gave, kept as JSON so that it can be judged again without the file."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from bot.game.errors import Refusal
from bot.words.parts import Doubt, Fact, Part, Record, Table
from bot.words.rows import Row, Title


class Recorder:
    """Notes the parts as they pass, so that a list which is refused early is never held whole."""

    def __init__(self) -> None:
        self._noted: list[list[Any]] = []

    def passing(self, parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            if isinstance(part, Table):
                records: list[Record] = []
                self._noted.append(["table", records, *part[1:]])
                part = part._replace(records=_copied(part.records, records))
            else:
                self._noted.append(_plain(part))
            yield part

    def text(self) -> str:
        text = json.dumps(self._noted, ensure_ascii=False, separators=(",", ":"))
        # Half of a surrogate pair, which JSON input may hold, could not be stored.
        return text.encode(errors="backslashreplace").decode()


def _copied(records: Iterable[Record], copy: list[Record]) -> Iterator[Record]:
    for record in records:
        copy.append(record)
        yield record


def _plain(part: Part) -> list[Any]:
    if isinstance(part, Row):
        fault = None
        if part.fault:
            fault = [part.fault.reason, part.fault.details]
        return ["row", *part[:5], fault, part.sheet]
    if isinstance(part, Doubt):
        return ["doubt", part.reason, part.details]
    if isinstance(part, Title):
        return ["title", part.text]
    assert isinstance(part, Fact)
    return ["fact", *part]


def parts(source: str) -> Iterator[Part]:
    for kind, *values in json.loads(source):
        # A stored draft may hold these doubts, which the judge raises anew.
        if kind != "doubt" or not values[0].endswith(("-spaces", "-unsplit")):
            yield _MAKERS[kind](*values)


def _row(*values: Any) -> Row:
    fault, sheet = values[5:7]
    row = Row(*values[:5])._replace(sheet=sheet)
    if fault:
        return row._replace(fault=Refusal(fault[0], **fault[1]))
    return row


def _table(records: list[Any], *values: Any) -> Table:
    return Table([(line, cells) for line, cells in records], *values)


_MAKERS: dict[str, Any] = {
    "row": _row,
    "table": _table,
    "doubt": Doubt,
    "title": Title,
    "fact": Fact,
}
