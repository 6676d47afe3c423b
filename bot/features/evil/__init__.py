"""`/evil`: the bot changes its word to dodge each guess."""

from bot.core.chat import new_games
from bot.core.feature import Command, Feature, Menu
from bot.features.evil import handlers, service

FEATURE = Feature(
    modes={service.Evil(): handlers.EvilScreens()},
    commands={
        "evil": Command(
            new_games.starter_of("evil"),
            in_private=Menu.WAYS_TO_PLAY,
            in_groups=Menu.WAYS_TO_PLAY,
            has_link=True,
            starts_game=True,
        ),
    },
)
