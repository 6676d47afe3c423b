"""PTB's handlers. Each reads an update and names the action for it; none waits for anything.

They are asked directly, not through PTB's `Application`, which hides what a handler returns or
raises, and remembers the id of every chat that it has ever seen.
"""

import re
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, NamedTuple

from telegram import ChatMember, Message, Update
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    InlineQueryHandler,
    MessageHandler,
    filters,
)

from bot.chat import groups, info, inline, keyboards, own_lists, playing, reminders, routes
from bot.chat.lists import imports
from bot.chat.matches.actions import left_the_group
from bot.chat.routes import Action
from bot.game import overhearing

UPDATE_TYPES = ["message", "callback_query", "inline_query", "my_chat_member"]


class Call(NamedTuple):
    action: Action
    arguments: Sequence[str] = ()
    traceless: bool = False
    is_limited: bool = False
    """Whether in a group it counts against the member's allowance."""


Callback = Callable[[Update, Any], Coroutine[Any, Any, Call | None]]
# Edited messages and channel posts would pass PTB's default filters.
_PRIVATE = filters.UpdateType.MESSAGE & filters.ChatType.PRIVATE
_GROUP = filters.UpdateType.MESSAGE & filters.ChatType.GROUPS
_TEXT = filters.TEXT & ~filters.COMMAND
CHATTER = Call(lambda talk: None, traceless=True)


async def read(update: Update) -> Call | None:
    for handler in _HANDLERS:
        if match := handler.check_update(update):
            return await handler.callback(update, match)
    return None


def _message(update: Update) -> Message:
    assert update.message
    return update.message


def _always(call: Call | None) -> Callback:
    async def callback(update: Update, match: Any) -> Call | None:
        return call

    return callback


async def _private_text(update: Update, match: Any) -> Call | None:
    message = _message(update)
    if message.via_bot and message.via_bot.id == update.get_bot().id:
        return None
    return Call(playing.private_text, [message.text or ""])


async def _group_text(update: Update, match: Any) -> Call:
    message = _message(update)
    bot_id = update.get_bot().id
    text = message.text or ""
    replied = message.reply_to_message
    to_us = replied and replied.from_user and replied.from_user.id == bot_id
    if to_us or overhearing.could_be_a_guess(text):
        return Call(groups.overhear, [text])
    return CHATTER


async def _command(update: Update, match: Any) -> Call:
    message = _message(update)
    text = message.text or ""
    end = message.entities[0].length
    name = text[1:end].partition("@")[0].lower()
    call = Call(routes.COMMANDS[name], is_limited=name not in ("guess", "hint"))
    if name in routes.COMMANDS_WITH_TEXT:
        return call._replace(arguments=[text[end:].strip()])
    return call


async def _tap(update: Update, match: Any) -> Call:
    assert update.callback_query
    buttons = routes.BOARD_BUTTONS
    chat = update.effective_chat
    if chat:
        buttons = buttons | routes.CHAT_BUTTONS
    if chat and chat.type == chat.PRIVATE:
        buttons = buttons | routes.PRIVATE_BUTTONS
    for pattern, action in buttons.items():
        if found := re.fullmatch(pattern, update.callback_query.data or ""):
            return Call(action, found.groups(), is_limited=keyboards.starts_something(found[0]))
    return Call(info.outdated)


async def _query(update: Update, match: Any) -> Call:
    assert update.inline_query
    return Call(inline.offer, [update.inline_query.id, update.inline_query.query], traceless=True)


async def _migration(update: Update, match: Any) -> Call:
    message = _message(update)
    old = message.migrate_from_chat_id
    new = message.migrate_to_chat_id
    return Call(groups.move, [str(old or message.chat_id), str(new or message.chat_id)])


async def _newcomers(update: Update, match: Any) -> Call:
    message = _message(update)
    if any(user.id == update.get_bot().id for user in message.new_chat_members):
        return Call(groups.greet)
    return CHATTER


async def _leaver(update: Update, match: Any) -> Call:
    leaver = _message(update).left_chat_member
    assert leaver
    return Call(left_the_group, [str(leaver.id)], traceless=True)


async def _membership(update: Update, match: Any) -> Call | None:
    change = update.my_chat_member
    outside = (ChatMember.LEFT, ChatMember.BANNED)
    if change and change.chat.type == change.chat.PRIVATE:
        return _on_block(change.new_chat_member.status)
    if not change or change.chat.type not in (change.chat.GROUP, change.chat.SUPERGROUP):
        return None
    if change.new_chat_member.status in outside:
        return Call(groups.leave)
    if change.old_chat_member.status not in outside:
        return None
    if change.chat.type == change.chat.SUPERGROUP:
        return Call(groups.greet_unless_upgraded)
    return Call(groups.greet)


def _on_block(status: str) -> Call | None:
    if status == ChatMember.BANNED:
        return Call(reminders.blocked)
    return None


_HANDLERS: list[BaseHandler[Update, Any, Call | None]] = [
    CallbackQueryHandler(_tap),
    MessageHandler(_PRIVATE & _TEXT, _private_text),
    CommandHandler(routes.COMMANDS, _command, _PRIVATE | _GROUP),
    MessageHandler(_GROUP & _TEXT, _group_text),
    MessageHandler(_GROUP & filters.StatusUpdate.MIGRATE, _migration),
    MessageHandler(_GROUP & filters.StatusUpdate.NEW_CHAT_MEMBERS, _newcomers),
    MessageHandler(_GROUP & filters.StatusUpdate.LEFT_CHAT_MEMBER, _leaver),
    MessageHandler(_GROUP, _always(CHATTER)),
    MessageHandler(_PRIVATE & filters.COMMAND, _always(Call(info.unknown_command))),
    MessageHandler(_PRIVATE & filters.Document.ALL, _always(Call(own_lists.upload))),
    MessageHandler(_PRIVATE & filters.PHOTO, _always(Call(imports.photo))),
    MessageHandler(_PRIVATE & ~filters.StatusUpdate.ALL, _always(Call(info.not_text))),
    InlineQueryHandler(_query),
    ChatMemberHandler(_membership),
]
