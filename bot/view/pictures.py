"""What a board draws: the gallows, a friendlier picture, or the cheer of a win."""

from functools import cache
from pathlib import Path

from bot.game.session import Session
from bot.view.figure import figure, gallows

GALLOWS = "gallows"
_FOLDER = Path(__file__).with_name("pictures")
NAMES = (GALLOWS, *sorted((path.stem for path in _FOLDER.glob("*.txt")), reverse=True))
_CHEER = "\n".join(["*  \\(^o^)/  *", "  .  | |  .", "*    / \\    *"])


def draw(session: Session, name: str = "") -> str:
    if session.won:
        return _CHEER
    if not is_friendly(name):
        return gallows(session)
    return _frames(name)[len(figure(session))]


def is_friendly(name: str) -> bool:
    return name != GALLOWS and name in NAMES


@cache
def _frames(name: str) -> list[str]:
    """A file has one frame for each of the figure's eight states, with an empty line after each."""
    lines = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    height = (len(lines) + 1) // 8
    return ["\n".join(lines[top : top + height - 1]) for top in range(0, len(lines), height)]
