"""Workbooks and Word documents are zip archives. `reason` is the message of a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from bot.words.rows import UnreadableList


@contextmanager
def refusing_damage(reason: str) -> Iterator[None]:
    try:
        yield
    except (UnreadableList, MemoryError):
        raise
    except Exception as error:  # The libraries let through whatever zip, XML and they raise.
        raise UnreadableList(reason) from error


def members(data: bytes, megabytes: int, reason: str) -> Iterator[tuple[str, bytes]]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > megabytes << 20:
            raise UnreadableList(reason, most=megabytes)
        for part in archive.infolist():
            # Asking for the declared size keeps a part that lies about it from inflating whole.
            yield part.filename, archive.open(part).read(part.file_size + 1)
