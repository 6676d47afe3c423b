"""Hangman as delivery sees it: each update and each timer becomes a job."""

import logging
from dataclasses import dataclass
from functools import partial

from telegram import Bot

from bot.app import gate, profile, routing
from bot.app.routing import Call, Event, Router
from bot.core import allowance, groups, pruning, visiting
from bot.core.chat import hearing, playing, refusals
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.identity import Identity
from bot.core.chat.incoming import Incoming, narrow
from bot.core.chat.slow_calls import Tools
from bot.core.context import Player, Services
from bot.core.feature import Features, TextHandler
from bot.core.queries.games import NOBODY, Place
from bot.delivery import chores
from bot.delivery.job import Application, Job, JobContext
from bot.delivery.updates import Update
from bot.storage import erasures
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.storage.timers import Timer
from bot.util import languages

log = logging.getLogger(__name__)


def build(bot: Bot, services: Services, keep_games_days: int | None) -> Application:
    jobs = _Jobs(bot, services)
    features = services.features
    tools = Tools(bot, services)
    return Application(
        route=jobs.for_update,
        update_types=list(Update.model_fields),
        slow_calls={name: partial(each.run, tools) for name, each in features.slow_calls.items()},
        on_moved=jobs.for_upgrade,
        chores=partial(chores.run_each, _chores(services, keep_games_days)),
        erase_some=partial(
            erasures.step, [rows for each in features for rows in each.dependent_rows]
        ),
        introduce=partial(profile.introduce, bot, features),
        on_timer=jobs.for_timer,
        on_outage=partial(_make_up_for_outage, features),
        on_blocked=jobs.for_block,
        serves_browsers=bool(services.web_url),
    )


def _chores(services: Services, keep_games_days: int | None) -> list[chores.Chore]:
    found = [chore for feature in services.features for chore in feature.chores]
    found.append(partial(pruning.erase_forgotten_words, services))
    if not services.is_trial:
        found.append(partial(visiting.erase_absent, services))
    if keep_games_days:
        found.append(partial(pruning.step, services, keep_games_days))
    return found


@dataclass
class _Jobs:
    bot: Bot
    services: Services
    _router: Router | None = None

    @property
    def router(self) -> Router:
        """The bot knows its own name only once it has reached Telegram."""
        if not (self._router and self._router.me.username):
            me = Identity.of(self.bot, self.services.web_url)
            self._router = Router(self.services.features, me)
        return self._router

    def for_update(self, update: Update) -> Job | None:
        incoming = narrow(update)
        if incoming and (call := self.router.route(update, incoming.place)):
            return self._job(incoming, call)
        return None

    def for_upgrade(self, old: int, new: int) -> Job:
        incoming = Incoming(Place(old), Player(NOBODY, ""), languages.DEFAULT)
        return self._job(incoming, routing.upgrade(old, new))

    def for_block(self, user_id: int) -> Job:
        incoming = Incoming(Place(user_id), Player(user_id, ""), languages.DEFAULT)
        return self._job(incoming, routing.BLOCKED)

    def for_timer(self, timer: Timer) -> Job:
        return Job(queue_of(timer.chat_id), partial(self._run_timer, timer), partial(_drop, timer))

    def _run_timer(self, timer: Timer, job: JobContext) -> None:
        place = Place(timer.chat_id, timer.thread_id)
        player = Player(NOBODY, "")
        if place.is_private:
            player = Player(place.chat_id, "")
        context = self._context(job, Incoming(place, player, timer.language))
        if gate.lets_timer_through(context):
            _action_of(context, timer)(context, timer.subject)

    def _job(self, incoming: Incoming, call: Call) -> Job:
        queue = queue_of(incoming.place.chat_id, incoming.place.inline_id)
        play = partial(self._play, incoming, call)
        fail = partial(self._fail, incoming, call)
        if call.event is Event.OVERHEARD:
            return Job(queue, play, fail, is_only_talk=partial(self._is_only_talk, incoming, call))
        return Job(queue, play, fail, call.is_traceless)

    def _context(self, job: JobContext, incoming: Incoming) -> ChatContext:
        return ChatContext(job, incoming, self.services, self.router.me)

    def _is_only_talk(self, incoming: Incoming, call: Call, job: JobContext) -> bool:
        return hearing.is_only_talk(self._context(job, incoming), call.text)

    def _play(self, incoming: Incoming, call: Call, job: JobContext) -> None:
        context = self._context(job, incoming)
        if call.event is Event.CHATTER or gate.lets_through(context, call):
            _act(context, call)

    def _fail(self, incoming: Incoming, call: Call, job: JobContext, error: Exception) -> None:
        context = self._context(job, incoming)
        _note_in_group(context, is_addressed=True)
        if _is_limited(context, call):
            allowance.spend(context)
        refusals.explain(context, error)
        context.answer_tap()


def _action_of(context: ChatContext, timer: Timer) -> TextHandler:
    actions = context.features.timers[timer.kind]
    if context.now - (timer.due_at or context.now) > actions.late_after:
        return actions.when_late
    return actions.on_time


def _make_up_for_outage(features: Features, db: Db, since: float, now: float) -> None:
    for feature in features:
        feature.after_outage(db, since, now)


def _act(context: ChatContext, call: Call) -> None:
    is_unasked = call.is_traceless or call.event in (Event.UPGRADE, Event.OVERHEARD)
    _note_in_group(context, is_addressed=not is_unasked)
    if not _is_limited(context, call) or _take_allowance(context):
        _close_question(context, call)
        call.run(context)
    context.answer_tap()


def _close_question(context: ChatContext, call: Call) -> None:
    if not context.awaited or call.is_traceless:
        return
    found = playing.open_question(context)
    if not (found and found[0].cancel):
        context.await_answer("")


def _is_limited(context: ChatContext, call: Call) -> bool:
    return call.is_limited and context.place.is_group and context.services.is_paced


def _take_allowance(context: ChatContext) -> bool:
    """If there is none, it has told the member to wait."""
    if not (allowance.is_used_up(context) and context.job.is_short_of_calls()):
        allowance.spend(context)
        return True
    text = context.texts.error("error-slow-down", seconds=allowance.SECONDS_FOR_EACH)
    if not context.incoming.tap and allowance.take_telling(context):
        context.refuse(text)
    else:
        context.refuse_in_private(text)
    return False


def _note_in_group(context: ChatContext, is_addressed: bool) -> None:
    if not context.place.is_group:
        return
    if context.incoming.message:
        groups.count_message(context)
    # The first to address us sets the group's language, so that it does not flip by speaker.
    if is_addressed and not context.chat.language:
        context.remember(context.chat._replace(language=context.incoming.language))


def _drop(timer: Timer, job: JobContext, error: Exception) -> None:
    """Nobody asked for anything just now, so nobody gets an apology."""
    log.error("The timer %s of chat %s failed", timer.kind, timer.chat_id, exc_info=error)
