"""What a player can do, one function an action. It knows no Telegram."""
