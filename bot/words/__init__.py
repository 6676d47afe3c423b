"""Word lists: reading them as people keep them, and drawing words from them."""
