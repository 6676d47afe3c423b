"""Text from outside, made safe to store and to show."""

import re


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def one_line(text: str) -> str:
    """Line breaks and tabs become spaces first, so that words do not run together."""
    return printable(" ".join(text.split()))


def cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most - 1]}…"


def for_a_cell(text: str) -> str:
    """A spreadsheet reads `_x0041_` as an escaped letter, unless its underscore is escaped too."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
