"""`/match`: a group takes turns at one board. The rules are in `game/match.py`."""

from functools import partial

from bot.core.feature import (
    ONLY_EXPIRES,
    Command,
    Feature,
    Link,
    Menu,
    Question,
    TimerAction,
    even_if_late,
)
from bot.core.people import GroupData, UserData
from bot.features.match import buttons, handlers, mode, queries, screens, service, setter

_LISTED = Menu.IN_TELEGRAM | Menu.HELP | Menu.WITH_FRIENDS

FEATURE = Feature(
    modes={mode.MatchWord(): screens.MatchScreens()},
    commands={
        "match": Command(
            handlers.command_given,
            with_text=handlers.command_given,
            in_groups=_LISTED,
            has_link=True,
            starts_game=True,
        ),
    },
    buttons=[
        buttons.JOIN.route(handlers.join),
        buttons.LEAVE.route(handlers.leave),
        buttons.SET_CLOCK.route(partial(handlers.set_option, option="seconds")),
        buttons.SET_OWN_WORDS.route(partial(handlers.set_option, option="own_words")),
        buttons.SET_SIZE.route(partial(handlers.set_option, option="words")),
        buttons.SET_LIST.route(handlers.take_offer),
        buttons.BEGIN.route(handlers.begin),
        buttons.END.route(handlers.stop),
        buttons.CONFIRM_WORD.route(setter.confirm),
        buttons.PASS.route(setter.leave_it_to_the_bot),
        buttons.REMATCH.route(handlers.rematch),
        buttons.INSTEAD_OF_GAME.route(handlers.rematch),
    ],
    links={"setword": Link(setter.ask)},
    questions={
        setter.QUESTION: Question(setter.take, cancel=setter.cancel, repeat=setter.ask_again)
    },
    timers={
        service.CLOCK: TimerAction(handlers.time_out, handlers.time_out_late, late_after=300),
        service.UPDATE: even_if_late(handlers.update),
        service.GONE: even_if_late(handlers.drop),
        service.ASK: even_if_late(setter.ask_or_stop_asking),
        handlers.SURE: ONLY_EXPIRES,
    },
    slow_calls=[handlers.member_status],
    chores=[queries.prune],
    user_data=UserData(tables={"match_players": "user_id"}),
    group_data=GroupData(tables={"matches": ("chat_id", "thread_id")}),
    on_member_left=service.note_gone,
    before_forget=service.before_forgetting,
    after_upgrade=handlers.after_upgrade,
)
