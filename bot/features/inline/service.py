"""A board in a message that someone posted through the bot, in a chat that it cannot see."""

from dataclasses import replace

from bot.core import own_lists
from bot.core.context import GameContext
from bot.core.mode import Mode
from bot.core.queries import chats, lists
from bot.core.queries.games import Game
from bot.features.inline import queries
from bot.game.session import CLUE, FULL_LIVES, Session
from bot.game.word import Entry
from bot.storage.db import Db
from bot.util.days import DAY
from bot.words.file_lists import MAIN

_CLUES_KEPT_DAYS = 7
MAX_CLUES = 100


class Inline(Mode):
    name = "inline"


def prune(db: Db, now: float) -> None:
    queries.prune(db, typed_before=now - _CLUES_KEPT_DAYS * DAY)


def random_entry(context: GameContext) -> Entry:
    """An inline query is never stored, so it cannot wait for a list to be loaded or reread."""
    key = context.list_key
    random = context.services.random
    if own := lists.find(context.db, key):
        return lists.some_entries(context.db, key, random.randrange(own.size), 1)[0]
    return context.services.library.files.lists[key].random_entry(random)


def keep_clue(context: GameContext, entry: Entry) -> None:
    queries.save(context.db, context.player.id, entry.spelling, entry.clue, context.now)
    queries.keep_newest(context.db, context.player.id, MAX_CLUES)


def kept_clue(context: GameContext, sender_id: int, word: str) -> str:
    return queries.find(context.db, sender_id, word)


def game_of(
    context: GameContext, entry: Entry, sender_id: int, language: str, *, is_set: bool
) -> Game:
    """`is_set` says that the sender chose the word. Otherwise it came from the sender's list."""
    sender = chats.load(context.db, sender_id)
    game = Game(
        _set_session(entry), Inline.name, starter_id=sender_id, setter_id=sender_id,
        language=language, picture=sender.picture,
    )  # fmt: skip
    if is_set:
        return game
    session = Session(_with_its_hints(context, entry, sender.list_key), FULL_LIVES)
    picture = own_lists.picture_of(context, sender.list_key) or sender.picture
    game = replace(game, session=session, setter_id=None, picture=picture)
    if lists.entry(context.db, sender.list_key, entry.text):
        # A player wrote this word, and a report must lead to that player's list.
        return replace(game, list_key=sender.list_key)
    return game


def _set_session(entry: Entry) -> Session:
    """The clue shows from the start: only the sender could take it, and the sender cannot play."""
    session = Session(entry, FULL_LIVES)
    if entry.clue:
        return replace(session, given=(CLUE,))
    return session


def _with_its_hints(context: GameContext, bare: Entry, list_key: str) -> Entry:
    files = context.services.library.files.lists
    listed = lists.entry(context.db, list_key, bare.text)
    if not listed:
        listed = files.get(list_key, files[MAIN]).by_text.get(bare.text, bare)
    # The keys that were sent are those of the alphabet that the list had then.
    return listed._replace(alphabet=bare.alphabet)
