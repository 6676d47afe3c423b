"""What is special to groups: telling a guess from talk, the greeting, and the upgrade."""

from telegram import Message

from bot.chat import boards, playing
from bot.chat.keyboards import command
from bot.chat.talk import Talk
from bot.game.guess import is_letter
from bot.play import groups
from bot.storage.games import Game
from bot.storage.outbox import lane_of


def overhear(talk: Talk, text: str) -> None:
    """A lone letter or a reply to the board is a guess. Any other message is ignored."""
    game = talk.seat.running_game()
    if not game or not talk.incoming.message:
        return
    replied_to = talk.incoming.message.reply_to_message
    if is_letter(text, game.session.word.alphabet) or (
        replied_to and _is_board(talk, game, replied_to)
    ):
        playing.type_guess(talk, game, text)


def _is_board(talk: Talk, game: Game, message: Message) -> bool:
    if groups.is_board(talk.seat, game, message.message_id):
        return True
    # A board whose id is not stored yet, or never was because of a crash, is known by its keys.
    if not message.reply_markup:
        return False
    keys = (key for row in message.reply_markup.inline_keyboard for key in row)
    return any(str(key.callback_data).startswith(f"key:{game.id}:") for key in keys)


def count_message(talk: Talk) -> None:
    groups.count_message(talk.seat)


def greet(talk: Talk) -> None:
    """Telegram reports the bot's arrival in two updates. Only the first gets a greeting."""
    if not talk.seat.chat.greeted:
        talk.seat.remember(greeted=1)
        texts = talk.texts
        talk.say(texts("greeting"), [[command(texts, "new"), command(texts, "settings")]])


def greet_unless_upgraded(talk: Talk) -> None:
    """Telegram reports an upgrade as the bot being added to a new supergroup. The pause lets the
    messages about the upgrade arrive, which mark the group as greeted."""
    if not talk.seat.chat.greeted:
        talk.turn.ask("pause")
        greet(talk)


def leave(talk: Talk) -> None:
    # After an upgrade Telegram may report that the bot left the old id. It is still in the group.
    if talk.seat.place == talk.incoming.place:
        talk.seat.remember(greeted=0)


def move(talk: Talk, old: str, new: str) -> None:
    """An upgrade to a supergroup. Two service messages and a refused send each report it, in any
    order; the first one moves the group."""
    talk.turn.moved_lanes.append((lane_of(int(old)), lane_of(int(new))))
    if groups.upgrade(talk.seat, int(old), int(new)) and (game := talk.seat.running_game()):
        boards.show(talk, game, [talk.texts("note-running")], anew=True)
