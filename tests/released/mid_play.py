"""Who and what is in `0008-mid-play`, the database of release 1.0.0. None of it is ever edited.

People are numbers, which are also the ids of their private chats. The scenes of
`tests/storage/make_dump.py` show how each got where they are.
"""

from tests.released.checks import is_refused
from tests.support.server import Shown

NEW, TEACHER, PUPIL, ADMIN, OWNER = 9, 20, 21, 70, 99
"""The first has never written to the bot."""
WORDS = "## Food\n- cake — baked for birthdays\n## Places\n- lake — still water\n"


def group(number):
    return -1001000000001 - number


EMPTY_GROUP, CLASS_GROUP, GUESS_GROUP = group(99), group(3), group(4)
CARD_GROUP, MENU_GROUP = group(11), group(12)
CARD = "vSRTSICpjfQdMIUm"
INVITATION = "fwd9UMVhTpouQD9LW7mMEq_L"

UNIT, ANIMALS = "lMz3RoyW0091Hguy", "59d15041"
"""The teacher's list of 22 words, and the code of its category with `otter` and `zebra`."""
HOMEWORK, CLOSED_HOMEWORK = "kaekWbxhVElqMTsk", "wWhiyDTj0lz5kk2E"
TABLE, HEADED_TABLE, UNASKED = "aOM8cKRYJa_N", "Cu7PkrVWIXX2", "ef0dLZQ8SsJ0"
"""What 23, 24 and 25 have pasted."""
CHALLENGE, CHALLENGE_BACK = "rILx_7E1a40HhxTk", "jDULXU0FKApSutj5"
"""26 has set `ice`, with the clue `cream`, and 27 has answered with `melon`."""

LOBBY_GROUP, LOBBY = group(5), "mzQZz7MnyJXj"
"""40 has opened this match, and 41 has joined."""
ASKING_GROUP, ASKING = group(6), "09tz7H7GLiO2"
"""43 is asked for a word."""
CONFIRMING_GROUP, CONFIRMING = group(7), "p2_3t2KUjark"
"""45 has yet to confirm `polar bear`."""
MATCH_GROUP, MATCH = group(8), "itg0G72rJ11w"
"""46 is on turn and has tapped End once, 47 has tapped Leave once, and 48 waits."""

RACE_GROUP, RACE = group(2), "lklkPCM4eHGTzCuI"
"""11 has started it, and plays alone."""
RACE_LOBBY_GROUP, RACE_LOBBY = group(9), "H2ifKPEl2otu8A4F"
"""50 has opened it, and waits with 51."""
OLD_RACE_GROUP, OLD_RACE = group(10), "XU1XMtAaGOsGHfJj"
OPEN_DUEL, DUEL, OLD_DUEL = "rqkNogg8qrot-EIn", "t4teTJZBZKQ156m2", "PUNgRgnrEIqhaTzG"
"""53 waits for a rival, 54 plays 55, and 56 has beaten 57."""


async def resume(world, clock):
    """Starts today's bot seconds after the release was killed, with Telegram as it was then."""
    server = world.server
    server.next_update_id, server.files["parked-file"] = 5000, b"amazon\nnile\n"
    for chat_id in (CARD_GROUP, group(13), group(14)):
        server.members[chat_id, ADMIN] = "creator"
    # Every message that the database names is still there, and new ones come below it.
    for chat_id in [120, *map(group, range(25))]:
        for _ in range(10):
            number = server.new_message_id(chat_id)
            server.messages[chat_id, number] = Shown(chat_id, number, "old", "old", [])
    server.messages["waiting-board", 0] = Shown("waiting-board", 0, "old", "old", [])
    clock.advance(seconds=2)
    await world.start(WORDS, owner_ids=str(OWNER))
    await world.settle()
    return world


def expect(check, world, shown, toast=""):
    assert check(world, shown, toast) and not is_refused(shown, toast), (toast, shown)
