"""Every list that can be played, by key: the shelf's files and the players' own."""

from collections import OrderedDict

from bot.storage import lists
from bot.storage.database import Db
from bot.words.dictionary import Dictionary
from bot.words.shelf import MAIN, Shelf

MOST_IN_MEMORY = 16


class Library:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._own: OrderedDict[str, Dictionary] = OrderedDict()

    def find(self, db: Db, key: str) -> Dictionary | None:
        if key in self.shelf.lists:
            return self.shelf.lists[key]
        own = lists.find(db, key)
        if not own:
            return None
        # A list only ever grows, so its size tells whether our copy is current.
        if key not in self._own or len(self._own[key].entries) != own.size:
            self._own[key] = Dictionary(lists.entries(db, key))
        self._own.move_to_end(key)
        if len(self._own) > MOST_IN_MEMORY:
            self._own.popitem(last=False)
        return self._own[key]

    def is_ready(self, key: str, dictionary: Dictionary, study: bool) -> bool:
        return not (key == MAIN and self.shelf.edited) and (dictionary.studied or not study)

    def prepare(self, key: str, study: bool) -> None:
        """The slow work that makes a list ready. It is safe on any thread."""
        if key == MAIN:
            self.shelf.refresh()
        dictionary = self.shelf.lists.get(key) or self._own.get(key)
        if dictionary and study:
            dictionary.study()
