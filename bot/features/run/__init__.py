"""`/run`: words that get harder, on one set of lives."""

from bot.core.chat import new_games
from bot.core.feature import Command, Feature, Menu, Page
from bot.core.people import UserData
from bot.features.run import handlers, service

FEATURE = Feature(
    modes={service.RunMode(): handlers.RunScreens()},
    commands={
        "run": Command(
            new_games.starter_of(service.MODE),
            in_private=Menu.IN_TELEGRAM | Menu.WAYS_TO_PLAY,
            has_link=True,
        ),
    },
    buttons=[handlers.WEEK.route(handlers.week), handlers.SHOW_NAME.route(handlers.show_name)],
    user_data=UserData(tables={"runs": "user_id", "run_bests": "user_id", "run_names": "user_id"}),
    on_pages={Page.OWN_STATISTICS: handlers.in_statistics},
)
