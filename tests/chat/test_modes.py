"""A mode is two new files and one line of registration. Everything else follows from that line."""

import shutil
from pathlib import Path

from tests.support.world import ROOT, until

RULES = """
from bot.game.session import Session
from bot.game.word import Entry
from bot.play.modes.rules import Proposal, Rules
from bot.storage.games import Game

class Blitz(Rules):
    name = command = link = "blitz"

    def propose(self, seat, token):
        return Proposal(Game(Session(Entry(token or "quick")), self.name))

    def after_begin(self, seat, game):
        seat.set_timer("hurry", seat.now)
"""
SCREENS = """
from bot.chat.modes.screens import Screens, even_if_late

SCREENS = Screens()
SCREENS.timers = {"hurry": even_if_late(lambda talk, subject: talk.say("Hurry!"))}
"""
MESSAGES = "\nnote-blitz = Blitz!\nbutton-blitz = Blitz\ncommand-blitz = A quick game\n"


def append(path, text):
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(text)


async def test_a_registered_mode_has_its_command_button_link_and_timer(world):
    bot = shutil.copytree(ROOT / "bot", world.folder / "bot")
    append(bot / "play/modes/blitz.py", RULES)
    append(bot / "chat/modes/blitz.py", SCREENS)
    append(bot / "play/modes/__init__.py", "from .blitz import Blitz\nALL.append(Blitz())")
    for catalogue in bot.glob("view/locales/*/chat.ftl"):
        append(catalogue, MESSAGES)
    await world.spawn()
    board, hurry = await world.person(1).sends("/blitz")
    assert "Blitz!" in board and "5 letters" in board and hurry.text == "Hurry!"
    assert "You won!" in await world.person(1).says("quick")
    assert "3 letters" in (await world.person(2).sends("/start blitz_zip"))[0]
    menu = await world.person(3).clicks(await world.person(3).says("/help"), "Ways to play")
    assert "/blitz – A quick game" in menu
    assert "Blitz!" in (await world.person(3).taps(menu, "Blitz")).shown[0]
    await until(lambda: "A quick game" in str(world.server.profile))


def test_chat_leaves_the_database_to_play():
    """`Talk` alone hands the transaction over."""
    sources = {path.name: path.read_text("utf-8") for path in (ROOT / "bot/chat").rglob("*.py")}
    assert {name for name, text in sources.items() if ".db" in text} == {"talk.py"}
