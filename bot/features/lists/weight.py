"""A guess at how costly a file is to read, made without unpacking it."""

import math
from io import BytesIO
from zipfile import ZipFile

_MAX_PARTS = 1000
"""Listing more would hold up the bot itself, since this runs outside a worker."""
_PART_MARK = b"PK\x01\x02"


def is_zipped(data: bytes, name: str) -> bool:
    """The name counts too, since an archive may have anything in front of it."""
    return data.startswith(b"PK") or name.lower().endswith((".xlsx", ".docx"))


def of_archive(data: bytes) -> float:
    """Its unpacked size, times how well it packs: harmful files repeat themselves far more than
    lists do. A file can be made to look light, so this must never be a reason to refuse one."""
    if data.count(_PART_MARK) > _MAX_PARTS:
        return math.inf
    try:
        with ZipFile(BytesIO(data)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
    except Exception:  # zipfile raises many kinds. The reader will name the damage.
        return len(data)
    return unpacked * unpacked / len(data)
