"""Text from outside, made safe to store and to show."""


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def one_line(text: str) -> str:
    """Line breaks and tabs become spaces first, so that words do not run together."""
    return printable(" ".join(text.split()))
