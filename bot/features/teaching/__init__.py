"""`/homework`: a teacher sets words from her list, and sees her class's results."""

from bot.core.chat.refusals import offering
from bot.core.feature import Command, Feature, Link, Menu, Question, even_if_late
from bot.core.items import ItemKind
from bot.core.people import UserData
from bot.features.teaching import assigning, buttons, handlers, pupils, service

FEATURE = Feature(
    modes={service.Homework(): pupils.HomeworkScreens()},
    commands={
        "homework": Command(
            handlers.overview,
            in_private=Menu.IN_TELEGRAM | Menu.WAYS_TO_PLAY,
            private_only=True,
            has_link=True,
        ),
    },
    buttons=[
        buttons.ASSIGN.route(assigning.begin),
        buttons.PLAN.route(assigning.show),
        buttons.SCOPE.route(assigning.show_categories),
        buttons.CREATE.route(assigning.create),
        buttons.ASSIGNMENTS.route(handlers.turn_page),
        buttons.RESULTS.route(handlers.page),
        buttons.LINK.route(handlers.send_link),
        buttons.DOWNLOAD.route(handlers.download),
        buttons.SET_AGAIN.route(handlers.set_again),
        buttons.SET_OPEN.route(handlers.set_state),
        buttons.ASK_TO_DELETE.route(handlers.ask_to_delete),
        buttons.DELETE.route(handlers.delete),
        buttons.OPEN_AS_PUPIL.route(pupils.welcome),
        buttons.GIVE_NAME.route(pupils.ask_name),
        buttons.BEGIN.route(pupils.begin),
        buttons.REPORT.route(pupils.report),
    ],
    links={"homework": Link(pupils.welcome, sponsor=service.teacher_of)},
    questions={"pupil": Question(pupils.take_name)},
    timers={
        service.DEADLINE: even_if_late(handlers.summary),
        service.REMINDER: even_if_late(pupils.remind),
    },
    slow_calls=[handlers.export_results],
    user_data=UserData(
        also_copied={
            "set_words": """SELECT * FROM set_words WHERE token IN (SELECT token FROM sets
                WHERE owner_id = :user AND kind = 'homework') ORDER BY token, place""",
        }
    ),
    items={"homework": ItemKind(service.find_item, service.take_down)},
    on_list_pages=assigning.on_list_page,
    under_refusals={"error-too-much-homework": offering("homework")},
)
