"""The list of features. It is the only shared code that names them."""

from bot.contests.feature import CONTESTS
from bot.core import builtin
from bot.core.feature import Features
from bot.features import (
    challenges,
    daily,
    evil,
    inline,
    learning,
    lists,
    lobby_alerts,
    match,
    menu,
    owner,
    privacy,
    race,
    review,
    run,
    solo,
    stats,
    teaching,
)

# Menus have the commands in this order, and the features hear of a game in it.
FEATURES = Features(
    [
        builtin.STARTING,
        CONTESTS,
        solo.FEATURE,
        daily.FEATURE,
        run.FEATURE,
        evil.FEATURE,
        learning.FEATURE,
        match.FEATURE,
        race.FEATURE,
        challenges.FEATURE,
        teaching.FEATURE,
        inline.FEATURE,
        lobby_alerts.FEATURE,
        builtin.PLAYING,
        review.FEATURE,
        lists.FEATURE,
        stats.FEATURE,
        builtin.SETTINGS,
        privacy.FEATURE,
        owner.FEATURE,
        menu.FEATURE,
    ]
)
