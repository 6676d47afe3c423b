"""How far a player is with each list, and which words are due."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.core import cards, own_lists
from bot.core.context import GameContext, Player
from bot.core.queries import cards as stored
from bot.core.queries import lessons
from bot.core.queries.cards import Standing
from bot.core.queries.games import Game
from bot.game.word import Entry

LEARN = "learn"
PRACTICE = "practice"
MAX_COUNTED = 500
"""Of the words that are due in practice."""
_MAX_LOOKED_UP = 5000
"""For a longer file it is quicker to go through the player's cards than through its words."""


class Progress(NamedTuple):
    size: int
    met: int
    known: int
    due: int
    next_at: float
    """When the first of its words is due, or 0 if none has been met."""


class Reviews(NamedTuple):
    due: int
    first_at: float
    lesson: str
    """One that has all the due words, or "" if they are spread over several."""


def lesson_on(list_key: str) -> str:
    return f"{LEARN}_{list_key}"


def cards_of(context: GameContext, list_key: str) -> list[Standing]:
    user_id = context.player.id
    file = context.services.library.files.lists.get(list_key)
    if not file:
        return stored.of_list(context.db, user_id, list_key)
    if len(file.by_text) <= _MAX_LOOKED_UP:
        return stored.of_words(context.db, user_id, list(file.by_text))
    return [card for card in stored.of_person(context.db, user_id) if card.word in file.by_text]


def first_new(entries: Sequence[Entry], met: list[Standing], most: int) -> list[str]:
    words = {card.word for card in met}
    return list(islice((entry.text for entry in entries if entry.text not in words), most))


def progress(context: GameContext, list_key: str) -> Progress:
    met = cards_of(context, list_key)
    return Progress(
        _size(context, list_key),
        len(met),
        known=sum(cards.is_known(card.stability) for card in met),
        due=sum(card.due_at <= context.now for card in met),
        next_at=min((card.due_at for card in met), default=0),
    )


def _size(context: GameContext, list_key: str) -> int:
    if file := context.services.library.files.lists.get(list_key):
        return len(file.entries)
    return own_lists.find(context, list_key).size


def begun(context: GameContext) -> dict[str, int]:
    """The player's lessons, the latest first, each with how many words it has left."""
    return lessons.begun(context.db, context.player.id)


def lists_to_learn(context: GameContext) -> list[str]:
    """The keys of those being learned, the latest first, and then of the player's other lists."""
    at_hand = [own.key for own in own_lists.at_hand(context)]
    available = {lesson_on(key): key for key in [*context.services.library.files.lists, *at_hand]}
    learned = [available[lesson] for lesson in begun(context) if lesson in available]
    return list(dict.fromkeys(learned + at_hand))


def due_in_practice(context: GameContext) -> int:
    return stored.count_due_in_practice(context.db, context.player.id, context.now, MAX_COUNTED)


def next_in_practice(context: GameContext) -> float | None:
    for card in stored.soonest_in_practice(context.db, context.player.id, 1):
        return card.due_at
    return None


def reviews(context: GameContext) -> Reviews | None:
    """Only of what the player has begun to learn: losing a game is no such choice."""
    by_lesson = _cards_by_lesson(context)
    due_times = {card.word: card.due_at for met in by_lesson.values() for card in met}
    if not due_times:
        return None
    due = {word for word, due_at in due_times.items() if due_at <= context.now}
    with_all = (name for name, met in by_lesson.items() if due <= {card.word for card in met})
    return Reviews(len(due), min(due_times.values()), next(with_all, ""))


def _cards_by_lesson(context: GameContext) -> dict[str, list[Standing]]:
    chosen = begun(context)
    if not chosen:
        return {}
    keys = [key for key in lists_to_learn(context) if lesson_on(key) in chosen]
    found = {lesson_on(key): cards_of(context, key) for key in keys}
    if PRACTICE in chosen:
        found[PRACTICE] = stored.of_practice(context.db, context.player.id)
    return found


def stop(context: GameContext, list_key: str) -> None:
    """The cards stay, so the list can be taken up again where it was."""
    lessons.drop(context.db, lesson_on(list_key), context.player.id)


def count_game(context: GameContext, game: Game) -> None:
    """A lesson rates its own games. Any other loss counts, and so does any typed answer."""
    if game.lesson:
        return
    if not game.session.won:
        for loser in _losers(context, game):
            cards.note_loss(loser, game)
    elif game.session.is_typed:
        cards.review(context, game)


def _losers(context: GameContext, game: Game) -> list[GameContext]:
    """In a shared game, everyone who made a move. A channel has a negative id, and no practice."""
    if context.place.is_private:
        return [context]
    people = {mover for mover in game.movers if mover > 0 and mover != game.setter_id}
    shared = (context.services, context.db, context.now, context.place)
    return [GameContext(*shared, Player(each, ""), context.chat) for each in sorted(people)]
