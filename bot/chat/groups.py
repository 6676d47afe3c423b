"""What is special to groups: telling a guess from talk, the greeting, and the upgrade."""

import re
from enum import Enum, auto

from telegram import Message

from bot.chat import boards, modes, playing
from bot.chat.keyboards import command
from bot.chat.talk import Talk
from bot.game.overhearing import guess_in
from bot.play import access, groups, moves, rights
from bot.storage.games import Game
from bot.storage.outbox import queue_of


class _Addressee(Enum):
    THE_GAME = auto()
    EVERYONE = auto()
    ANOTHER = auto()
    """A person, or the board of a word that is over."""


def overhear(talk: Talk, text: str) -> None:
    """A message that is no guess is ignored."""
    if (game := talk.seat.running_game()) and (guess := _guess_in(talk, game, text)):
        playing.type_guess(talk, game, guess)


def is_only_talk(talk: Talk, text: str) -> bool:
    game = talk.seat.running_game()
    return not (game and _guess_in(talk, game, text))


def _guess_in(talk: Talk, game: Game, text: str) -> str:
    addressee = _addressee(talk, game)
    is_reply = addressee is _Addressee.THE_GAME
    if word := moves.winning_guess(talk.seat, game, text, is_reply=is_reply):
        return word
    if addressee is _Addressee.ANOTHER:
        return ""
    guess = guess_in(game.session, text, is_reply=is_reply)
    if is_reply and talk.awaited == playing.question_for_a_guess(talk):
        return guess or text
    return guess


def _addressee(talk: Talk, game: Game) -> _Addressee:
    message = talk.incoming.message
    if message and _calls_on_the_bot(talk, message):
        return _Addressee.THE_GAME
    if not (message and (quoted := message.reply_to_message)):
        return _Addressee.EVERYONE
    # Telegram reports what is said in a topic, or under a channel's post, as a reply to its start.
    if quoted.is_automatic_forward or quoted.message_id == talk.seat.place.thread_id:
        return _Addressee.EVERYONE
    named = _games_named_by(quoted)
    # A message whose id is not stored yet, or never was because of a crash, is known by its keys.
    if str(game.id) in named or groups.is_board(talk.seat, game, quoted.message_id):
        return _Addressee.THE_GAME
    if named or not quoted.from_user or quoted.from_user.id != talk.me.id:
        return _Addressee.ANOTHER
    return _Addressee.EVERYONE


def _calls_on_the_bot(talk: Talk, message: Message) -> bool:
    return bool(re.match(rf"@{talk.me.username}\b", message.text or "", re.IGNORECASE))


def _games_named_by(message: Message) -> list[str]:
    rows = getattr(message.reply_markup, "inline_keyboard", ())
    data = " ".join(str(key.callback_data) for row in rows for key in row)
    return re.findall(r"\b(?:key|lower|switch):(\d+):", data)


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
    talk.turn.moved_queues.append((queue_of(int(old)), queue_of(int(new))))
    if not groups.upgrade(talk.seat, int(old), int(new)):
        return
    if game := talk.seat.running_game():
        boards.show(talk, game, [talk.texts("note-running")], anew=True)
        return
    for _, screens in modes.every():
        screens.after_upgrade(talk)
