"""What the bot keeps about a group: where its messages are, its admins, and its new id."""

from bot.core import people
from bot.core.context import GameContext
from bot.core.queries import chats, games
from bot.core.queries.games import Game, Place
from bot.game.overhearing import MOVED_ON_AFTER
from bot.storage import posts, timers
from bot.storage.outbox import queue_of

# After this many messages a group's board is out of sight, and the next tap brings it down.
BURIED_AFTER = 6
# An anonymous admin's code is trusted for as long as a timer of this kind holds it.
ADMIN_CODE = "admin-code"
_ADMIN_CODE_SECONDS = 3600


def count_message(context: GameContext) -> None:
    """Counts one more message below the board. Only counts are kept of a group's conversation."""
    game = context.running_game()
    if game and game.buried < BURIED_AFTER:
        games.bury(context.db, game.id, game.buried + 1)


def count_talk(context: GameContext) -> None:
    game = context.running_game()
    if game and game.talk < MOVED_ON_AFTER:
        games.set_talk(context.db, game.id, game.talk + 1)


def note_new_board(context: GameContext, game: Game) -> None:
    """A board that was just posted has no messages below it."""
    if game.buried:
        games.bury(context.db, game.id, 0)
    if game.talk:
        games.set_talk(context.db, game.id, 0)


def is_board(context: GameContext, game: Game, message_id: int) -> bool:
    return posts.has(context.db, queue_of(context.place.chat_id), game.message_key, message_id)


def board_above(context: GameContext, game: Game, message_id: int) -> int | None:
    """The id of the game's last board before that message. It may be `posts.UNKNOWN`."""
    return posts.last_before(
        context.db, queue_of(context.place.chat_id), game.message_key, message_id
    )


def has_private_chat(context: GameContext) -> bool:
    """Telegram lets a bot write only to those who have started it."""
    return bool(games.last_move_at(context.db, Place(context.player.id)))


def trust_code(context: GameContext, code: str) -> None:
    """An admin has vouched for whoever was shown this code."""
    context.set_timer(ADMIN_CODE, context.now + _ADMIN_CODE_SECONDS, code)


def is_trusted(context: GameContext, code: str) -> bool:
    trusted = timers.of_kind(context.db, context.place.chat_id, ADMIN_CODE)
    return any(timer.subject == code and timer.lasts_past(context.sent_at) for timer in trusted)


def upgrade(context: GameContext, old: int, new: int) -> bool:
    """Moves a group to its id as a supergroup, and the context with it. False if that was done."""
    if not people.move_group((each.group_data for each in context.features), context.db, old, new):
        return False
    context.place = Place(new)
    context.chat = chats.load(context.db, new)
    context.remember(context.chat._replace(greeted=1))
    return True
