"""Inline mode: a board in any chat, played by buttons alone."""

from bot.core.feature import Feature
from bot.core.people import UserData
from bot.features.inline import handlers, service

FEATURE = Feature(
    modes={service.Inline(): handlers.InlineScreens()},
    buttons=[handlers.FIRST_TAP.route(handlers.first_tap)],
    chores=[service.prune],
    user_data=UserData(tables={"inline_clues": "user_id"}),
    takes_inline_queries=handlers.offer,
)
