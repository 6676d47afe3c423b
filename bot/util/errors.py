"""The one kind of error that ends the program in words rather than with a traceback."""


class OwnerError(Exception):
    """Something that whoever runs the bot must mend. Its message says what, and holds no secret."""
