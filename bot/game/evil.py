"""Evil mode: the bot commits to no word.

An evil game is an ordinary `Session` whose word is only a witness: one word that fits every answer
so far. Before each guess it is swapped for a member of the largest family. So the game is stored
like any other, and stays consistent whatever happens to the list.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.game.session import CLUE, MAX_LIVES, Result, Session
from bot.game.solver import Solver, Solvers
from bot.game.word import Entry, Word

# Lives beyond the solver's own mistakes. benchmarks/solver.py measures what good play makes of it.
SPARE_LIVES = 2


def begin(entries: Sequence[Entry], solvers: Solvers, random: Random) -> Session:
    """A board with room to dodge, and lives in step with how much room this list gives."""
    offers = [(entry, solvers.of(Word.parse(entry.text))) for entry in random.choices(entries, k=3)]
    entry, solver = max(((e, s) for e, s in offers if s), key=lambda offer: len(offer[1].entries))
    return Session(entry, min(MAX_LIVES, _forced_mistakes(solver) + SPARE_LIVES))


def guess(
    session: Session, text: str, solvers: Solvers, random: Random, *, accept_capitals: bool = False
) -> Result:
    move = session.read(text, accept_capitals=accept_capitals)
    solver = solvers.of(session.word)
    # A clue describes one word, so after it there is nothing left to swap.
    if solver and CLUE not in session.moves and (family := solver.fitting(session)):
        largest = max(solver.split(family, move), key=int.bit_count)
        session = replace(session, entry=solver.pick(largest, random))
    return session.guess(move)


def _forced_mistakes(solver: Solver) -> int:
    """How often the solver itself misses against an evil host."""
    family, tried, mistakes = solver.everyone, list[str](), 0
    while family.bit_count() > 1 and len(tried) < len(solver.alphabet.keys):
        tried.append(solver.best_letter(family, tried))
        family = max(solver.split(family, tried[-1]), key=int.bit_count)
        mistakes += not family & solver.hit_by(tried[-1])
    return mistakes
