"""A finished game, move by move, as the solver saw it from the player's chair."""

from dataclasses import dataclass, replace
from statistics import fmean

from bot.game.session import CATEGORY, Session
from bot.game.solver import Family, Solver

_MAX_SCORE = 99
_LUCK_A_HIT = 20
_CLEARLY_OFF = 0.15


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
    best_chance: float = 0
    left_after: int = 0


@dataclass(frozen=True)
class Review:
    steps: list[Step]
    solver_mistakes: int

    @property
    def guesses(self) -> list[Step]:
        return [step for step in self.steps if step.guess != CATEGORY]

    @property
    def skill(self) -> int:
        """0 to 99: how near the guesses came to the best chance. There must have been a guess."""
        return round(_MAX_SCORE * fmean(step.chance / step.best_chance for step in self.guesses))

    @property
    def luck(self) -> int:
        """0 to 99, by the hits beyond those that the chances promised.

        A guess hits as often as its chance says, whoever makes it. So good and poor play have the
        same average luck.
        """
        surplus = sum(step.hit - step.chance for step in self.guesses)
        return min(_MAX_SCORE, max(0, round(_MAX_SCORE / 2 + _LUCK_A_HIT * surplus)))

    @property
    def costliest(self) -> Step | None:
        """The miss that was furthest from the best chance, if any was clearly off."""
        off = [step for step in self.guesses if not step.hit and _regret(step) >= _CLEARLY_OFF]
        # Once a single word fits, only someone who knows the list could do better.
        return max(off, key=lambda step: (step.left > 1, _regret(step)), default=None)

    @property
    def most_telling(self) -> Step | None:
        """The letter that ruled out the largest share of the words, if any ruled out some."""
        telling = [step for step in self.guesses if step.hit and step.left_after < step.left]
        # Naming the word always leaves one, and says nothing of how the player got there.
        telling = [step for step in telling if len(step.guess) == 1]
        return min(telling, key=lambda step: step.left_after / step.left, default=None)


def _regret(step: Step) -> float:
    return step.best_chance - step.chance


def review(session: Session, solver: Solver) -> Review:
    """`solver` must know the word, so that no family on the way is empty."""
    family = solver.everyone
    steps = list[Step]()
    for hint in session.given:
        family = _after(family, hint, session, solver)
    for move in session.moves:
        before = family
        family = _after(family, move, session, solver)
        if move in session.guesses or move == CATEGORY:
            step = _step(move, session.hits(move), before, [each.guess for each in steps], solver)
            steps.append(replace(step, left_after=family.bit_count()))
    return Review(steps, solver.mistakes(session.word))


def _after(family: Family, move: str, session: Session, solver: Solver) -> Family:
    narrowed = solver.after(family, move, session)
    # A category is that of the game's own copy of the word. If the list has the word under
    # another one, the hint tells the solver nothing.
    if narrowed & solver.hit_by(session.word.plain):
        return narrowed
    return family


def _step(guess: str, hit: bool, family: Family, tried: list[str], solver: Solver) -> Step:
    left = family.bit_count()
    hits = (family & solver.hit_by(guess)).bit_count()
    best = solver.best_letter(family, tried)
    best_hits = (family & solver.hit_by(best)).bit_count()
    if best_hits <= hits:
        best = ""
    return Step(guess, hit, hits / left, left, best, max(hits, best_hits, 1) / left)
