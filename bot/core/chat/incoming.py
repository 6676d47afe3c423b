"""An update narrowed, once, to the few things that actions need."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from telegram import CallbackQuery, Chat, MaybeInaccessibleMessage, Message, Update, User

from bot.core.context import Player
from bot.core.queries.games import NOBODY, Place
from bot.view.texts import language_for


class Tapped(NamedTuple):
    """The message under a tap, as far as Telegram still shows it to us."""

    message_id: int | None = None
    has_letters: bool = False
    asked_by: int | None = None
    """The user whose message it quotes."""


@dataclass(frozen=True, slots=True)
class Incoming:
    place: Place
    player: Player
    language: str
    message: Message | None = None
    tap: str = ""
    """The id of the callback query, if this is one."""
    query: str = ""
    """The id of the inline query, if this is one."""
    tapped: Tapped = field(default_factory=Tapped)
    reply_to: int | None = None
    """The message that new messages must reply to, to land in the same thread of comments."""
    account: str = ""
    title: str = ""
    """Of the group. It is never stored."""
    is_native: bool = True
    """False if we have no messages in the language of the player's app, and English stands in."""


def narrow(update: Update) -> Incoming | None:
    """None for what gets no answer: other bots, posts that a linked channel forwards, and a
    channel's direct messages, where strangers' conversations would all share one game."""
    user = update.effective_user
    if update.effective_chat and update.effective_chat.is_direct_messages:
        return None
    player = _player(user)
    language = language_for(getattr(user, "language_code", None))
    if message := update.message:
        return _with_user(_from_message(message, player, language), user)
    if tap := update.callback_query:
        return _with_user(_from_tap(tap, player, language), user)
    if update.inline_query:
        return Incoming(Place(player.id), player, language, query=update.inline_query.id)
    if update.effective_chat:
        return Incoming(Place(update.effective_chat.id), player, language)
    return Incoming(Place(player.id), player, language)


def _with_user(incoming: Incoming | None, user: User | None) -> Incoming | None:
    if not (incoming and user):
        return incoming
    if not (user.language_code or "").lower().startswith(incoming.language):
        incoming = replace(incoming, is_native=False)
    if user.username or user.last_name:
        incoming = replace(incoming, account=_storable(user.name))
    return incoming


def _from_message(message: Message, player: Player, language: str) -> Incoming | None:
    if message.is_automatic_forward:
        return None
    if speaker := message.sender_chat:
        player = Player(speaker.id, _storable(speaker.title or ""))
    is_upgrade = message.migrate_to_chat_id or message.migrate_from_chat_id
    is_news = is_upgrade or message.new_chat_members or message.left_chat_member
    if message.from_user and message.from_user.is_bot and not (speaker or is_news):
        return None
    incoming = Incoming(_place_of(message), player, language, message, title=_title(message))
    if _is_in_thread(message):
        return replace(incoming, reply_to=message.message_id)
    return incoming


def _from_tap(tap: CallbackQuery, player: Player, language: str) -> Incoming | None:
    if not re.fullmatch("[!-~]{0,200}", tap.inline_message_id or ""):
        return None
    incoming = Incoming(_place_of_tap(tap), player, language, tap=tap.id, tapped=_tapped(tap))
    if tap.message:
        incoming = replace(incoming, title=_title(tap.message))
    if isinstance(tap.message, Message) and _is_in_thread(tap.message):
        return replace(incoming, reply_to=tap.message.message_thread_id)
    return incoming


def _title(message: MaybeInaccessibleMessage) -> str:
    return _storable(message.chat.title or "")


def _is_in_thread(message: Message) -> bool:
    """The comments under a channel's post are such a thread, and so is any chain of replies."""
    return bool(message.message_thread_id and not message.is_topic_message)


def _player(user: User | None) -> Player:
    if user:
        return Player(user.id, _storable(user.first_name))
    return Player(NOBODY, "")


def _storable(name: str) -> str:
    """Drops the characters that a database refuses: NULs and halves of surrogate pairs."""
    return name.replace("\0", "").encode(errors="ignore").decode()[:128]


def _place_of(message: Message) -> Place:
    # An ordinary reply chain has a thread id too, and is no topic.
    if message.is_topic_message and message.message_thread_id:
        return Place(message.chat_id, message.message_thread_id)
    return Place(message.chat_id)


def _place_of_tap(tap: CallbackQuery) -> Place:
    if tap.inline_message_id:
        return Place(0, inline_id=tap.inline_message_id)
    if isinstance(tap.message, Message):
        return _place_of(tap.message)
    chat: Chat | User = getattr(tap.message, "chat", tap.from_user)
    return Place(chat.id)


def _tapped(tap: CallbackQuery) -> Tapped:
    if not isinstance(message := tap.message, Message):
        return Tapped(getattr(message, "message_id", None))
    has_letters = bool(message.reply_markup and len(message.reply_markup.inline_keyboard) > 3)
    quoted = message.reply_to_message
    # In a topic, Telegram reports a message that quotes nothing as a reply to the service message
    # that opened the topic. That one has no text.
    if quoted and quoted.text and quoted.from_user and not quoted.sender_chat:
        return Tapped(message.message_id, has_letters, quoted.from_user.id)
    return Tapped(message.message_id, has_letters)
