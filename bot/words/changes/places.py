"""The rows to write so that a stored list has other entries, in their order."""

from collections.abc import Sequence

from bot.game.word import Entry

_GAP = 1000
"""Between places, so that a word can be put in without moving those below it."""


def differences(
    old: Sequence[Entry], places: Sequence[int], new: Sequence[Entry]
) -> tuple[list[tuple[int, Entry]], list[str]]:
    """The entries to save, each with its place, and the words to remove."""
    stored = {entry.text: (n, entry) for n, entry in zip(places, old, strict=True)}
    placed = zip(_places_for(new, old, places), new, strict=True)
    saved = [(n, entry) for n, entry in placed if stored.get(entry.text) != (n, entry)]
    return saved, sorted(stored.keys() - {entry.text for entry in new})


def _places_for(new: Sequence[Entry], old: Sequence[Entry], places: Sequence[int]) -> Sequence[int]:
    """Known words keep their places, unless the new order cannot be had with them."""
    # The oldest lists have all their words in place 0, so a word's number settles a tie.
    known = {entry.text: (places[number], number) for number, entry in enumerate(old)}
    ranks = []
    place = 0
    for entry in new:
        place, number = known.get(entry.text, (place + 1, len(old)))
        ranks.append((place, number))
    if ranks == sorted(ranks) and any(entry.text in known for entry in new):
        return [place for place, _ in ranks]
    return range(_GAP, _GAP * (len(new) + 1), _GAP)
