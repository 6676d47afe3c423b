"""Every list that can be played, by key: the files and the players' own."""

import pickle
import threading
from collections import OrderedDict
from contextlib import AbstractContextManager

from bot.game.packed import PackedEntries
from bot.storage import lists
from bot.storage.database import Database, Db
from bot.storage.lists import OwnList
from bot.words.dictionary import Dictionary
from bot.words.file_lists import MAIN, FileLists

MAX_IN_MEMORY = 2000
MAX_BYTES = 120 * 2**20
"""Of players' lists, measured as pickles. That is about 300 lists of 5,000 short entries."""
SMALL = 60
"""A list of so few words is loaded and studied within a move: a slow call would cost more."""


class Library:
    def __init__(self, files: FileLists, database: Database | None = None) -> None:
        self.files = files
        self._database = database
        self._own: OrderedDict[str, tuple[Dictionary, int]] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def find(self, db: Db, key: str) -> Dictionary | None:
        """Loads a player's list on the spot. Within a move, use `Seat.dictionary` instead."""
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
        with self._lock:
            if own.key not in self._own:
                return None
            self._own.move_to_end(own.key)
            dictionary, _ = self._own[own.key]
        if dictionary.version != own.version:
            return None
        return dictionary

    def keep(self, key: str, dictionary: Dictionary) -> Dictionary:
        """Keeps a player's list, in place of those that were played longest ago."""
        size = len(pickle.dumps(dictionary))
        with self._lock:
            _, old_size = self._own.pop(key, (None, 0))
            self._own[key] = (dictionary, size)
            self._bytes += size - old_size
            while self._bytes > MAX_BYTES or len(self._own) > MAX_IN_MEMORY:
                _, (_, freed) = self._own.popitem(last=False)
                self._bytes -= freed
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
        dictionary = self.files.lists.get(key)
        if key in self._own:
            dictionary, _ = self._own[key]
        if dictionary and study:
            dictionary.study()
