"""The parts of Telegram's updates that the bot reads, under the Bot API's names.

PTB's own classes set more than a hundred fields for each message, which takes as long as playing
the move. To use another field, add it here.
"""

from typing import Any

from pydantic import BaseModel, Field
from telegram.constants import ChatType, MessageAttachmentType, MessageEntityType, MessageType

_CONTENTS = {*MessageAttachmentType, MessageType.TEXT, MessageType.CHECKLIST, MessageType.GIVEAWAY}
# These come beside the contents, which may be of a kind that is newer than PTB.
_DETAILS = {
    MessageType.BUSINESS_CONNECTION_ID,
    MessageType.EFFECT_ID,
    MessageType.REPLY_TO_STORY,
    MessageType.SENDER_BOOST_COUNT,
    MessageType.SENDER_BUSINESS_BOT,
    MessageType.SUGGESTED_POST_INFO,
}
_NEWS = set(MessageType) - _CONTENTS - _DETAILS


class User(BaseModel):
    id: int
    is_bot: bool
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None

    @property
    def name(self) -> str:
        if self.username:
            return f"@{self.username}"
        return " ".join(filter(None, (self.first_name, self.last_name)))


class Chat(BaseModel):
    id: int
    type: str
    title: str | None = None
    is_direct_messages: bool = False

    @property
    def is_private(self) -> bool:
        return self.type == ChatType.PRIVATE

    @property
    def is_group(self) -> bool:
        return self.type in (ChatType.GROUP, ChatType.SUPERGROUP)


class Entity(BaseModel):
    type: str
    offset: int
    length: int


class Document(BaseModel):
    file_id: str
    file_name: str | None = None
    file_size: int | None = None


class Markup(BaseModel):
    inline_keyboard: list[list[dict[str, Any]]]


class Message(BaseModel, extra="allow"):
    """Of one that is too old for a tap to bring it along, only the first three fields are set."""

    message_id: int
    date: int
    chat: Chat
    from_user: User | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    via_bot: User | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    is_automatic_forward: bool = False
    reply_to_message: "Message | None" = None
    reply_markup: Markup | None = None
    text: str | None = None
    entities: tuple[Entity, ...] = ()
    caption: str | None = None
    document: Document | None = None
    photo: tuple[Any, ...] = ()
    new_chat_members: tuple[User, ...] = ()
    left_chat_member: User | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def is_command(self) -> bool:
        if not self.entities:
            return False
        first = self.entities[0]
        return first.type == MessageEntityType.BOT_COMMAND and first.offset == 0

    @property
    def is_news(self) -> bool:
        """Whether Telegram wrote it, as when a message is pinned, rather than a person."""
        fields = self.model_fields_set
        return fields.isdisjoint(_CONTENTS) and not fields.isdisjoint(_NEWS)


class CallbackQuery(BaseModel):
    id: str
    from_user: User = Field(alias="from")
    message: Message | None = None
    inline_message_id: str | None = None
    data: str | None = None


class InlineQuery(BaseModel):
    id: str
    from_user: User = Field(alias="from")
    query: str


class ChatMember(BaseModel):
    status: str


class ChatMemberUpdated(BaseModel):
    chat: Chat
    from_user: User = Field(alias="from")
    date: int
    old_chat_member: ChatMember
    new_chat_member: ChatMember


class Update(BaseModel):
    """Its fields are the kinds of update that the bot asks for."""

    message: Message | None = None
    callback_query: CallbackQuery | None = None
    inline_query: InlineQuery | None = None
    my_chat_member: ChatMemberUpdated | None = None
