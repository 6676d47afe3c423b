"""Setting homework or a race: its words, its classes and its deadline."""
