"""Putting the bot together: settings, the list of features, and routing."""
