"""Are the levels real, and is evil mode fair? Neither player here plays as the grader does."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

from bot.game import evil
from bot.game.difficulty import LEVELS
from bot.game.review import review
from bot.game.session import Session
from bot.game.word import Word
from bot.words.file_lists import SHIPPED, load

EVIL_GAMES, GAMES_A_WORD, RECALL = 2000, 3, 0.9


def untried(session):
    return [key for key in session.word.alphabet.by_frequency if key not in session.moves]


class GoodPlayer:
    """Knows nine words in ten. It thinks of one that fits, and tries its commonest new letter."""

    def __init__(self, dictionary):
        self.solvers, self.random = dictionary.solvers, Random(1)

    def choose(self, session):
        solver = self.solvers.of(session.word)
        if not session.moves:
            bits = range(len(solver.entries))
            self.known = sum(1 << bit for bit in bits if self.random.random() < RECALL)
        if family := solver.fitting(session) & self.known:
            in_mind = Word.of(solver.pick(family, self.random))
            return next(key for key in untried(session) if key in in_mind.keys)
        return untried(session)[0]


class Speller:
    """Knows no word, only which letters like to stand next to which."""

    def __init__(self, dictionary):
        spellings = [f"^{Word.of(entry).keys}$" for entry in dictionary.entries]
        self.singles = Counter("".join(spellings))
        self.pairs = Counter(pair for spelling in spellings for pair in pairwise(spelling))

    def choose(self, session):
        board = ["^", *(key if key in session.opened else None for key in session.word.keys), "$"]
        keys, chances = untried(session), Counter()
        for left, message_key, right in zip(board, board[1:], board[2:], strict=False):
            weights = {key: self._weight(left, key, right) for key in keys if not message_key}
            chances.update({key: weight / sum(weights.values()) for key, weight in weights.items()})
        return max(keys, key=chances.get)

    def _weight(self, left, key, right):
        weight = count = self.singles[key] + 1
        for pair in [(left, key), (key, right)]:
            weight *= (self.pairs[pair] + 0.1) / count if all(pair) else 1
        return weight


class Wild:
    """Taps any key."""

    def __init__(self):
        self.random = Random(1)

    def choose(self, session):
        return self.random.choice(untried(session))


def played(player, session, guess=Session.guess):
    while not session.over:
        session = guess(session, player.choose(session)).session
    return session


def wins(player, session, guess=Session.guess):
    return played(player, session, guess).won


def skill_and_luck(player, dictionary, entries):
    """The means over one game on each of these words."""
    games = [played(player, Session(entry)) for entry in entries]
    reviews = [review(game, dictionary.solvers.knowing(game.word)) for game in games]
    return fmean(each.skill for each in reviews), fmean(each.luck for each in reviews)


def by_level(player, dictionary, games_a_word):
    results = {level: [] for level in LEVELS}
    for entry in list(dictionary.entries) * games_a_word:
        results[dictionary.levels.of(entry)].append(wins(player, Session(entry)))
    return ", ".join(f"{level} {sum(won) / len(won):.0%}" for level, won in results.items())


def against_evil(player, dictionary):
    def guess(session, key):
        return evil.guess(session, key, dictionary.solvers, random)

    random = Random(2)
    games = [evil.begin(dictionary.entries, dictionary.solvers, random) for _ in range(EVIL_GAMES)]
    won = sum(wins(player, game, guess) for game in games)
    lives = sorted(game.lives for game in games)
    return f"{won / len(games):.0%} with {lives[0]} to {lives[-1]} lives"


async def main():
    for language, path in SHIPPED.items():
        dictionary = load(path, print)
        good = GoodPlayer(dictionary)
        print(f"{language}, speller: {by_level(Speller(dictionary), dictionary, 1)}")
        print(f"{language}, good player: {by_level(good, dictionary, GAMES_A_WORD)}")
        print(f"{language}, good player against evil: {against_evil(good, dictionary)}")
        for player in (Wild(), Speller(dictionary), good):
            skill, luck = skill_and_luck(player, dictionary, dictionary.entries)
            print(f"{language}, {type(player).__name__}: skill {skill:.0f}, luck {luck:.1f}")
