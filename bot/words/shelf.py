"""The lists that are files: the owner's, which may be edited at any time, and the shipped ones."""

import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bot import languages
from bot.words.dictionary import Dictionary
from bot.words.reader import Problem, UnreadableList, read_file

MAIN = "main"
_LISTS = Path(__file__).with_name("lists")
_CHECKOUT_WORDS = Path(__file__).parents[2] / "words.md"


def _path_of(code: str) -> Path:
    path = _LISTS / f"{code}.md"
    # A built package holds a copy of words.md among its lists, and a checkout does not.
    if code == languages.DEFAULT and not path.exists():
        return _CHECKOUT_WORDS
    return path


SHIPPED = {code: _path_of(code) for code in languages.ALL if _path_of(code).exists()}
BASIC = "basic-"
"""Before a language's code, it makes the key of that language's list for beginners."""
ALL_SHIPPED = SHIPPED | {
    BASIC + code: path for code in SHIPPED if (path := _LISTS / "basic" / f"{code}.md").exists()
}


def load(path: Path, warn: Callable[[Problem], None]) -> Dictionary:
    """The good words of a file. Raises `UnreadableList` if there is none."""
    reading = read_file(path)
    if not reading.entries:
        raise UnreadableList("reading-empty-file", path=str(path))
    for problem in reading.problems:
        warn(problem)
    dictionary = Dictionary(reading.entries)
    dictionary.index()
    return dictionary


@cache
def _shipped(path: Path) -> Dictionary:
    """They are read once in a process. A test holds them free of problems."""
    return load(path, lambda problem: None)


class Shelf:
    def __init__(self, path: Path, warn: Callable[[Problem], None]) -> None:
        self.path = path
        self._warn = warn
        self._loading = threading.Lock()
        self._stamp = self._look()
        self.lists = {MAIN: load(path, warn)}
        for key, shipped in ALL_SHIPPED.items():
            if not shipped.samefile(path):
                self.lists[key] = _shipped(shipped)

    @property
    def edited(self) -> bool:
        return self._look() != self._stamp

    def refresh(self) -> None:
        """Rereads the main list if it was edited. If that raises, the last good list stays."""
        with self._loading:
            stamp = self._look()
            try:
                self._reload(stamp)
            finally:
                self._stamp = stamp

    def _reload(self, stamp: tuple[int, ...]) -> None:
        if stamp != self._stamp:
            self.lists[MAIN] = load(self.path, self._warn)

    def _look(self) -> tuple[int, ...]:
        try:
            found = self.path.stat()
        except OSError:
            return ()
        return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
