"""A word list in memory: its categories, its solvers and levels, and a random word."""

import threading
from collections.abc import Sequence
from functools import cached_property
from random import Random

from bot.game.alphabet import Alphabet
from bot.game.difficulty import Levels
from bot.game.solver import Solvers
from bot.game.word import Entry, Word


class Dictionary:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.categories: dict[str, list[Entry]] = {}
        for entry in entries:
            if entry.category:
                self.categories.setdefault(entry.category, []).append(entry)
        self.studied = False
        self._studying = threading.Lock()

    @cached_property
    def alphabet(self) -> Alphabet:
        """That of the first word. It only labels the list: each game goes by its own word."""
        return Word.parse(self.entries[0].text).alphabet

    def random_entry(self, random: Random) -> Entry:
        return random.choice(self.entries)

    @cached_property
    def solvers(self) -> Solvers:
        return Solvers(self.entries)

    @cached_property
    def levels(self) -> Levels:
        return Levels(self.entries, self.solvers)

    def study(self) -> None:
        """Builds the solvers and levels, which takes seconds on a huge list."""
        with self._studying:
            self.studied = bool(self.levels)
