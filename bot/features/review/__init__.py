"""`/review`: the solver goes through a finished game."""

from bot.core.chat.refusals import offering
from bot.core.feature import Command, Feature, Menu
from bot.features.review import handlers

FEATURE = Feature(
    commands={"review": Command(handlers.review, in_private=Menu.MORE, in_groups=Menu.MORE)},
    buttons=[handlers.REVIEW.route(handlers.review), handlers.PAGE.route(handlers.turn_page)],
    on_endings=handlers.offer,
    under_refusals={"error-nothing-to-review": offering("new")},
)
