"""Finds the row that names a table's columns, and says what the names mean."""

import re
from collections.abc import Sequence

from bot.game.sounds import script
from bot.words import shipped
from bot.words.cells.traits import (
    is_capitalised,
    is_lower,
    is_sentence,
    main_script,
    repeats,
    share,
    size,
)
from bot.words.cells.vocabulary import NAMES, SUBJECTS, Name, is_topic, key
from bot.words.parts import Record
from bot.words.rows import SAMPLE, is_phrase

_WITHIN = 12
_STRONG = ("word", "clue", "category", "language")
# In "Example translation" and "Word pronunciation", the earlier kind here decides.
_PRECEDENCE = ("sound", "skip", "clue", "category", "word", "language", "unit", "front", "back")
_FILLERS = ("text", "name", "source", "no", "n", "id", "it", "de", "en", "es", "item")


def names_of(cells: Sequence[str]) -> list[Name]:
    return [name_of(cell, len(cells) > 1) for cell in cells[:SAMPLE]]


def name_of(cell: str, compound: bool = True) -> Name:
    """`compound` allows names of several parts, such as "Spanish word" and "Hint 2"."""
    text = key(cell)
    if text in NAMES:
        return NAMES[text]
    if re.search(r" \d+$", text) and name_of(text.rpartition(" ")[0]).kind == "unit":
        return Name()  # `Week 1` stands over words, unlike `Week`.
    before, _, note = text.partition("(")
    noted = NAMES.get(note.strip(" )"), Name())
    if name := NAMES.get(before.strip(" *:.0123456789")):
        return _joined([name, noted._replace(kind="")])
    if not compound or (cell.islower() and " " in cell) or is_phrase(before.strip()):
        return Name()
    parts = [part for part in re.split("[ /-]", before) if part in NAMES]
    telling = [part for part in parts if part not in _FILLERS]
    if {NAMES[part].kind for part in parts} == {"unit", "skip"}:
        return Name("unit")
    if len(parts) > 1 and parts[-1] in ("id", "no"):
        return Name("skip")
    names = [NAMES[part] for part in telling]
    if noted.language:
        names.append(noted)
    return _joined(names)._replace(written_in="")


def _joined(names: list[Name]) -> Name:
    language = next((name.language for name in names if name.language), "")
    ranked = (name for kind in _PRECEDENCE for name in names if name.kind == kind)
    return next(ranked, Name())._replace(language=language)


def find(sample: Sequence[Record]) -> int | None:
    """The place of a row with two or more known names. One is not enough: "word" is a word too."""
    for index, (_, cells) in enumerate(sample[:_WITHIN]):
        below = [row for _, row in sample[index + 1 : index + 4]]
        on_top = all(width(row) < width(cells) for _, row in sample[:index])
        if _names_columns(cells, below, on_top) and not _mostly_names(below, cells):
            return index
    return None


def width(cells: Sequence[str]) -> int:
    return len(list(filter(None, cells)))


def _names_columns(cells: list[str], below: list[list[str]], on_top: bool) -> bool:
    texts = list(filter(None, cells))
    names = names_of(texts)
    kinds = [name.kind for name in names if name.kind]
    if len(kinds) < 2 or _is_translation(texts, names):
        return False
    if "word" in kinds and len(kinds) == len(texts):
        return on_top or bool({"clue", "category"} & set(kinds)) or not texts[0].islower()
    if "word" in kinds:
        return bool(below)
    return on_top and bool(below) and len(kinds) >= len(texts) / 2 and _are_labels(texts)


def _is_translation(texts: list[str], names: list[Name]) -> bool:
    """`word, слово` is a row of a vocabulary, although both cells are names of columns."""
    if len(texts) > 3 or len(set(map(key, texts))) < len(texts):
        return False
    meanings = [(name.kind, name.language) for name in names if name.kind]
    return len(set(meanings)) == 1 and (len(texts) == 2 or meanings[0][0] == "word")


