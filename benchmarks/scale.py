"""A large database against an empty one, and memory against the number of chats ever seen."""

import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import rig
from benchmarks.throughput import under_load
from bot.storage.schema import open_database
from tests.support.world import GROUP

CHATS, GAMES, MEMBERS = 100_000, 1_000_000, 200
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count) "
# Every player is also in a group of MEMBERS. The first of those groups is GROUP.
PER_CHAT = [
    """INSERT INTO chats (chat_id, language, lives, capitals, list_key, category, difficulty,
       awaiting, greeted) SELECT i, '', 7, 0, '', '', '', '', 0 FROM n""",
    """INSERT INTO records (chat_id, mode, games, streak, best_streak, wins_by_mistakes)
       SELECT i, 'classic', 10, 1, 3, '1 1 1 1 1 1 1' FROM n""",
    f"""INSERT INTO members (chat_id, user_id, name)
        SELECT :group - i / {MEMBERS}, i, 'Player ' || i FROM n""",
    f"""INSERT INTO scores (chat_id, week, user_id, points)
        SELECT :group - i / {MEMBERS}, 0, i, i % 997 FROM n""",
    f"""INSERT INTO scores (chat_id, week, user_id, points)
        SELECT :group - i / {MEMBERS}, :week, i, i % 97 FROM n""",
    """INSERT INTO activity (chat_id, first_day, last_day, recent)
       SELECT i, :today - i % 37 - i % 300, :today - i % 37, i % 8192 * 2 + 1 FROM n""",
]
PER_GAME = [
    """INSERT INTO games (chat_id, thread_id, inline_id, mode, list_key, ticket, word, category,
       clue, lives, moves, finished, moved_at, movers, mover_name, language, buried)
       SELECT 1 + i % :chats, 0, '', CASE i % 7 WHEN 0 THEN 'evil' ELSE 'classic' END, 'main', '',
       'otter', 'Animals', 'swims on its back and cracks shells', 7, 'e a r o t', 1,
       :now - (:count - i) * (365 * 86400.0 / :count), '', '', '', 0 FROM n""",
    "INSERT INTO met_words (chat_id, word) SELECT 1 + i % :chats, 'word' || i FROM n",
]


def fill(path, chats, games):
    database, week = open_database(f"sqlite:///{path}"), int(time.time() // 86400 + 3) // 7
    times = {"week": week, "now": time.time(), "today": int(time.time() // 86400)}
    with database.transaction() as db:
        for count, statements in [(chats, PER_CHAT), (games, PER_GAME)]:
            for sql in statements:
                db.run(NUMBERS + sql, count=count, chats=chats, group=GROUP, **times)
    database.disconnect()
    return path


async def command_ms(path):
    async with rig.stage(0, f"sqlite:///{path}") as world:
        await rig.polling(world)
        askers, times = {"/stats": world.person(7), "/top": world.person(7).at(GROUP)}, {}
        for command, asker in askers.items():
            delays = []
            for _ in range(200):
                start = time.monotonic()
                delays.append((await asker.says(command)).at - start)
            times[command] = f"{median(delays) * 1000:.2f} ms"
        return times


async def memory_by_chats():
    async with rig.stage(latency=0) as world:
        process, sizes = await rig.polling(world), {}
        world.server.on_shown = lambda shown: world.server.messages.clear()
        for seen in range(10_000, 60_001, 10_000):
            for number in range(seen - 10_000, seen):
                world.person(number + 1).post("/start")
            await world.settle(patience=300)
            sizes[seen] = round(rig.resident_mb(process))
        return sizes


async def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = (
            fill(Path(folder, "s.db"), 500, 1000),
            fill(Path(folder, "l.db"), CHATS, GAMES),
        )
        empty_rates, large_rates = [], []
        for run in range(rig.RUNS):
            copy = shutil.copy(large, Path(folder, f"{run}.db"))
            empty_rates.append((await under_load(rig.HANGMAN))[0])
            large_rates.append((await under_load(rig.HANGMAN, f"sqlite:///{copy}", step=199))[0])
        print(f"empty database: {rig.spread(empty_rates)} replies/s")
        print(f"{CHATS:,} chats, {GAMES:,} games: {rig.spread(large_rates)} replies/s")
        ratio = median(large_rates) / median(empty_rates)
        print(f"ratio {ratio:.2f}; the file has {large.stat().st_size >> 20} MB")
        print(f"1,000 games: {await command_ms(small)}; {GAMES:,} games: {await command_ms(large)}")
    print(f"MB by chats seen: {await memory_by_chats()}")
