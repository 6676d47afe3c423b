"""How long a run lasts on each shipped list, by the bot's own rules and draws."""

from dataclasses import replace
from random import Random
from statistics import fmean, quantiles

from benchmarks.players import GoodPlayer, Speller, played, wins
from bot.features.run import rules
from bot.game.session import CATEGORY, Session
from bot.words.file_lists import SHIPPED, load

RUNS, GAMES, ENOUGH_TO_SEE = 200, 300, 0.7


class Casual(Speller):
    """Spells its way along, and sees the word once most of it shows."""

    def choose(self, session):
        keys = session.word.keys
        hidden = [key for key in keys if key not in session.opened]
        if 1 - len(hidden) / len(keys) >= ENOUGH_TO_SEE:
            return hidden[0]
        return super().choose(session)


class Perfect:
    """Knows the whole list, uses the free category, and always tries the likeliest letter."""

    def __init__(self, dictionary):
        self.solvers = dictionary.solvers

    def choose(self, session):
        solver = self.solvers.of(session.word)
        fitting = solver.fitting(replace(session, given=(CATEGORY,)))
        return solver.best_letter(fitting, session.moves)


def play_run(player, dictionary, random):
    run = rules.Run()
    while not run.is_over:
        run = run.after(played(player, rules.next_word(run, dictionary, random)))
    return run


def report(player, dictionary):
    random = Random(1)
    runs = [play_run(player, dictionary, random) for _ in range(RUNS)]
    low, middle, high = quantiles([len(run.solved) for run in runs], n=4)
    out_of_lives = fmean(not run.lives for run in runs)
    won = fmean(wins(player, Session(dictionary.random_entry(random))) for _ in range(GAMES))
    return (
        f"solves {middle:g} words (middle half {low:g} to {high:g}), "
        f"{out_of_lives:.0%} run out of lives; wins {won:.0%} of ordinary games"
    )


async def main():
    for language, path in SHIPPED.items():
        dictionary = load(path, print)
        for kind in (Casual, GoodPlayer, Perfect):
            print(f"{language}, {kind.__name__}: {report(kind(dictionary), dictionary)}")
