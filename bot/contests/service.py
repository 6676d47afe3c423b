"""Making a contest, joining it, playing it and ranking its players."""

import itertools
import math
import secrets
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.contests import queries
from bot.contests.queries import OPEN, OVER, Contest, Entrant
from bot.core import own_lists, spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.drawing import category_for
from bot.core.items import Item, Leftovers, Takedown
from bot.core.queries import admissions, chats, games
from bot.core.queries.games import Game
from bot.game import standings
from bot.game.difficulty import is_mostly_luck
from bot.game.scoring import points
from bot.game.session import CLUE, Session
from bot.game.standings import UNPLAYED
from bot.game.word import Entry
from bot.storage import timers, visitors
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.storage.timers import Timer
from bot.util.days import DAY

RACE = "race"
"""The kind of a race, and the name of its link."""
ROOM_LOBBY_SECONDS = 1800
"""How long the lobby of a race in a room waits for its owner to start it."""
TIME_BACK = "set-time-back"
ERASED = "set-erased"
_SECONDS_BETWEEN_PLAYERS = 0.05
"""Telegram advises at most about 30 a second for one message to many people."""
_LONGEST_QUEUE = 300
_KEPT_FOR = 8 * DAY


class Step(NamedTuple):
    """Which word of which contest a game is. Its try key says so."""

    token: str
    place: int
    number: int
    """In the player's own order, from 1."""
    size: int


class Row(NamedTuple):
    place: int
    label: str
    """The name, with whatever tells it from a namesake's."""
    entrant: Entrant


def new(context: GameContext, kind: str) -> Contest:
    """One that the player makes here and now. It is not stored yet."""
    chat_id, thread_id, _ = context.place
    return Contest(
        secrets.token_urlsafe(12), kind, context.player.id, chat_id, thread_id,
        context.comments_of, context.chat_language, context.now,
    )  # fmt: skip


def store(context: GameContext, contest: Contest, words: Sequence[Entry]) -> Contest:
    author_id = contest.author_id or own_lists.author_of(context, contest.list_key)
    contest = contest._replace(size=len(words), author_id=author_id)
    queries.save(context.db, contest)
    queries.add_words(context.db, contest.token, words)
    return contest


def draw(context: GameContext, list_key: str, count: int) -> list[Entry]:
    """Different words, from the chat's category if it has one. Very short ones are mostly luck, so
    they come last."""
    dictionary = context.dictionary(list_key)
    pool = dictionary.categories.get(category_for(context, list_key), dictionary.entries)
    drawn = context.services.random.sample(pool, min(len(pool), 5 * count))
    return sorted(drawn, key=is_mostly_luck)[:count]


def stored(context: GameContext, token: str) -> Contest | None:
    return queries.find(context.db, token)


def find(context: GameContext, token: str, kind: str) -> Contest:
    found = queries.find(context.db, token)
    if not found or found.kind != kind:
        raise NotAllowed("error-set-gone")
    return found


def exists(db: Db, token: str) -> bool:
    return queries.find(db, token) is not None


def lock_and_find(context: GameContext, token: str) -> Contest | None:
    queries.lock(context.db, token)
    return queries.find(context.db, token)


def to_change(context: GameContext, token: str, kind: str) -> Contest:
    queries.lock(context.db, token)
    return find(context, token, kind)


def own_row(context: GameContext, token: str) -> Entrant | None:
    return queries.entrant(context.db, token, context.player.id)


def enter(context: GameContext, contest: Contest, most: int) -> Entrant:
    """The player's row, which is new and not stored if there was none. Lock the contest first."""
    if found := own_row(context, contest.token):
        return found
    spent_tries.check(context, contest.token)
    if queries.count_entrants(context.db, contest.token) >= most:
        raise NotAllowed("error-set-full", most=most)
    language = context.chat_language
    results = UNPLAYED * contest.size
    return Entrant(contest.token, *context.player, context.account, language, results)


def join(context: GameContext, contest: Contest, most: int) -> Entrant:
    entrant = enter(context, contest, most)
    if not entrant.joined_at:
        queries.save_entrant(context.db, entrant := entrant._replace(joined_at=context.now))
    return entrant


def next_game(context: GameContext, contest: Contest, *, own_order: bool) -> Game:
    """The player's first unplayed word, under the contest's rules and none of the player's own."""
    entrant = own_row(context, contest.token)
    if contest.state != OPEN or not (entrant and entrant.joined_at):
        raise NotAllowed("error-set-closed")
    if contest.author_id and admissions.is_banned(context.db, contest.author_id):
        raise NotAllowed("error-set-gone")
    order = list(range(contest.size))
    if own_order:
        Random(f"{contest.token} {entrant.user_id}").shuffle(order)
    left = [place for place in order if entrant.results[place] == UNPLAYED]
    if not left or not (entry := queries.word(context.db, contest.token, left[0])):
        raise NotAllowed("error-set-done")
    session = Session(entry, contest.lives)
    if contest.shows_clue and entry.clue:
        session = Session(entry, contest.lives, given=(CLUE,))
    step = Step(contest.token, left[0], contest.size - len(left) + 1, contest.size)
    try_key = ":".join(map(str, ("set", *step)))
    return Game(
        session,
        contest.kind,
        contest.list_key,
        try_key,
        picture=contest.picture,
        author_id=contest.author_id,
    )


