"""A random word from the chat's pool. No word comes twice until the pool is used up."""

from collections.abc import Callable, Sequence
from itertools import chain, filterfalse

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import chats, games
from bot.game.dictionary import Dictionary
from bot.game.difficulty import LEVELS, SAMPLE, is_mostly_luck
from bot.game.word import Entry
from bot.words.file_lists import MAIN

Fits = Callable[[Entry], bool]

# This many random picks nearly always find a new word, without loading all that the chat has met.
_BLIND_DRAWS = 48
_FAIR_DRAWS = 12


def draw(context: GameContext, list_key: str, category: str) -> tuple[Entry, str]:
    """The word, and the id of a note if the settings left nothing to draw from."""
    level = context.chat.difficulty
    dictionary = context.dictionary(list_key, study=level in LEVELS)
    note = ""
    if category and category not in dictionary.categories:
        category = ""
        note = "note-no-category"
    if level in LEVELS:
        if entry := _unmet_at_level(context, dictionary, category, level):
            return entry, note
        note = "note-no-level"
    entry = _unmet(context, dictionary.categories.get(category, dictionary.entries), _any_word)
    assert entry, "no list or category is empty"
    return entry, note


def _any_word(entry: Entry) -> bool:
    return True


def _unmet_at_level(
    context: GameContext, dictionary: Dictionary, category: str, level: str
) -> Entry | None:
    if (graded := dictionary.at_level(category, level)) is not None:
        return _unmet(context, graded, _any_word)
    pool = dictionary.categories.get(category, dictionary.entries)
    return _unmet(context, pool, lambda each: dictionary.levels.of(each) == level)


def _unmet(context: GameContext, pool: Sequence[Entry], fits: Fits) -> Entry | None:
    random = context.services.random
    chat_id = context.place.chat_id
    for entry in (random.choice(pool) for _ in range(min(_BLIND_DRAWS, len(pool)))):
        if fits(entry) and not chats.has_met(context.db, chat_id, entry.text):
            return entry
    met = chats.all_met(context.db, chat_id)
    unmet = [entry for entry in pool if entry.text not in met]
    if found := next(filter(fits, random.sample(unmet, min(SAMPLE, len(unmet)))), None):
        return found
    return _start_over(context, [entry for entry in pool if entry.text in met and fits(entry)])


def _start_over(context: GameContext, used: list[Entry]) -> Entry | None:
    if not used:
        return None
    chats.unmeet(context.db, context.place.chat_id, [entry.text for entry in used])
    if len(used) > 1 and (last := games.last_finished(context.db, context.place)):
        used = [entry for entry in used if entry.text != last.session.entry.text]
    return context.services.random.choice(used)


def draw_fair_word(context: GameContext) -> Entry:
    """From the chat's own pool, and no very short word unless little else is left there."""
    list_key = context.list_key
    draws = (
        draw(context, list_key, category_for(context, list_key))[0] for _ in range(_FAIR_DRAWS)
    )
    first = next(draws)
    return next(filterfalse(is_mostly_luck, chain([first], draws)), first)


def category_for(context: GameContext, list_key: str) -> str:
    """The chat's category belongs to the list that it was picked from."""
    if list_key == (context.chat.list_key or MAIN):
        return context.chat.category
    return ""


def read_count(text: str, default: int, most: int, command: str) -> int:
    """How many words the text after a command asks for."""
    if not text:
        return default
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= most):
        raise NotAllowed("error-word-count", most=most, command=command)
    return int(text)
