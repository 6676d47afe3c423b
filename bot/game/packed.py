"""A list's entries in a quarter of the memory, so that hundreds of lists can stay loaded."""

from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import accumulate
from typing import Self, overload

from bot.game.word import Entry

# No entry holds this character: the reader removes it, and PostgreSQL cannot store it.
_SEPARATOR = "\0"


class PackedEntries(Sequence[Entry]):
    """One run of bytes, and the place where each entry starts."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        encoded = [_SEPARATOR.join(entry).encode() for entry in entries]
        self._bytes = b"".join(encoded)
        self._starts = array("I", accumulate(map(len, encoded), initial=0))
        self._numbers: Sequence[int] = range(len(encoded))

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, place: int) -> Entry: ...

    @overload
    def __getitem__(self, place: slice) -> Self: ...

    def __getitem__(self, place: int | slice) -> Entry | Self:
        if isinstance(place, slice):
            return self.at(range(len(self))[place])
        number = self._numbers[place]
        packed = self._bytes[self._starts[number] : self._starts[number + 1]]
        return Entry(*packed.decode().split(_SEPARATOR))

    def at(self, places: Iterable[int]) -> Self:
        """Some of the entries, which share the bytes with the rest."""
        part = copy(self)
        part._numbers = array("I", (self._numbers[place] for place in places))
        return part


def subset(entries: Sequence[Entry], places: Iterable[int]) -> Sequence[Entry]:
    """The entries at these places, packed if the whole is."""
    if isinstance(entries, PackedEntries):
        return entries.at(places)
    return [entries[place] for place in places]
