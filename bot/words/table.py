"""Cells into rows: finds the header, or else works out what each column holds."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from bot.words.rows import (
    SAMPLE,
    Columns,
    Item,
    Row,
    Title,
    UnreadableList,
    clean,
    faulty,
    is_phrase,
)

Record = tuple[int, list[str]]
"""A line number and its cells."""

_NAMES = {
    "word": "word words term terms answer vocabulary слово слова термин ответ 단어 낱말 어휘 정답",
    "category": "category categories topic theme group категория тема раздел группа "
    "분류 카테고리 주제 범주",
    "clue": "clue clues hint hints definition meaning description translation question подсказка "
    "определение значение описание перевод вопрос 힌트 뜻 의미 설명 단서 정의",
    "": "# № no n id number level difficulty note notes example english russian korean номер "
    "уровень сложность пример примечание английский русский 번호 난이도 예문 비고 영어 한국어",
}
ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_HEADER_WITHIN = 12


def split(lines: Sequence[str], delimiter: str) -> Iterator[Record]:
    """CSV records. A stray quote is text, and does not swallow the lines after it."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield start + 1, next(reader)
        except csv.Error:
            yield from ((n + 1, _alone(lines[n], delimiter)) for n in range(start, reader.line_num))


def _alone(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def filled(records: Iterable[Record]) -> Iterator[Record]:
    for line, cells in records:
        if "".join(cells).strip():
            yield line, [cell.strip() for cell in cells]


def roles_named(cells: list[str]) -> tuple[str, ...]:
    """Each role goes to the first column that has a name for it."""
    roles = [role or "" for role in _roles(cells)]
    first = {roles.index(role): role for role in set(roles)}
    return tuple(first.get(index, "") for index in range(len(roles)))


def _roles(cells: list[str]) -> list[str | None]:
    """`None` for an unknown name. "Hint text" counts only where no column is called just "Hint"."""
    names = [clean(cell[:99]).partition("(")[0].strip(" *_`:.") for cell in cells[:SAMPLE]]
    exact = [ROLES.get(name.lower()) for name in names]
    return [ROLES.get(name.lower(), _role_within(name, exact)) for name in names]


def _role_within(name: str, taken: list[str | None]) -> str | None:
    if len(taken) < 2 or name.islower() or is_phrase(name):
        return None
    roles = (ROLES.get(part) for part in name.lower().split())
    return next((role for role in roles if role and role not in taken), None)


def header_index(sample: Sequence[Record]) -> int | None:
    """One known name is not enough: "word" is a word too."""
    for index, (_, cells) in enumerate(sample[:_HEADER_WITHIN]):
        roles = _roles(list(filter(None, cells)))
        if len(roles) - roles.count(None) < 2 or roles.count("word") > 1:
            continue
        if index == 0 and len(sample) > 1 and all(cell.lower() in ROLES for cell in cells if cell):
            return index
        if "word" in roles and (None not in roles or index + 1 < len(sample)):
            return index
    return None


def read(records: Iterable[Record], delimiter: str, *, loose: bool = False) -> Iterator[Item]:
    """`loose` is for typed commas, which may part words as well as columns."""
    rest = filled(records)
    sample = list(islice(rest, SAMPLE))
    index = header_index(sample)
    if index is None:
        return body(chain(sample, rest), Columns(_guess(sample, loose), delimiter), [])
    header, below = sample[index][1], sample[index + 1 :]
    roles = roles_named(header)
    if "word" not in roles:
        roles = _guess(below, loose=False)
    rows = body(chain(below, rest), Columns(roles, delimiter), header)
    return chain(*(_preamble(record, header) for record in sample[:index]), rows)


def _preamble(record: Record, header: list[str]) -> list[Item]:
    """Titles and export details are narrower than the table. Anything else may be a word."""
    first, *others = filter(None, record[1])
    if first.islower() or len(others) + 1 >= len(list(filter(None, header))):
        return [faulty(record[0], first, "reading-above-header")]
    if others:
        return []
    return [Title(first)]


def body(records: Iterable[Record], columns: Columns, header: list[str]) -> Iterator[Row]:
    if not columns.roles:
        return (Row(line, cell.rstrip(".")) for line, cells in records for cell in cells if cell)
    return (_row(line, cells, columns, not header) for line, cells in records if cells != header)


def _row(line: int, cells: list[str], columns: Columns, bare: bool) -> Row:
    found = dict(zip(columns.roles, cells, strict=False))
    word, category, clue = (found.get(role, "") for role in ("word", "category", "clue"))
    extra = list(filter(None, cells[len(columns.roles) :]))
    if not word:
        return faulty(line, next(filter(None, cells)), "reading-no-word")
    if extra and columns.delimiter:
        if columns.roles[-1] != "clue":
            return faulty(line, word, "reading-extra-cells")
        clue = f"{columns.delimiter} ".join([clue, *extra])
    return Row(line, word, category, clue, bare, columns)


def _guess(sample: list[Record], loose: bool) -> tuple[str, ...]:
    """Without a header: word and clue, or word, category and clue, or nothing but words."""
    used = _used_columns(sample)
    values = list(used.values())
    if len(used) > 1 and _only_words(values, loose):
        return ()
    ragged = len({len(cells) for _, cells in sample if len(cells) > 1}) > 1
    if loose and ragged and len(used) > 1:
        return (*[""] * min(used), "word", "clue")
    places = dict(zip(used, _order(values, loose), strict=False))
    return tuple(places.get(index, "") for index in range(max(used, default=0) + 1))


def _used_columns(sample: list[Record]) -> dict[int, list[str]]:
    """Empty columns and a column of row numbers do not count, but an empty category does."""
    columns: dict[int, list[str]] = {}
    for index, cell in chain.from_iterable(enumerate(cells[:SAMPLE]) for _, cells in sample):
        columns.setdefault(index, [])
        if cell:
            columns[index].append(cell)
    used = [index for index, cells in columns.items() if cells]
    if len(used) > 1 and _numbers_rows(columns[used[0]]):
        del used[0]
    if used and len(columns) == used[0] + 3 and _repeats(columns[used[0] + 1]):
        used = list(range(used[0], len(columns)))
    return {index: columns[index] for index in used}


def _numbers_rows(cells: list[str]) -> bool:
    """The first cell does not count, since it may name the column."""
    return len(cells) > 1 and all(cell.rstrip(".").isdigit() for cell in cells[1:])


def _only_words(columns: list[list[str]], loose: bool) -> bool:
    words, *others = columns
    if len(words) == 1:
        return len(others) > 2 or (len(others) == 2 and not is_phrase("".join(others[-1]), 3))
    if any(_repeats(cells) or _describes(cells, words) for cells in others):
        return False
    if loose and len(others) == 1:
        raise UnreadableList("reading-ambiguous-pairs")
    return loose or len(others) > 2


def _order(columns: list[list[str]], loose: bool) -> tuple[str, ...]:
    if len(columns) < 2:
        return ("word",)
    words, second, *more = columns
    misplaced = sum(map(is_phrase, words)) > len(words) / 2 or (len(words) > 3 and _repeats(words))
    if misplaced or len(more) > 1:
        raise UnreadableList("reading-needs-header")
    if not more:
        return ("word", "clue")
    return ("word", *_category_and_clue(words, second, more[0], loose))


def _category_and_clue(
    words: list[str], second: list[str], third: list[str], loose: bool
) -> tuple[str, str]:
    if _repeats(second):
        return "category", "clue"
    if _repeats(third) or (_describes(second, words) and not _describes(third, words)):
        return "clue", "category"
    if loose and any(" " in cell and cell.islower() for cell in second):
        raise UnreadableList("reading-needs-header")  # It may be one clue with a comma in it.
    return "category", "clue"


def _repeats(cells: list[str]) -> bool:
    return len(set(cells)) < 0.7 * len(cells)


def _describes(cells: list[str], words: list[str]) -> bool:
    """Sentences, mostly several words, or another alphabet than that of the words."""
    alphabets = {ord(word[0]) >> 10 for word in words}
    unlike = sum(" " in cell or ord(cell[0]) >> 10 not in alphabets for cell in cells)
    return not _repeats(cells) and (unlike > len(words) / 2 or any(map(is_phrase, cells)))
