"""Hangman as delivery sees it: each update and each timer becomes a job."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from telegram import Bot, Update

from bot.chat import faults, gate, groups, handlers, privacy, profile, reminders, routes
from bot.chat.handlers import Call
from bot.chat.identity import Identity
from bot.chat.incoming import Incoming, narrow
from bot.chat.modes import cancel_of
from bot.chat.modes.screens import Action
from bot.chat.owner import usage
from bot.chat.slow_calls import SlowCalls
from bot.chat.talk import Talk
from bot.delivery import chores
from bot.delivery.job import Application, Job, JobContext
from bot.play import allowance, imports, moderation, modes, pruning
from bot.play.seat import Player, Services
from bot.storage import spent_tries
from bot.storage.database import Db
from bot.storage.games import NOBODY, Place
from bot.storage.outbox import queue_of
from bot.storage.timers import Timer
from bot.util import languages

log = logging.getLogger(__name__)


def build(bot: Bot, services: Services, keep_games_days: int | None = None) -> Application:
    jobs = _Jobs(bot, services)
    return Application(
        route=jobs.for_update,
        update_types=handlers.UPDATE_TYPES,
        slow_calls=_slow_calls(bot, services),
        on_moved=jobs.for_move,
        chores=partial(chores.run_each, _chores(services, keep_games_days)),
        introduce=partial(profile.introduce, bot),
        on_timer=jobs.for_timer,
        on_outage=_make_up_for_outage,
        on_blocked=jobs.for_block,
    )


def _slow_calls(bot: Bot, services: Services) -> dict[str, Callable[..., Awaitable[Any]]]:
    slow_calls = SlowCalls(bot, services.library)
    return {
        "is_admin": slow_calls.is_admin,
        "member_status": slow_calls.member_status,
        "read_upload": slow_calls.read_upload,
        "prepare": slow_calls.prepare,
        "pause": slow_calls.pause,
        "read_draft": slow_calls.read_draft,
        "export_list": slow_calls.export_list,
        "export_results": slow_calls.export_results,
        privacy.SLOW_CALL: partial(privacy.export, services.library),
        usage.SLOW_CALL: partial(usage.read, services.library),
    }


def _chores(services: Services, keep_games_days: int | None) -> list[chores.Chore]:
    found: list[chores.Chore] = [
        imports.prune,
        moderation.prune,
        spent_tries.prune,
        partial(pruning.erase_forgotten_words, services),
        *(each.do_chores for each in modes.ALL),
    ]
    if keep_games_days:
        found.append(partial(pruning.step, services, keep_games_days))
    return found


@dataclass
class _Jobs:
    bot: Bot
    services: Services

    @cached_property
    def me(self) -> Identity:
        return Identity.of(self.bot)

    async def for_update(self, update: Update) -> Job | None:
        call = await handlers.read(update)
        if call and (incoming := narrow(update)):
            return self._job(incoming, call)
        return None

    def for_move(self, old: int, new: int) -> Job:
        incoming = Incoming(Place(old), Player(NOBODY, ""), languages.DEFAULT)
        return self._job(incoming, Call(groups.move, [str(old), str(new)]))

    def for_block(self, user_id: int) -> Job:
        incoming = Incoming(Place(user_id), Player(user_id, ""), languages.DEFAULT)
        return self._job(incoming, Call(reminders.blocked))

    def for_timer(self, timer: Timer) -> Job:
        return Job(queue_of(timer.chat_id), partial(self._run_timer, timer), partial(_drop, timer))

    def _run_timer(self, timer: Timer, turn: JobContext) -> None:
        place = Place(timer.chat_id, timer.thread_id)
        player = Player(NOBODY, "")
        if place.is_private:
            player = Player(place.chat_id, "")
        with self._talk(turn, Incoming(place, player, timer.language)) as talk:
            if gate.lets_timer_through(talk):
                _action_of(timer, turn.now)(talk, timer.subject)

    def _job(self, incoming: Incoming, call: Call) -> Job:
        queue = queue_of(incoming.place.chat_id, incoming.place.inline_id)
        play = partial(self._play, incoming, call)
        fail = partial(self._fail, incoming, call)
        if call.action is groups.overhear:
            return Job(queue, play, fail, is_only_talk=partial(self._is_only_talk, incoming, call))
        return Job(queue, play, fail, call.traceless)

    def _talk(self, turn: JobContext, incoming: Incoming) -> closing[Talk]:
        return closing(Talk(turn, incoming, self.services, self.me))

    def _is_only_talk(self, incoming: Incoming, call: Call, turn: JobContext) -> bool:
        with self._talk(turn, incoming) as talk:
            return groups.is_only_talk(talk, *call.arguments)

    def _play(self, incoming: Incoming, call: Call, turn: JobContext) -> None:
        with self._talk(turn, incoming) as talk:
            if call is handlers.CHATTER or gate.lets_through(talk, call):
                _act(talk, call)

    def _fail(self, incoming: Incoming, call: Call, turn: JobContext, error: Exception) -> None:
        with self._talk(turn, incoming) as talk:
            _note_in_group(talk, is_addressed=True)
            if _is_limited(talk, call):
                allowance.spend(talk.seat)
            faults.explain(talk, error)
            talk.answer_tap()


def _action_of(timer: Timer, now: float) -> Action:
    actions = routes.TIMERS[timer.kind]
    if now - (timer.due_at or now) > actions.late_after:
        return actions.when_late
    return actions.on_time


def _make_up_for_outage(db: Db, since: float, now: float) -> None:
    for rules in modes.ALL:
        rules.after_outage(db, since, now)


def _act(talk: Talk, call: Call) -> None:
    is_unasked = call.traceless or call.action in (groups.move, groups.overhear)
    _note_in_group(talk, is_addressed=not is_unasked)
    if _is_limited(talk, call) and not _take_allowance(talk):
        talk.answer_tap()
        return
    if talk.awaited and not call.traceless and not cancel_of(talk.awaited):
        talk.seat.remember(awaiting="")
    call.action(talk, *call.arguments)
    talk.answer_tap()


def _is_limited(talk: Talk, call: Call) -> bool:
    return call.is_limited and talk.seat.place.is_group and talk.seat.services.is_paced


def _take_allowance(talk: Talk) -> bool:
    """If there is none, it has told the member to wait."""
    if not (allowance.is_used_up(talk.seat) and talk.turn.is_short_of_calls()):
        allowance.spend(talk.seat)
        return True
    text = talk.texts.error("error-slow-down", seconds=allowance.SECONDS_FOR_EACH)
    if not talk.incoming.tap and allowance.take_telling(talk.seat):
        talk.refuse(text)
    else:
        talk.refuse_in_private(text)
    return False


def _note_in_group(talk: Talk, is_addressed: bool) -> None:
    if not talk.seat.place.is_group:
        return
    if talk.incoming.message:
        groups.count_message(talk)
    # The first to address us sets the group's language, so that it does not flip by speaker.
    if is_addressed and not talk.seat.chat.language:
        talk.seat.remember(language=talk.incoming.language)


def _drop(timer: Timer, turn: JobContext, error: Exception) -> None:
    """Nobody asked for anything just now, so nobody gets an apology."""
    log.error("The timer %s of chat %s failed", timer.kind, timer.chat_id, exc_info=error)
