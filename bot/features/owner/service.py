"""Removing and banning. They take no `GameContext`, since the terminal does them too."""

from bot.core import access, items
from bot.core.context import GameContext, NotAllowed
from bot.core.feature import Features
from bot.core.items import Item, Leftovers, Takedown
from bot.core.queries import admissions, games, traces
from bot.core.queries.games import Place
from bot.features.owner import queries
from bot.storage import showings
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.storage.showings import Shown


def find(features: Features, db: Db, payload: str) -> Item | None:
    """What a start link or a report leads to, whether or not its author is banned."""
    way, _, token = payload.partition("_")
    if way in features.items and (item := features.items[way].find(db, token)):
        return item
    for report in queries.about(db, payload):
        return Item(way, token, report.author_id)
    return None


def remove(features: Features, db: Db, item: Item) -> Leftovers:
    """Deletes the item, the unfinished games on its words, and their copies in any feature."""
    leftovers = Leftovers([item])
    kind = features.items.get(item.kind)
    if kind and kind.remove:
        _take_down(features, db, kind.remove(db, item.token), leftovers)
    if item.kind == items.GAME:
        _note_dropped(db, games.drop_one(db, int(item.token)), leftovers)
    for each in leftovers.items:
        queries.close(db, each.key)
        leftovers.messages += showings.take_all(db, each.key)
    return leftovers


def ban(features: Features, db: Db, chat_id: int) -> Leftovers:
    """Also ends the shared games on this person's words."""
    admissions.ban(db, chat_id)
    queries.close_for_author(db, chat_id)
    leftovers = Leftovers()
    _take_down(features, db, Takedown(author_id=chat_id), leftovers)
    return leftovers


def _take_down(features: Features, db: Db, takedown: Takedown, leftovers: Leftovers) -> None:
    _note_dropped(db, _drop_games(db, takedown), leftovers)
    for feature in features:
        feature.on_takedown(db, takedown, leftovers)


def _drop_games(db: Db, takedown: Takedown) -> list[tuple[int, Place]]:
    if takedown.author_id:
        return games.drop_shared_by_author(db, takedown.author_id)
    if takedown.try_key:
        return games.drop_unfinished_tries(db, takedown.try_key)
    assert takedown.list_key
    return games.drop_unfinished_on_list(db, takedown.list_key)


def _note_dropped(db: Db, dropped: list[tuple[int, Place]], leftovers: Leftovers) -> None:
    for game_id, place in dropped:
        queue = queue_of(place.chat_id, place.inline_id)
        if not place.inline_id:
            leftovers.boards.append((queue, f"game:{game_id}"))
        if place.inline_id:
            leftovers.messages.append(Shown(queue))
            # A late tap on an inline message's first keys would begin its game again.
            traces.keep_ended(db, [place.inline_id])


def remove_as_owner(context: GameContext, item: Item) -> Leftovers:
    check_owner(context)
    if item.kind == items.GAME and not (item.token.isdigit() and len(item.token) < 19):
        raise NotAllowed("error-outdated")
    return remove(context.features, context.db, item)


def ban_as_owner(context: GameContext, user_id: int) -> Leftovers:
    check_owner(context)
    if user_id == games.NOBODY:
        raise NotAllowed("error-outdated")
    if user_id in context.services.owner_ids:
        raise NotAllowed("error-ban-owner")
    return ban(context.features, context.db, user_id)


def unban_as_owner(context: GameContext, user_id: int) -> None:
    check_owner(context)
    admissions.unban(context.db, user_id)


def check_owner(context: GameContext) -> None:
    if not access.is_owner(context):
        raise NotAllowed("error-outdated")
