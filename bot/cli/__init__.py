"""The `hangman` command."""
