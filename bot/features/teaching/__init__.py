"""`/classes` and `/homework`: a teacher's classes, the homework that she sets, and its results."""

from bot.core.chat.refusals import offering
from bot.core.context import GameContext
from bot.core.feature import Command, Feature, Link, Menu, Page, Question, even_if_late
from bot.core.items import ItemKind
from bot.core.people import UserData
from bot.features.teaching import forget_handlers, routes
from bot.features.teaching.classes import code_handlers, roster, roster_handlers
from bot.features.teaching.classes import handlers as class_pages
from bot.features.teaching.classes import pupil_handlers as joining
from bot.features.teaching.classes import service as classes
from bot.features.teaching.homework import (
    changes,
    doing,
    mode,
    notice_handlers,
    notices,
    overview_handlers,
    pupil_handlers,
)
from bot.features.teaching.homework import handlers as homework_pages
from bot.features.teaching.homework import queries as stored_homework
from bot.features.teaching.planning import choice_handlers, deadline_handlers
from bot.features.teaching.planning import queries as stored_plans
from bot.features.teaching.results import slow_calls

# A class's codes would let others in, and its pupils are other people.
_COPIED = {
    "set_words": """SELECT * FROM set_words WHERE token IN (SELECT token FROM sets
        WHERE owner_id = :user AND kind = 'homework') ORDER BY token, place""",
    "homework": """SELECT token, class_token, form, accents_count, time_zone, closed_at, reminded_at
        FROM homework JOIN sets USING (token) WHERE owner_id = :user""",
    "classes": """SELECT token, name, made_at, archived_at FROM classes WHERE token IN (
        SELECT class_token FROM teachers WHERE user_id = :user
        UNION SELECT class_token FROM pupils WHERE user_id = :user)""",
}


def _before_forget(context: GameContext) -> None:
    roster.leave_all(context)
    classes.leave_all(context)


FEATURE = Feature(
    modes={
        mode.OneTry(): pupil_handlers.OneTryScreens(),
        mode.Study(): pupil_handlers.StudyScreens(),
    },
    commands={
        "classes": Command(
            class_pages.overview,
            in_private=Menu.IN_TELEGRAM | Menu.HELP,
            private_only=True,
            has_link=True,
        ),
        "homework": Command(
            overview_handlers.overview,
            in_private=Menu.IN_TELEGRAM | Menu.WAYS_TO_PLAY,
            private_only=True,
            has_link=True,
        ),
    },
    buttons=routes.ALL,
    links={
        classes.KIND: Link(joining.opened, sponsor=classes.sponsor, asks_for_name=True),
        stored_homework.KIND: Link(pupil_handlers.welcome, sponsor=doing.teacher_of),
    },
    questions={
        "class": Question(class_pages.take_name),
        "register": Question(roster_handlers.take_names, refuses_files="error-register-file"),
        "join": Question(joining.take_name),
        "pupil-rename": Question(roster_handlers.take_name),
        "pupil": Question(pupil_handlers.take_name),
        "deadline": Question(deadline_handlers.take_typed),
    },
    timers={
        changes.DEADLINE: even_if_late(homework_pages.tell_of_deadline),
        notices.ALL_DONE: even_if_late(homework_pages.tell_all_done),
        notices.ANNOUNCE: even_if_late(notice_handlers.announce),
        notices.MOVED: even_if_late(notice_handlers.tell_of_move),
        notices.REMINDER: even_if_late(notice_handlers.remind_of_deadline),
    },
    slow_calls=[
        slow_calls.find_behind,
        slow_calls.find_missed,
        slow_calls.export_gradebook,
        slow_calls.export_results,
        code_handlers.export_codes,
    ],
    chores=[stored_plans.prune],
    user_data=UserData(
        tables=dict.fromkeys(["teachers", "pupils", "earlier_tries", "plans"], "user_id"),
        also_copied=_COPIED,
    ),
    dependent_rows=stored_homework.ROWS,
    items={
        classes.KIND: ItemKind(classes.find_item, classes.take_down),
        stored_homework.KIND: ItemKind(changes.find_item, changes.take_down),
    },
    on_list_pages=choice_handlers.on_list_page,
    on_pages={Page.FORGET: forget_handlers.warnings},
    under_refusals={
        "error-too-much-homework": offering("homework"),
        "error-too-many-classes": offering("classes"),
        "error-not-in-class": offering("classes"),
        "error-name-has-code": joining.under_own_name,
    },
    on_blocked=roster.note_blocked,
    on_takedown=changes.follow_takedown,
    needs_visitor=lambda context: bool(roster.attended(context) or classes.taught(context)),
    before_forget=_before_forget,
)
