"""Hangman for Telegram and the terminal."""
