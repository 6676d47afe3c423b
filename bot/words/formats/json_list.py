"""JSON: a list of words, of rows or of objects, perhaps grouped by category or inside a wrapper."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bot.game.sounds import script
from bot.words.cells.traits import is_capitalised, main_script, share
from bot.words.cells.vocabulary import ALPHABET_LABELS, is_speech, is_topic, key
from bot.words.layout.headers import name_of
from bot.words.parts import Fact, Part, Record, Table
from bot.words.rows import MAX_COLUMNS, UnreadableList, is_phrase
from bot.words.stated import code_of

_LONGEST_ENTRY = 5000
_WRAPPERS = ("data", "items", "entries", "cards", "list", "results", "rows", "notes", "wordlist")
_REMARKS = ("title", "name", "description", "version", "author", "lang", *ALPHABET_LABELS)

_Card = dict[str, str]


def matches(text: str) -> bool:
    """For JSON that was pasted, or saved under another name."""
    return text.lstrip()[:1] in ("[", "{") and '"' in text and _loads(text) != []


def _loads(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text, strict=False)
    with suppress(ValueError, RecursionError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    return []


def parts(text: str) -> list[Part]:
    data = _loads(text)
    if data == [] and text.strip() not in ("", "[]"):
        raise UnreadableList("reading-damaged-json")
    try:
        return [*_stated(data), _table(_unwrapped(data), text)]
    except RecursionError:
        raise UnreadableList("reading-damaged-json") from None


def _stated(data: Any) -> Iterator[Part]:
    if not isinstance(data, dict) or not any(map(_is_nested, data.values())):
        return
    for name, value in data.items():
        if isinstance(value, str) and name.lower() in ("title", "name"):
            yield Fact("title", value)
        if isinstance(value, str) and key(name) in (*ALPHABET_LABELS, "lang") and code_of(value):
            yield Fact("alphabet", code_of(value))


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _is_wrapper(name: str, *kinds: str) -> bool:
    return name.lower() in _WRAPPERS or name_of(name).kind in kinds


def _unwrapped(data: Any) -> Any:
    """What stands under `words` in `{"title": ..., "words": [...]}`."""
    if isinstance(data, dict):
        inner = [v for n, v in data.items() if _is_wrapper(n, "word", "category") and _is_nested(v)]
        others = sum(isinstance(value, list) for value in data.values()) > 1
        if inner and isinstance(data.get("category"), str):
            return [data]
        if len(inner) == 1 and (not others or "title" in data):
            return _unwrapped(inner[0])
    return data


def _table(data: Any, text: str) -> Table:
    if isinstance(data, list) and data and all(isinstance(row, list) for row in data):
        return Table(_numbered([[_text(cell) for cell in row] for row in data], text))
    cards = list(_cards(data, ""))
    names = list(dict.fromkeys(name for card in cards for name in card))[:MAX_COLUMNS]
    rows = [[card.get(name, "") for name in names] for card in cards]
    return Table([(0, names), *_numbered(rows, text)], headed=True)


def _cards(data: Any, category: str) -> Iterator[_Card]:
    if isinstance(data, list):
        for item in data:
            yield from _item(item, category)
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from _member(name, value, category, data)
    elif data is not None:
        yield _filed({"word": _text(data)}, category)


def _item(item: Any, category: str) -> Iterator[_Card]:
    if isinstance(item, list):
        yield _filed(dict(zip(("word", "clue"), map(_text, item), strict=False)), category)
    elif not isinstance(item, dict) or (len(item) == 1 and not name_of(next(iter(item))).kind):
        yield from _cards(item, category)
    elif inner := [v for n, v in item.items() if _is_wrapper(n, "word") and isinstance(v, list)]:
        yield from _cards(inner[0], _name_of_group(item, category))
    else:
        yield _filed({name: _text(value) for name, value in item.items()}, category)


def _name_of_group(group: dict[str, Any], outer: str) -> str:
    values = (*map(group.get, ("category", "name", "title")), *group.values())
    return next((value for value in values if isinstance(value, str) and value), outer)


def _member(name: str, value: Any, category: str, whole: dict[str, Any]) -> Iterator[_Card]:
    """A key is a word before its clue or its fields, and a category before its words."""
    if not _is_nested(value) and name in _REMARKS and any(map(_is_nested, whole.values())):
        return
    if not _is_nested(value) or (isinstance(value, list) and _are_meanings(name, value)):
        yield _filed({"word": name, "clue": _text(value)}, category)
    elif isinstance(value, dict) and any(name_of(field).kind == "clue" for field in value):
        fields = {field: _text(text) for field, text in value.items()}
        if not any(name_of(field).kind == "word" for field in fields):
            fields = {"word": name} | fields
        yield _filed(fields, category)
    else:
        yield from _cards(value, name)


def _are_meanings(name: str, value: list[Any]) -> bool:
    """`"kettle": ["чайник"]` and `"kettle": [{"definition": …}]`, unlike `"birds": ["heron"]`."""
    if not value or not all(isinstance(item, str) for item in value):
        kinds = {name_of(field).kind for item in value if isinstance(item, dict) for field in item}
        return "clue" in kinds and kinds <= {"clue", "skip", "sound"}
    if share(is_phrase, value) > 0.5:
        return True
    foreign = script(name) != main_script(value)
    return foreign and len(value) < 4 and not (is_topic(name) or is_capitalised(name))


def _filed(card: _Card, category: str) -> _Card:
    if category and not card.get("category"):
        return card | {"category": category}
    return card


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return _text(_telling(value))
    if isinstance(value, list):
        texts = list(filter(None, map(_text, value)))
        if len(texts) > 1 and is_speech(texts[0]) and " " in texts[1]:
            del texts[0]
        return "; ".join(texts)
    if value is None:
        return ""
    return str(value)


def _telling(fields: dict[str, Any]) -> list[Any]:
    """The values of an inner object, without its part of speech, examples and pronunciation."""
    kinds = {name: name_of(name).kind for name in fields}
    if meant := [fields[name] for name, kind in kinds.items() if kind in ("word", "clue")]:
        return meant
    return [fields[name] for name, kind in kinds.items() if kind not in ("skip", "sound")]


def _numbered(rows: list[list[str]], text: str) -> Iterator[Record]:
    """The parser does not say where a value stood, so each row's texts are looked for in turn."""
    line, at, is_escaped = 1, 0, text.isascii()
    for cells in rows:
        quoted = (json.dumps(cell, ensure_ascii=is_escaped) for cell in cells if cell)
        found = max([at, *(text.find(each, at + 1, at + _LONGEST_ENTRY) for each in quoted)])
        line += text.count("\n", at, found)
        at = found
        yield line, cells
