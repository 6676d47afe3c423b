"""The figure, bare and on its gallows."""

import math

from bot.game.session import Session

FIGURE = (
    "  ------",
    " /      \\",
    "   X  X",
    "     3",
    " \\      /",
    "  ------",
    "ㄴ|     |ㄱ",
)
_BEAM = "+------+"
# As wide as the legs that replace it, so that the block keeps its size while the figure grows.
_GROUND = "|____________"


def figure(session: Session) -> tuple[str, ...]:
    """The lines drawn so far. Whatever the lives, only the last mistake draws the last line."""
    if session.lives_left <= 0:
        return FIGURE
    return FIGURE[:-1][: math.ceil(session.mistakes * len(FIGURE) / session.lives)]


def gallows(session: Session) -> str:
    drawn = figure(session)
    empty = ["|"] * (len(FIGURE) - 1) + [_GROUND]
    return "\n".join([_BEAM, *(f"| {line}" for line in drawn), *empty[len(drawn) :]])
