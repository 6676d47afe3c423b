"""One cell at a time: what its text looks like, and how a word or a clue is cleaned."""
