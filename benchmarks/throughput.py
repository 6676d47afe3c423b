"""The bot against three echo bots: replies a second, CPU, one quiet chat's delay, and memory."""

import asyncio
from collections import defaultdict
from statistics import median

from benchmarks import rig

PROGRAMS = {
    "hangman": rig.HANGMAN,
    "aiogram echo": rig.AIOGRAM_ECHO,
    "bare aiohttp echo": rig.BARE_ECHO,
    "stock PTB echo": rig.PTB_ECHO,
}


async def under_load(program, database_url=None, step=1, on_one_core=False):
    """Replies a second, resident megabytes, and milliseconds of CPU for each reply."""
    async with rig.stage(rig.LATENCY, database_url) as world:
        process = await rig.polling(world, program)
        if on_one_core:
            rig.pin_to_one_core(process)
        crowd = rig.Crowd(world, rig.CHATS, step)
        await asyncio.sleep(rig.WARM_UP)
        before = rig.cpu_seconds(process)
        replies = len(await crowd.watch(warm_up=0))
        cpu_ms = (rig.cpu_seconds(process) - before) * 1000 / replies
        return replies / rig.WINDOW, rig.resident_mb(process), cpu_ms


async def quiet_ms(program):
    async with rig.stage(latency=0) as world:
        await rig.polling(world, program)
        return median(await rig.Crowd(world, chats=1).watch(seconds=3)) * 1000


async def main():
    rates, memory, delays, cpu = (defaultdict(list) for _ in range(4))
    pinned = []
    for _ in range(rig.RUNS):
        for name, program in PROGRAMS.items():
            rate, megabytes, cpu_ms = await under_load(program)
            cpu[name].append(cpu_ms)
            rates[name].append(rate)
            memory[name].append(megabytes)
            delays[name].append(await quiet_ms(program))
        pinned.append((await under_load(rig.HANGMAN, on_one_core=True))[0])
    for name in PROGRAMS:
        print(
            f"{name}: {rig.spread(rates[name])} replies/s, {median(memory[name]):.0f} MB, "
            f"{median(cpu[name]):.2f} ms of CPU each, quiet chat {rig.spread(delays[name], 2)} ms"
        )
    print(f"hangman on one core: {rig.spread(pinned)} replies/s")
    for what, figures in {"rate": rates, "quiet delay": delays}.items():
        ratio = median(figures["hangman"]) / median(figures["aiogram echo"])
        print(f"{what}, against aiogram: {ratio:.2f} times")
