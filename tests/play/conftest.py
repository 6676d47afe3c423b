"""`play/` by itself: a real database and word list, and no Telegram."""

from random import Random

import pytest

from bot.play.library import Library
from bot.play.seat import Player, Seat, Services, locate
from bot.storage.games import Place
from bot.storage.schema import open_database
from bot.words.file_lists import FileLists
from tests.support.world import NOON


class Table:
    """Gives out seats in one open transaction."""

    def __init__(self, db, services):
        self.db, self.services, self.now, self.admins = db, services, NOON, set()

    def seat(self, user_id, chat_id=None):
        place, chat = locate(self.db, Place(chat_id or user_id))
        player, prepare = Player(user_id, f"P{user_id}"), self.services.library.prepare
        return Seat(
            self.services, self.db, self.now, place, player, chat,
            lambda: user_id in self.admins, prepare,
        )  # fmt: skip

    def stored(self):
        names = self.db.connection.dialect.get_table_names(self.db.connection)
        return {name: self.db.run(f"SELECT * FROM {name}") for name in names}


@pytest.fixture
def table(database_url, tmp_path):
    words = tmp_path / "words.md"
    words.write_text("## Food\n- cake — baked for birthdays", encoding="utf-8")
    services = Services(Library(FileLists(words, print)), 7, False, Random(1))
    database = open_database(database_url)
    with database.transaction() as db:
        yield Table(db, services)
    database.engine.dispose()
