"""Skill follows the strategy, and luck does not."""

from random import Random
from statistics import fmean

import pytest

from bot.game.review import review
from bot.game.session import Session
from bot.game.solver import Solvers
from bot.game.word import Word
from bot.words.file_lists import SHIPPED
from bot.words.reader import read_file

STRATEGIES = {
    "any key": lambda untried, session, solver, random: random.choice(untried),
    "the commonest": lambda untried, session, solver, random: untried[0],
    "the best": lambda untried, session, solver, _: solver.best_letter(
        solver.fitting(session), session.moves
    ),
}


def means(choose, entries, solvers):
    random, reviews = Random(1), []
    for entry in entries:
        session, solver = Session(entry), solvers.of(Word.parse(entry.text))
        while not session.over:
            untried = [key for key in solver.alphabet.by_frequency if key not in session.moves]
            session = session.guess(choose(untried, session, solver, random)).session
        reviews.append(review(session, solver))
    assert all(0 <= each.skill <= 99 and 0 <= each.luck <= 99 for each in reviews)
    return fmean(each.skill for each in reviews), fmean(each.luck for each in reviews)


@pytest.mark.thorough
def test_a_better_strategy_gets_more_skill_and_the_same_luck():
    entries = read_file(SHIPPED["en"]).entries[::3]
    skill, luck = zip(
        *(means(each, entries, Solvers(entries)) for each in STRATEGIES.values()), strict=True
    )
    assert skill[0] + 10 < skill[1] < skill[2] - 10 and skill[2] == 99
    assert all(abs(each - 49.5) < 2 for each in luck)
