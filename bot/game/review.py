"""A finished game, move by move, as the solver saw it from the player's chair."""

from dataclasses import dataclass

from bot.game.session import CATEGORY, Session
from bot.game.solver import Family, Solver


@dataclass(frozen=True)
class Step:
    guess: str
    """Or `CATEGORY`, the one hint that the solver understands."""
    hit: bool
    chance: float
    left: int
    """How many words of the list fitted the board when the guess was made."""
    better: str
    """A letter that was more likely to hit, if there was one."""


@dataclass(frozen=True)
class Review:
    steps: list[Step]
    solver_mistakes: int


def review(session: Session, solver: Solver) -> Review:
    """`solver` must know the word, so that no family on the way is empty."""
    family, steps = solver.everyone, list[Step]()
    for move in session.moves:
        if move in session.guesses or move == CATEGORY:
            tried = [step.guess for step in steps]
            steps.append(_step(move, session.hits(move), family, tried, solver))
        narrowed = solver.after(family, move, session)
        # A category is that of the game's own copy of the word. If the list has the word under
        # another one, the hint tells the solver nothing.
        if narrowed & solver.hit_by(session.word.plain):
            family = narrowed
    return Review(steps, solver.mistakes(session.word))


def _step(guess: str, hit: bool, family: Family, tried: list[str], solver: Solver) -> Step:
    left = family.bit_count()
    hits = (family & solver.hit_by(guess)).bit_count()
    best = solver.best_letter(family, tried)
    if (family & solver.hit_by(best)).bit_count() <= hits:
        best = ""
    return Step(guess, hit, hits / left, left, best)
