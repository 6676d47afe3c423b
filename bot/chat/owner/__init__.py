"""What the bot's owners get in chat: players' reports, and the figures."""
