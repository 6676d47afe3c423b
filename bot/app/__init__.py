"""Putting the bot together: its settings, its features, and the way from an update to its handler."""
