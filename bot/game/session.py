"""One game: a word, a number of lives and a list of moves. Everything else derives from those."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.game import recall
from bot.game.errors import InvalidGuess
from bot.game.guess import read_guess
from bot.game.word import Entry, Word

FULL_LIVES = 7
SHORT_LIVES = 5

# The moves that are not guesses. They are stored as written here, and no guess can look like them.
CATEGORY = "?"
CLUE = "!"
GIVE_UP = "."
_NOT_GUESSES = (CATEGORY, CLUE, GIVE_UP)
_TYPED = "="
"""Among the hints that are given, it says that the word is asked for without a board."""


@dataclass(frozen=True)
class Session:
    entry: Entry
    lives: int = FULL_LIVES
    moves: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    """Hints that show from the start. They are no moves, and cost nothing."""
    answer: str = ""
    """What was typed in a typed recall."""

    @staticmethod
    def typed(entry: Entry, lives: int = FULL_LIVES) -> "Session":
        """A typed recall. Its lives matter only if it drops back to a board."""
        return Session(entry, lives, given=(CLUE, _TYPED))

    @property
    def is_typed(self) -> bool:
        return _TYPED in self.given

    def on_a_board(self) -> "Session":
        return replace(self, given=tuple(hint for hint in self.given if hint != _TYPED))

    def answered(self, answer: str, *, is_accepted: bool) -> "Result":
        """Ends a typed recall, as naming the word or as giving up would end a board."""
        self._check_running()
        session = replace(self, answer=answer)
        if is_accepted:
            return session._after(self.word.plain)
        return session._after(GIVE_UP)

    @cached_property
    def word(self) -> Word:
        return Word.of(self.entry)

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        return tuple(move for move in self.moves if move not in _NOT_GUESSES)

    @cached_property
    def misses(self) -> tuple[str, ...]:
        return tuple(guess for guess in self.guesses if not self.hits(guess))

    @cached_property
    def opened(self) -> frozenset[str]:
        """The keys whose places show."""
        if self.word.plain in self.guesses:
            return frozenset(self.word.keys)
        return frozenset(self.word.keys).intersection(self.guesses)

    @property
    def hints(self) -> tuple[str, ...]:
        """Those that show, whether given or taken."""
        return tuple(hint for hint in (CATEGORY, CLUE) if hint in self.moves or hint in self.given)

    @property
    def attempts(self) -> int:
        return len(self.guesses)

    @property
    def mistakes(self) -> int:
        """Lives spent: on wrong guesses, and on the clue."""
        if CLUE in self.moves:
            return len(self.misses) + 1
        return len(self.misses)

    @property
    def lives_left(self) -> int:
        return self.lives - self.mistakes

    @property
    def won(self) -> bool:
        return self.opened.issuperset(self.word.keys)

    @property
    def gave_up(self) -> bool:
        return GIVE_UP in self.moves

    @cached_property
    def over(self) -> bool:
        return self.won or self.gave_up or self.lives_left <= 0

    @property
    def outcome(self) -> str:
        """Of a game that is over."""
        if self.won:
            return "won"
        if self.gave_up and not self.answer:
            return "gave-up"
        return "lost"

    @property
    def next_hint(self) -> str | None:
        """The hint worth offering now: one that the word has and the player can afford."""
        if self.entry.category and CATEGORY not in self.hints:
            return CATEGORY
        if self.entry.clue and CLUE not in self.hints and self.lives_left > 1:
            return CLUE
        return None

    def hits(self, guess: str) -> bool:
        return guess == self.word.plain or (len(guess) == 1 and guess in self.word.keys)

    def read(self, text: str, *, accept_capitals: bool = False) -> str:
        """The move that this text would be. Raises `InvalidGuess` if it is none."""
        self._check_running()
        if self.is_typed:
            return recall.read_answer(text, self.word)
        if recall.is_other_form(self.entry, text):
            raise InvalidGuess("error-other-form")
        move = read_guess(text, self.word, accept_capitals=accept_capitals)
        if move in self.moves:
            raise InvalidGuess("error-repeated", guess=self.word.with_marks(move))
        return move

    def could_read(self, text: str) -> bool:
        """Whether this text would be a move, if capitals were accepted."""
        try:
            self.read(text, accept_capitals=True)
        except InvalidGuess:
            return False
        return True

    def guess(self, text: str, *, accept_capitals: bool = False) -> "Result":
        return self._after(self.read(text, accept_capitals=accept_capitals))

    def give_up(self) -> "Result":
        self._check_running()
        return self._after(GIVE_UP)

    def hint(self, kind: str | None = None) -> "Result":
        """Unless `kind` is named, the first hint is the free one, even for a word that has no
        category, so that asking once never costs a life."""
        self._check_running()
        if not self.entry.category and not self.entry.clue:
            raise InvalidGuess("error-no-hints")
        if kind in self.hints:
            raise InvalidGuess("error-hint-shown")
        if kind != CLUE and (not self.hints or self.next_hint == CATEGORY):
            return self._after(CATEGORY)
        self._check_clue()
        return self._after(CLUE)

    def _check_clue(self) -> None:
        if not self.entry.clue or CLUE in self.hints:
            raise InvalidGuess("error-no-more-hints")
        if self.entry.category and CATEGORY not in self.hints:
            raise InvalidGuess("error-category-first")
        if self.lives_left <= 1:
            raise InvalidGuess("error-last-life")

    def _check_running(self) -> None:
        if self.over:
            raise InvalidGuess("error-game-over")

    def _after(self, move: str) -> "Result":
        return replace(self, moves=(*self.moves, move)).result

    @property
    def result(self) -> "Result":
        """What the last move did. There must have been one."""
        if self.won:
            return Win(self)
        if self.over:
            return Defeat(self)
        if self.moves[-1] in _NOT_GUESSES:
            return Hint(self)
        if self.hits(self.moves[-1]):
            return SuccessfulGuess(self)
        return FailedGuess(self)


@dataclass(frozen=True)
class Result:
    """What a move did. Its `session` knows the board, the attempts and the limit."""

    session: Session


class SuccessfulGuess(Result):
    pass


class FailedGuess(Result):
    pass


class Hint(Result):
    pass


class Win(Result):
    pass


class Defeat(Result):
    """The figure is finished, or the player gave up."""
