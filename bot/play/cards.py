"""A group's daily card: a set whose one word is the daily word, played in private as usual."""

from typing import NamedTuple

from bot.game import standings
from bot.play import daily, sets
from bot.play.seat import NotAllowed, Seat
from bot.play.sets import Row
from bot.storage import games
from bot.storage import sets as stored
from bot.storage.games import Game
from bot.storage.sets import Contest
from bot.util.days import DAY

KIND = "card"
UPDATE = "card-update"
EVERY_DAY = "card-every-day"
_MAX_PLAYERS = 200
DAYS_WITHOUT_A_PLAYER = 7


class Card(NamedTuple):
    contest: Contest
    rows: list[Row]
    is_daily: bool
    """Whether a new one is posted every day."""

    @property
    def streak(self) -> int:
        if any(row.entrant.score.solved for row in self.rows):
            return self.contest.streak + 1
        return self.contest.streak


def _here(seat: Seat) -> list[Contest]:
    in_chat = stored.in_chat(seat.db, seat.place.chat_id, KIND)
    return [each for each in in_chat if each.thread_id == seat.place.thread_id]


def _filled(seat: Seat, contest: Contest) -> Card:
    return Card(contest, sets.table(seat, contest), bool(seat.timers_here(EVERY_DAY)))


def of_day(seat: Seat, day: int) -> Card | None:
    found = [each for each in _here(seat) if each.day == day]
    if not found:
        return None
    return _filled(seat, found[0])


def find(seat: Seat, token: str) -> Card | None:
    if contest := sets.lock_and_find(seat, token):
        return _filled(seat, contest)
    return None


def todays(seat: Seat) -> Card:
    if card := of_day(seat, seat.today):
        return card
    streak = 0
    yesterdays = of_day(seat, seat.today - 1)
    if yesterdays and yesterdays.streak > yesterdays.contest.streak:
        streak = yesterdays.streak
    settings = {"list_key": seat.list_key, "day": seat.today, "streak": streak}
    return _filled(seat, sets.create(seat, KIND, [], size=1, owner_id=0, **settings))


def join(seat: Seat, token: str) -> Contest:
    """Someone who has played that word already appears with that game."""
    card = sets.to_change(seat, token, KIND)
    if card.day != seat.today:
        raise NotAllowed("error-card-old")
    sets.join(seat, card, _MAX_PLAYERS)
    game_id = games.tried_in(seat.db, seat.player.id, daily.try_key_of(card.list_key, card.day))
    if game_id and (game := games.by_id(seat.db, seat.place, game_id)) and game.session.over:
        _enter(seat, card, game)
    sets.ask_for_update(seat, card, UPDATE)
    return card


def record(seat: Seat, game: Game) -> None:
    for card in stored.joined_by(seat.db, seat.player.id, KIND):
        if daily.try_key_of(card.list_key, card.day) == game.try_key:
            stored.lock(seat.db, card.token)
            _enter(seat, card, game)
            sets.ask_for_update(seat, card, UPDATE)


def redraw_all(seat: Seat) -> None:
    for card in stored.joined_by(seat.db, seat.player.id, KIND):
        sets.ask_for_update(seat, card, UPDATE)


def _enter(seat: Seat, card: Contest, game: Game) -> None:
    if entrant := sets.own_row(seat, card.token):
        marks = standings.mark_of(game.session)
        squares = standings.squares_of(game.session)
        stored.save_entrant(seat.db, entrant._replace(results=marks, squares=squares))


def post_every_day(seat: Seat, is_wanted: bool) -> None:
    """At this time of day. The timer's subject is the time at which it was asked for."""
    if not seat.is_admin():
        raise NotAllowed("error-admins-only")
    for timer in seat.timers_here(EVERY_DAY):
        seat.cancel_timer(EVERY_DAY, timer.subject)
    if is_wanted:
        seat.set_timer(EVERY_DAY, seat.now + DAY, str(int(seat.now)))


def goes_on(seat: Seat, subject: str) -> bool:
    """Sets tomorrow's timer, unless nobody has played for a week."""
    asked_at = int(subject)
    played = [each.day for each in _here(seat) if stored.count_entrants(seat.db, each.token)]
    if seat.today - max([asked_at // DAY, *played]) > DAYS_WITHOUT_A_PLAYER:
        return False
    seat.set_timer(EVERY_DAY, seat.next_time_of_day(asked_at), subject)
    return True
