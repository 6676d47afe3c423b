"""Updates in and replies out, each exactly in order and none lost. It knows no hangman."""
