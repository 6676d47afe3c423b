"""What a pupil does with homework."""

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.queries import Entrant
from bot.core import items, spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.features.teaching.classes import names, roster
from bot.features.teaching.homework import notices, queries, service
from bot.features.teaching.homework.notices import Recipient
from bot.features.teaching.homework.queries import KIND, Homework
from bot.features.teaching.results import service as results
from bot.features.teaching.results.marks import Mark
from bot.game.standings import UNPLAYED

MAX_PUPILS = 500
"""Of homework without a class."""


def is_for_player(context: GameContext, work: Homework) -> bool:
    """A teacher may try her own."""
    if not work.class_token:
        return True
    return roster.is_member(context, work.class_token) or service.teaches(context, work)


def given(context: GameContext, token: str) -> Homework:
    work = service.find(context, token)
    items.check_author(context, work.owner_id)
    if not is_for_player(context, work):
        raise NotAllowed("error-not-in-class")
    return work


def check_not_archived(work: Homework) -> None:
    if work.archived_at:
        raise NotAllowed("error-homework-archived")


def to_do(context: GameContext, token: str) -> Homework:
    work = given(context, token)
    check_not_archived(work)
    if work.is_closed:
        raise NotAllowed("error-homework-closed")
    if not contests.own_row(context, token):
        spent_tries.check(context, token, "error-homework-before-forget")
    return work


def to_name_oneself(context: GameContext, token: str) -> Homework:
    work = to_do(context, token)
    if work.class_token:
        raise NotAllowed("error-teacher-renames")
    return work


def give_name(context: GameContext, token: str, text: str) -> None:
    contest = contests.to_change(context, token, KIND)
    to_name_oneself(context, token)
    entrant = contests.enter(context, contest, MAX_PUPILS)
    stored_contests.save_entrant(context.db, entrant._replace(name=names.checked(text)))


def join(context: GameContext, token: str) -> Homework:
    contest = contests.to_change(context, token, KIND)
    work = to_do(context, token)
    entrant = contests.join(context, contest, MAX_PUPILS)
    if work.class_token and not service.teaches(context, work):
        roster.own_row(context, work.class_token)
    if not work.class_token and entrant.joined_at == context.now:
        remind_player_later(context, work)
    return work


def remind_player_later(context: GameContext, work: Homework) -> None:
    notices.remind_later(context, work, [Recipient(context.player.id, context.language)])


def words_left(work: Homework, entrant: Entrant | None) -> int:
    if not entrant:
        return work.size
    return entrant.results.count(UNPLAYED)


def own_marks(context: GameContext, class_token: str) -> list[Mark]:
    """The newest first."""
    pupil = roster.own_row(context, class_token)
    (row,) = results.term_of(context, class_token, [pupil]).marks
    return [mark for mark in reversed(row) if mark.is_set]


def waiting(found: list[Mark]) -> list[Homework]:
    """What can be done now, with the nearest deadline first."""
    works = [mark.work for mark in found if mark.work.is_open and mark.has_work_left]
    return sorted(works, key=lambda work: (not work.ends_at, work.ends_at))


def given_to_player(context: GameContext) -> list[Homework]:
    """What waits in their classes, and all that they have opened by a link."""
    found = [mark for each in roster.attended(context) for mark in own_marks(context, each.token)]
    return waiting(found) + queries.links_opened_by(context.db, context.player.id)


def is_awaited(context: GameContext, work: Homework) -> bool:
    """Whether the player owes it and can go on with it."""
    if not work.class_token:
        return True
    found = results.of_homework(context, work, only=context.player.id)
    return any(mark.can_be_reminded for mark in found)


def teacher_of(context: GameContext, token: str) -> int | None:
    """None unless the homework is open to whoever has its link."""
    work = service.stored(context, token)
    if work and work.is_open and not work.class_token:
        return work.owner_id
    return None


def was_done_in_time(context: GameContext, work: Homework) -> bool:
    tries = queries.tries(context.db, [work.token], [context.player.id])
    own = tries.get((work.token, context.player.id), [])
    return any(UNPLAYED not in each.results and not each.is_late for each in own)
