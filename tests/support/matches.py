"""Friends at a match."""

import re

from tests.support.world import GROUP

NAMES = ["Ann", "Bob", "Cy", "Di"]


def on_turn(board):
    """The id of whom the message calls on."""
    return int(re.search(r"tg://user\?id=(\d+)", board.html)[1])


def deadline(shown):
    return int(re.search(r'<tg-time unix="(\d+)"', shown.html)[1])


def standing(world, chat_id=GROUP):
    """The bot's messages that are still in the chat."""
    return [each for (chat, _), each in world.server.messages.items() if chat == chat_id]


async def gather(world, count, command="/match", chat_id=GROUP, thread_id=None):
    """So many friends, and the lobby that they have all joined."""
    names = NAMES + [f"P{number}" for number in range(len(NAMES) + 1, count + 1)]
    friends = [world.person(n + 1, names[n]).at(chat_id, thread_id) for n in range(count)]
    lobby = await friends[0].says(command)
    await world.after(lambda: [each.press(lobby, "Join") for each in friends[1:]])
    return friends, friends[0].current(lobby)
