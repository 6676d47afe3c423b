"""The services by themselves: a real database and word list, and no Telegram."""

from bot.core.context import GameContext, Player
from bot.core.queries import outset
from bot.core.queries.games import Place
from tests.support.world import NOON


class Table:
    """Gives out contexts in one open transaction."""

    def __init__(self, db, services):
        self.db, self.services, self.now = db, services, NOON

    def context(self, user_id, chat_id=None):
        place, chat, *_ = outset.load(self.db, Place(chat_id or user_id), user_id)
        player = Player(user_id, f"P{user_id}")
        return GameContext(self.services, self.db, self.now, place, player, chat)

    def stored(self):
        names = self.db.table_names()
        return {name: self.db.run(f"SELECT * FROM {name}") for name in names}
