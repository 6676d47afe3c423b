"""What a button carries in place of a word or a category, which may be too long for it."""

import zlib


def short_code(text: str) -> str:
    """Short enough for a button, and still right after the list is edited."""
    return f"{zlib.crc32(text.encode()):08x}"
