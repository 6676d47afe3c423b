"""The screens of sets: homework, races, duels and daily cards."""
