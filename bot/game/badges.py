"""The badges, and what one finished game counts toward them."""

from collections import Counter
from typing import NamedTuple

from bot.game.session import Session

_LONG_WORD = 12
SMALLEST_CATEGORY = 3


class Badge(NamedTuple):
    name: str
    icon: str
    counter: str
    goal: int = 1


# Roughly from the easiest to the hardest.
ALL = (
    Badge("first-win", "🌱", "wins"),
    Badge("last-life", "😅", "last-life"),
    Badge("comeback", "🔁", "won-practice"),
    Badge("challenge", "✉️", "won-challenge"),
    Badge("flawless", "💎", "flawless"),
    Badge("bold", "🎯", "bold"),
    Badge("long-word", "🐍", "long-word"),
    Badge("ten-wins", "🥉", "wins", 10),
    Badge("streak", "🔥", "best-streak", 5),
    Badge("polyglot", "🌍", "alphabets", 2),
    Badge("evil", "😈", "won-evil"),
    Badge("week", "📅", "best-days", 7),
    Badge("hundred-wins", "🏆", "wins", 100),
    Badge("long-streak", "☄️", "best-streak", 15),
    Badge("month", "🗓️", "best-days", 30),
    Badge("category", "📚", "category-percent", 100),
)


def earned(counts: Counter[str]) -> list[Badge]:
    return [badge for badge in ALL if counts[badge.counter] >= badge.goal]


def up_next(counts: Counter[str], most: int) -> list[Badge]:
    """The nearest of those not earned, and only the lowest of each counter."""
    waiting = [badge for badge in ALL if counts[badge.counter] < badge.goal]
    lowest = {badge.counter: badge for badge in reversed(waiting)}.values()
    ordered = [badge for badge in waiting if badge in lowest]
    return sorted(ordered, key=lambda badge: -counts[badge.counter] / badge.goal)[:most]


def count_win(counts: Counter[str], session: Session) -> None:
    """For a word that the player did not know beforehand."""
    feats = {
        "wins": True,
        "flawless": session.mistakes == 0,
        "last-life": session.lives_left == 1 and session.lives > 1,
        "long-word": len(session.word.keys) >= _LONG_WORD,
        "bold": _named_half_hidden(session),
        f"won-in-{session.word.alphabet.name}": True,
    }
    counts.update(name for name, is_done in feats.items() if is_done)
    counts["alphabets"] = sum(name.startswith("won-in-") for name in counts)


def _named_half_hidden(session: Session) -> bool:
    hidden = [key for key in session.word.keys if key not in session.moves]
    return 2 * len(hidden) >= len(session.word.keys)
