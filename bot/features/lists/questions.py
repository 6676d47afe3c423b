"""What the bot asks when it is not sure how to read a list. Each gives a text and its buttons."""

from bot.core.chat.button import PRIMARY, Key, Keyboard, rows_that_fit
from bot.features.lists import buttons, line_keys, view
from bot.features.lists.imports import MAX_COLUMNS
from bot.view.markup import bold, html
from bot.view.texts import Texts
from bot.words import shipped
from bot.words.collector import Reading
from bot.words.formats import ways
from bot.words.layout.contents import kind_of
from bot.words.parts import (
    ALPHABET_DOUBTS,
    ALTERNATE_DOUBT,
    COLUMNS_DOUBT,
    DASHES_DOUBT,
    ENCODING_DOUBT,
    GROUP_DOUBT,
    HEADER_DOUBTS,
    JOINT_DOUBT,
    MARK_DOUBT,
    ODD_DOUBT,
    SPACES_DOUBT,
    Doubt,
    Layout,
    ends,
)

Screen = tuple[str, Keyboard]
_ROWS_SHOWN = 4
_FEWEST_SIDE_BY_SIDE = 4
_MOST_COLUMNS_ASKED = 6
_ABOUT_HINT = {"clue": "list-ask-clues", "category": "list-ask-categories"}


def open_doubts(reading: Reading) -> list[Doubt]:
    """A code page or an alphabet changes no row, so a doubt about those is only mentioned."""
    return [
        each for each in reading.doubts if each.reason not in (ENCODING_DOUBT, *ALPHABET_DOUBTS)
    ]


def about(texts: Texts, token: str, reading: Reading, *, is_pasted: bool) -> Screen:
    """The one question that settles most."""
    doubts = {doubt.reason for doubt in reading.doubts}
    reread = _reread(texts, token)
    if ways.joint(reading.lines) and JOINT_DOUBT in doubts:
        keys = [[line_keys.paired(texts, token, reading.lines)], reread]
        return _with_guess(texts, token, reading, [bold(texts("list-ask-joint"))], keys)
    if SPACES_DOUBT in doubts:
        question = bold(texts("list-ask-spaces"))
        if is_pasted:
            question = html(question, texts("list-ask-spaces-file"))
        return question, line_keys.at_spaces(texts, token, reading.lines)
    if DASHES_DOUBT in doubts:
        keys = line_keys.word_columns(texts, token, reading.lines)
        keys.insert(0, _other_reading(texts, token, reading))
        return _with_guess(texts, token, reading, _which_column(texts, reading), keys)
    in_cells = line_keys.in_cells(texts, token, reading.lines)
    if doubts & {COLUMNS_DOUBT, *HEADER_DOUBTS}:
        return _about_columns(texts, token, reading, in_cells)
    keys = [in_cells, _other_reading(texts, token, reading), reread]
    if doubts & {ALTERNATE_DOUBT, MARK_DOUBT} and reading.lines:
        keys.insert(0, [line_keys.whole(texts, token)])
    return _with_guess(texts, token, reading, [bold(texts("list-ask-right"))], keys)


def _other_reading(texts: Texts, token: str, reading: Reading) -> list[Key]:
    """For a doubt that quotes a line, which then serves as the sample."""
    keys = {JOINT_DOUBT: line_keys.paired, GROUP_DOUBT: line_keys.grouped}
    return [
        keys[doubt.reason](texts, token, [str(doubt.details["text"])])
        for doubt in reading.doubts
        if doubt.reason in keys and reading.lines
    ]


def _about_columns(texts: Texts, token: str, reading: Reading, more: list[Key]) -> Screen:
    layout = reading.layout
    across = line_keys.across(texts, token, layout)
    if _runs_across(layout):
        keys = [across, _every_column(texts, token, layout, "same"), _reread(texts, token)]
        return _with_guess(texts, token, reading, [bold(texts("list-ask-across"))], keys)
    question = [*_which_column(texts, reading), *_about_first_row(texts, reading)]
    keys = [*_word_columns(texts, token, reading), _side_by_side(texts, token, layout), across]
    return _with_guess(texts, token, reading, question, [*keys, more])


def _runs_across(layout: Layout) -> bool:
    """So many columns of text over so few rows are hardly columns, and get no button each."""
    most = max(layout.height, min(2 * layout.height, _MOST_COLUMNS_ASKED))
    return layout.height > 1 and len(_with_text(layout)) > most


