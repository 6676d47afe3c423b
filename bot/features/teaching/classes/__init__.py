"""A class: its teachers, its register, and joining it."""
