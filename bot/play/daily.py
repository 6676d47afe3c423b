"""The daily word. It is drawn at random and then stored, so nobody can predict it."""

import datetime
import itertools
from typing import NamedTuple

from bot.game.difficulty import is_mostly_luck
from bot.game.session import FULL_LIVES, Session
from bot.game.word import Entry
from bot.play.seat import NotAllowed, Seat
from bot.storage import dailies, games, lists, traces
from bot.storage.dailies import Streak
from bot.storage.database import Db
from bot.storage.games import Game, Mode
from bot.util.days import DAY, HOUR, date_of_day
from bot.words.file_lists import MAIN

_ENOUGH_FAIR_WORDS = 30


class Summary(NamedTuple):
    date: datetime.date
    streak: int
    players: int
    winners: int
    average_mistakes: float
    seconds_to_next: float


def request_for(seat: Seat, list_key: str) -> str:
    """What a link or a button carries for this list's daily word. Whoever has the key of a player's
    list can open all of it, so that is never used."""
    if list_key in seat.services.library.files.lists:
        return f"daily_{list_key}"
    if own := lists.find(seat.db, list_key):
        return f"daily_{own.daily_key}"
    return "daily"


def game_of_today(seat: Seat, token: str = "") -> Game:
    """`token` comes from `request_for`. In links that earlier releases sent, it is a list's key."""
    key = seat.list_key
    if token:
        key = lists.key_for_daily(seat.db, token) or token
    if not seat.has_list(key):
        raise NotAllowed("error-list-gone")
    if not dailies.word_of(seat.db, key, seat.today):
        dailies.propose(seat.db, key, seat.today, *_choose(seat, key))
    entry = dailies.word_of(seat.db, key, seat.today)
    assert entry
    return Game(Session(entry, FULL_LIVES), Mode.DAILY, key, try_key_of(key, seat.today))


def try_key_of(list_key: str, day: int) -> str:
    return f"daily:{list_key}:{day}"


class Habit(NamedTuple):
    streak: int
    """Days in a row with a win, while today can still add to them or has."""
    is_played: bool
    request: str = ""
    """For the list of the last daily word, if a link led there and the player has chosen none."""


def habit(seat: Seat) -> Habit:
    last_day, days = dailies.streak(seat.db, seat.player.id)
    if last_day < seat.today - 1:
        days = 0
    last = dailies.last_try(seat.db, seat.player.id)
    if last_day == seat.today or not last:
        return Habit(days, is_played=last_day == seat.today)
    _, list_key, day = last.try_key.split(":")
    if int(day) == seat.today and last.finished:
        return Habit(0, is_played=True)
    if seat.chat.list_key or list_key == MAIN or not seat.has_list(list_key):
        return Habit(days, is_played=False)
    return Habit(days, False, request_for(seat, list_key))


def _choose(seat: Seat, key: str) -> tuple[int, Entry]:
    entries = seat.dictionary(key).entries
    random = seat.services.random
    number, words = dailies.this_round(seat.db, key)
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


def record(seat: Seat, game: Game) -> None:
    """A streak is days in a row with a win, on any list."""
    session = game.session
    day = day_of(game)
    dailies.count_result(seat.db, game.try_key, session.won, session.mistakes)
    last_day, days = dailies.streak(seat.db, seat.player.id)
    if not session.won or day == last_day:
        return
    if day < last_day:
        days = max(days, _days_in_a_row(seat, last_day))
        dailies.save_streak(seat.db, seat.player.id, Streak(last_day, days))
        return
    if day > last_day + 1:
        days = 0
    dailies.save_streak(seat.db, seat.player.id, Streak(day, days + 1))


def _days_in_a_row(seat: Seat, last_day: int) -> int:
    """From the games themselves: one that was parked and is won late may join two runs."""
    finished = games.all_finished(seat.db, seat.place)
    won = {day_of(game) for game in finished if game.mode == Mode.DAILY and game.session.won}
    won |= traces.days_won(seat.db, seat.player.id)
    return next(days for days in itertools.count() if last_day - days not in won)


def keep_streaks(db: Db, down_since: float, now: float) -> None:
    """An outage of an hour or more that took a day's last chance from players ends no streak."""
    first_day = int(down_since // DAY)
    today = int(now // DAY)
    if first_day < today and now - down_since >= HOUR:
        dailies.carry_streaks(db, from_day=first_day - 1, to_day=today - 1)


def date_of(game: Game) -> datetime.date:
    return date_of_day(day_of(game))


def summary(seat: Seat, game: Game) -> Summary:
    day = day_of(game)
    results = dailies.results(seat.db, game.try_key)
    winners = sum(each.players for each in results if each.won)
    mistakes = sum(each.players * each.mistakes for each in results if each.won)
    last_day, days = dailies.streak(seat.db, seat.player.id)
    if last_day < day:
        days = 0
    return Summary(
        date=date_of(game),
        streak=days,
        players=sum(each.players for each in results),
        winners=winners,
        average_mistakes=mistakes / max(1, winners),
        seconds_to_next=(day + 1) * DAY - seat.now,
    )
