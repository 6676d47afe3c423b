"""One language's messages. Each is parsed when it is first used: a whole catalogue takes 2 MB."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

_NEXT_MESSAGE = re.compile(rb"\n[a-z#]|\Z")
_PLAIN = re.compile(r"[\w-]+ = +([^{\n]*[^{\s])\s*")
_REFERENCE = re.compile(r"{ *([a-z][\w-]*) *}")


class Catalogue:
    def __init__(self, folder: Path) -> None:
        self._language = folder.name
        texts = (path.read_text(encoding="utf-8") for path in folder.glob("*.ftl"))
        self._source = "\n".join(["", *texts]).encode()
        self._added: set[str] = set()

    def has(self, key: str) -> bool:
        return f"\n{key} =".encode() in self._source

    def format(self, key: str, details: Mapping[str, str | float]) -> str:
        if key not in self._added:
            if plain := _PLAIN.fullmatch(self._source_of(key)):
                return plain[1]
            self._add(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(details))
        if errors:
            raise LookupError(f"message {key} in {self._language}: {errors}")
        return str(text)

    @cached_property
    def _bundle(self) -> FluentBundle:
        """It loads the language's rules for numbers, which the command menus do not need."""
        return FluentBundle([self._language], use_isolating=False)

    def _add(self, key: str) -> None:
        source = self._source_of(key)
        for other in _REFERENCE.findall(source):
            self._add(other)
        self._bundle.add_resource(FluentParser(with_spans=False).parse(source))
        self._added.add(key)

    def _source_of(self, key: str) -> str:
        start = self._source.find(f"\n{key} =".encode()) + 1
        end = _NEXT_MESSAGE.search(self._source, start)
        if not (start and end):
            raise LookupError(f"no message {key} in {self._language}")
        return self._source[start : end.start()].decode()
