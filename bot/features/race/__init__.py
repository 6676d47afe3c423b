"""`/race` and `/duel`: everyone plays the same words, live in a group or as a duel of two."""

from functools import partial

from bot.contests import service as contests
from bot.contests.handlers import ContestScreens, paced
from bot.core import items
from bot.core.chat.refusals import offering
from bot.core.feature import Command, Feature, Link, Menu, even_if_late
from bot.core.items import ItemKind
from bot.core.people import UserData
from bot.features.race import duel_handlers, duels, handlers, mode, queries, service
from bot.storage.db import Db

_LISTED = Menu.IN_TELEGRAM | Menu.WITH_FRIENDS


def _give_time_back(db: Db, since: float, now: float) -> None:
    service.give_time_back(db, since, now)
    duels.give_time_back(db, since, now)


FEATURE = Feature(
    modes={mode.Race(): ContestScreens(), mode.Duel(): ContestScreens()},
    commands={
        "race": Command(
            handlers.race_or_duel,
            with_text=handlers.race_or_duel,
            in_groups=_LISTED,
            has_link=True,
            starts_game=True,
            asks_for_words_of=duels.KIND,
        ),
        "duel": Command(
            duel_handlers.command_given,
            with_text=duel_handlers.command_given,
            in_private=_LISTED,
            has_link=True,
            asks_for_words_of=duels.KIND,
        ),
    },
    buttons=[
        handlers.BEGIN.route(handlers.begin),
        handlers.SET_LIST.route(handlers.take_offer),
        handlers.STOP.route(handlers.stop),
        handlers.REMATCH.route(handlers.rematch),
        duel_handlers.REMATCH.route(duel_handlers.rematch),
    ],
    links={
        "race": Link(handlers.join, exists=contests.exists),
        "classrace": Link(handlers.from_own_list),
        "duel": Link(duel_handlers.join, exists=contests.exists),
        duel_handlers.NEW_LINK: Link(duel_handlers.link_opened),
    },
    timers={
        service.UPDATE: even_if_late(handlers.update),
        service.CLOCK: even_if_late(handlers.update),
        service.RESUME: even_if_late(handlers.resume),
        service.DEAL: paced(service.DEAL, handlers.deal),
        service.RESULT: paced(service.RESULT, handlers.tell_result),
        duels.CLOCK: even_if_late(duels.finish_if_due),
        duels.RESULT: even_if_late(duel_handlers.tell_result),
    },
    chores=[partial(contests.prune, service.KIND), partial(contests.prune, duels.KIND)],
    user_data=UserData(tables={"duel_wins": "user_id"}, erase=queries.erase_wins_against),
    items={"classrace": ItemKind(items.find_list)},
    on_list_pages=handlers.on_list_page,
    under_refusals={
        "error-race-over": offering("new"),
        "error-duel-over": offering("duel"),
        "error-duel-taken": offering("duel"),
    },
    runs_races=handlers.show_in_room,
    on_blocked=service.leave_all,
    before_forget=service.leave_all,
    after_outage=_give_time_back,
)
