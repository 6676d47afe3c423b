"""What the core says in Telegram, and the means of saying it."""
