"""Which words still fit a board, and which letter is best. It serves every alphabet.

The words of one shape are numbered, and a set of them, a *family*, is an integer with a bit for
each. A question about thousands of words is then a few machine-speed ANDs.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from random import Random

from bot.game.alphabet import Alphabet
from bot.game.packed import subset
from bot.game.session import CATEGORY, Session
from bot.game.word import Entry, Word

Family = int


class Solver:
    """Knows the words that show one and the same empty board."""

    def __init__(self, alphabet: Alphabet, entries: Sequence[Entry], boards: Sequence[str]) -> None:
        self.alphabet = alphabet
        self.entries = entries
        self.everyone: Family = (1 << len(entries)) - 1
        # One string for them all, as they have the same length: it takes a tenth of the memory.
        self._boards = "".join(boards)
        self._length = len(boards[0])
        # Reversed, because the first word is the lowest bit.
        columns = [self._boards[place :: self._length][::-1] for place in range(self._length)]
        self._showing = self._opened_by = [_families(column) for column in columns]
        if alphabet.keys_of(self._boards) != self._boards:
            self._opened_by = [_families(alphabet.keys_of(column)) for column in columns]
        self._in_category = _by_category(entries)
        self._containing = {
            key: reduce(or_, (column.get(key, 0) for column in self._opened_by), 0)
            for key in alphabet.by_frequency
        }

    def fitting(self, session: Session) -> Family:
        """The words that would have given every answer that the player has had."""
        family = self.everyone
        for move in (*session.given, *session.moves):
            family = self.after(family, move, session)
        return family

    def after(self, family: Family, move: str, session: Session) -> Family:
        """What is left of a family once this move has had its answer."""
        if move == CATEGORY:
            return family & self._in_category.get(session.entry.category, 0)
        if self.alphabet.has_key(move):
            return self._answering(family, move, session.word.places)
        if move == session.word.plain:
            return family & self.hit_by(move)
        return family & ~self.hit_by(move)

    def hit_by(self, guess: str) -> Family:
        if self.alphabet.has_key(guess):
            return self._containing[guess]
        return self._matching(self.alphabet.spell(guess), self._opened_by)

    def spells(self, word: Word) -> bool:
        """Whether this word, accents and all, is one of the solver's."""
        return bool(self._matching(word.places, self._showing))

    def best_letter(self, family: Family, tried: Iterable[str]) -> str:
        """The untried key most likely to hit. Of equals, the commonest in the language."""
        used = set(tried)
        untried = (key for key in self.alphabet.by_frequency if key not in used)
        return max(untried, key=lambda key: (family & self._containing[key]).bit_count())

    def mistakes(self, word: Word) -> int:
        """How often the best letter misses, on the way to this word."""
        family = self.everyone
        tried = set[str]()
        while family.bit_count() > 1 and not tried.issuperset(word.keys):
            key = self.best_letter(family, tried)
            tried.add(key)
            family = self._answering(family, key, word.places)
        return len(tried.difference(word.keys))

    def split(self, family: Family, guess: str) -> Iterator[Family]:
        """The family in parts, by the answer that each word gives. A miss comes first."""
        hits = family & self.hit_by(guess)
        yield family & ~hits
        while hits and self.alphabet.has_key(guess):
            part = self._answering(hits, guess, self._places_of_last(hits))
            hits ^= part
            yield part
        yield hits

    def pick(self, family: Family, random: Random) -> Entry:
        """Some member of a family that is not empty."""
        start = random.randrange(family.bit_length())
        rest = family >> start
        return self.entries[start + (rest & -rest).bit_length() - 1]

    def _matching(self, places: str, columns: Sequence[dict[str, Family]]) -> Family:
        if len(places) != len(columns):
            return 0
        family = self.everyone
        for letter, column in zip(places, columns, strict=True):
            family &= column.get(letter, 0)
        return family

    def _answering(self, family: Family, key: str, places: str) -> Family:
        """The members on whose boards `key` shows just what it shows in these places."""
        if key not in (keys := self.alphabet.keys_of(places)):
            return family & ~self._containing[key]
        for place, letter in enumerate(places):
            if keys[place] == key:
                family &= self._showing[place].get(letter, 0)
                continue
            family ^= family & self._opened_by[place].get(key, 0)
        return family

    def _places_of_last(self, family: Family) -> str:
        end = family.bit_length() * self._length
        return self._boards[end - self._length : end]


def _by_category(entries: Sequence[Entry]) -> dict[str, Family]:
    families: dict[str, bytearray] = {}
    for number, entry in enumerate(entries):
        if entry.category not in families:
            families[entry.category] = bytearray(len(entries) // 8 + 1)
        families[entry.category][number // 8] |= 1 << number % 8
    return {name: int.from_bytes(bits, "little") for name, bits in families.items()}


def _families(column: str) -> dict[str, Family]:
    """For each character of a column, the words that have it there."""
    zeros = dict.fromkeys(map(ord, set(column)), "0")
    return {chr(code): int(column.translate(zeros | {code: "1"}), 2) for code in zeros}


class Solvers:
    """A solver for each shape of board in a list."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        groups: dict[object, tuple[Alphabet, list[int], list[str]]] = {}
        for number, entry in enumerate(entries):
            word = Word.of(entry)
            _, numbers, boards = groups.setdefault(word.shape, (word.alphabet, [], []))
            numbers.append(number)
            boards.append(word.places)
        self._by_shape = {
            shape: Solver(alphabet, subset(entries, numbers), boards)
            for shape, (alphabet, numbers, boards) in groups.items()
        }

    def of(self, word: Word) -> Solver | None:
        return self._by_shape.get(word.shape)

    def knowing(self, word: Word) -> Solver | None:
        """The solver that has this very word among its own, if there is one."""
        solver = self.of(word)
        if solver and solver.spells(word):
            return solver
        return None
