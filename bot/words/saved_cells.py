"""What a file held, kept as JSON so that it can be read another way without the file."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from bot.game.errors import Refusal
from bot.words.parts import Doubt, Fact, Part, Record, Table, Text
from bot.words.rows import Row


def noted(parts: Iterable[Part | Text], notes: list[list[Any]]) -> Iterator[Part | Text]:
    """Notes the parts as they pass, so that a list which is refused early is never held whole."""
    for part in parts:
        values: list[Any] = list(part)
        if isinstance(part, Table):
            values[0] = []
            part = part._replace(records=_copied(part.records, values[0]))
        notes.append([type(part).__name__.lower(), *values])
        yield part


def _copied(records: Iterable[Record], copy: list[Record]) -> Iterator[Record]:
    for record in records:
        copy.append(record)
        yield record


def dumped(notes: list[list[Any]]) -> str:
    text = json.dumps(
        notes, ensure_ascii=False, default=lambda fault: (fault.reason, fault.details)
    )
    # Half of a surrogate pair, which JSON input may hold, could not be stored.
    return text.encode(errors="backslashreplace").decode()


def parts(source: str) -> Iterator[Part | Text]:
    for kind, *values in json.loads(source):
        # A draft of the last release may hold these doubts, which no longer have their messages.
        if kind != "doubt" or not values[0].endswith(("-spaces", "-unsplit")):
            yield _MAKERS[kind](*values)


def _row(*values: Any) -> Row:
    if fault := values[5]:
        return Row(*values)._replace(fault=Refusal(fault[0], **fault[1]))
    return Row(*values)


_MAKERS: dict[str, Any] = {each.__name__.lower(): each for each in (Text, Table, Doubt, Fact)}
_MAKERS |= {"row": _row, "title": partial(Fact, "title")}
