"""From a plan to homework, or to a race."""

from collections.abc import Sequence

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.queries import LOBBY, OVER, Contest, Entrant
from bot.core import own_lists
from bot.core.context import GameContext, NotAllowed
from bot.features.teaching.classes import roster
from bot.features.teaching.classes import service as classes
from bot.features.teaching.homework import changes, notices
from bot.features.teaching.homework import queries as stored_homework
from bot.features.teaching.homework import service as homework
from bot.features.teaching.homework.queries import KIND, TEST, Homework
from bot.features.teaching.planning import queries, service
from bot.features.teaching.planning.queries import Plan
from bot.features.teaching.planning.service import Words
from bot.game import recall
from bot.game.standings import UNPLAYED
from bot.game.word import Entry
from bot.util.days import DAY, days_later

MAX_ASSIGNMENTS = 200
"""In each class, and among a teacher's links."""
_DOUBLE_TAP_SECONDS = 5
_SAME_SCREEN_SECONDS = 60


def usable(plan: Plan, pool: Sequence[Entry]) -> Sequence[Entry]:
    """A test can ask only for a word that has a meaning to show."""
    if plan.form == TEST:
        return [entry for entry in pool if recall.can_be_asked(entry)]
    return pool


def _draw(context: GameContext, plan: Plan) -> Words:
    words = service.words_of(context, plan)
    if not (pool := usable(plan, words.pool)):
        raise NotAllowed("error-test-needs-clues")
    places = context.services.random.sample(range(len(pool)), min(len(pool), plan.most_words))
    return words._replace(pool=[pool[place] for place in sorted(places)])


def _contest(context: GameContext, kind: str, plan: Plan, words: Words) -> Contest:
    list_key = ""
    if len(words.list_keys) == 1:
        list_key = words.list_keys[0]
    return contests.new(context, kind)._replace(
        name=words.name,
        list_key=list_key,
        lives=plan.lives,
        picture=plan.picture,
        shows_clue=plan.shows_clue,
        author_id=context.player.id,
    )


def was_made_on(context: GameContext, screen_id: int) -> bool:
    """Whether this message has just made homework, so that a double tap makes no second."""
    since = context.now - _SAME_SCREEN_SECONDS
    return stored_homework.was_made_on(context.db, context.player.id, screen_id, since)


def set_homework(context: GameContext, plan: Plan, screen_id: int = 0) -> list[Homework]:
    """One for each class, all with the same words. Without a class, one for a link."""
    if 0 < plan.ends_at <= context.now:
        raise NotAllowed("error-deadline-past")
    words = _draw(context, plan)
    tokens = [classes.active(context, token).token for token in sorted(plan.classes.split())]
    made = [_store(context, plan, words, token, screen_id) for token in tokens or [""]]
    if tokens:
        notices.announce_in_turn(context, made)
    queries.remove(context.db, plan.token)
    return made


def _store(
    context: GameContext, plan: Plan, words: Words, class_token: str, screen_id: int
) -> Homework:
    name = own_lists.unused_name(words.name, _names_in_use(context, class_token))
    contest = _contest(context, KIND, plan, words)._replace(
        name=name, ends_at=plan.ends_at, message_id=screen_id
    )
    contest = contests.store(context, contest, words.pool)
    work = Homework.of(contest)._replace(
        class_token=class_token,
        form=plan.form,
        accents_count=plan.accents_count,
        time_zone=context.zone.key,
    )
    if not contest.list_key:
        work = work._replace(other_lists=" ".join(words.list_keys))
    stored_homework.save(context.db, work)
    changes.watch_deadline(context, work)
    return work


def _names_in_use(context: GameContext, class_token: str) -> set[str]:
    """Refuses if there is no room for more homework."""
    if not class_token:
        others = stored_homework.links_set_by(context.db, context.player.id)
        if len(others) >= MAX_ASSIGNMENTS:
            raise NotAllowed("error-too-much-homework", most=MAX_ASSIGNMENTS)
    else:
        others = homework.of_class(context, class_token)
        if len(others) >= MAX_ASSIGNMENTS:
            name = classes.find(context, class_token).name
            raise NotAllowed("error-class-homework-full", name=name, most=MAX_ASSIGNMENTS)
    return {each.name for each in others}


def set_link_again(context: GameContext, work: Homework) -> Homework | None:
    """With as many days as it had. None if that was done a moment ago, by the first of two taps."""
    old = homework.contest_of(context, work)
    last = stored_contests.find(context.db, old.rematch)
    if last and abs(context.now - last.made_at) < _DOUBLE_TAP_SECONDS:
        return None
    plan = service.like(context, work)
    if work.ends_at:
        days = max(1, round((work.ends_at - work.made_at) / DAY))
        plan = plan._replace(ends_at=days_later(context.now, days, context.zone))
    (made,) = set_homework(context, plan)
    stored_contests.save(context.db, old._replace(rematch=made.token))
    return made


def race_on(context: GameContext, class_token: str) -> Contest | None:
    """The one that she has opened for the class, unless it is over."""
    name = classes.active(context, class_token).name
    here = stored_contests.in_chat(context.db, context.place.chat_id, contests.RACE)
    return next((race for race in here if race.state != OVER and race.name == name), None)


def open_race(context: GameContext, plan: Plan) -> Contest:
    """Its lobby is in the teacher's own chat. Her pupils will have the names that she knows."""
    words = _draw(context, plan)
    class_ = classes.active(context, plan.classes)
    race = _contest(context, contests.RACE, plan, words)._replace(state=LOBBY, name=class_.name)
    race = contests.store(context, race, words.pool)
    for pupil in roster.pupils(context, class_.token):
        if pupil.user_id is not None:
            blank = UNPLAYED * race.size
            entrant = Entrant(race.token, pupil.user_id, pupil.name, "", pupil.language, blank)
            stored_contests.save_entrant(context.db, entrant)
    queries.remove(context.db, plan.token)
    return race
