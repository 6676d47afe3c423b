"""What is special to groups: the greeting, the upgrade, and news of a lobby."""

from bot.core import access, groups, rights
from bot.core.chat import boards, slow_calls
from bot.core.chat.chat_context import ChatContext
from bot.storage.outbox import queue_of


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
        boards.show_resumed(context, game)
        return
    for feature in context.features:
        feature.after_upgrade(context)


def announce_lobby(context: ChatContext, mode: str, join_link: str = "") -> None:
    for feature in context.features:
        feature.on_lobby_open(context, mode, join_link)
