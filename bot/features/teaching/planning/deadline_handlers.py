"""Choosing a deadline, for a plan or for homework that is set: a day and then an hour, or typed."""

import re
from datetime import date, datetime, time, timedelta

from bot.core.chat import time_zone
from bot.core.chat.button import Key, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.features.teaching import view
from bot.features.teaching.homework import buttons as homework_buttons
from bot.features.teaching.homework import handlers as homework_pages
from bot.features.teaching.homework import service as homework
from bot.features.teaching.homework.overview_handlers import class_name
from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.planning import buttons, dates, handlers, service
from bot.util.days import DAY, date_of_day
from bot.view import standings
from bot.view.markup import html

_DAYS_ON_OFFER = 8
_HOURS = [time(8), time(12), time(16), time(18), time(20), dates.END_OF_DAY]
_YEARS_AHEAD = 2
_OTHER_CLASSES_ON_OFFER = 3


def _current(context: ChatContext, target: str, token: str) -> float:
    """It also checks that the player may change it."""
    if target == "plan":
        return service.find(context, token).ends_at
    return homework.mine(context, token).ends_at


def _back(context: ChatContext, target: str, token: str) -> Key:
    if target == "plan":
        return buttons.SHOW(context.texts("button-back"), token)
    return homework_buttons.RESULTS(context.texts("button-back"), token, 0)


def _now(context: ChatContext) -> datetime:
    return datetime.fromtimestamp(context.now, context.zone)


def _at(context: ChatContext, day: date, hour: time) -> int:
    return int(datetime.combine(day, hour, context.zone).timestamp())


def begin(context: ChatContext, target: str, token: str) -> None:
    """An hour means nothing until her time zone is known."""
    _current(context, target, token)
    if not context.chat.time_zone:
        return time_zone.ask_in_place(context, buttons.DAYS("", target, token)["callback_data"])
    return show_days(context, target, token)


def show_days(context: ChatContext, target: str, token: str) -> None:
    texts = context.texts
    ends_at = _current(context, target, token)
    today = _now(context).date()
    days = [_day_key(context, target, token, today + timedelta(n)) for n in range(_DAYS_ON_OFFER)]
    last_row = [_back(context, target, token)]
    if ends_at:
        last_row.append(buttons.SET_DEADLINE(texts("homework-no-deadline"), target, token, 0))
    context.await_answer(f"deadline:{target}:{token}:")
    zone = time_zone.key(context, back=buttons.DAYS("", target, token))
    text = html(view.deadline(texts, ends_at, context.zone, context.now), texts("deadline-ask-day"))
    context.show(text, [*rows(days), [zone], last_row])


def _day_key(context: ChatContext, target: str, token: str, day: date, parts: str = "MMMEd") -> Key:
    label = view.day_name(context.texts, day, parts)
    return buttons.HOURS(label, target, token, (day - date_of_day(0)).days)


def show_hours(context: ChatContext, target: str, token: str, number: int) -> None:
    texts = context.texts
    _current(context, target, token)
    _check(context, number * DAY + 2 * DAY)
    day = date_of_day(number)
    keys = [
        buttons.SET_DEADLINE(f"{hour:%H:%M}", target, token, at)
        for hour in _HOURS
        if (at := _at(context, day, hour)) > context.now
    ]
    context.await_answer(f"deadline:{target}:{token}:{number}")
    question = texts("deadline-ask-hour", day=view.day_name(texts, day, "yMMMEd"))
    context.show(question, [*rows(keys, 3), [buttons.DAYS(texts("button-back"), target, token)]])


def _check(context: ChatContext, at: float) -> None:
    if at <= context.now:
        raise NotAllowed("error-deadline-past")
    if at > context.now + _YEARS_AHEAD * 366 * DAY:
        raise NotAllowed("error-deadline-far", years=_YEARS_AHEAD)


def set_deadline(context: ChatContext, target: str, token: str, at: int) -> None:
    _current(context, target, token)
    if at:
        _check(context, at)
    if target == "plan":
        return handlers.change(context, service.find(context, token)._replace(ends_at=at))
    homework.move_deadline(context, token, at)
    return _show_moved(context, homework.mine(context, token))


def _show_moved(context: ChatContext, work: Homework) -> None:
    """Each class has a deadline of its own, so she is offered to move the others' too."""
    texts = context.texts
    others = homework.set_together_with(context, work)
    unmoved = [each for each in others if each.is_open and each.ends_at != work.ends_at]
    names = {each.token: standings.label(class_name(context, each), 20) for each in unmoved}
    offers = [
        buttons.SET_DEADLINE(texts("button-move-too", name=name), "work", token, int(work.ends_at))
        for token, name in names.items()
    ]
    note = texts("deadline-moved")
    if names:
        note += " " + texts("deadline-not-moved", names=", ".join(names.values()))
    homework_pages.page(context, work.token, note=note, offers=offers[:_OTHER_CLASSES_ON_OFFER])


def take_typed(context: ChatContext, argument: str, text: str) -> None:
    target, token, picked_day = argument.split(":")
    _current(context, target, token)
    if picked_day:
        # She was asked for an hour, so 10.05 is no date.
        text = re.sub(r"^(\d\d?)[.-](\d\d)$", r"\1:\2", text.strip())
    reading = dates.read(text, context.texts, _now(context))
    # A number alone could be a day or an hour.
    if not reading or (text.strip().isdigit() and not picked_day):
        raise NotAllowed("error-date")
    days = reading.days
    if not days and picked_day:
        days = [date_of_day(int(picked_day))]
    if not reading.hours:
        return _take_days(context, target, token, days)
    moments = [_at(context, day, hour) for day in days for hour in reading.hours]
    moments = moments or [_next(context, hour) for hour in reading.hours]
    return _take_moments(context, target, token, moments)


def _next(context: ChatContext, hour: time) -> int:
    today = _now(context).date()
    if (at := _at(context, today, hour)) > context.now:
        return at
    return _at(context, today + timedelta(1), hour)


def _take_days(context: ChatContext, target: str, token: str, days: list[date]) -> None:
    _check(context, _at(context, max(days), dates.END_OF_DAY))
    if len(days) == 1:
        return show_hours(context, target, token, (days[0] - date_of_day(0)).days)
    ahead = [day for day in days if day >= _now(context).date()]
    return _ask_which(
        context, target, token, [_day_key(context, target, token, day, "yMMMEd") for day in ahead]
    )


def _take_moments(context: ChatContext, target: str, token: str, moments: list[int]) -> None:
    _check(context, max(moments))
    if len(moments) == 1:
        return set_deadline(context, target, token, moments[0])
    keys = [
        buttons.SET_DEADLINE(
            view.moment(context.texts, at, context.zone, context.now), target, token, at
        )
        for at in sorted(moments)
        if at > context.now
    ]
    return _ask_which(context, target, token, keys)


def _ask_which(context: ChatContext, target: str, token: str, keys: list[Key]) -> None:
    context.await_answer(context.awaited)
    back = buttons.DAYS(context.texts("button-back"), target, token)
    context.say(context.texts("deadline-which"), rows([*keys, back], 1))
