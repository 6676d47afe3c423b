"""The bot against two echo bots: replies a second, one quiet chat's delay, and memory."""

from collections import defaultdict
from statistics import median

from benchmarks import rig

PROGRAMS = {
    "hangman": rig.HANGMAN,
    "aiogram echo": rig.AIOGRAM_ECHO,
    "stock PTB echo": rig.PTB_ECHO,
}


async def under_load(program, database_url=None, step=1):
    """Replies a second, and resident megabytes."""
    async with rig.stage(rig.LATENCY, database_url) as world:
        process = await rig.polling(world, program)
        replies = await rig.Crowd(world, rig.CHATS, step).watch()
        return len(replies) / rig.WINDOW, rig.resident_mb(process)


async def quiet_ms(program):
    async with rig.stage(latency=0) as world:
        await rig.polling(world, program)
        return median(await rig.Crowd(world, chats=1).watch(seconds=3)) * 1000


async def main():
    rates, memory, delays = defaultdict(list), defaultdict(list), defaultdict(list)
    for _ in range(rig.RUNS):
        for name, program in PROGRAMS.items():
            rate, megabytes = await under_load(program)
            rates[name].append(rate)
            memory[name].append(megabytes)
            delays[name].append(await quiet_ms(program))
    for name in PROGRAMS:
        print(
            f"{name}: {rig.spread(rates[name])} replies/s, {median(memory[name]):.0f} MB, "
            f"quiet chat {rig.spread(delays[name], 2)} ms"
        )
    for what, figures in {"rate": rates, "quiet delay": delays}.items():
        ratio = median(figures["hangman"]) / median(figures["aiogram echo"])
        print(f"{what}, against aiogram: {ratio:.2f} times")
