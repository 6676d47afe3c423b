"""The lists that are files: the owner's, which may be edited at any time, and the shipped ones."""

import logging
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

from bot.game.dictionary import Dictionary
from bot.util import languages
from bot.words.collector import Problem
from bot.words.parts import ENCODING_DOUBT
from bot.words.reader import read_file
from bot.words.rows import UnreadableList
from bot.words.shipped import CHECKOUT_WORDS, LISTS, path_of

log = logging.getLogger(__name__)

MAIN = "main"


def owners_list(data_folder: Path) -> Path:
    """An upgrade replaces an installed package, so nothing of the owner's may lie in it."""
    if path_of(languages.DEFAULT) == CHECKOUT_WORDS:
        return CHECKOUT_WORDS
    return data_folder / CHECKOUT_WORDS.name


def is_installed(path: Path) -> bool:
    """Whether it is one of the lists that an upgrade replaces."""
    is_checkout = path_of(languages.DEFAULT) == CHECKOUT_WORDS
    return not is_checkout and path.resolve().is_relative_to(LISTS.resolve())


def in_play(path: Path, stand_in: Path | None) -> Path:
    if stand_in and not os.path.lexists(path):
        return stand_in
    return path


SHIPPED = {code: path_of(code) for code in languages.ALL if path_of(code).exists()}
BASIC = "basic-"
"""Before a language's code, it makes the key of that language's list for beginners."""
ALL_SHIPPED = SHIPPED | {
    BASIC + code: path for code in SHIPPED if (path := LISTS / "basic" / f"{code}.md").exists()
}


def load(path: Path, warn: Callable[[Problem], None]) -> Dictionary:
    """The good words of a file. Raises `UnreadableList` if there is none."""
    reading = read_file(path)
    if not reading.entries:
        raise UnreadableList("reading-empty-file", path=str(path))
    for problem in reading.problems:
        warn(problem)
    for doubt in reading.doubts:
        if doubt.reason == ENCODING_DOUBT:
            advice = "If any letters look wrong, save it as UTF-8."
            log.warning("%s was read as %s. %s", path, doubt.details["encoding"], advice)
    if any(doubt.reason != ENCODING_DOUBT for doubt in reading.doubts):
        log.warning("%s may be misread. `hangman words check` says how, and what to do.", path)
    dictionary = Dictionary(reading.entries)
    dictionary.by_text = {entry.text: entry for entry in reading.entries}
    return dictionary


@cache
def _shipped(path: Path) -> Dictionary:
    """They are read once in a process. A test holds them free of problems."""
    return load(path, lambda problem: None)


class _Lists(Mapping[str, Dictionary]):
    """A shipped list is read when it is first needed, since most bots play few of them."""

    def __init__(self, main: Dictionary, shipped_keys: list[str]) -> None:
        self.main = main
        self._keys = [MAIN, *shipped_keys]

    def __getitem__(self, key: str) -> Dictionary:
        if key not in self:
            raise KeyError(key)
        if key == MAIN:
            return self.main
        return _shipped(ALL_SHIPPED[key])

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class FileLists:
    def __init__(
        self, path: Path, warn: Callable[[Problem], None], stand_in: Path | None = None
    ) -> None:
        """`stand_in` is played while there is no file at `path`."""
        self._path = path
        self._stand_in = stand_in
        self._warn = warn
        self._loading = threading.Lock()
        self._stamp = self._look()
        main = load(self.path, warn)
        # The owner's copy of the stand-in takes its place, and is not offered beside it.
        others = {key: each for key, each in ALL_SHIPPED.items() if each != stand_in}
        self.lists = _Lists(main, [key for key in others if not others[key].samefile(self.path)])

    def language_of(self, key: str) -> str:
        """A list's code, for which no shipped list has to be read."""
        if key == MAIN:
            return self.lists.main.alphabet.name
        return key.removeprefix(BASIC)

    @property
    def path(self) -> Path:
        return in_play(self._path, self._stand_in)

    @property
    def edited(self) -> bool:
        return self._look() != self._stamp

    def refresh(self) -> None:
        """Rereads the main list if it was edited. If that raises, the last good list stays."""
        with self._loading:
            if (stamp := self._look()) == self._stamp:
                return
            try:
                self.lists.main = load(self.path, self._warn)
            finally:
                self._stamp = stamp

    def _look(self) -> tuple[int, ...]:
        try:
            found = self.path.stat()
        except OSError:
            return ()
        return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
