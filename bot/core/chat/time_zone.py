"""Asking for a chat's time zone. Any screen can lead here, and is come back to.

    time_zone.key(context, back=MY_SCREEN("", 7))    # "Time zone: UTC+3"

`back` is a key of the screen to return to. Its data travels in ours, and may have 51 bytes.
"""

from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.core import rights, zones
from bot.core.chat import settings
from bot.core.chat.button import PRIMARY, AnyText, Button, Key, Keyboard, Tap, Where, rows, ticked
from bot.core.chat.chat_context import ChatContext
from bot.core.context import AdminsOnly, NotAllowed
from bot.core.feature import Extra
from bot.util.days import offset_name

# The last field of each is the data of the key that leads back. The first of two is a zone's code.
OPEN = Button[AnyText]("tz", Where.ANY_CHAT)
CLOCK = Button[str, AnyText]("tzc", Where.ANY_CHAT)
PLACE = Button[str, AnyText]("tzp", Where.ANY_CHAT)


def key(context: ChatContext, back: Key) -> Key:
    """It asks in place of the message that it is on."""
    label = context.texts("button-zone", zone=offset_name(context.now, context.zone))
    return OPEN(label, back["callback_data"])


def in_settings(context: ChatContext) -> Extra:
    return Extra(rows=[[key(context, back=settings.PAGE("", "main", 0))]])


def ask(context: ChatContext, back: Key) -> None:
    """In a new message, for a screen that should stay, such as an ending."""
    context.say(*_question(context, back["callback_data"]))


def ask_in_place(context: ChatContext, back: str) -> None:
    _way_back(context, back)
    context.show(*_question(context, back))


def _question(context: ChatContext, back: str) -> tuple[str, Keyboard]:
    if not rights.may_pick_words(context):
        raise AdminsOnly("error-admins-only")
    clocks = [
        ticked(CLOCK(clock, zones.code_of(zone), back), zone.key == context.chat.time_zone)
        for clock, zone in zones.by_clock(context).items()
    ]
    way_back = {"text": context.texts("button-back"), "callback_data": back}
    return context.texts("zone-question"), [*rows(clocks, 5), [way_back]]


def pick_clock(context: ChatContext, code: str, back: str) -> None:
    """The likeliest zone holds at once. Others with that time are offered if they differ later."""
    _way_back(context, back)
    _save(context, code)
    alike = zones.alike(context)
    if len(alike) == 1:
        return _go_back(context, back)
    places = [_place(context, zone, back) for zone in alike]
    done = {"text": context.texts("button-zone-done"), "callback_data": back} | PRIMARY
    text = context.texts("zone-places", time=zones.clock_of(context.zone, context.now))
    return context.show(text, [*rows(places, 1), [done]], is_done=True)


def _place(context: ChatContext, zone: ZoneInfo, back: str) -> Key:
    label = get_timezone_location(zone, context.texts.language, return_city=True)
    if not zones.changes_clocks(zone, context.now):
        label = context.texts("zone-steady", city=label)
    return ticked(PLACE(label, zones.code_of(zone), back), zone.key == context.chat.time_zone)


def pick_place(context: ChatContext, code: str, back: str) -> None:
    _save(context, code)
    _go_back(context, back)


def _save(context: ChatContext, code: str) -> None:
    zones.choose(context, code)
    context.toast = context.texts("saved")


def _go_back(context: ChatContext, back: str) -> None:
    """As if that key were tapped."""
    _way_back(context, back).run(context)


def _way_back(context: ChatContext, back: str) -> Tap:
    """Refuses forged data. A group limits taps that start games, so none may hide here."""
    tap = context.features.buttons.find(back, context.place)
    if not tap or (context.place.is_group and context.features.starts_game(back, context.place)):
        raise NotAllowed("error-outdated")
    return tap
