"""The Bot API test server, and the means to talk to the bot through it."""
