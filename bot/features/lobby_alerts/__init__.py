"""One private message when a group next opens a lobby."""

from bot.core.feature import Feature, Link, Page
from bot.core.people import GroupData, UserData
from bot.features.lobby_alerts import handlers

FEATURE = Feature(
    buttons=[handlers.WATCH.route(handlers.toggle)],
    links={handlers.LINK: Link(handlers.explain)},
    user_data=UserData(tables={"lobby_watchers": "user_id"}),
    group_data=GroupData(tables={"lobby_watchers": ("chat_id", "user_id")}),
    on_pages={Page.LOBBY: handlers.offer},
    on_lobby_open=handlers.announce,
)
