"""What a teacher does with homework that is set. It is a contest whose results only she sees."""

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.queries import Contest, Entrant
from bot.core import lessons
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import games, marks
from bot.features.teaching.classes import roster
from bot.features.teaching.classes import service as classes
from bot.features.teaching.homework import changes, notices, queries
from bot.features.teaching.homework.queries import LEARN, Homework
from bot.features.teaching.results import service as results
from bot.features.teaching.results.marks import Mark
from bot.game.standings import UNPLAYED
from bot.game.word import Entry
from bot.util.days import DAY

MAX_TRIES = 5
_LATEST = 200
"""So many of her classes' assignments are in `/homework`. Each class has all of its own."""


def stored(context: GameContext, token: str) -> Homework | None:
    return queries.find(context.db, token)


def find(context: GameContext, token: str) -> Homework:
    if work := stored(context, token):
        return work
    raise NotAllowed("error-set-gone")


def teaches(context: GameContext, work: Homework) -> bool:
    if work.class_token:
        return classes.teaches(context, work.class_token)
    return work.owner_id == context.player.id


def mine(context: GameContext, token: str) -> Homework:
    work = find(context, token)
    if not teaches(context, work):
        raise NotAllowed("error-not-teacher")
    return work


def _to_change(context: GameContext, token: str) -> Homework:
    stored_contests.lock(context.db, token)
    return mine(context, token)


def _active_to_change(context: GameContext, token: str) -> Homework:
    work = _to_change(context, token)
    if work.archived_at:
        raise NotAllowed("error-class-archived")
    return work


def _open_to_change(context: GameContext, token: str) -> Homework:
    work = _active_to_change(context, token)
    if not work.is_open:
        raise NotAllowed("error-reopen-first")
    return work


def of_class(context: GameContext, class_token: str) -> list[Homework]:
    return queries.of_class(context.db, class_token)


def set_by(context: GameContext) -> list[Homework]:
    """The newest first."""
    tokens = [each.token for each in classes.taught(context) if not each.is_archived]
    found = queries.links_set_by(context.db, context.player.id)
    found += queries.of_classes(context.db, tokens, _LATEST)
    return sorted(found, key=lambda work: -work.made_at)


def contest_of(context: GameContext, work: Homework) -> Contest:
    return contests.find(context, work.token, queries.KIND)


def words(context: GameContext, work: Homework) -> list[Entry]:
    return stored_contests.words(context.db, work.token)


def count_forgotten(context: GameContext, work: Homework) -> int:
    """The pupils who began it and then had their data erased."""
    return marks.count(context.db, work.token)


def set_open(context: GameContext, token: str, is_open: bool) -> None:
    work = _active_to_change(context, token)
    if not is_open:
        return changes.close(context, work)
    return changes.reopen(context, work)


def delete(context: GameContext, token: str) -> Homework:
    changes.erase(context.db, [work := _to_change(context, token)])
    return work


def move_deadline(context: GameContext, token: str, ends_at: float) -> None:
    """With 0 it has none."""
    work = _active_to_change(context, token)
    if ends_at == work.ends_at:
        return
    work = work._replace(ends_at=ends_at, time_zone=context.zone.key)
    queries.save(context.db, work)
    queries.judge_lateness(context.db, work)
    changes.watch_deadline(context, work)
    context.set_timer(notices.MOVED, context.now, token)


def set_together_with(context: GameContext, work: Homework) -> list[Homework]:
    """The same homework in her other classes, where one tap set it for several."""
    if not work.class_token:
        return []
    return [
        each
        for each in set_by(context)
        if each.class_token not in ("", work.class_token)
        and (each.made_at, each.list_key, each.form) == (work.made_at, work.list_key, work.form)
    ]


def take_reminder(context: GameContext, token: str) -> Homework:
    """The one that her pupils may get in a day."""
    work = _open_to_change(context, token)
    # A time that lies in the future is from before the clock was set back.
    if 0 <= (since := context.now - work.reminded_at) < DAY:
        raise NotAllowed("error-reminded", hours=int((DAY - since) // 3600) + 1)
    if not notices.recipients(context, work):
        raise NotAllowed("error-nobody-to-remind")
    queries.save(context.db, work._replace(reminded_at=context.now))
    return work


def mark_of(context: GameContext, work: Homework, pupil_token: str) -> Mark:
    for mark in results.of_homework(context, work):
        if mark.pupil.token == pupil_token:
            return mark
    raise NotAllowed("error-pupil-gone")


def set_excused(context: GameContext, token: str, pupil_token: str, is_excused: bool) -> None:
    work = mine(context, token)
    pupil = mark_of(context, work, pupil_token).pupil
    roster.set_excused(context, pupil.token, token, is_excused)


def may_try_again(mark: Mark) -> bool:
    if not mark.tries:
        return mark.has_erased_try
    return mark.tries[-1].results != UNPLAYED * mark.work.size


def give_another_try(context: GameContext, token: str, pupil_token: str) -> Mark:
    work = _open_to_change(context, token)
    mark = mark_of(context, work, pupil_token)
    user_id = mark.pupil.user_id
    if mark.is_excused:
        raise NotAllowed("error-outdated")
    if user_id is None or not may_try_again(mark):
        raise NotAllowed("error-try-unused")
    if len(mark.tries) >= MAX_TRIES:
        raise NotAllowed("error-too-many-tries", most=MAX_TRIES)
    earlier = mark.tries or [mark.counted]
    queries.add_earlier_try(context.db, token, user_id, len(earlier), earlier[-1])
    _start_over(context, mark, user_id)
    return mark


def _start_over(context: GameContext, mark: Mark, user_id: int) -> None:
    work = mark.work
    blank = UNPLAYED * work.size
    entrant = stored_contests.entrant(context.db, work.token, user_id)
    entrant = entrant or Entrant(
        work.token, user_id, "", "", mark.pupil.language, blank, context.now
    )
    stored_contests.save_entrant(
        context.db, entrant._replace(results=blank, answers="", played_at=0, is_late=0)
    )
    context.db.lock([user_id])
    games.give_tries_back(context.db, user_id, f"set:{work.token}")
    if work.form == LEARN:
        lessons.drop(context.db, changes.request_for(work), user_id=user_id)
