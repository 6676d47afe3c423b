"""What is special to groups: telling a guess from talk, the greeting, and the upgrade."""

import itertools
import re
from enum import Enum, auto

from telegram import Message

from bot.core import access, groups, moves, rights
from bot.core.chat import boards, keyboards, playing, slow_calls
from bot.core.chat.chat_context import ChatContext
from bot.core.queries.games import Game
from bot.game.overhearing import guess_in
from bot.storage.outbox import queue_of


class _Addressee(Enum):
    THE_GAME = auto()
    EVERYONE = auto()
    ANOTHER = auto()
    """A person, or the board of a word that is over."""


def overhear(context: ChatContext, text: str) -> None:
    """A message that is no guess is ignored."""
    if (game := context.running_game()) and (guess := _guess_in(context, game, text)):
        playing.type_guess(context, game, guess)


def is_only_talk(context: ChatContext, text: str) -> bool:
    game = context.running_game()
    return not (game and _guess_in(context, game, text))


def _guess_in(context: ChatContext, game: Game, text: str) -> str:
    addressee = _addressee(context, game)
    is_reply = addressee is _Addressee.THE_GAME
    if word := moves.winning_guess(context, game, text, is_reply=is_reply):
        return word
    if addressee is _Addressee.ANOTHER:
        return ""
    guess = guess_in(game.session, text, is_reply=is_reply)
    if is_reply and context.awaited == playing.question_for_a_guess(context):
        return guess or text
    return guess


def _addressee(context: ChatContext, game: Game) -> _Addressee:
    message = context.incoming.message
    if message and _calls_on_the_bot(context, message):
        return _Addressee.THE_GAME
    if not (message and (quoted := message.reply_to_message)):
        return _Addressee.EVERYONE
    # Telegram reports what is said in a topic, or under a channel's post, as a reply to its start.
    if quoted.is_automatic_forward or quoted.message_id == context.place.thread_id:
        return _Addressee.EVERYONE
    named = _games_named_by(quoted)
    # A message whose id is not stored yet, or never was because of a crash, is known by its keys.
    if game.id in named or groups.is_board(context, game, quoted.message_id):
        return _Addressee.THE_GAME
    if named or not quoted.from_user or quoted.from_user.id != context.me.id:
        return _Addressee.ANOTHER
    return _Addressee.EVERYONE


def _calls_on_the_bot(context: ChatContext, message: Message) -> bool:
    return bool(re.match(rf"@{context.me.username}\b", message.text or "", re.IGNORECASE))


def _games_named_by(message: Message) -> list[int]:
    rows = getattr(message.reply_markup, "inline_keyboard", ())
    named = []
    for key in itertools.chain(*rows):
        for button in (keyboards.LETTER, keyboards.LOWER, keyboards.SWITCH):
            if values := button.parse(str(key.callback_data)):
                named.append(values[0])
    return named


def greet(context: ChatContext) -> None:
    """Telegram reports the bot's arrival in two updates. Only the first gets a greeting."""
    if not context.chat.greeted:
        context.remember(context.chat._replace(greeted=1))
        rights.note_adder(context)
        texts = context.texts
        context.say(texts("greeting"), [context.command_keys("new", "settings")])


def greet_unless_upgraded(context: ChatContext) -> None:
    """Telegram reports an upgrade as the bot being added to a new supergroup. The pause lets the
    messages about the upgrade arrive, which mark the group as greeted."""
    if not context.chat.greeted:
        context.result_of(slow_calls.pause)
        greet(context)


def leave(context: ChatContext) -> None:
    # After an upgrade Telegram may report that the bot left the old id. It is still in the group.
    if context.place == context.incoming.place:
        context.remember(context.chat._replace(greeted=0))
        access.dismiss_group(context)


def move(context: ChatContext, old: int, new: int) -> None:
    """An upgrade to a supergroup. Two service messages and a refused send each report it, in any
    order; the first one moves the group."""
    context.job.moved_queues.append((queue_of(old), queue_of(new)))
    if not groups.upgrade(context, old, new):
        return
    if game := context.running_game():
        boards.show(context, game, [context.texts("note-running")], anew=True)
        return
    for feature in context.features:
        feature.after_upgrade(context)


def announce_lobby(context: ChatContext, mode: str, join_link: str = "") -> None:
    for feature in context.features:
        feature.on_lobby_open(context, mode, join_link)
