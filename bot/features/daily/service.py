"""The daily word. It is drawn at random and then stored, so nobody can predict it."""

import datetime
import itertools
from typing import NamedTuple

from bot.core import items, spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item
from bot.core.queries import games, lists
from bot.core.queries.games import Game, Place
from bot.features.daily import queries
from bot.features.daily.queries import Streak
from bot.game.difficulty import is_mostly_luck
from bot.game.session import FULL_LIVES, Session
from bot.game.word import Entry
from bot.storage.database import Db
from bot.util.days import DAY, HOUR, date_of_day
from bot.words.file_lists import MAIN

MODE = "daily"
_ENOUGH_FAIR_WORDS = 30


class Summary(NamedTuple):
    date: datetime.date
    streak: int
    players: int
    winners: int
    average_mistakes: float
    seconds_to_next: float


def request_for(context: GameContext, list_key: str) -> str:
    """What a link or a button carries for this list's daily word. Whoever has the key of a player's
    list can open all of it, so that is never used."""
    if list_key in context.services.library.files.lists:
        return f"daily_{list_key}"
    if own := lists.find(context.db, list_key):
        return f"daily_{own.alias}"
    return "daily"


def game_of_today(context: GameContext, token: str = "") -> Game:
    """`token` comes from `request_for`. In links that earlier releases sent, it is a list's key."""
    key = context.list_key
    if token:
        key = lists.key_for_alias(context.db, token) or token
    if not context.has_list(key):
        raise NotAllowed("error-list-gone")
    if not queries.word_of(context.db, key, context.today):
        queries.propose(context.db, key, context.today, *_choose(context, key))
    entry = queries.word_of(context.db, key, context.today)
    assert entry
    return Game(Session(entry, FULL_LIVES), MODE, key, try_key_of(key, context.today))


def try_key_of(list_key: str, day: int) -> str:
    return f"daily:{list_key}:{day}"


class Habit(NamedTuple):
    streak: int
    """Days in a row with a win, while today can still add to them or has."""
    is_played: bool
    request: str = ""
    """For the list of the last daily word, if a link led there and the player has chosen none."""


def habit(context: GameContext) -> Habit:
    last_day, days = queries.streak(context.db, context.player.id)
    if last_day < context.today - 1:
        days = 0
    last = queries.last_try(context.db, context.player.id)
    if last_day == context.today or not last:
        return Habit(days, is_played=last_day == context.today)
    _, list_key, day = last.try_key.split(":")
    if int(day) == context.today and last.finished:
        return Habit(0, is_played=True)
    if context.chat.list_key or list_key == MAIN or not context.has_list(list_key):
        return Habit(days, is_played=False)
    return Habit(days, False, request_for(context, list_key))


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


def day_of(game: Game) -> int:
    return int(game.try_key.rpartition(":")[2])


def record(context: GameContext, game: Game) -> None:
    """A streak is days in a row with a win, on any list."""
    session = game.session
    day = day_of(game)
    queries.count_result(context.db, game.try_key, session.won, session.mistakes)
    last_day, days = queries.streak(context.db, context.player.id)
    if not session.won or day == last_day:
        return
    if day < last_day:
        days = max(days, _days_in_a_row(context, last_day))
        queries.save_streak(context.db, context.player.id, Streak(last_day, days))
        return
    if day > last_day + 1:
        days = 0
    queries.save_streak(context.db, context.player.id, Streak(day, days + 1))


def _days_in_a_row(context: GameContext, last_day: int) -> int:
    """From the games themselves: one that was parked and is won late may join two runs."""
    finished = games.all_finished(context.db, context.place)
    won = {day_of(game) for game in finished if game.mode == MODE and game.session.won}
    won |= queries.days_won(context.db, context.player.id)
    return next(days for days in itertools.count() if last_day - days not in won)


def keep_streaks(db: Db, down_since: float, now: float) -> None:
    """An outage of an hour or more that took a day's last chance from players ends no streak."""
    first_day = int(down_since // DAY)
    today = int(now // DAY)
    if first_day < today and now - down_since >= HOUR:
        queries.carry_streaks(db, from_day=first_day - 1, to_day=today - 1)


def date_of(game: Game) -> datetime.date:
    return date_of_day(day_of(game))


def summary(context: GameContext, game: Game) -> Summary:
    day = day_of(game)
    results = queries.results(context.db, game.try_key)
    winners = sum(each.players for each in results if each.won)
    mistakes = sum(each.players * each.mistakes for each in results if each.won)
    last_day, days = queries.streak(context.db, context.player.id)
    if last_day < day:
        days = 0
    return Summary(
        date=date_of(game),
        streak=days,
        players=sum(each.players for each in results),
        winners=winners,
        average_mistakes=mistakes / max(1, winners),
        seconds_to_next=(day + 1) * DAY - context.now,
    )


def keep_spent_tries(context: GameContext) -> None:
    for try_key in spent_tries.used(context, MODE):
        if try_key.endswith(f":{context.today}"):
            spent_tries.keep(context, try_key, until=(context.today + 1) * DAY)


def keep_days_won(db: Db, pruned: list[tuple[Place, Game]]) -> None:
    won = [(place, game) for place, game in pruned if game.mode == MODE and game.session.won]
    queries.keep_days_won(db, [(place.chat_id, day_of(game)) for place, game in won])


def find_list(db: Db, token: str) -> Item | None:
    return items.find_list(db, lists.key_for_alias(db, token) or token)
