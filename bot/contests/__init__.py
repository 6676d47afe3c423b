"""A *contest* is the same words for several people, with one table of results."""