def _which_column(texts: Texts, reading: Reading) -> list[str]:
    question = bold(texts("list-ask-words"))
    if reading.entries:
        return [texts("list-ask-or"), question]
    return [question]


def _reread(texts: Texts, token: str) -> list[Key]:
    return [buttons.REREAD(texts("button-reread"), token)]


def _with_guess(
    texts: Texts, token: str, reading: Reading, question: list[str], keys: Keyboard
) -> Screen:
    """The best reading comes with the question, since one tap is enough if it is right."""
    worded = [COLUMNS_DOUBT]
    if ways.joint(reading.lines):
        worded.append(JOINT_DOUBT)
    others = view.doubts(
        texts, [each for each in open_doubts(reading) if each.reason not in worded]
    )
    if not reading.entries:
        return html(*others, *question), keys
    preview = view.table(texts, ends(reading.entries, _ROWS_SHOWN), len(reading.entries))
    guess = [texts("list-ask-guess"), *preview, *left_out(texts, reading.layout), *others]
    accept = buttons.ACCEPT(texts("button-save-as-shown"), token) | PRIMARY
    return html(*guess, "", *question), [[accept], _without_odd(texts, token, reading), *keys]


def _without_odd(texts: Texts, token: str, reading: Reading) -> list[Key]:
    odd = (doubt.details for doubt in reading.doubts if doubt.reason == ODD_DOUBT)
    return [
        buttons.DROP_ODD(
            texts("button-drop-odd", text=view.cell(str(each["text"])), count=each["count"]), token
        )
        for each in odd
    ]


def left_out(texts: Texts, layout: Layout) -> list[str]:
    """Names the columns that could have held words or clues, and are not read."""
    unused = [layout.samples[place] for place in _with_text(layout) if not layout.columns[place]]
    if not unused:
        return []
    return [texts("list-left-out", columns=view.short(", ".join(map(view.cell, unused)), 100))]


def _with_text(layout: Layout) -> list[int]:
    """Not the columns of numbers, pronunciations and the like. A top cell may be a header."""
    return [at for at in _filled(layout) if not kind_of([*filter(None, layout.cells[at][1:])])]


def _side_by_side(texts: Texts, token: str, layout: Layout) -> list[Key]:
    """For rows of word, clue, word, clue. Its sample is the pair that would otherwise be lost."""
    places = _with_text(layout)
    is_even = len(places) >= _FEWEST_SIDE_BY_SIDE and len(places) % 2 == 0
    if not (layout.tabular and is_even) or layout.columns.count("clue") > 1:
        return []
    pair = " — ".join(view.cell(layout.cells[place][_start(layout)]) for place in places[2:4])
    bits = sum(1 << place for place in places)
    return [buttons.SIDE_BY_SIDE(texts("button-side-by-side", sample=pair), token, bits)]


def _about_first_row(texts: Texts, reading: Reading) -> list[str]:
    """Explains the second button that `_word_columns` gives each column."""
    if not _is_first_row_open(reading):
        return []
    return [texts(f"list-first-row-{_other_first_row(reading.layout)}")]


def _word_columns(texts: Texts, token: str, reading: Reading) -> Keyboard:
    """A first row that may be a header or not gives each column a second button."""
    layout = reading.layout
    is_first_row_open = _is_first_row_open(reading)
    start = _start(layout)
    first = "same"
    if is_first_row_open and start:
        first = "drop"
    keys = [
        buttons.WORD_COLUMN(view.sample(layout.cells[place][start:]), token, place, first)
        for place in _filled(layout)
    ]
    every = _every_column(texts, token, layout, first)
    if not is_first_row_open:
        return [*rows_that_fit(keys), every]
    others = (_with_other_start(texts, token, layout, place) for place in _filled(layout))
    return [*(row for both in zip(keys, others, strict=True) for row in rows_that_fit(both)), every]


def _is_first_row_open(reading: Reading) -> bool:
    """A header that looks just like the rows under it raises no doubt of its own."""
    is_doubted = any(doubt.reason in HEADER_DOUBTS for doubt in reading.doubts)
    if _runs_across(reading.layout):
        return False
    return reading.layout.tabular and (is_doubted or not reading.layout.first_row_dropped)


def _with_other_start(texts: Texts, token: str, layout: Layout, place: int) -> Key:
    choice = _other_first_row(layout)
    label = texts(f"button-column-{choice}", text=view.cell(layout.cells[place][0]))
    return buttons.WORD_COLUMN(label, token, place, choice)


def _start(layout: Layout) -> int:
    """Where a column's cells begin, under its header."""
    return int(layout.tabular and layout.first_row_dropped)


