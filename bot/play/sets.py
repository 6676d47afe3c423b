"""What homework, races, duels and daily cards share: making a set, joining, playing and ranking."""

import itertools
import secrets
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from bot.game import standings
from bot.game.difficulty import is_mostly_luck
from bot.game.scoring import points
from bot.game.session import CLUE, Session
from bot.game.standings import UNPLAYED
from bot.game.word import Entry
from bot.play import own_lists, spent_tries
from bot.play.drawing import category_for
from bot.play.seat import NotAllowed, Seat
from bot.storage import access, games, sets, timers
from bot.storage.database import Db
from bot.storage.games import Game
from bot.storage.sets import OPEN, Contest, Entrant
from bot.storage.timers import Timer

TIME_BACK = "set-time-back"
_TO_EACH_PLAYER = ["race-deal", "race-result", TIME_BACK]
_SECONDS_BETWEEN_PLAYERS = 0.05
"""Telegram advises at most about 30 a second for one message to many people."""
_LONGEST_QUEUE = 300


class Step(NamedTuple):
    """Which word of which set a game is. Its try key says so."""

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


def create(seat: Seat, kind: str, words: Sequence[Entry], **settings: Any) -> Contest:
    contest = Contest(
        secrets.token_urlsafe(12), kind, seat.player.id, seat.place.chat_id, seat.place.thread_id,
        seat.comments_of, seat.chat_language, seat.now, size=len(words),
    )  # fmt: skip
    contest = contest._replace(**settings)
    if words and not contest.author_id:
        contest = contest._replace(author_id=own_lists.author_of(seat, contest.list_key))
    sets.save(seat.db, contest)
    sets.add_words(seat.db, contest.token, words)
    return contest


def draw(seat: Seat, list_key: str, count: int) -> list[Entry]:
    """Different words, from the chat's category if it has one. Very short ones are mostly luck, so
    they come last."""
    dictionary = seat.dictionary(list_key)
    pool = dictionary.categories.get(category_for(seat, list_key), dictionary.entries)
    drawn = seat.services.random.sample(pool, min(len(pool), 5 * count))
    return sorted(drawn, key=is_mostly_luck)[:count]


def read_count(text: str, default: int, most: int, command: str = "race") -> int:
    if not text:
        return default
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= most):
        raise NotAllowed("error-word-count", most=most, command=command)
    return int(text)


def find(seat: Seat, token: str, kind: str) -> Contest:
    found = sets.find(seat.db, token)
    if not found or found.kind != kind:
        raise NotAllowed("error-set-gone")
    return found


def lock_and_find(seat: Seat, token: str) -> Contest | None:
    sets.lock(seat.db, token)
    return sets.find(seat.db, token)


def to_change(seat: Seat, token: str, kind: str) -> Contest:
    sets.lock(seat.db, token)
    return find(seat, token, kind)


def own_row(seat: Seat, token: str) -> Entrant | None:
    return sets.entrant(seat.db, token, seat.player.id)


def enter(seat: Seat, contest: Contest, most: int) -> Entrant:
    """The player's row, which is new and not stored if there was none. Lock the set first."""
    if found := own_row(seat, contest.token):
        return found
    spent_tries.check(seat, contest.token)
    if sets.count_entrants(seat.db, contest.token) >= most:
        raise NotAllowed("error-set-full", most=most)
    language = seat.chat_language
    results = UNPLAYED * contest.size
    return Entrant(contest.token, *seat.player, seat.account, language, results)


def join(seat: Seat, contest: Contest, most: int) -> Entrant:
    entrant = enter(seat, contest, most)
    if not entrant.joined_at:
        sets.save_entrant(seat.db, entrant := entrant._replace(joined_at=seat.now))
    return entrant


