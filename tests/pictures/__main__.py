"""`python -m tests.pictures [SCENE...]` plays the scenes and draws them into build/pictures.

Those that the manual shows go into docs/.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.pictures import phone, scenes
from tests.support.server import BotApiServer
from tests.support.world import ROOT, World

FOLDER = ROOT / "build/pictures"
IN_THE_MANUAL = ("board", "teaching")


async def play(scene):
    with tempfile.TemporaryDirectory() as folder:
        server = await BotApiServer().start()
        server.keeps_private_messages = True
        world = World(server, Path(folder), f"sqlite:///{folder}/pictures.db")
        try:
            return [each async for each in scene(world)]
        finally:
            await world.close()
            await server.stop()


if unknown := set(sys.argv[1:]) - scenes.ALL.keys():
    sys.exit(f"[ERROR] No scene {min(unknown)}. There are: {', '.join(scenes.ALL)}.")
FOLDER.mkdir(parents=True, exist_ok=True)
for name in sys.argv[1:] or scenes.ALL:
    path = (ROOT / "docs" if name in IN_THE_MANUAL else FOLDER) / f"{name}.png"
    phone.draw(asyncio.run(play(scenes.ALL[name])), path)
    print(path.relative_to(ROOT))
