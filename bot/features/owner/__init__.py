"""Dealing with abuse: reports, removing what a player wrote, and bans."""

from bot.core.feature import Extra, Feature, Page, even_if_late
from bot.features.owner import handlers, reports

FEATURE = Feature(
    buttons=[
        handlers.REMOVE.route(handlers.remove),
        handlers.BAN.route(handlers.ban),
        handlers.UNBAN.route(handlers.unban),
        handlers.WAITING.route(handlers.show_waiting),
        handlers.DISMISS.route(handlers.dismiss),
    ],
    timers={reports.DIGEST: even_if_late(handlers.digest)},
    on_pages={Page.OWNERS_STATISTICS: lambda context: Extra(rows=[handlers.waiting_row(context)])},
    takes_reports=handlers.report,
)
