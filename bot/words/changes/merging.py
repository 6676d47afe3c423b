"""What a reading changes in a player's list. It touches no database, so a worker can do it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.game.alphabet import detect
from bot.game.errors import Refusal
from bot.game.word import MAX_CLUE, Entry, Word, make_entry
from bot.words.changes import rewrites
from bot.words.changes.meanings import joined, stays_behind
from bot.words.changes.rewrites import Rewrite
from bot.words.collector import Reading
from bot.words.parts import ends
from bot.words.rows import UnreadableList

_SHOWN = 5


class Base(NamedTuple):
    """The list that a reading goes into."""

    most: int
    entries: Sequence[Entry] = ()
    """As they are stored now, with whatever an earlier reading of this import put there."""
    places: Sequence[int] = ()
    chosen_alphabet: str = ""
    alphabet: str = ""
    replaces: bool = False
    reversal: str = ""
    """Undoes an earlier reading of this import."""


class Change(NamedTuple):
    rewrite: Rewrite = Rewrite()
    added: int = 0
    enriched: int = 0
    """Known words that gained a meaning, a form or their first category."""
    crowded: Sequence[str] = ()
    """Known words whose clue has no room for the new meaning."""
    reversal: str = ""
    """Leads to the list as it was before the import's first reading."""
    shown: Sequence[Entry] = ()
    """The reading's first words and its last, as the list now has them."""
    stayed: Sequence[str] = ()
    """Known words that came under another category, and stayed in their first."""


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
    stored = rewrites.rows_of(base.places, base.entries)
    back = Rewrite(alphabet=base.alphabet, size=len(stored))
    if base.reversal:
        back = rewrites.loaded(base.reversal)
    before = rewrites.applied(back, stored)
    earlier = [entry for _, entry in before.values() if not base.replaces]
    alphabet = _alphabet(earlier, reading, base)
    old, new = ([_in(alphabet, entry) for entry in each] for each in (earlier, reading.entries))
    entries, change = _merged(old, new)
    if len(entries) > base.most:
        raise UnreadableList("error-list-full", size=len(entries), most=base.most)
    after = rewrites.placed(entries, stored)
    reversal = rewrites.TO_NOTHING
    if before:
        reversal = rewrites.dumped(rewrites.between(after, before, back.alphabet))
    return change._replace(rewrite=rewrites.between(stored, after, alphabet), reversal=reversal)


def _alphabet(earlier: Sequence[Entry], reading: Reading, base: Base) -> str:
    if base.chosen_alphabet:
        return reading.alphabet
    # A list keeps its alphabet when its new words call for no other.
    kept = base.alphabet
    fits = (Word.parse(entry.text, kept).alphabet.name == kept for entry in reading.entries)
    if base.replaces and kept and not reading.alphabet and all(fits):
        return kept
    if not (earlier and reading.alphabet):
        return reading.alphabet
    # One word with an accent does not change the alphabet of the list that it joins.
    return detect([entry.text for entry in (*earlier, *reading.entries)])


def _in(alphabet: str, entry: Entry) -> Entry:
    """A word that cannot be played in that alphabet keeps its own."""
    if entry.alphabet == alphabet:
        return entry
    with suppress(Refusal):
        text = Word.parse(entry.spelling, alphabet).text
        return make_entry(text, entry.category, entry.clue, entry.spelling, alphabet, entry.forms)
    return entry


def _merged(earlier: Sequence[Entry], new: Sequence[Entry]) -> tuple[list[Entry], Change]:
    """With as much of the change as its sender is told."""
    if not earlier:
        return list(new), Change(added=len(new), shown=ends(new, _SHOWN))
    merged = {Word.of(entry).identity: entry for entry in earlier}
    if len(merged) < len(earlier):
        raise UnreadableList("error-alphabet-merges")
    crowded = []
    stayed = []
    for entry in new:
        both = joined(merged.get(identity := Word.of(entry).identity, entry), entry)
        if stays_behind(both, entry):
            stayed.append(both.spelling)
        if len(both.clue) > MAX_CLUE:
            crowded.append(both.spelling)
        else:
            merged[identity] = both
    entries = list(merged.values())
    enriched = sum(old != now for old, now in zip(earlier, entries, strict=False))
    shown = [merged[Word.of(entry).identity] for entry in ends(new, _SHOWN)]
    change = Change(enriched=enriched, crowded=crowded, shown=shown, stayed=stayed)
    return entries, change._replace(added=len(entries) - len(earlier))
