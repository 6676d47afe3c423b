"""The ordinary game that `/new` deals, alone or in a group."""

from bot.core.feature import Feature
from bot.features.solo import handlers, service

FEATURE = Feature(modes={service.Classic(): handlers.ClassicScreens()})
