"""Who is to hear of homework without asking, and when."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.core import access
from bot.core.context import GameContext
from bot.core.queries import admissions, chats
from bot.features.teaching.classes import queries as stored_classes
from bot.features.teaching.classes.queries import Pupil
from bot.features.teaching.homework import changes
from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.results import service as results
from bot.features.teaching.results.marks import Mark
from bot.storage import timers
from bot.storage.timers import Timer
from bot.util.days import DAY

# These two run in the teacher's chat, and write to her pupils.
ANNOUNCE = "homework-announce"
MOVED = "homework-moved"
REMINDER = "homework-reminder"
ALL_DONE = "homework-all-done"
_REMIND_BEFORE = DAY
"""Or a quarter of the time that the homework gives, if that is less."""
_SECONDS_A_PUPIL = 0.05
"""The pace at which messages in bulk leave."""


class Recipient(NamedTuple):
    user_id: int
    language: str


def reachable(context: GameContext, pupils: Iterable[Pupil]) -> list[Recipient]:
    """Someone who had blocked the bot is tried again, and is marked again if that fails."""
    found = [
        Recipient(each.user_id, chats.load(context.db, each.user_id).language or each.language)
        for each in pupils
        if each.user_id is not None and _may_be_written_to(context, each.user_id)
    ]
    stored_classes.set_blocked(context.db, [each.user_id for each in found], False)
    return found


def _may_be_written_to(context: GameContext, user_id: int) -> bool:
    return access.is_member(context, user_id) and not admissions.is_banned(context.db, user_id)


def recipients(context: GameContext, work: Homework) -> list[Recipient]:
    """The pupils who have work left, and can do it."""
    waiting = [mark.pupil for mark in results.of_homework(context, work) if mark.can_be_reminded]
    return reachable(context, waiting)


def announce_in_turn(context: GameContext, works: Sequence[Homework]) -> None:
    """One class after another, so that other people's reminders get out in between."""
    due_at = context.now
    for work in works:
        context.set_timer(ANNOUNCE, due_at, work.token)
        if context.services.is_paced:
            due_at += _SECONDS_A_PUPIL * len(stored_classes.pupils(context.db, work.class_token))


def remind_later(context: GameContext, work: Homework, people: Iterable[Recipient]) -> None:
    due_at = work.ends_at - min(_REMIND_BEFORE, (work.ends_at - work.made_at) / 4)
    if not work.ends_at or due_at <= context.now:
        return
    for user_id, language in people:
        timers.put(context.db, Timer(user_id, 0, REMINDER, work.token, language, due_at))


def is_all_done(found: Sequence[Mark]) -> bool:
    """A name that nobody has taken is not waited for."""
    joined = [mark for mark in found if mark.pupil.has_joined and mark.is_owed]
    return bool(joined) and not any(mark.has_work_left for mark in joined)


def note_finished(context: GameContext, work: Homework) -> None:
    """The player has. Without a class nobody knows who the last one is."""
    if not work.class_token:
        return
    found = [mark for mark in results.of_homework(context, work) if mark.is_owed]
    if is_all_done(found) and any(mark.pupil.user_id == context.player.id for mark in found):
        changes.tell_teachers(context, work, ALL_DONE, context.now)
