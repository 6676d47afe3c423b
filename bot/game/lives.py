"""The most lives that a game can have. The help of `hangman` names it without loading the rules."""

MAX_LIVES = 26
