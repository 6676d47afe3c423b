"""Every list that can be played, by key: the files and the players' own."""

import pickle
import threading
from contextlib import AbstractContextManager
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache

from bot.core.queries import lists
from bot.core.queries.lists import OwnList
from bot.game.dictionary import Dictionary
from bot.game.packed import PackedEntries
from bot.storage.database import Database
from bot.storage.db import Db
from bot.words.file_lists import MAIN, FileLists

MAX_BYTES = 120 * 2**20
"""Of players' lists, measured as pickles. That is about 300 lists of 5,000 short entries."""
SMALL = 60
"""A list of so few words is loaded and studied within a move: a slow call would cost more."""
_MIN_BYTES = 60_000
"""What even a short list counts as, so that at most about 2,000 are kept."""


class _Kept(NamedTuple):
    dictionary: Dictionary
    size: int


class Library:
    def __init__(self, files: FileLists, database: Database | None = None) -> None:
        self.files = files
        self._database = database
        self._own: LRUCache[str, _Kept] = LRUCache(MAX_BYTES, getsizeof=attrgetter("size"))
        self._lock = threading.Lock()

    def find(self, db: Db, key: str) -> Dictionary | None:
        """Loads a player's list on the spot. Within a move, use `GameContext.dictionary`."""
        if key in self.files.lists:
            return self.files.lists[key]
        own = lists.find(db, key)
        if not own:
            return None
        if found := self.in_memory(own):
            return found
        dictionary = Dictionary(PackedEntries(lists.entries(db, key)))
        dictionary.version = own.version
        return self.keep(key, dictionary)

    def in_memory(self, own: OwnList) -> Dictionary | None:
        dictionary = self._any_version(own.key)
        if dictionary and dictionary.version == own.version:
            return dictionary
        return None

    def _any_version(self, key: str) -> Dictionary | None:
        with self._lock:
            if kept := self._own.get(key):
                return kept.dictionary
        return None

    def keep(self, key: str, dictionary: Dictionary) -> Dictionary:
        """Keeps a player's list, in place of those that were played longest ago."""
        size = max(len(pickle.dumps(dictionary)), _MIN_BYTES)
        if size <= self._own.maxsize:
            with self._lock:
                self._own[key] = _Kept(dictionary, size)
        return dictionary

    def load(self, key: str) -> Dictionary | None:
        """Like `find`, with a connection of its own. It is safe on any thread."""
        if not self._database:
            return None
        with self._database.reading() as db:
            return self.find(db, key)

    def reading(self) -> AbstractContextManager[Db]:
        """A connection for a slow call that reads something else than a list."""
        assert self._database
        return self._database.reading()

    def is_ready(self, key: str, dictionary: Dictionary, study: bool) -> bool:
        return not (key == MAIN and self.files.edited) and (dictionary.studied or not study)

    def prepare(self, key: str, study: bool) -> None:
        """The slow work that makes a list ready. It is safe on any thread."""
        if key == MAIN:
            self.files.refresh()
        dictionary = self.files.lists.get(key) or self._any_version(key)
        if dictionary and study:
            dictionary.study()
