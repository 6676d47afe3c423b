"""`/help`: the menu that leads to everything."""

from bot.core.feature import Command, Feature, Menu
from bot.features.menu import handlers

FEATURE = Feature(
    commands={
        "help": Command(
            handlers.show, in_private=Menu.IN_TELEGRAM, in_groups=Menu.IN_TELEGRAM, has_link=True
        ),
    },
    buttons=[handlers.PAGE.route(handlers.turn_page)],
)
