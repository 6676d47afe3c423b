"""The screens of a group's match. Its boards are in `bot.chat.modes.match`."""
