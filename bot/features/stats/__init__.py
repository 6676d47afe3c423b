"""`/stats` and `/top`: records, badges, leaders, and the owner's figures."""

from bot.core.feature import Command, Feature, Menu
from bot.core.people import GroupData, UserData
from bot.features.stats import activity, badges, handlers, service
from bot.storage import erasures
from bot.storage.erasures import Rows

_LISTED = Menu.IN_TELEGRAM | Menu.HELP

FEATURE = Feature(
    commands={
        "top": Command(handlers.top, in_groups=_LISTED),
        "stats": Command(handlers.stats, in_private=_LISTED, in_groups=_LISTED),
    },
    buttons=[handlers.OWN_STATS.route(handlers.own_stats)],
    slow_calls=[handlers.read_usage],
    user_data=UserData(
        tables={
            "records": "chat_id",
            "progress": "user_id",
            "solved_words": "user_id",
            "activity": "chat_id",
        }
    ),
    group_data=GroupData(tables={"records": ("chat_id", "mode")}, move=activity.move_group),
    dependent_rows=[Rows(erasures.LIST, "solved_words", "list_key", "user_id, category, word")],
    on_endings=handlers.praise,
    on_active=service.note_activity,
    on_game_end=service.count_game,
    on_pruned=service.count_pruned,
    before_pruning=badges.preserve,
)
