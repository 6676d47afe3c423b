"""Bringing words into a list. The pages of a list are in `bot.chat.own_lists`."""
