"""Homework: a contest that a teacher makes from her list, and whose results she alone sees."""

from typing import NamedTuple

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.mode import ContestMode
from bot.contests.queries import OPEN, OVER, Contest, Entrant
from bot.contests.service import Row
from bot.core import own_lists, spent_tries
from bot.core.codes import short_code
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item, Takedown
from bot.core.queries import marks
from bot.core.queries.games import Game
from bot.game.session import FULL_LIVES
from bot.game.standings import Score, score_of
from bot.game.word import Entry
from bot.storage.database import Db
from bot.util.days import DAY, days_later
from bot.util.plain_text import one_line

KIND = "homework"
DEADLINE = "homework-deadline"
REMINDER = "homework-reminder"
_REMIND_BEFORE = DAY
"""Or a quarter of the time that the homework gives, if that is less."""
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


def categories(context: GameContext, list_key: str) -> list[str]:
    return list(context.dictionary(own_lists.mine(context, list_key).key).categories)


def scope(context: GameContext, plan: Plan) -> tuple[str, int]:
    """The plan's category, or "" for all, and how many words there are to choose from."""
    if plan.words == ALL_WORDS:
        return "", own_lists.mine(context, plan.list_key).size
    for category in categories(context, plan.list_key):
        if short_code(category) == plan.words:
            return category, len(context.dictionary(plan.list_key).categories[category])
    raise NotAllowed("error-outdated")


def made_on(context: GameContext, screen_id: int) -> Contest | None:
    """The assignment that this message has made already, so that a double tap makes no second."""
    return next((each for each in set_by(context) if each.message_id == screen_id), None)


def create(context: GameContext, plan: Plan, screen_id: int) -> Contest:
    name = own_lists.mine(context, plan.list_key).name
    (category, size) = scope(context, plan)
    dictionary = context.dictionary(plan.list_key)
    pool = dictionary.categories.get(category, dictionary.entries)
    chosen = sorted(
        context.services.random.sample(range(len(pool)), min(len(pool), size, MAX_WORDS))
    )
    if category:
        name = f"{name}: {category}"
    return _create(context, name, [pool[place] for place in chosen], plan, screen_id)


def set_again(context: GameContext, token: str) -> Contest | None:
    """The same words and rules with a new link, even if the list has changed or is gone.

    None if that was done a moment ago, by the first of two taps.
    """
    old = mine(context, token)
    last = stored_contests.find(context.db, old.rematch)
    if last and abs(context.now - last.made_at) < _DOUBLE_TAP_SECONDS:
        return None
    days = max(0, round((old.ends_at - old.made_at) / DAY))
    plan = Plan(old.list_key, ALL_WORDS, days, old.lives, old.picture, old.shows_clue)
    made = _create(context, old.name, contests.words(context, old), plan)
    stored_contests.save(context.db, old._replace(rematch=made.token))
    return made


def _create(
    context: GameContext, name: str, words: list[Entry], plan: Plan, screen_id: int = 0
) -> Contest:
    others = set_by(context)
    if len(others) >= _MAX_ASSIGNMENTS:
        raise NotAllowed("error-too-much-homework", most=_MAX_ASSIGNMENTS)
    ends_at = 0.0
    if plan.days:
        ends_at = days_later(context.now, plan.days, context.zone)
    made = contests.new(context, KIND)._replace(
        name=own_lists.unused_name(name, {each.name for each in others}),
        list_key=plan.list_key,
        lives=plan.lives,
        picture=plan.picture,
        shows_clue=plan.shows_clue,
        ends_at=ends_at,
        message_id=screen_id,
        author_id=context.player.id,
    )
    made = contests.store(context, made, words)
    if ends_at:
        context.set_timer(DEADLINE, ends_at, made.token)
    return made


def set_by(context: GameContext) -> list[Contest]:
    return stored_contests.in_chat(context.db, context.player.id, KIND)


def given_to(context: GameContext) -> list[Contest]:
    joined = stored_contests.joined_by(context.db, context.player.id, KIND)
    return [each for each in joined if each.owner_id != context.player.id]


def mine(context: GameContext, token: str) -> Contest:
    found = contests.find(context, token, KIND)
    if found.owner_id != context.player.id:
        raise NotAllowed("error-not-teacher")
    return found


