"""`python -m benchmarks [PART...]`"""

import asyncio
import logging
import sys

from benchmarks import (
    browsers,
    classes,
    fair_shares,
    instances,
    learning,
    matches,
    own_lists,
    owner,
    players,
    runs,
    scale,
    sets,
    solver,
    startup,
    throughput,
    timers,
)

PARTS = {
    part.__name__.split(".")[1]: part
    for part in (
        throughput,
        startup,
        scale,
        owner,
        instances,
        timers,
        own_lists,
        learning,
        fair_shares,
        sets,
        classes,
        browsers,
        matches,
        solver,
        players,
        runs,
    )
}

# Killing a bot in mid-call makes the test server complain.
logging.getLogger("aiohttp.server").disabled = True
if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"[ERROR] No benchmark {min(unknown)}. There are: {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    print(f"\n== {name}", flush=True)
    asyncio.run(PARTS[name].main())
