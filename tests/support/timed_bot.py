"""The bot with one more kind of timer, whose every run leaves a mark and a reply."""

from bot.app.features import FEATURES
from bot.cli.commands import main
from bot.core.feature import even_if_late


def count(context, subject):
    context.remember(context.chat._replace(lives=(context.chat.lives or 0) + 1))
    context.say("Time is up.")


if __name__ == "__main__":
    FEATURES.timers["count"] = even_if_late(count)
    main()
