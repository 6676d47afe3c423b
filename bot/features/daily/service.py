"""Which day's word a player gets, and how they did at it."""

from typing import NamedTuple

from bot.core import items, own_lists, spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item
from bot.core.queries import games, lists
from bot.core.queries.games import Game
from bot.features.daily import queries, streaks, words
from bot.game.session import FULL_LIVES, Session
from bot.storage.db import Db
from bot.util.days import DAY, HOUR, start_of_day
from bot.words.file_lists import MAIN

MODE = "daily"
LATE = "daily-late"
DAY_LINK = "day"
PAST_WORDS = 30
_FIRST_DAY = 20454
"""The day of word #1, 2026-01-01."""
_MOST_DAYS_APART = 2
"""Between the dates of any two time zones."""
_LAST_ZONE = 12 * HOUR
"""How long after UTC a day has ended everywhere."""


def number_of(day: int) -> str:
    """As text, or a message would print #1,000."""
    return f"#{day - _FIRST_DAY + 1}"


def try_key_of(list_key: str, day: int) -> str:
    return f"daily:{list_key}:{day}"


def day_of(try_key: str) -> int:
    return int(try_key.rpartition(":")[2])


def token_for(context: GameContext, list_key: str) -> str:
    """What a link or a button carries for this list. Whoever has the key of a player's list can
    open all of it, so that is never used."""
    if list_key in context.services.library.files.lists:
        return list_key
    if own := lists.find(context.db, list_key):
        return own.alias
    return MAIN


def list_for(context: GameContext, token: str) -> str:
    """`token` comes from `token_for`. In links that earlier releases sent, it is a list's key."""
    key = context.list_key
    if token:
        key = lists.key_for_alias(context.db, token) or token
    if not context.has_list(key):
        raise NotAllowed("error-list-gone")
    return key


def request_for(context: GameContext, list_key: str) -> str:
    return f"{MODE}_{token_for(context, list_key)}"


def request_for_day(token: str, day: int) -> str:
    return f"{DAY_LINK}_{day}_{token}"


def game_of(context: GameContext, list_key: str, day: int, mode: str = MODE) -> Game:
    session = Session(words.of_day(context, list_key, day), FULL_LIVES)
    return Game(session, mode, list_key, try_key_of(list_key, day))


def today(context: GameContext) -> int:
    """The player's day. It never goes back, so a change of zone brings no earlier word."""
    if last := queries.last_try(context.db, context.player.id):
        return never_back(context, day_of(last.try_key))
    return context.today


def never_back(context: GameContext, last_day: int) -> int:
    # A day that no zone explains is from a clock that was wrong.
    if context.today < last_day <= context.today + _MOST_DAYS_APART:
        return last_day
    return context.today


class Habit(NamedTuple):
    streak: int
    is_played: bool
    request: str = ""
    """For the list of the last daily word, if a link led there and the player has chosen none."""


def habit(context: GameContext) -> Habit:
    streak = streaks.current(context)
    if not (last := queries.last_try(context.db, context.player.id)):
        return Habit(streak, is_played=False)
    _, list_key, day = last.try_key.split(":")
    if last.finished and int(day) == never_back(context, int(day)):
        return Habit(streak, is_played=True)
    if context.chat.list_key or list_key == MAIN or not context.has_list(list_key):
        return Habit(streak, is_played=False)
    return Habit(streak, False, request_for(context, list_key))


def seconds_to_next(context: GameContext) -> float:
    """Until there is a new word for the player. It is not above 0 if there is one."""
    if not habit(context).is_played:
        return 0
    return start_of_day(today(context) + 1, context.zone) - context.now


def has_past_words(context: GameContext, list_key: str) -> bool:
    """A shared result opens one word of a player's list, and must not give away thirty more."""
    if list_key in context.services.library.files.lists:
        return True
    return any(own.key == list_key for own in own_lists.at_hand(context))


def check_past_words(context: GameContext, list_key: str) -> None:
    if not has_past_words(context, list_key):
        raise NotAllowed("error-outdated")


def past_words(context: GameContext, list_key: str) -> dict[int, Game | None]:
    """By day, the latest first: the player's game at each word that can still be played late."""
    check_past_words(context, list_key)
    last = today(context) - 1
    days = range(last, last - PAST_WORDS, -1)
    return {day: _game_at(context, try_key_of(list_key, day)) for day in days}


def _game_at(context: GameContext, try_key: str) -> Game | None:
    if game_id := games.tried_in(context.db, context.player.id, try_key):
        return games.by_id(context.db, context.place, game_id)
    return None


class Standing(NamedTuple):
    """A finished game among all at its word. Wins rank by their mistakes, and equals tie."""

    place: int
    players: int
    winners: int


def count_result(context: GameContext, game: Game) -> None:
    queries.count_result(context.db, game.try_key, game.session.won, game.session.mistakes)


def standing(context: GameContext, game: Game) -> Standing:
    results = queries.results(context.db, game.try_key)
    wins = [each for each in results if each.won]
    ahead = sum(each.players for each in wins if each.mistakes < game.session.mistakes)
    return Standing(
        place=ahead + 1,
        players=sum(each.players for each in results),
        winners=sum(each.players for each in wins),
    )


def keep_spent_tries(context: GameContext) -> None:
    """For as long as each word can be played late, in any zone."""
    for try_key in spent_tries.used(context, MODE):
        until = (day_of(try_key) + PAST_WORDS + 1) * DAY + _LAST_ZONE
        if until > context.now:
            spent_tries.keep(context, try_key, until)


def find_list(db: Db, token: str) -> Item | None:
    return items.find_list(db, lists.key_for_alias(db, token) or token)
