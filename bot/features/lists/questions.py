"""What the bot asks when it is not sure how to read a list. Each gives a text and its buttons."""

from bot.core.chat.button import PRIMARY, Key, Keyboard, rows_that_fit
from bot.features.lists import buttons, view
from bot.view.markup import bold, html
from bot.view.texts import Texts
from bot.words.collector import Reading
from bot.words.parts import (
    ALPHABET_DOUBTS,
    ALTERNATE_DOUBT,
    COLUMNS_DOUBT,
    ENCODING_DOUBT,
    HEADER_DOUBTS,
    SPACES_DOUBT,
    Layout,
)

Screen = tuple[str, Keyboard]
_MAX_COLUMNS = 20
_ROWS_SHOWN = 3
_CELL = 14
_FIRST = ("drop", "keep")
_ABOUT_HINT = {"clue": "list-ask-clues", "category": "list-ask-categories"}


def has_doubt(reading: Reading) -> bool:
    """A code page or an alphabet changes no row, so a doubt about those is only mentioned."""
    return any(doubt.reason not in (ENCODING_DOUBT, *ALPHABET_DOUBTS) for doubt in reading.doubts)


def about(texts: Texts, token: str, reading: Reading, *, is_pasted: bool) -> Screen:
    """The one question that settles most."""
    doubts = {doubt.reason: doubt for doubt in reading.doubts}
    if SPACES_DOUBT in doubts and reading.layout.spaced:
        question = bold(texts("list-ask-spaces"))
        if is_pasted:
            question = html(question, texts("list-ask-spaces-file"))
        return question, _ways_at_spaces(texts, token, reading.layout)
    headers = [doubts[reason] for reason in HEADER_DOUBTS if reason in doubts]
    if doubts.keys() & {COLUMNS_DOUBT, ALTERNATE_DOUBT}:
        keys = _word_columns(texts, token, reading.layout, bool(headers))
        if not (headers or reading.layout.first_row_dropped or ALTERNATE_DOUBT in doubts):
            # A header that looks just like the rows under it raises no doubt of its own.
            keys.append([buttons.HEADER(texts("button-first-row-drop"), token, "drop")])
        return _with_guess(texts, token, reading, bold(texts("list-ask-words")), keys)
    if headers:
        keys = [[buttons.HEADER(texts(f"button-header-{each}"), token, each)] for each in _FIRST]
        if reading.layout.tabular:
            every = _all_sample(texts, reading.layout, 1)
            keys.append([buttons.EVERY_COLUMN(every, token, "drop")])
        return bold(texts("list-ask-header", **headers[0].details)), keys
    question = html(*view.doubts(texts, reading), bold(texts("list-ask-right")))
    keys = [[buttons.REREAD(texts("button-reread"), token)]]
    return _with_guess(texts, token, reading, question, keys)


def _with_guess(
    texts: Texts, token: str, reading: Reading, question: str, keys: Keyboard
) -> Screen:
    """The best reading comes with the question, since one tap is enough if it is right."""
    if not reading.entries:
        return question, keys
    preview = view.table(texts, reading.entries[:_ROWS_SHOWN], len(reading.entries))
    accept = buttons.ACCEPT(texts("button-save-as-shown"), token) | PRIMARY
    return html(texts("list-ask-guess"), *preview, "", question), [*keys, [accept]]


def _ways_at_spaces(texts: Texts, token: str, layout: Layout) -> Keyboard:
    word, clue = (view.short(cells[0], _CELL) for cells in layout.cells)
    labels = {
        "pairs": f"{word} — {clue}",
        "phrases": f"{word} {clue}",
        "words": ", ".join(f"{word} {clue}".split()),
    }
    return [
        [buttons.SPACES(f"{texts(f'button-spaces-{way}')}: {sample}", token, way)]
        for way, sample in labels.items()
    ]


def _word_columns(texts: Texts, token: str, layout: Layout, may_be_headed: bool) -> Keyboard:
    """If the first row is in doubt too, each column is offered with it and without it."""
    starts = {"same": _start(layout)}
    if may_be_headed:
        starts = {"drop": 1, "keep": 0}
    keys = [
        buttons.WORD_COLUMN(_sample(layout.cells[place][start:]), token, place, first)
        for place in _filled(layout)
        for first, start in starts.items()
    ]
    every = [
        [buttons.EVERY_COLUMN(_all_sample(texts, layout, start), token, first)]
        for first, start in starts.items()
    ]
    return [*rows_that_fit(keys), *every]


def _start(layout: Layout) -> int:
    """Where a column's cells begin, under its header."""
    return int(layout.tabular and layout.first_row_dropped)


def _filled(layout: Layout) -> list[int]:
    places = (place for place, cells in enumerate(layout.cells) if any(cells[_start(layout) :]))
    return list(places)[:_MAX_COLUMNS]


def _sample(cells: tuple[str, ...]) -> str:
    shown = ", ".join(view.short(cell, _CELL) for cell in list(dict.fromkeys(cells))[:2] if cell)
    return f"{shown.removesuffix('…')}…"


def _all_sample(texts: Texts, layout: Layout, start: int) -> str:
    row = tuple(cells[start] for cells in layout.cells if len(cells) > start)
    return f"{texts('button-allwords')}: {_sample(row)}"


def about_hint(texts: Texts, token: str, layout: Layout, role: str) -> Screen | None:
    """Which of the columns that are left has the clues, or the categories. None if none is left."""
    keys = [
        buttons.HINT_COLUMN(_sample(layout.cells[place][_start(layout) :]), token, role, place)
        for place in _filled(layout)
        if not layout.columns[place]
    ]
    if not keys:
        return None
    none = buttons.NO_HINT(texts(f"button-no-{role}"), token, role)
    return bold(texts(_ABOUT_HINT[role])), [*rows_that_fit(keys), [none]]


def other_ways(texts: Texts, token: str, layout: Layout, alphabet: str) -> Screen:
    """Everything that can be changed about a reading, whether or not it was in doubt."""
    rest = [first_row_key(texts, token, layout)]
    if "clue" in layout.columns:
        rest.insert(0, buttons.SWAP(texts("button-swap"), token))
    rest.append(buttons.ALPHABETS(texts("button-alphabet", name=alphabet), token))
    keys = [*rows_that_fit(rest), [buttons.KEEP(texts("button-back"), token)]]
    if layout.spaced:
        return bold(texts("list-ask-spaces")), [*_ways_at_spaces(texts, token, layout), *keys]
    if len(layout.cells) > 1:
        return bold(texts("list-ask-words")), [*_word_columns(texts, token, layout, False), *keys]
    if not layout.tabular and layout.cells and len(layout.cells[0]) > 1:
        pair = " — ".join(view.short(cell, _CELL) for cell in layout.cells[0][:2])
        keys.insert(0, [buttons.SPACES(f"{texts('button-spaces-pairs')}: {pair}", token, "pairs")])
    return bold(texts("list-ask-change")), keys


def first_row_key(texts: Texts, token: str, layout: Layout) -> Key:
    choice = "drop"
    if layout.first_row_dropped:
        choice = "keep"
    return buttons.FIRST_ROW(texts(f"button-first-row-{choice}"), token, choice)
