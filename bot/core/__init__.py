"""A game in a chat, and the types that features are made of. It names no feature."""
