"""Takes updates and sends replies, in order and without losing any. It knows no hangman."""
