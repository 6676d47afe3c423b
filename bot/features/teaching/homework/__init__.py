"""Homework once it is set: doing it, its page, and what the bot says of it by itself."""