def step_of(game: Game) -> Step:
    _, token, *numbers = game.try_key.split(":")
    return Step(token, *map(int, numbers))


def record(context: GameContext, contest: Contest, game: Game) -> Entrant | None:
    """Enters a finished word, unless the player is no longer in the contest."""
    mark = standings.mark_of(game.session)
    return enter_result(context, contest, step_of(game).place, mark, sum(points(game.session)))


def enter_result(
    context: GameContext, contest: Contest, place: int, mark: str, earned: int = 0
) -> Entrant | None:
    entrant = own_row(context, contest.token)
    if not entrant or entrant.results[place] != UNPLAYED:
        return None
    entrant = entrant._replace(
        results=entrant.results[:place] + mark + entrant.results[place + 1 :],
        points=entrant.points + earned,
        played_at=max(context.sent_at, entrant.played_at, contest.began_at + entrant.delay),
        is_late=int(0 < contest.ends_at < context.sent_at),
    )
    queries.save_entrant(context.db, entrant)
    return entrant


def drop_games(context: GameContext, token: str) -> bool:
    """Removes the player's unfinished word of a contest that is over. False if there was none."""
    unfinished = [
        game for game in (context.running_game(), *games.parked(context.db, context.place)) if game
    ]
    doomed = [game for game in unfinished if game.try_key.startswith(f"set:{token}:")]
    for game in doomed:
        context.drop_game(game)
    return bool(doomed)


def table(context: GameContext, contest: Contest) -> list[Row]:
    return ranked(contest, queries.entrants(context.db, contest.token))


def ranked(contest: Contest, entrants: Sequence[Entrant]) -> list[Row]:
    """The best first."""
    seconds = [0.0] * len(entrants)
    if contest.by_time:
        seconds = [finishing_time(contest, entrant) for entrant in entrants]
    places = standings.places([entrant.score for entrant in entrants], seconds)
    labels = standings.labels([(entrant.name, entrant.account) for entrant in entrants])
    rows = map(Row, places, labels, entrants)
    return sorted(rows, key=lambda row: (row.place, not row.entrant.score.played))


def finishing_time(contest: Contest, entrant: Entrant) -> float:
    """In whole seconds, as it is shown. Nobody is fast who has words left or has solved none."""
    if not (entrant.score.is_complete and entrant.score.solved):
        return math.inf
    return int(entrant.played_at - contest.began_at - entrant.delay)


def zone_for(context: GameContext, contest: Contest) -> ZoneInfo:
    """A racer who has set no time zone sees the times that the race's own chat sees."""
    if context.chat.time_zone or contest.kind != RACE:
        return context.zone
    return chats.load(context.db, contest.chat_id).zone


def words(context: GameContext, contest: Contest) -> list[Entry]:
    return queries.words(context.db, contest.token)


def timer_at_home(contest: Contest, kind: str, due_at: float) -> Timer:
    """A timer in the chat where the contest is shown."""
    return Timer(contest.chat_id, contest.thread_id, kind, contest.token, contest.language, due_at)


def ask_for_update(context: GameContext, contest: Contest, kind: str) -> None:
    """Has the contest's own chat redraw it soon. One redraw serves all that happen meanwhile."""
    timers.put_unless_set(context.db, timer_at_home(contest, kind, context.now))


def tell_each(context: GameContext, entrants: Sequence[Entrant], kind: str) -> float:
    """Has an action run in each one's private chat, at a pace that all contests share. Returns
    when it runs for the last of them."""
    times = free_times(context)
    last = context.now
    for each in entrants:
        due_at = context.now
        # The pace is for Telegram's sake.
        if not visitors.is_in_browser(each.user_id):
            last = due_at = next(times)
        timers.put(context.db, Timer(each.user_id, 0, kind, each.token, each.language, due_at))
    return last


def free_times(context: GameContext) -> Iterator[float]:
    if not context.services.is_paced:
        return itertools.repeat(context.now)
    step = _SECONDS_BETWEEN_PLAYERS
    paced = [kind for kind, each in context.features.timers.items() if each.is_paced]
    last = timers.last_due(context.db, paced, context.now - step, context.now + _LONGEST_QUEUE)
    if last is None:
        return itertools.count(context.now, step)
    return itertools.count(last + step, step)


def still_playing(db: Db, token: str) -> list[Entrant]:
    entrants = queries.entrants(db, token)
    return [each for each in entrants if not (each.has_left or each.score.is_complete)]


def call_off_those_on_own_words(context: GameContext) -> None:
    """Other people's contests on the player's list are erased with it."""
    for contest in queries.written_by(context.db, context.player.id):
        if contest.state != OVER and contest.chat_id != context.player.id:
            tell_each(context, queries.entrants(context.db, contest.token), ERASED)
            timers.put(context.db, timer_at_home(contest, ERASED, context.now))


def take_down(db: Db, takedown: Takedown, leftovers: Leftovers) -> None:
    """Those made from a list hold copies of its words, so they go with it."""
    if not takedown.list_key or takedown.words is not None:
        return
    for contest in queries.made_from(db, takedown.list_key):
        queries.remove(db, [contest.token])
        leftovers.items.append(Item(contest.kind, contest.token))
        if contest.chat_id < 0:
            leftovers.boards.append((queue_of(contest.chat_id), contest.message_key))


def prune(kind: str, db: Db, now: float) -> None:
    queries.prune(db, kind, made_before=now - _KEPT_FOR)
