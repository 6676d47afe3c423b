"""`hangman doctor`. It writes to no database and takes no update, so the bot may be running."""
