"""What is special to groups: telling a guess from talk, the greeting, and the upgrade."""

import re

from telegram import Message

from bot.chat import boards, modes, playing
from bot.chat.keyboards import command
from bot.chat.talk import Talk
from bot.play import access, groups, moves, rights
from bot.storage.games import Game
from bot.storage.outbox import lane_of


def overhear(talk: Talk, text: str) -> None:
    """A message that is no guess is ignored."""
    if game := _game_guessed_at(talk, text):
        playing.type_guess(talk, game, text)


def is_only_talk(talk: Talk, text: str) -> bool:
    return not _game_guessed_at(talk, text)


def _game_guessed_at(talk: Talk, text: str) -> Game | None:
    game, message = talk.seat.running_game(), talk.incoming.message
    if not (game and message):
        return None
    quoted = message.reply_to_message
    is_reply = bool(quoted and _is_about(talk, game, quoted))
    is_asked_for = is_reply and talk.awaited == playing.question_for_a_guess(talk)
    if is_asked_for or moves.is_guess(talk.seat, game, text, is_reply=is_reply):
        return game
    return None


def _is_about(talk: Talk, game: Game, message: Message) -> bool:
    if groups.is_board(talk.seat, game, message.message_id):
        return True
    # A message whose id is not stored yet, or never was because of a crash, is known by its keys.
    if not message.reply_markup:
        return False
    keys = (key for row in message.reply_markup.inline_keyboard for key in row)
    return any(re.match(f"(key|lower|switch):{game.id}:", str(key.callback_data)) for key in keys)


def count_message(talk: Talk) -> None:
    groups.count_message(talk.seat)


def greet(talk: Talk) -> None:
    """Telegram reports the bot's arrival in two updates. Only the first gets a greeting."""
    if not talk.seat.chat.greeted:
        talk.seat.remember(greeted=1)
        rights.note_adder(talk.seat)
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
        access.dismiss_group(talk.seat)


def move(talk: Talk, old: str, new: str) -> None:
    """An upgrade to a supergroup. Two service messages and a refused send each report it, in any
    order; the first one moves the group."""
    talk.turn.moved_lanes.append((lane_of(int(old)), lane_of(int(new))))
    if not groups.upgrade(talk.seat, int(old), int(new)):
        return
    if game := talk.seat.running_game():
        boards.show(talk, game, [talk.texts("note-running")], anew=True)
        return
    for _, screens in modes.every():
        screens.after_upgrade(talk)
