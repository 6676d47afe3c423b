"""A run's words, lives and score. `benchmarks/runs.py` tries these numbers on simulated players."""

from dataclasses import dataclass
from random import Random

from bot.game.dictionary import Dictionary
from bot.game.difficulty import LEVELS, is_mostly_luck
from bot.game.session import Session
from bot.game.word import Entry

LIVES = 10
LIVES_BACK = 3
WORDS_THAT_GIVE_LIVES = 10
"""After these, lives only go down, so that even the best player runs out."""
MOST_WORDS = 50
"""It ends the run of someone who makes no mistake at all, as on a list of a few words."""
_WORDS_A_LEVEL = 3
_POINTS = {"easy": 10, "medium": 20, "hard": 30}
_CANDIDATES = 200


@dataclass(frozen=True)
class Run:
    lives: int = LIVES
    score: int = 0
    solved: tuple[str, ...] = ()

    @property
    def number(self) -> int:
        """Of the word that is being played, or comes next."""
        return len(self.solved) + 1

    @property
    def is_over(self) -> bool:
        return not self.lives or len(self.solved) >= MOST_WORDS

    def ended(self) -> "Run":
        return Run(0, self.score, self.solved)

    def after(self, session: Session) -> "Run":
        if not session.won:
            return self.ended()
        lives = session.lives_left
        if self.number <= WORDS_THAT_GIVE_LIVES:
            lives = min(LIVES, lives + LIVES_BACK)
        score = self.score + points(self.number, session)
        return Run(lives, score, (*self.solved, session.entry.text))


def level_of(number: int) -> str:
    return LEVELS[min((number - 1) // _WORDS_A_LEVEL, len(LEVELS) - 1)]


def points(number: int, won: Session) -> int:
    return _POINTS[level_of(number)] - won.mistakes


def next_word(run: Run, dictionary: Dictionary, random: Random) -> Session:
    return Session(_draw(run, dictionary, random), run.lives)


def _draw(run: Run, dictionary: Dictionary, random: Random) -> Entry:
    """New to the run, not very short, and of its level: as much of that as the list allows."""
    entries = dictionary.entries
    places = random.sample(range(len(entries)), min(len(entries), _CANDIDATES))
    drawn = [entries[place] for place in places]
    new = [entry for entry in drawn if entry.text not in run.solved]
    fair = [entry for entry in new if not is_mostly_luck(entry)]
    for entry in (*fair, *new):
        if dictionary.levels.of(entry) == level_of(run.number):
            return entry
    return (*fair, *new, *drawn)[0]
