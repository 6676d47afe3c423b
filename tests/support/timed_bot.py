"""The bot with one more kind of timer, whose every run leaves a mark and a reply."""

from bot.chat import routes
from bot.chat.modes.screens import even_if_late
from bot.cli.commands import main


def count(talk, subject):
    talk.seat.remember(lives=(talk.seat.chat.lives or 0) + 1)
    talk.say("Time is up.")


if __name__ == "__main__":
    routes.TIMERS["count"] = even_if_late(count)
    main()
