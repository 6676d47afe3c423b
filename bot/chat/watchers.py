"""The button "Tell me about the next one", and the message that it asks for."""

from bot.chat.keyboards import Button, button, command, link
from bot.chat.talk import Talk
from bot.play import watchers
from bot.view.markup import name
from bot.view.texts import ChatTexts

PAGE = "watching"
_NEWS_SECONDS = 300
"""No lobby stays open longer."""
_SUPERGROUPS = -(10**12)
"""A supergroup's id is this number less the one in its links."""


def offer(talk: Talk) -> list[Button]:
    return [button(talk.texts("button-watch"), "watch")]


def toggle(talk: Talk) -> None:
    if talk.seat.place.is_private:
        return explain(talk)
    if watchers.has_private_chat(talk.seat):
        talk.toast = talk.texts("watch-off")
        if watchers.toggle(talk.seat):
            talk.toast = talk.texts("watch-on")
        return None
    talk.toast_link = talk.me.link(PAGE)
    return watchers.add(talk.seat)


def explain(talk: Talk) -> None:
    talk.say(talk.texts("watch-private"), [[command(talk.texts, "new")]])


def announce(talk: Talk, kind: str, join_link: str = "") -> None:
    """`kind` is `match` or `race`."""
    for user_id, language in watchers.to_tell(talk.seat).items():
        texts = ChatTexts(language)
        news = texts("watch-news", kind=kind, group=name(talk.incoming.title, 48))
        ways = {"button-join-race": join_link, "button-open-group": _way_to_group(talk)}
        row = [link(texts(label), url) for label, url in ways.items() if url]
        talk.say_in_bulk(news, [row], "lobby", talk.seat.now + _NEWS_SECONDS, to=user_id)


def _way_to_group(talk: Talk) -> str:
    """Only a supergroup's messages have links."""
    chat_id = talk.seat.place.chat_id
    message = talk.incoming.message
    message_id = getattr(message, "message_id", talk.tapped_id)
    if chat_id > _SUPERGROUPS or not message_id:
        return ""
    return f"https://t.me/c/{_SUPERGROUPS - chat_id}/{message_id}"
