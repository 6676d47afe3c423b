"""Results into text, in three languages."""
