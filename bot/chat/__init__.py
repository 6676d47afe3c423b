"""The bot as Telegram sees it: handlers, keyboards, and what each action says."""
