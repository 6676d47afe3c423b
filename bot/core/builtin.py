"""The core's own commands, buttons and timers. They are three values only for the menus' order."""

from bot.core import allowance, cards, groups, own_data, shared_reply
from bot.core.chat import (
    first_words,
    keyboards,
    lesson_screens,
    new_games,
    playing,
    reporting,
    settings,
    slow_calls,
    time_zone,
)
from bot.core.chat.refusals import offering
from bot.core.feature import ONLY_EXPIRES, Command, Feature, Menu, Page, Question, even_if_late
from bot.core.queries import lists, marks
from bot.storage import showings, uploads

_EVERYWHERE = Menu.IN_TELEGRAM | Menu.HELP | Menu.WAYS_TO_PLAY
_FIRST_PAGES = Menu.IN_TELEGRAM | Menu.HELP

STARTING = Feature(
    commands={
        "start": Command(new_games.opened, with_text=new_games.opened),
        "new": Command(
            new_games.start, in_private=_EVERYWHERE, in_groups=_EVERYWHERE, starts_game=True
        ),
        "cancel": Command(playing.cancel_in_private),
    },
    buttons=[
        keyboards.START.route(new_games.start),
        keyboards.SWITCH.route(new_games.switch),
        keyboards.NATIVE_WORDS.route(new_games.take_offer),
        first_words.THEN_GAME.route(new_games.start_with_words),
        first_words.THEN_COMMAND.route(new_games.run_with_words),
        keyboards.COMMAND.route(new_games.tap_command),
        keyboards.CANCEL.route(playing.cancel),
        lesson_screens.NEXT.route(lesson_screens.go_on),
        lesson_screens.PAUSE.route(lesson_screens.pause),
    ],
    questions={first_words.QUESTION: Question(new_games.ask_for_words_again)},
    timers={
        shared_reply.OPEN: even_if_late(shared_reply.close),
        shared_reply.SHOWN: ONLY_EXPIRES,
        allowance.SPENT: ONLY_EXPIRES,
        allowance.TOLD: ONLY_EXPIRES,
    },
    slow_calls=[slow_calls.is_admin, slow_calls.pause, slow_calls.prepare],
    chores=[marks.prune, showings.prune, uploads.prune],
    user_data=own_data.USER_DATA,
    group_data=own_data.GROUP_DATA,
    dependent_rows=lists.ROWS,
    under_refusals={
        "error-no-game": offering("new"),
        "error-between-games": offering("new", "daily", "help"),
        "error-too-many-games": offering("new"),
        "error-already-tried": offering("new"),
        "error-tried-before-forget": offering("new"),
        "error-own-word": offering("new"),
        "error-list-gone": offering("new"),
        "error-set-gone": offering("new"),
        "error-unknown-command": offering("help"),
    },
    on_takedown=cards.take_down,
)

# Hints and giving up have buttons of their own, which name their game.
PLAYING = Feature(
    commands={
        "guess": Command(
            playing.guess,
            with_text=playing.guess,
            in_groups=Menu.IN_TELEGRAM,
            has_button=False,
            is_move=True,
        ),
        "hint": Command(
            playing.hint,
            in_private=Menu.HELP,
            in_groups=_FIRST_PAGES,
            has_button=False,
            is_move=True,
        ),
        "giveup": Command(
            playing.give_up, in_private=_FIRST_PAGES, in_groups=_FIRST_PAGES, has_button=False
        ),
    },
    buttons=[
        keyboards.LETTER.route(playing.tap_key),
        keyboards.LETTERS.route(playing.show_letters),
        keyboards.HINT.route(playing.hint),
        keyboards.QUIT.route(playing.ask_to_give_up),
        keyboards.GIVE_UP.route(playing.give_up),
        keyboards.LOWER.route(playing.play_lowered),
        keyboards.ACCEPT_CAPITALS.route(playing.accept_capitals),
        keyboards.REPORT.route(reporting.report_game),
    ],
)

SETTINGS = Feature(
    commands={
        "settings": Command(
            settings.overview,
            with_text=settings.overview,
            in_private=_FIRST_PAGES,
            in_groups=_FIRST_PAGES,
        ),
    },
    buttons=[
        settings.SET.route(settings.change),
        settings.PAGE.route(settings.turn_page),
        time_zone.OPEN.route(time_zone.ask_in_place),
        time_zone.CLOCK.route(time_zone.pick_clock),
        time_zone.PLACE.route(time_zone.pick_place),
    ],
    on_pages={Page.SETTINGS: time_zone.in_settings},
    timers={groups.ADMIN_CODE: ONLY_EXPIRES},
)
