"""The real process, killed and stopped in the middle of play."""

import itertools
from random import Random

import pytest

from tests.support.people import hearts
from tests.support.world import until

MOVES = ["/start", "b", "c", "e", "r", "a", "k"]
BOARDS = ["_ _ _ _", "_ _ _ _", "c _ _ _", "c _ _ e", "c _ _ e", "c a _ e", "cake"]
LIVES = [*(hearts(left, 7) for left in (7, 6, 6, 6, 5, 5)), "Attempts: 6"]

pytestmark = pytest.mark.slow


def crowd(world, chats):
    """Chats that each send their next move when the last one is answered."""
    players = {number: world.person(number) for number in range(1, chats + 1)}
    remaining = {number: iter(MOVES) for number in players}
    heard = set()

    def on_shown(shown):
        world.server.log.append(shown)
        if (shown.chat_id, shown.text) not in heard and (
            move := next(remaining[shown.chat_id], None)
        ):
            players[shown.chat_id].post(move)
        heard.add((shown.chat_id, shown.text))

    world.server.on_shown = on_shown
    for number, player in players.items():
        player.post(next(remaining[number]))
    return heard


def assert_every_game_is_whole(world, chats):
    for number in range(1, chats + 1):
        # A reply may come twice after a crash, but only straight after itself.
        texts = [
            text for text, _ in itertools.groupby(s.text for s in world.server.shown_in(number))
        ]
        assert len(texts) == len(MOVES), texts
        for text, board, lives in zip(texts, BOARDS, LIVES, strict=True):
            assert f": {board}\n" in text and lives in text
    assert world.rows("SELECT moves, count(*) FROM games GROUP BY moves") == [
        ("b c e r a k", chats)
    ]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_200_chats_play_through_kill_after_kill(world):
    random, world.server.latency = Random(1), 0.02
    heard, kills = crowd(world, 200), 0
    while len(heard) < 200 * len(MOVES):
        process = await world.spawn()
        enough = min(len(heard) + random.randint(1, 150), 200 * len(MOVES))
        await until(lambda enough=enough: len(heard) >= enough)
        await process.kill()
        kills += 1
    assert kills >= 5
    assert_every_game_is_whole(world, 200)


async def test_sigterm_ends_cleanly_and_neither_loses_nor_repeats(world):
    world.server.latency = 0.02
    heard, process = crowd(world, 100), await world.spawn()
    await until(lambda: len(heard) > 150)
    process.handle.terminate()
    assert await process.ended() == 0 and "Traceback" not in process.log
    await world.spawn()
    await until(lambda: len(heard) == 100 * len(MOVES))
    assert_every_game_is_whole(world, 100)
    assert len(world.server.log) == len(heard)


async def test_sigterm_does_not_wait_for_a_call_that_hangs(world):
    process = await world.spawn()
    world.server.fail("sendMessage", delay=3600)
    world.person().post("/start")
    await until(lambda: world.server.calls["sendMessage"])
    process.handle.terminate()
    assert await process.ended() == 0
    assert world.rows("SELECT holder FROM lanes") == [(None,)]
    await world.spawn()
    await until(lambda: world.server.log)