def set_open(context: GameContext, token: str, is_open: bool) -> None:
    found = mine(context, token)
    if not is_open:
        stored_contests.save(context.db, found._replace(state=OVER))
        context.cancel_timer(DEADLINE, token)
        return
    stored_contests.save(context.db, found._replace(state=OPEN))
    if found.ends_at > context.now:
        context.set_timer(DEADLINE, found.ends_at, token)


def delete(context: GameContext, token: str) -> None:
    stored_contests.lock(context.db, token)
    stored_contests.remove(context.db, [mine(context, token).token])
    context.cancel_timer(DEADLINE, token)


def _results(db: Db, contest: Contest) -> list[Row]:
    """Without the teacher, who may have tried it herself."""
    entrants = stored_contests.entrants(db, contest.token)
    return contests.ranked(contest, [each for each in entrants if each.user_id != contest.owner_id])


def words_and_results(db: Db, token: str) -> tuple[list[Entry], list[Row]]:
    if not (found := stored_contests.find(db, token)):
        raise NotAllowed("error-set-gone")
    return stored_contests.words(db, token), _results(db, found)


def pupils(context: GameContext, contest: Contest) -> list[Row]:
    return _results(context.db, contest)


def count_forgotten(context: GameContext, contest: Contest) -> int:
    """The pupils who began it and then had their data erased."""
    return marks.count(context.db, contest.token)


def check_first_try(context: GameContext, token: str) -> None:
    spent_tries.check(context, token, "error-homework-before-forget")


def hardest(
    context: GameContext, contest: Contest, rows: list[Row], most: int
) -> list[tuple[Entry, Score]]:
    columns = zip(*(row.entrant.results for row in rows), strict=True)
    scored = zip(contests.words(context, contest), map(score_of, columns), strict=False)
    missed = [(entry, score) for entry, score in scored if score.mistakes]
    return sorted(missed, key=lambda each: _ease(each[1]))[:most]


def _ease(score: Score) -> tuple[float, float]:
    return score.solved / score.played, -score.mistakes / score.played


def give_name(context: GameContext, token: str, name: str) -> None:
    name = one_line(name)
    if not 0 < len(name) <= MAX_NAME:
        raise NotAllowed("error-pupil-name", most=MAX_NAME)
    entrant = contests.enter(context, _open(context, token), MAX_PUPILS)
    stored_contests.save_entrant(context.db, entrant._replace(name=name))


def join(context: GameContext, token: str) -> Entrant:
    found = _open(context, token)
    entrant = contests.join(context, found, MAX_PUPILS)
    remind_at = found.ends_at - min(_REMIND_BEFORE, (found.ends_at - found.made_at) / 4)
    if found.ends_at and remind_at > context.now and entrant.joined_at == context.now:
        context.set_timer(REMINDER, remind_at, token)
    return entrant


def _open(context: GameContext, token: str) -> Contest:
    found = contests.to_change(context, token, KIND)
    check_first_try(context, token)
    if found.state != OPEN:
        raise NotAllowed("error-set-closed")
    return found


def unfinished(context: GameContext, token: str) -> tuple[Contest, Entrant] | None:
    """The assignment and the pupil's row, if there is still work to do that can be done."""
    found = stored_contests.find(context.db, token)
    entrant = contests.own_row(context, token)
    if found and entrant and found.state == OPEN and not entrant.score.is_complete:
        return found, entrant
    return None


def item_of(work: Contest) -> Item:
    return Item(KIND, work.token, work.owner_id, work.name)


def _stored(db: Db, token: str) -> Contest | None:
    work = stored_contests.find(db, token)
    if work and work.kind == KIND:
        return work
    return None


def find_item(db: Db, token: str) -> Item | None:
    if work := _stored(db, token):
        return item_of(work)
    return None


def take_down(db: Db, token: str) -> Takedown:
    takedown = Takedown(try_key=f"set:{token}", words=[])
    if not (work := _stored(db, token)):
        return takedown
    words = [each.text for each in stored_contests.words(db, token)]
    stored_contests.remove(db, [token])
    return takedown._replace(list_key=work.list_key, words=words)


def teacher_of(context: GameContext, token: str) -> int | None:
    """None unless the homework is open."""
    work = _stored(context.db, token)
    if work and work.state == OPEN:
        return work.owner_id
    return None


class Homework(ContestMode):
    name = link = KIND
    own_order = True
    has_clock = False
    word_is_assigned = True

    def item_of(self, context: GameContext, game: Game) -> Item | None:
        return find_item(context.db, contests.step_of(game).token)
