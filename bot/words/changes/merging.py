"""What a reading changes in a player's list. It touches no database, so a worker can do it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.game.alphabet import detect
from bot.game.errors import Refusal
from bot.game.word import Entry, Word, make_entry
from bot.words.changes import places, undoing
from bot.words.collector import Reading
from bot.words.rows import UnreadableList


class Base(NamedTuple):
    """The list that a reading goes into."""

    most: int
    entries: Sequence[Entry] = ()
    """As they are stored now, with whatever an earlier reading of this import put there."""
    places: Sequence[int] = ()
    undo: str = undoing.TO_NOTHING
    """Leads from `entries` to those that the reading joins."""
    chosen_alphabet: str = ""
    replaced_alphabet: str = ""
    """That of the list, if the reading replaces its words."""


class Change(NamedTuple):
    saved: Sequence[tuple[int, Entry]] = ()
    """The new and the changed entries, each with its place."""
    removed: Sequence[str] = ()
    alphabet: str = ""
    size: int = 0
    added: int = 0
    corrected: int = 0
    undo: str = undoing.TO_NOTHING


@dataclass(frozen=True)
class Merged(Reading):
    change: Change = field(default=Change(), compare=False, repr=False)


def read_and_merge(read: Callable[[], Reading], base: Base) -> Merged:
    reading = read()
    return Merged(**vars(reading), change=change_of(reading, base))


def change_of(reading: Reading, base: Base) -> Change:
    """A reading without a word changes nothing."""
    if not reading.entries:
        return Change()
    earlier = undoing.undone(base.undo, base.entries)
    alphabet = _alphabet(earlier, reading, base)
    entries, corrected = _merged(_in(alphabet, earlier), _in(alphabet, reading.entries))
    if len(entries) > base.most:
        raise UnreadableList("error-list-full", size=len(entries), most=base.most)
    saved, removed = places.differences(base.entries, base.places, entries)
    added = len(entries) - len(earlier)
    undo = undoing.way_back(entries, earlier)
    return Change(saved, removed, alphabet, len(entries), added, corrected, undo)


def _alphabet(earlier: Sequence[Entry], reading: Reading, base: Base) -> str:
    if base.chosen_alphabet:
        return reading.alphabet
    if not reading.alphabet:
        return _if_all_fit(base.replaced_alphabet, reading.entries)
    if not earlier:
        return reading.alphabet
    # One word with an accent does not change the alphabet of the list that it joins.
    return detect([entry.text for entry in (*earlier, *reading.entries)])


def _if_all_fit(alphabet: str, entries: Sequence[Entry]) -> str:
    """A list keeps its alphabet when its new words call for no other."""
    if alphabet and all(Word.parse(e.text, alphabet).alphabet.name == alphabet for e in entries):
        return alphabet
    return ""


def _in(alphabet: str, entries: Sequence[Entry]) -> list[Entry]:
    return [_one_in(alphabet, entry) for entry in entries]


def _one_in(alphabet: str, entry: Entry) -> Entry:
    """A word that cannot be played in that alphabet keeps its own."""
    if entry.alphabet == alphabet:
        return entry
    with suppress(Refusal):
        text = Word.parse(entry.spelling, alphabet).text
        return make_entry(text, entry.category, entry.clue, entry.spelling, alphabet)
    return entry


def _merged(earlier: Sequence[Entry], new: Sequence[Entry]) -> tuple[list[Entry], int]:
    """Also counts the known words whose clue or category the new ones corrected."""
    if not earlier:
        return list(new), 0
    merged = {Word.of(entry).identity: entry for entry in earlier}
    corrected = 0
    if len(merged) < len(earlier):
        raise UnreadableList("error-alphabet-merges")
    for entry in new:
        old = merged.setdefault(identity := Word.of(entry).identity, entry)
        merged[identity] = _corrected(old, entry)
        if merged[identity] != old:
            corrected += 1
    return list(merged.values()), corrected


def _corrected(entry: Entry, new: Entry) -> Entry:
    if new.category:
        entry = entry._replace(category=new.category)
    if new.clue:
        entry = entry._replace(clue=new.clue)
    return entry
