"""`/privacy` and `/forget`: what is stored, a copy of it, and erasing it."""

from bot.core.feature import ONLY_EXPIRES, Command, Feature, Menu
from bot.features.privacy import handlers, service

FEATURE = Feature(
    commands={
        "privacy": Command(
            handlers.show,
            in_private=Menu.MORE,
            in_groups=Menu.MORE,
            has_link=True,
            is_about_own_data=True,
        ),
        "forget": Command(
            handlers.ask_to_forget,
            in_private=Menu.MORE,
            in_groups=Menu.MORE,
            is_about_own_data=True,
        ),
    },
    buttons=[handlers.DOWNLOAD.route(handlers.download), handlers.FORGET.route(handlers.forget)],
    timers={service.DOWNLOADED: ONLY_EXPIRES},
    slow_calls=[handlers.export_personal_data],
)
