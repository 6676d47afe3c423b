"""Homework: a set that a teacher makes from her list, and whose results she alone sees."""

from typing import NamedTuple

from bot.game.session import FULL_LIVES
from bot.game.standings import Score, score_of
from bot.game.word import Entry
from bot.play import own_lists, sets, spent_tries
from bot.play.codes import short_code
from bot.play.seat import NotAllowed, Seat
from bot.play.sets import Row
from bot.storage import sets as stored
from bot.storage.database import Db
from bot.storage.sets import OPEN, OVER, Contest, Entrant
from bot.util.days import DAY
from bot.util.plain_text import one_line

KIND = "homework"
DEADLINE = "homework-deadline"
REMINDER = "homework-reminder"
MAX_WORDS = 100
MAX_PUPILS = 500
_MAX_ASSIGNMENTS = 200
MAX_NAME = 40
ALL_WORDS = "all"
_DOUBLE_TAP_SECONDS = 5


class Plan(NamedTuple):
    """What the teacher chooses. Until she creates the link, only her buttons hold it."""

    list_key: str
    words: str = ALL_WORDS
    """Or the code of a category."""
    days: int = 0
    lives: int = FULL_LIVES
    picture: str = ""
    shows_clue: int = 1


def categories(seat: Seat, list_key: str) -> list[str]:
    return list(seat.dictionary(own_lists.mine(seat, list_key).key).categories)


def scope(seat: Seat, plan: Plan) -> tuple[str, int]:
    """The plan's category, or "" for all, and how many words there are to choose from."""
    if plan.words == ALL_WORDS:
        return "", own_lists.mine(seat, plan.list_key).size
    for category in categories(seat, plan.list_key):
        if short_code(category) == plan.words:
            return category, len(seat.dictionary(plan.list_key).categories[category])
    raise NotAllowed("error-outdated")


def made_on(seat: Seat, screen_id: int) -> Contest | None:
    """The assignment that this message has made already, so that a double tap makes no second."""
    return next((each for each in set_by(seat) if each.message_id == screen_id), None)


def create(seat: Seat, plan: Plan, screen_id: int) -> Contest:
    name = own_lists.mine(seat, plan.list_key).name
    (category, size) = scope(seat, plan)
    dictionary = seat.dictionary(plan.list_key)
    pool = dictionary.categories.get(category, dictionary.entries)
    chosen = sorted(seat.services.random.sample(range(len(pool)), min(len(pool), size, MAX_WORDS)))
    if category:
        name = f"{name}: {category}"
    return _create(seat, name, [pool[place] for place in chosen], plan, screen_id)


def set_again(seat: Seat, token: str) -> Contest | None:
    """The same words and rules with a new link, even if the list has changed or is gone.

    None if that was done a moment ago, by the first of two taps.
    """
    old = mine(seat, token)
    last = stored.find(seat.db, old.rematch)
    if last and abs(seat.now - last.made_at) < _DOUBLE_TAP_SECONDS:
        return None
    days = max(0, round((old.ends_at - old.made_at) / DAY))
    plan = Plan(old.list_key, ALL_WORDS, days, old.lives, old.picture, old.shows_clue)
    made = _create(seat, old.name, sets.words(seat, old), plan)
    stored.save(seat.db, old._replace(rematch=made.token))
    return made


def _create(seat: Seat, name: str, words: list[Entry], plan: Plan, screen_id: int = 0) -> Contest:
    others = set_by(seat)
    if len(others) >= _MAX_ASSIGNMENTS:
        raise NotAllowed("error-too-much-homework", most=_MAX_ASSIGNMENTS)
    ends_at = 0.0
    if plan.days:
        ends_at = seat.now + plan.days * DAY
    made = sets.create(
        seat, KIND, words, name=own_lists.unused_name(name, {each.name for each in others}),
        list_key=plan.list_key, lives=plan.lives, picture=plan.picture,
        shows_clue=plan.shows_clue, ends_at=ends_at, message_id=screen_id,
        author_id=seat.player.id,
    )  # fmt: skip
    if ends_at:
        seat.set_timer(DEADLINE, ends_at, made.token)
    return made


