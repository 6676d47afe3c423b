"""Each list's word of a day. It is drawn at random and then stored, so nobody can predict it."""

from bot.core.context import GameContext
from bot.features.daily import queries
from bot.game.difficulty import is_mostly_luck
from bot.game.word import Entry

_ENOUGH_FAIR_WORDS = 30


def of_day(context: GameContext, list_key: str, day: int) -> Entry:
    if not queries.word_of(context.db, list_key, day):
        queries.propose(context.db, list_key, day, *_choose(context, list_key))
    entry = queries.word_of(context.db, list_key, day)
    assert entry
    return entry


def _choose(context: GameContext, key: str) -> tuple[int, Entry]:
    entries = context.dictionary(key).entries
    random = context.services.random
    number, words = queries.this_round(context.db, key)
    used = set(words)
    # A random pick is nearly always new, which saves going through the whole list.
    for entry in random.choices(entries, k=20):
        if entry.text not in used and not is_mostly_luck(entry):
            return number, entry
    # Short words get their day only in a list that has few others.
    if len(fair := [entry for entry in entries if not is_mostly_luck(entry)]) >= _ENOUGH_FAIR_WORDS:
        entries = fair
    if unused := [entry for entry in entries if entry.text not in used]:
        return number, random.choice(unused)
    if len(entries) > 1:
        entries = [entry for entry in entries if entry.text != words[-1]]
    return number + 1, random.choice(entries)
