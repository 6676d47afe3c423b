"""How hard a word is to guess, and the three levels of a list."""

from collections.abc import Sequence

from bot.game.solver import Solvers
from bot.game.word import Entry, Word

ANY = "any"
LEVELS = ("easy", "medium", "hard")
# The bounds between levels come from at most this many words, so any list is graded in seconds.
SAMPLE = 3000
_SHORTEST_FAIR_WORD = 5


def is_mostly_luck(entry: Entry) -> bool:
    """A short word has too few letters to reason from, so contests avoid it."""
    # Parsing is slow, and a word has at least as many places as letters.
    if sum(map(str.isalpha, entry.text)) >= _SHORTEST_FAIR_WORD:
        return False
    return len(Word.of(entry).keys) < _SHORTEST_FAIR_WORD


def grade(word: Word, solvers: Solvers) -> int:
    """The mistakes of two players: one who knows the list, one who knows only common letters.

    The first alone finds every word of a short list easy. The second alone overlooks look-alikes
    such as `hill`, `mill`, `pill`; it errs about three times as often, hence the weight.
    """
    order = word.alphabet.by_frequency
    blind = max(map(order.index, word.keys)) + 1 - len(set(word.keys))
    solver = solvers.of(word)
    assert solver, "only the words of the list are graded"
    return 3 * solver.mistakes(word) + blind


class Levels:
    """Cuts a list into thirds by grade, so that an owner's list has all three levels too."""

    def __init__(self, entries: Sequence[Entry], solvers: Solvers) -> None:
        self._solvers = solvers
        self._grades: dict[str, int] = {}
        grades = sorted(map(self._grade, entries[:: len(entries) // SAMPLE + 1]))
        third = (len(grades) - 1) // 3
        self._easy_up_to = grades[third]
        self._hard_from = grades[-1 - third]

    def of(self, entry: Entry) -> str:
        graded = self._grade(entry)
        if graded <= self._easy_up_to and graded < self._hard_from:
            return "easy"
        if graded >= self._hard_from and graded > self._easy_up_to:
            return "hard"
        return "medium"

    def forget(self) -> None:
        """Frees the grades worked out so far."""
        self._grades = {}

    def _grade(self, entry: Entry) -> int:
        if entry.text not in self._grades:
            self._grades[entry.text] = grade(Word.of(entry), self._solvers)
        return self._grades[entry.text]
