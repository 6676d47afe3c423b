"""`/help`: the menu that leads to everything."""

from bot.core.feature import Command, Feature, Menu
from bot.features.menu import handlers

FEATURE = Feature(
    commands={
        "help": Command(
            handlers.show, in_private=Menu.TELEGRAMS, in_groups=Menu.TELEGRAMS, has_link=True
        ),
    },
    buttons=[handlers.PAGE.route(handlers.turn_page)],
)
