"""What a check has found, and for anything amiss, what to do about it."""

from typing import NamedTuple

OK = "OK"
NOTE = "NOTE"
WARNING = "WARNING"
ERROR = "ERROR"


class Finding(NamedTuple):
    level: str
    """Only an `ERROR` is a problem, and fails the command."""
    subject: str
    text: str

    def __str__(self) -> str:
        return f"[{self.level}] {self.subject}: {self.text}"