def _are_labels(texts: list[str]) -> bool:
    return all(size(text) <= 4 and not text.isdigit() for text in texts)


def _mostly_names(below: list[list[str]], cells: list[str]) -> bool:
    """In a list of languages, and in saved translations, every row looks like a header."""
    places = [place for place, name in enumerate(names_of(cells)) if name.kind == "language"]
    under = [row[place] for row in below for place in places if place < len(row)]
    return share(lambda cell: name_of(cell, False).kind == "language", under) > 0.7


def first_wide(sample: Sequence[Record]) -> int:
    """The first row that is more than a title."""
    wide = (index for index, (_, cells) in enumerate(sample[:_WITHIN]) if width(cells) > 1)
    return next(wide, 0)


def stands_out(cells: list[str], columns: Sequence[Sequence[str]]) -> bool:
    """Whether a first row is unlike the columns under it, although few of its names are known."""
    pairs = [(cell, column) for cell, column in zip(cells, columns, strict=False) if cell]
    texts = [cell for cell, _ in pairs]
    if len(pairs) < 2 or any(cell in column for cell, column in pairs):
        return False
    if texts == [str(number) for number in range(1, len(texts) + 1)]:
        return not any(cell.isdigit() for _, column in pairs for cell in column)
    if not _are_labels(texts):
        return False
    if any(column and share(str.isdigit, column) == 1 for _, column in pairs):
        return len(pairs[0][1]) > 1
    if len(set(map(script, texts))) > 1:
        return False
    odd = sum(len(column) > 1 and main_script(column) != script(cell) for cell, column in pairs)
    if odd and odd < len(pairs) and all(map(is_capitalised, texts)):
        return True
    if all(key(text) in SUBJECTS and not is_lower(text) for text in texts):
        return True
    return _has_strong_name(pairs) or _heads_groups(pairs)


def _has_strong_name(pairs: list[tuple[str, Sequence[str]]]) -> bool:
    named = [column for cell, column in pairs if name_of(cell, False).kind in _STRONG]
    if not named or not named[0] or share(lambda cell: key(cell) in NAMES, named[0]) > 0.5:
        return False
    if len(pairs) > 2 and all(cell.islower() and " " not in cell for cell, _ in pairs):
        return True
    return not any(is_lower(cell) for cell, _ in pairs)


def _heads_groups(pairs: list[tuple[str, Sequence[str]]]) -> bool:
    cells = [cell for _, column in pairs for cell in column]
    if len(cells) < 3:
        return False
    if share(is_topic, [cell for cell, _ in pairs]) > 0.6 and share(is_topic, cells) < 0.3:
        return not any(is_lower(cell) for cell, _ in pairs) or len(pairs) > 2
    if all(cell.isupper() for cell, _ in pairs):
        return share(str.isupper, cells) < 0.1
    # Categories and sentences have capitals throughout, so they tell nothing.
    telling = [column for _, column in pairs if not (repeats(column) and column[0].istitle())]
    cells = [cell for column in telling for cell in column if not is_sentence(cell)]
    return all(is_capitalised(cell) for cell, _ in pairs) and share(is_lower, cells) >= 0.7


def is_suspect(cells: list[str], columns: Sequence[Sequence[str]]) -> bool:
    """Whether a first row that was kept is unusual enough to mention."""
    texts = list(filter(None, cells))
    if len(texts) < 2 or not _are_labels(texts):
        return False
    if any(name_of(text, False).kind in _STRONG[:3] for text in texts):
        return all(size(text) == 1 for text in texts) and len(set(map(script, texts))) == 1
    pairs = zip(cells, columns, strict=False)
    return any(one and len(rest) > 2 and _is_foreign(one, rest) for one, rest in pairs)


def _is_foreign(cell: str, column: Sequence[str]) -> bool:
    """A name that no list of names has may show by its script, or by accents over English words."""
    if script(cell) != main_script(column):
        return True
    own, others = (shipped.known(texts) for texts in ([cell], column))
    return not cell.isascii() and others - own > 0.7
