"""Buttons for the ways to read lines without a separator, each with a sample of its result."""

from collections.abc import Sequence
from itertools import islice, zip_longest

from bot.core.chat.button import Key, Keyboard, rows_that_fit
from bot.features.lists import buttons, view
from bot.game.sounds import script
from bot.view.texts import Texts
from bot.words import shipped
from bot.words.cells.traits import length, masked, share
from bot.words.formats import ways
from bot.words.formats.dashes import ANY_MARK
from bot.words.line import word_and_clue
from bot.words.parts import Layout

_FEWEST_TO_ALTERNATE = 4
_MOST_COLUMNS = 5


def have_no_marks(lines: Sequence[str]) -> bool:
    return share(lambda text: not ANY_MARK.search(masked(text)), lines) >= 0.5


def at_spaces(texts: Texts, token: str, lines: Sequence[str]) -> Keyboard:
    word, clue = _longest_pair(lines)
    samples = {
        ways.PAIRS: f"{word} — {clue}",
        ways.PHRASES: f"{word} {clue}",
        ways.WORDS: ", ".join(ways.words(f"{word} {clue}")),
    }
    keys = [[_key(texts, token, way, sample)] for way, sample in samples.items()]
    if _look_like_phrases(lines):
        keys.insert(0, keys.pop(1))
    keys.append(_spaced_across(texts, token, lines))
    if columns := word_columns(texts, token, lines):
        return [*keys, *columns]
    return [*keys, alternate(texts, token, lines)]


def _longest_pair(lines: Sequence[str]) -> list[str]:
    """The longest line is the one that pairs are most likely to get wrong."""
    pairs = (cells for cells in ways.pairs(lines) if len(cells) == 2)
    longest = max(pairs, key=lambda cells: length(" ".join(cells)), default=["…", "…"])
    return [view.cell(text) for text in longest]


def _look_like_phrases(lines: Sequence[str]) -> bool:
    """A line of one word can be no pair, and translations would bring a second language."""
    return share(lambda text: length(text) < 2, lines) > 0.25 or shipped.are_one_language(lines)


def paired(texts: Texts, token: str, lines: Sequence[str]) -> Key:
    return _key(texts, token, ways.PAIRS, " — ".join(_longest_pair(lines)))


def grouped(texts: Texts, token: str, lines: Sequence[str]) -> Key:
    return _key(texts, token, ways.GROUPS, view.cell(word_and_clue(lines[0])[0]) + "…")


def across(texts: Texts, token: str, layout: Layout) -> list[Key]:
    """For a table that is wider than it is tall, or whose rows change their script by turns."""
    scripts = [script(cell) for cells in layout.cells[1:2] for cell in cells]
    take_turns = len({*scripts}) == 2 and scripts[:2] == scripts[2:] and layout.tabular
    if not (take_turns or layout.is_wide):
        return []
    return [_key(texts, token, ways.ACROSS, " — ".join(map(view.cell, layout.cells[1][:2])))]


def _spaced_across(texts: Texts, token: str, lines: Sequence[str]) -> list[Key]:
    """Pasted rows can be lined up only if each has as many pieces."""
    rows = [ways.PIECE.findall(text) for text in lines]
    if len({len(row) for row in rows}) != 1:
        return []
    return across(texts, token, Layout(height=len(rows)).showing(zip(*rows, strict=True)))


def word_columns(texts: Texts, token: str, lines: Sequence[str]) -> Keyboard:
    """One tap says both that the lines are columns, and which has the words."""
    widths = {len(ways.PIECE.findall(text)) for text in lines}
    is_even = len(widths) == 1 and 3 <= min(widths) <= _MOST_COLUMNS
    if not (is_even or ways.are_dashed(lines)) and ways.place_of_category(lines) is None:
        return []
    columns = enumerate(islice(zip_longest(*ways.columns(lines), fillvalue=""), _MOST_COLUMNS))
    labels = (
        (at, texts("button-spaces-column", sample=view.sample(cells))) for at, cells in columns
    )
    return rows_that_fit([buttons.SPACED_COLUMN(label, token, at) for at, label in labels])


def alternate(texts: Texts, token: str, lines: Sequence[str]) -> list[Key]:
    if len(lines) < _FEWEST_TO_ALTERNATE:
        return []
    return [_key(texts, token, ways.ALTERNATE, " — ".join(map(view.cell, lines[:2])))]


def whole(texts: Texts, token: str) -> Key:
    return buttons.SPACES(texts("button-whole-lines"), token, ways.PHRASES)


def in_cells(texts: Texts, token: str, lines: Sequence[str]) -> list[Key]:
    """For a word bank, which has several words in each cell."""
    cells = [cell.strip() for text in lines for cell in text.split("\t")]
    is_bank = len(cells) > len(lines) and share(lambda cell: length(cell) > 1, cells) > 0.7
    if not is_bank or ways.is_speech(lines):
        return []
    return [_key(texts, token, ways.WORDS, view.sample(ways.words(lines[0])))]


def _key(texts: Texts, token: str, way: str, sample: str) -> Key:
    return buttons.SPACES(f"{texts(f'button-spaces-{way}')}: {sample}", token, way)
