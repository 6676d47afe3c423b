"""What is special to groups: telling a guess from talk, the greeting, and the upgrade."""

from telegram import Message

from bot.chat import boards, playing
from bot.chat.keyboards import command
from bot.chat.talk import Talk
from bot.game.guess import is_letter
from bot.storage import chats, games, people, posts
from bot.storage.games import Game
from bot.storage.outbox import lane_of


def overhear(talk: Talk, text: str) -> None:
    """A lone letter or a reply to the board is a guess. All else is none of our business."""
    game = games.running(talk.seat.db, talk.seat.place)
    if not game or not talk.incoming.message:
        return
    replied_to = talk.incoming.message.reply_to_message
    if is_letter(text, game.session.word.alphabet) or (
        replied_to and _is_board(talk, game, replied_to)
    ):
        playing.type_guess(talk, game, text)


def _is_board(talk: Talk, game: Game, message: Message) -> bool:
    if posts.has(talk.seat.db, talk.lane, boards.slot_of(game), message.message_id):
        return True
    # A board whose id is not stored yet, or never was because of a crash, is known by its keys.
    if not message.reply_markup:
        return False
    keys = (key for row in message.reply_markup.inline_keyboard for key in row)
    return any(str(key.callback_data).startswith(f"key:{game.id}:") for key in keys)


def count_message(talk: Talk) -> None:
    """All that talk leaves behind: the board is one message further up."""
    game = games.running(talk.seat.db, talk.seat.place)
    if game and game.buried < boards.BURIED_AFTER:
        games.bury(talk.seat.db, game.id, game.buried + 1)


def greet(talk: Talk) -> None:
    """Telegram reports that we were added twice over, and once is enough to say hello."""
    if not talk.seat.chat.greeted:
        talk.seat.remember(greeted=1)
        texts = talk.texts
        talk.say(texts("greeting"), [[command(texts, "new"), command(texts, "settings")]])


def leave(talk: Talk) -> None:
    talk.seat.remember(greeted=0)


def move(talk: Talk, old: str, new: str) -> None:
    """Any of three signals may come first, and the other two then find it done."""
    seat = talk.seat
    talk.turn.moved_lanes.append((lane_of(int(old)), lane_of(int(new))))
    if not people.move_group(seat.db, int(old), int(new)):
        return
    seat.place, seat.chat = games.Place(int(new)), chats.load(seat.db, int(new))
    if game := games.running(seat.db, seat.place):
        boards.show(talk, game, [talk.texts("note-running")], anew=True)
