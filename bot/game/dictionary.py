"""A word list in memory: its categories, its solvers and levels, and a random word."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, Self

from bot.game.alphabet import Alphabet
from bot.game.difficulty import Levels
from bot.game.packed import subset
from bot.game.solver import Solvers
from bot.game.word import Entry, Word

_GRADED_WHOLE = 5000
"""Up to this size, studying sorts every word into its level. A larger list would take too long."""


class Dictionary:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        places = defaultdict[str, list[int]](list)
        for place, entry in enumerate(entries):
            places[entry.category].append(place)
        self.categories = {name: subset(entries, found) for name, found in places.items() if name}
        self.by_text: dict[str, Entry] = {}
        """Only a file's is filled: a player's list is searched in the database."""
        self.version = 0
        """Of a player's list: the one that this was loaded from."""
        self.studied = False
        self._by_level: dict[tuple[str, str], Sequence[Entry]] = {}
        self._studying = threading.Lock()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_studying"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _studying=threading.Lock())

    @cached_property
    def alphabet(self) -> Alphabet:
        """That of the first word. It only labels the list: each game goes by its own word."""
        return Word.of(self.entries[0]).alphabet

    def random_entry(self, random: Random) -> Entry:
        return random.choice(self.entries)

    @cached_property
    def solvers(self) -> Solvers:
        return Solvers(self.entries)

    @cached_property
    def levels(self) -> Levels:
        return Levels(self.entries, self.solvers)

    def at_level(self, category: str, level: str) -> Sequence[Entry] | None:
        """The words of a level in a category, or with "" in all. None unless graded whole."""
        if not self._by_level:
            return None
        return self._by_level.get((category, level), ())

    def study(self) -> Self:
        """Builds the solvers and levels, which takes seconds on a huge list. It returns the list
        for a worker process, which has to send it back."""
        with self._studying:
            levels = self.levels
            if not self.studied and len(self.entries) <= _GRADED_WHOLE:
                self._sort_by(levels)
            self.studied = True
        return self

    def _sort_by(self, levels: Levels) -> None:
        places = defaultdict[tuple[str, str], list[int]](list)
        for place, entry in enumerate(self.entries):
            level = levels.of(entry)
            for category in {"", entry.category}:
                places[category, level].append(place)
        self._by_level = {key: subset(self.entries, found) for key, found in places.items()}
        levels.forget()
