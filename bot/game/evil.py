"""Evil mode: the bot commits to no word.

An evil game is an ordinary `Session` whose word is only a witness: one word that fits every answer
so far. Before each guess it is swapped for a member of the largest family. So the game is stored
like any other, and stays consistent whatever happens to the list.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.game.lives import MAX_LIVES
from bot.game.session import CLUE, Result, Session
from bot.game.solver import Family, Solver, Solvers
from bot.game.word import Entry, Word

# A game has this many lives for each mistake that a fair player would make, plus one. The good
# player of benchmarks/players.py then wins about half of its games on each shipped list.
LIVES_PER_MISTAKE = 1.15
_FAIR_SHARE = 0.7
_BOARDS_COMPARED = 2


def begin(entries: Sequence[Entry], solvers: Solvers, random: Random) -> Session:
    """Prefers a board that many words fit, and gives more lives the harder it is to corner."""
    drawn = random.choices(entries, k=_BOARDS_COMPARED)
    offers = [(entry, solver) for entry in drawn if (solver := solvers.of(Word.of(entry)))]
    entry, roomiest = max(offers, key=lambda offer: len(offer[1].entries))
    lives = 1 + round(_forced_mistakes(roomiest) * LIVES_PER_MISTAKE)
    return Session(entry, min(MAX_LIVES, max(2, lives)))


def guess(
    session: Session, text: str, solvers: Solvers, random: Random, *, accept_capitals: bool = False
) -> Result:
    move = session.read(text, accept_capitals=accept_capitals)
    solver = solvers.of(session.word)
    # A clue describes one word, so after it there is nothing left to swap.
    if solver and CLUE not in session.hints and (family := solver.fitting(session)):
        largest = max(solver.split(family, move), key=int.bit_count)
        session = replace(session, entry=solver.pick(largest, random))
    return session.guess(move)


def _forced_mistakes(solver: Solver) -> int:
    """How often a fair player misses against an evil host."""
    family = solver.everyone
    tried = list[str]()
    mistakes = 0
    while family.bit_count() > 1 and len(tried) < len(solver.alphabet.keys):
        tried.append(_fair_letter(solver, family, tried))
        family = max(solver.split(family, tried[-1]), key=int.bit_count)
        if not family & solver.hit_by(tried[-1]):
            mistakes += 1
    return mistakes


def _fair_letter(solver: Solver, family: Family, tried: list[str]) -> str:
    """The language's commonest letter that is nearly as good as the best. People lean to common
    letters, and that costs them more in some languages than in others."""
    untried = [key for key in solver.alphabet.by_frequency if key not in tried]
    hits = {key: (family & solver.hit_by(key)).bit_count() for key in untried}
    return next(key for key in untried if hits[key] >= max(hits.values()) * _FAIR_SHARE)