def set_by(seat: Seat) -> list[Contest]:
    return stored.in_chat(seat.db, seat.player.id, KIND)


def given_to(seat: Seat) -> list[Contest]:
    joined = stored.joined_by(seat.db, seat.player.id, KIND)
    return [each for each in joined if each.owner_id != seat.player.id]


def mine(seat: Seat, token: str) -> Contest:
    found = sets.find(seat, token, KIND)
    if found.owner_id != seat.player.id:
        raise NotAllowed("error-not-teacher")
    return found


def set_open(seat: Seat, token: str, is_open: bool) -> None:
    found = mine(seat, token)
    if not is_open:
        stored.save(seat.db, found._replace(state=OVER))
        seat.cancel_timer(DEADLINE, token)
        return
    stored.save(seat.db, found._replace(state=OPEN))
    if found.ends_at > seat.now:
        seat.set_timer(DEADLINE, found.ends_at, token)


def delete(seat: Seat, token: str) -> None:
    stored.lock(seat.db, token)
    stored.remove(seat.db, [mine(seat, token).token])
    seat.cancel_timer(DEADLINE, token)


def _results(db: Db, contest: Contest) -> list[Row]:
    """Without the teacher, who may have tried it herself."""
    entrants = stored.entrants(db, contest.token)
    return sets.ranked(contest, [each for each in entrants if each.user_id != contest.owner_id])


def words_and_results(db: Db, token: str) -> tuple[list[Entry], list[Row]]:
    if not (found := stored.find(db, token)):
        raise NotAllowed("error-set-gone")
    return stored.words(db, token), _results(db, found)


def pupils(seat: Seat, contest: Contest) -> list[Row]:
    return _results(seat.db, contest)


def count_forgotten(seat: Seat, contest: Contest) -> int:
    """The pupils who began it and then had their data erased."""
    return spent_tries.count(seat, contest.token)


def check_first_try(seat: Seat, token: str) -> None:
    spent_tries.check(seat, token, "error-homework-before-forget")


def hardest(seat: Seat, contest: Contest, rows: list[Row], most: int) -> list[tuple[Entry, Score]]:
    columns = zip(*(row.entrant.results for row in rows), strict=True)
    scored = zip(sets.words(seat, contest), map(score_of, columns), strict=False)
    missed = [(entry, score) for entry, score in scored if score.mistakes]
    return sorted(missed, key=lambda each: _ease(each[1]))[:most]


def _ease(score: Score) -> tuple[float, float]:
    return score.solved / score.played, -score.mistakes / score.played


def give_name(seat: Seat, token: str, name: str) -> None:
    name = one_line(name)
    if not 0 < len(name) <= MAX_NAME:
        raise NotAllowed("error-pupil-name", most=MAX_NAME)
    entrant = sets.enter(seat, _open(seat, token), MAX_PUPILS)
    stored.save_entrant(seat.db, entrant._replace(name=name))


def join(seat: Seat, token: str) -> Entrant:
    found = _open(seat, token)
    entrant = sets.join(seat, found, MAX_PUPILS)
    # A quarter of the time before the deadline, but no more than a day.
    remind_at = found.ends_at - min(DAY, (found.ends_at - found.made_at) / 4)
    if found.ends_at and remind_at > seat.now and entrant.joined_at == seat.now:
        seat.set_timer(REMINDER, remind_at, token)
    return entrant


def _open(seat: Seat, token: str) -> Contest:
    found = sets.to_change(seat, token, KIND)
    check_first_try(seat, token)
    if found.state != OPEN:
        raise NotAllowed("error-set-closed")
    return found


def unfinished(seat: Seat, token: str) -> tuple[Contest, Entrant] | None:
    """The assignment and the pupil's row, if there is still work to do that can be done."""
    found = stored.find(seat.db, token)
    entrant = sets.own_row(seat, token)
    if found and entrant and found.state == OPEN and not entrant.score.is_complete:
        return found, entrant
    return None
