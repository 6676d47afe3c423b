"""Which handler an update goes to. Nothing here waits or reads the database."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from telegram.constants import ChatMemberStatus, ChatType

from bot.core import groups
from bot.core.chat import group_chats, hearing, new_games, playing, refusals
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.identity import Identity
from bot.core.feature import Features, Handler
from bot.core.queries.games import Place
from bot.delivery.updates import ChatMemberUpdated, Message, Update
from bot.game import overhearing

_OUTSIDE = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


class Event(Enum):
    """What the gate and a group's bookkeeping must know of an update."""

    REQUEST = auto()
    START = auto()
    """`/start`, whose link may let someone in."""
    INLINE_QUERY = auto()
    OVERHEARD = auto()
    """A group's message that may be a guess."""
    CHATTER = auto()
    MEMBER_LEFT = auto()
    BOT_ADDED = auto()
    BOT_ADDED_OR_UPGRADE = auto()
    BOT_DROPPED = auto()
    """It was removed from a group, or blocked."""
    UPGRADE = auto()


class Call(NamedTuple):
    run: Handler
    event: Event = Event.REQUEST
    text: str = ""
    """What was overheard, or the payload of a start link."""
    chat_ids: tuple[int, ...] = ()
    """Of an upgrade: the old one and the new."""
    is_limited: bool = False
    """Whether in a group it counts against the member's allowance."""
    is_about_own_data: bool = False

    @property
    def is_traceless(self) -> bool:
        """Such an update is harmless to repeat, and is never stored."""
        return self.event in (Event.INLINE_QUERY, Event.CHATTER, Event.MEMBER_LEFT)


_CHATTER = Call(groups.count_talk, Event.CHATTER)


def _tell_blocked(context: ChatContext) -> None:
    for feature in context.features:
        feature.on_blocked(context)


BLOCKED = Call(_tell_blocked, Event.BOT_DROPPED)


def upgrade(old: int, new: int) -> Call:
    return Call(
        lambda context: group_chats.move(context, old, new), Event.UPGRADE, chat_ids=(old, new)
    )


@dataclass(frozen=True)
class Router:
    features: Features
    me: Identity

    def route(self, update: Update, place: Place) -> Call | None:
        if update.callback_query:
            return self._tap(update.callback_query.data or "", place)
        if update.inline_query:
            return self._inline_query(update.inline_query.query)
        if update.my_chat_member:
            return _membership(update.my_chat_member)
        if update.message and update.message.chat.is_private:
            return self._in_private(update.message)
        if update.message and update.message.chat.is_group:
            return self._in_group(update.message)
        return None

    def _tap(self, data: str, place: Place) -> Call:
        if not (tap := self.features.buttons.find(data, place)):
            return Call(refusals.outdated)
        is_limited = place.is_group and self.features.button_starts_game(tap.button, data)
        return Call(tap.run, is_limited=is_limited, is_about_own_data=tap.button.is_about_own_data)

    def _inline_query(self, text: str) -> Call | None:
        for feature in self.features:
            if handler := feature.takes_inline_queries:
                return Call(_with(handler, text), Event.INLINE_QUERY)
        return None

    def _in_private(self, message: Message) -> Call | None:
        if message.is_command:
            return self._command(message) or Call(refusals.unknown_command)
        if message.text and message.via_bot and message.via_bot.id == self.me.id:
            return None
        if message.text:
            return Call(_with(playing.private_text, message.text))
        if message.is_news:
            return None
        for feature in self.features:
            if feature.takes_files and (message.document or message.photo):
                return Call(feature.takes_files)
        return Call(refusals.not_text)

    def _in_group(self, message: Message) -> Call:
        if message.is_command:
            return self._command(message) or _CHATTER
        if message.text:
            return self._group_text(message, message.text)
        if message.migrate_from_chat_id or message.migrate_to_chat_id:
            old = message.migrate_from_chat_id or message.chat.id
            return upgrade(old, message.migrate_to_chat_id or message.chat.id)
        if any(user.id == self.me.id for user in message.new_chat_members):
            return Call(group_chats.greet, Event.BOT_ADDED)
        if leaver := message.left_chat_member:
            return Call(_with(_tell_member_left, leaver.id), Event.MEMBER_LEFT)
        return _CHATTER

    def _group_text(self, message: Message, text: str) -> Call:
        replied = message.reply_to_message
        is_to_us = replied and replied.from_user and replied.from_user.id == self.me.id
        if is_to_us or overhearing.could_be_a_guess(self.me.without_call(text)):
            return Call(_with(hearing.overhear, text), Event.OVERHEARD, text)
        return _CHATTER

    def _command(self, message: Message) -> Call | None:
        """None if it is unknown, or for another bot."""
        text = message.text or ""
        end = message.entities[0].length
        name, _, addressee = text[1:end].lower().partition("@")
        command = self.features.commands.get(name)
        if not command or addressee not in ("", self.me.username.lower()):
            return None
        rest = text[end:].strip()
        call = Call(
            lambda context: new_games.run_command(context, name, rest),
            is_limited=not command.is_move,
            is_about_own_data=command.is_about_own_data,
        )
        if name == "start":
            return call._replace(event=Event.START, text=rest)
        return call


T = TypeVar("T")


def _with(handler: Callable[[ChatContext, T], None], argument: T) -> Handler:
    return lambda context: handler(context, argument)


def _tell_member_left(context: ChatContext, user_id: int) -> None:
    for feature in context.features:
        feature.on_member_left(context, user_id)


def _membership(change: ChatMemberUpdated) -> Call | None:
    chat = change.chat
    status = change.new_chat_member.status
    if chat.is_private and status == ChatMemberStatus.BANNED:
        return BLOCKED
    if not chat.is_group:
        return None
    if status in _OUTSIDE:
        return Call(group_chats.leave, Event.BOT_DROPPED)
    if change.old_chat_member.status not in _OUTSIDE:
        return None
    if chat.type == ChatType.SUPERGROUP:
        return Call(group_chats.greet_unless_upgraded, Event.BOT_ADDED_OR_UPGRADE)
    return Call(group_chats.greet, Event.BOT_ADDED)