def next_game(seat: Seat, contest: Contest, *, own_order: bool) -> Game:
    """The player's first unplayed word, under the set's rules and none of the player's own."""
    entrant = own_row(seat, contest.token)
    if contest.state != OPEN or not (entrant and entrant.joined_at):
        raise NotAllowed("error-set-closed")
    if contest.author_id and access.is_banned(seat.db, contest.author_id):
        raise NotAllowed("error-set-gone")
    order = list(range(contest.size))
    if own_order:
        Random(f"{contest.token} {entrant.user_id}").shuffle(order)
    left = [place for place in order if entrant.results[place] == UNPLAYED]
    if not left or not (entry := sets.word(seat.db, contest.token, left[0])):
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


def record(seat: Seat, contest: Contest, game: Game) -> Entrant | None:
    """Enters a finished word, unless the player is no longer in the set."""
    entrant = own_row(seat, contest.token)
    place = step_of(game).place
    if not entrant or entrant.results[place] != UNPLAYED:
        return None
    mark = standings.mark_of(game.session)
    entrant = entrant._replace(
        results=entrant.results[:place] + mark + entrant.results[place + 1 :],
        points=entrant.points + sum(points(game.session)),
        played_at=max(seat.sent_at, entrant.played_at, contest.began_at + entrant.delay),
        is_late=int(0 < contest.ends_at < seat.sent_at),
    )
    sets.save_entrant(seat.db, entrant)
    return entrant


def drop_games(seat: Seat, token: str) -> bool:
    """Removes the player's unfinished word of a set that is over. False if there was none."""
    unfinished = [
        game for game in (seat.running_game(), *games.parked(seat.db, seat.place)) if game
    ]
    doomed = [game for game in unfinished if game.try_key.startswith(f"set:{token}:")]
    for game in doomed:
        games.remove(seat.db, game.id)
    return bool(doomed)


def table(seat: Seat, contest: Contest) -> list[Row]:
    return ranked(contest, sets.entrants(seat.db, contest.token))


def ranked(contest: Contest, entrants: Sequence[Entrant]) -> list[Row]:
    """The best first."""
    seconds = [0.0] * len(entrants)
    if contest.by_time:
        seconds = [_finishing_time(entrant) for entrant in entrants]
    places = standings.places([entrant.score for entrant in entrants], seconds)
    labels = standings.labels([(entrant.name, entrant.account) for entrant in entrants])
    return sorted(map(Row, places, labels, entrants), key=lambda row: row.place)


def _finishing_time(entrant: Entrant) -> float:
    if not entrant.score.is_complete:
        return float("inf")
    return entrant.played_at - entrant.delay


def ends_at(seat: Seat, token: str) -> float:
    if found := sets.find(seat.db, token):
        return found.ends_at
    return 0


def words(seat: Seat, contest: Contest) -> list[Entry]:
    return sets.words(seat.db, contest.token)


def timer_at_home(contest: Contest, kind: str, due_at: float) -> Timer:
    """A timer in the chat where the set is shown."""
    return Timer(contest.chat_id, contest.thread_id, kind, contest.token, contest.language, due_at)


def ask_for_update(seat: Seat, contest: Contest, kind: str) -> None:
    """Has the set's own chat redraw it soon. One redraw serves all that happen meanwhile."""
    timers.put_unless_set(seat.db, timer_at_home(contest, kind, seat.now))


def tell_each(seat: Seat, entrants: Sequence[Entrant], kind: str) -> float:
    """Has an action run in each one's private chat, at a pace that all sets share. Returns when it
    runs for the last of them."""
    due_at = seat.now
    for each, due_at in zip(entrants, free_times(seat), strict=False):
        timers.put(seat.db, Timer(each.user_id, 0, kind, each.token, each.language, due_at))
    return due_at


def free_times(seat: Seat) -> Iterator[float]:
    if not seat.services.is_paced:
        return itertools.repeat(seat.now)
    step = _SECONDS_BETWEEN_PLAYERS
    last = timers.last_due(seat.db, _TO_EACH_PLAYER, seat.now - step, seat.now + _LONGEST_QUEUE)
    if last is None:
        return itertools.count(seat.now, step)
    return itertools.count(last + step, step)


def still_playing(db: Db, token: str) -> list[Entrant]:
    entrants = sets.entrants(db, token)
    return [each for each in entrants if not (each.has_left or each.score.is_complete)]