def _filled(layout: Layout) -> list[int]:
    places = (place for place, cells in enumerate(layout.cells) if any(cells[_start(layout) :]))
    return list(places)[:MAX_COLUMNS]


def _every_column(texts: Texts, token: str, layout: Layout, first: str) -> list[Key]:
    start = _start(layout)
    row = tuple(cells[start] for cells in layout.cells if len(cells) > start)
    return [buttons.EVERY_COLUMN(f"{texts('button-allwords')}: {view.sample(row)}", token, first)]


def about_hint(texts: Texts, token: str, layout: Layout, role: str) -> Screen | None:
    """Which of the columns that are left has the clues, or the categories. None if none is left."""
    left = [place for place in _filled(layout) if layout.columns[place] in ("", "category")]
    samples = {place: view.sample(layout.cells[place][_start(layout) :]) for place in left}
    if not samples:
        return None
    keys = [buttons.HINT_COLUMN(sample, token, role, place) for place, sample in samples.items()]
    none = [buttons.NO_HINT(texts(f"button-no-{role}"), token, role)]
    if role == "clue" and len(left) == 1:
        label = f"{texts('button-role-category')}: {samples[left[0]]}"
        none.insert(0, buttons.HINT_COLUMN(label, token, "category", left[0]))
    return bold(texts(_ABOUT_HINT[role])), [*rows_that_fit(keys), *([key] for key in none)]


def other_ways(
    texts: Texts, token: str, reading: Reading, alphabet: str, *, is_reshaped: bool
) -> Screen:
    """Everything that can be changed about a reading, whether or not it was in doubt."""
    layout = reading.layout
    rest = [first_row_key(texts, token, layout)]
    if "clue" in layout.columns:
        rest.insert(0, buttons.SWAP(texts("button-swap"), token))
    if len(layout.cells) > 2 and about_hint(texts, token, layout, "category"):
        rest.append(buttons.CATEGORIES(texts("button-pick-categories"), token))
    rest.append(buttons.ALPHABETS(texts("button-alphabet", name=alphabet), token))
    question, keys = _other_shapes(texts, token, reading)
    keys.append(_without_odd(texts, token, reading))
    if is_reshaped:
        keys.append([buttons.START_OVER(texts("button-start-over"), token)])
    back = [buttons.KEEP(texts("button-back"), token)]
    lines: list[str] = [bold(texts(question))]
    if question == "list-ask-words":
        lines += _about_first_row(texts, reading)
    return html(*lines), [*keys, _side_by_side(texts, token, layout), *rows_that_fit(rest), back]


def _other_shapes(texts: Texts, token: str, reading: Reading) -> tuple[str, Keyboard]:
    if ways.are_spaced(reading.lines):
        return "list-ask-spaces", line_keys.at_spaces(texts, token, reading.lines)
    if ways.are_dashed(reading.lines) and not reading.layout.tabular:
        return "list-ask-words", line_keys.word_columns(texts, token, reading.lines)
    keys = [line_keys.in_cells(texts, token, reading.lines)]
    if line_keys.have_no_marks(reading.lines):
        keys = [[line_keys.whole(texts, token)]]
        if not (reading.layout.tabular or open_doubts(reading)):
            keys = [line_keys.alternate(texts, token, reading.lines)]
    if ways.joint(reading.lines) and not reading.layout.tabular:
        keys.insert(0, [line_keys.paired(texts, token, reading.lines)])
    if len(reading.layout.cells) > 1:
        across = line_keys.across(texts, token, reading.layout)
        return "list-ask-words", [*_word_columns(texts, token, reading), across, *keys]
    return "list-ask-change", keys


def likeliest_mending(texts: Texts, token: str, reading: Reading) -> list[Key]:
    """For what cannot be told from an ordinary list: a header in unknown words, and translations
    on alternate lines in languages that no shipped list has."""
    if _is_first_row_open(reading):
        return [first_row_key(texts, token, reading.layout)]
    if any(entry.clue for entry in reading.entries) or shipped.are_one_language(reading.lines):
        return []
    if line_keys.have_no_marks(reading.lines):
        return line_keys.alternate(texts, token, reading.lines)
    return []


def first_row_key(texts: Texts, token: str, layout: Layout) -> Key:
    choice = _other_first_row(layout)
    return buttons.FIRST_ROW(texts(f"button-first-row-{choice}"), token, choice)


def _other_first_row(layout: Layout) -> str:
    if layout.first_row_dropped:
        return "keep"
    return "drop"
