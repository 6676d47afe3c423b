"""The rules: pure, frozen, and ignorant of any chat, file or database."""
