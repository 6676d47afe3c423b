"""A group's daily card: a contest whose one word is the daily word, played in private as usual."""

from typing import NamedTuple

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.queries import Contest
from bot.contests.service import Row
from bot.core import preferences
from bot.core.context import AdminsOnly, GameContext, NotAllowed
from bot.core.queries import chats, games
from bot.core.queries.games import NOBODY, Game
from bot.features.daily import schedule, service, streaks
from bot.game import standings
from bot.storage.db import Db
from bot.util.days import DAY, day_at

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
    def is_played(self) -> bool:
        return any(row.entrant.score.played for row in self.rows)

    @property
    def is_solved(self) -> bool:
        return any(row.entrant.score.solved for row in self.rows)

    @property
    def streak(self) -> int:
        if self.is_solved:
            return self.contest.streak + 1
        return self.contest.streak


def _here(context: GameContext) -> list[Contest]:
    in_chat = stored_contests.in_chat(context.db, context.place.chat_id, KIND)
    return [each for each in in_chat if each.thread_id == context.place.thread_id]


def _filled(context: GameContext, contest: Contest) -> Card:
    return Card(contest, contests.table(context, contest), bool(context.timers_here(EVERY_DAY)))


def of_day(context: GameContext, day: int) -> Card | None:
    found = [each for each in _here(context) if each.day == day]
    if not found:
        return None
    return _filled(context, found[0])


def find(context: GameContext, token: str) -> Card | None:
    if contest := contests.lock_and_find(context, token):
        return _filled(context, contest)
    return None


def today(context: GameContext) -> int:
    """The group's day. Like a player's, it does not go back with a change of zone."""
    return service.never_back(context, max((each.day for each in _here(context)), default=0))


def todays(context: GameContext) -> Card:
    day = today(context)
    if card := of_day(context, day):
        return card
    streak = _streak_so_far(context, day)
    contest = contests.new(context, KIND)._replace(
        size=1, owner_id=NOBODY, list_key=context.list_key, day=day, streak=streak
    )
    stored_contests.save(context.db, contest)
    return _filled(context, contest)


def change_words(context: GameContext, list_key: str) -> Card | None:
    """Returns today's card, which takes the group's new list unless someone has its word."""
    preferences.choose_list(context, list_key)
    if not (posted := of_day(context, today(context))):
        return None
    card = find(context, posted.contest.token)
    if not card or card.rows:
        return card
    stored_contests.save(context.db, contest := card.contest._replace(list_key=list_key))
    return _filled(context, contest)


def _streak_so_far(context: GameContext, day: int) -> int:
    """By a player's rule. A group has lost a word if some have tried it and none has solved it."""
    earlier = (_filled(context, each) for each in _here(context) if each.day < day)
    last = next((card for card in earlier if card.is_played), None)
    if last and last.is_solved and streaks.survives(context, last.contest.day, day):
        return last.streak
    return 0


def _is_open(context: GameContext, card: Contest) -> bool:
    """Until midnight in its group, wherever the player is."""
    return card.day >= day_at(context.sent_at, chats.load(context.db, card.chat_id).zone)


def is_on_open_card(context: GameContext, list_key: str, day: int) -> bool:
    joined = stored_contests.joined_by(context.db, context.player.id, KIND)
    return any(
        (card.list_key, card.day) == (list_key, day) and _is_open(context, card) for card in joined
    )


def join(context: GameContext, token: str) -> Contest:
    """Someone who has played that word already appears with that game."""
    card = contests.to_change(context, token, KIND)
    if not _is_open(context, card):
        raise NotAllowed("error-card-old")
    contests.join(context, card, _MAX_PLAYERS)
    game_id = games.tried_in(
        context.db, context.player.id, service.try_key_of(card.list_key, card.day)
    )
    if game_id and (game := games.by_id(context.db, context.place, game_id)) and game.session.over:
        _enter(context, card, game)
    contests.ask_for_update(context, card, UPDATE)
    return card


def record(context: GameContext, game: Game) -> None:
    for card in stored_contests.joined_by(context.db, context.player.id, KIND):
        if service.try_key_of(card.list_key, card.day) == game.try_key:
            stored_contests.lock(context.db, card.token)
            _enter(context, card, game)
            contests.ask_for_update(context, card, UPDATE)


def redraw_all(context: GameContext) -> None:
    for card in stored_contests.joined_by(context.db, context.player.id, KIND):
        contests.ask_for_update(context, card, UPDATE)


def _enter(context: GameContext, card: Contest, game: Game) -> None:
    if entrant := contests.own_row(context, card.token):
        marks = standings.mark_of(game.session)
        squares = standings.squares_of(game.session)
        stored_contests.save_entrant(context.db, entrant._replace(results=marks, squares=squares))


def post_every_day(context: GameContext, is_wanted: bool) -> None:
    """At this time of day. The timer's subject is the time at which it was asked for."""
    if not context.is_admin():
        raise AdminsOnly("error-admins-only")
    for timer in context.timers_here(EVERY_DAY):
        context.cancel_timer(EVERY_DAY, timer.subject)
    if is_wanted:
        schedule.start(context, EVERY_DAY)


def goes_on(context: GameContext, subject: str) -> bool:
    """Sets tomorrow's timer, unless nobody has played for a week."""
    asked_at = int(subject)
    played = [
        each.day
        for each in _here(context)
        if stored_contests.count_entrants(context.db, each.token)
    ]
    if context.today - max([day_at(asked_at, context.zone), *played]) > DAYS_WITHOUT_A_PLAYER:
        return False
    context.set_timer(EVERY_DAY, schedule.next_time(context, asked_at), subject)
    return True


def prune(db: Db, now: float) -> None:
    stored_contests.prune(db, KIND, made_before=now - (DAYS_WITHOUT_A_PLAYER + 2) * DAY)
