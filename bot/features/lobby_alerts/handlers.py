"""The button "Tell me about the next one", and the message that it asks for."""

from bot.core import groups
from bot.core.chat.button import Button, Where, link
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import command
from bot.core.feature import Extra
from bot.features.lobby_alerts import service
from bot.view.markup import name
from bot.view.texts import ChatTexts

WATCH = Button[()]("watch", Where.ANY_CHAT)
LINK = "watching"
_NEWS_SECONDS = 300
"""No lobby stays open longer."""
_SUPERGROUPS = -(10**12)
"""A supergroup's id is this number less the one in its links."""


def offer(context: ChatContext) -> Extra:
    return Extra(rows=[[WATCH(context.texts("button-watch"))]])


def toggle(context: ChatContext) -> None:
    if context.place.is_private:
        return explain(context)
    if groups.has_private_chat(context):
        context.toast = context.texts("watch-off")
        if service.toggle(context):
            context.toast = context.texts("watch-on")
        return None
    context.toast_link = context.me.chat_link(LINK)
    return service.add(context)


def explain(context: ChatContext, token: str = "") -> None:
    context.say(context.texts("watch-private"), [[command(context.texts, "new")]])


def announce(context: ChatContext, kind: str, join_link: str) -> None:
    for user_id, language in service.to_tell(context).items():
        texts = ChatTexts(language)
        news = texts("watch-news", kind=kind, group=name(context.incoming.title, 48))
        ways = {"button-join-race": join_link, "button-open-group": _way_to_group(context)}
        row = [link(texts(label), url) for label, url in ways.items() if url]
        context.say_in_bulk(news, [row], "lobby", context.now + _NEWS_SECONDS, to=user_id)


def _way_to_group(context: ChatContext) -> str:
    """Only a supergroup's messages have links."""
    chat_id = context.place.chat_id
    message = context.incoming.message
    message_id = getattr(message, "message_id", context.tapped_id)
    if chat_id > _SUPERGROUPS or not message_id or context.place.is_in_browser:
        return ""
    return f"https://t.me/c/{_SUPERGROUPS - chat_id}/{message_id}"
