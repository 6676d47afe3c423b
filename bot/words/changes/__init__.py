"""What an import changes in a player's list, and how to take it back."""
