"""An update narrowed, once, to the few things that actions need."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.core.context import Player
from bot.core.queries.games import NOBODY, Place
from bot.delivery.updates import CallbackQuery, Message, Update, User
from bot.util import languages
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
    if update.message:
        return _from_message(update.message)
    if update.callback_query:
        return _from_tap(update.callback_query)
    if query := update.inline_query:
        return replace(_from_user(Place(query.from_user.id), query.from_user), query=query.id)
    if (change := update.my_chat_member) and not change.chat.is_direct_messages:
        return _from_user(Place(change.chat.id), change.from_user)
    return None


def _from_user(place: Place, user: User | None, message: Message | None = None) -> Incoming:
    if not user:
        return Incoming(place, Player(NOBODY, ""), languages.DEFAULT, message)
    language = language_for(user.language_code)
    account = ""
    if user.username or user.last_name:
        account = _storable(user.name)
    is_native = (user.language_code or "").lower().startswith(language)
    player = Player(user.id, _storable(user.first_name))
    return Incoming(place, player, language, message, account=account, is_native=is_native)


def _from_message(message: Message) -> Incoming | None:
    if message.is_automatic_forward or message.chat.is_direct_messages or _is_from_a_bot(message):
        return None
    incoming = _with_title(_from_user(_place_of(message), message.from_user, message), message)
    if speaker := message.sender_chat:
        incoming = replace(incoming, player=Player(speaker.id, _storable(speaker.title or "")))
    if _is_in_thread(message):
        return replace(incoming, reply_to=message.message_id)
    return incoming


def _is_from_a_bot(message: Message) -> bool:
    """Telegram names a bot as the sender of some news, and of an anonymous admin's messages."""
    is_upgrade = message.migrate_to_chat_id or message.migrate_from_chat_id
    if is_upgrade or message.new_chat_members or message.left_chat_member or message.sender_chat:
        return False
    return bool(message.from_user and message.from_user.is_bot)


def _from_tap(tap: CallbackQuery) -> Incoming | None:
    if not re.fullmatch("[!-~]{0,200}", tap.inline_message_id or ""):
        return None
    incoming = _from_user(_place_of_tap(tap), tap.from_user)
    if not (message := tap.message):
        return replace(incoming, tap=tap.id)
    if message.chat.is_direct_messages:
        return None
    incoming = replace(_with_title(incoming, message), tap=tap.id, tapped=_tapped(message))
    if _is_in_thread(message):
        return replace(incoming, reply_to=message.message_thread_id)
    return incoming


def _with_title(incoming: Incoming, message: Message) -> Incoming:
    if message.chat.title:
        return replace(incoming, title=_storable(message.chat.title))
    return incoming


def _is_in_thread(message: Message) -> bool:
    """The comments under a channel's post are such a thread, and so is any chain of replies."""
    return bool(message.message_thread_id and not message.is_topic_message)


def _storable(name: str) -> str:
    """Drops the characters that a database refuses: NULs and halves of surrogate pairs."""
    return name.replace("\0", "").encode(errors="ignore").decode()[:128]


def _place_of(message: Message) -> Place:
    # An ordinary reply chain has a thread id too, and is no topic.
    if message.is_topic_message and message.message_thread_id:
        return Place(message.chat.id, message.message_thread_id)
    return Place(message.chat.id)


def _place_of_tap(tap: CallbackQuery) -> Place:
    if tap.inline_message_id:
        return Place(0, inline_id=tap.inline_message_id)
    if tap.message:
        return _place_of(tap.message)
    return Place(tap.from_user.id)


def _tapped(message: Message) -> Tapped:
    has_letters = bool(message.reply_markup and len(message.reply_markup.inline_keyboard) > 3)
    quoted = message.reply_to_message
    # In a topic, Telegram reports a message that quotes nothing as a reply to the service message
    # that opened the topic. That one has no text.
    if quoted and quoted.text and quoted.from_user and not quoted.sender_chat:
        return Tapped(message.message_id, has_letters, quoted.from_user.id)
    return Tapped(message.message_id, has_letters)
