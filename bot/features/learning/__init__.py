"""`/learn` and `/practice`: lessons on a list, and on the words that a player has lost."""

from bot.core.chat import new_games
from bot.core.feature import Command, Feature, Menu
from bot.features.learning import handlers, mode, service

FEATURE = Feature(
    modes={mode.Learn(): handlers.LearnScreens(), mode.Practice(): handlers.PracticeScreens()},
    commands={
        "learn": Command(
            handlers.overview,
            in_private=Menu.IN_TELEGRAM | Menu.HELP,
            private_only=True,
            has_link=True,
        ),
        "practice": Command(
            new_games.starter_of(service.PRACTICE), in_private=Menu.WAYS_TO_PLAY, has_link=True
        ),
    },
    buttons=[
        handlers.OVERVIEW.route(handlers.turn_page),
        handlers.SHIPPED.route(handlers.show_shipped),
        handlers.STOP.route(handlers.stop),
    ],
    in_reminder=handlers.in_reminder,
    on_game_end=service.count_game,
)
