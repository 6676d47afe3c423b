"""`/practice`: lost words come back until they are learned."""

from bot.core.chat import new_games
from bot.core.feature import Command, Feature, Menu
from bot.core.people import UserData
from bot.features.learning import handlers, queries, service

FEATURE = Feature(
    modes={service.Practice(): handlers.PracticeScreens()},
    commands={
        "practice": Command(
            new_games.starter_of("practice"), in_private=Menu.WAYS_TO_PLAY, has_link=True
        ),
    },
    user_data=UserData(
        tables={"practice": "user_id"}, erase=queries.erase_words_by, dealt_from=["practice"]
    ),
    on_game_end=service.add_if_lost,
    on_takedown=queries.take_down,
)
