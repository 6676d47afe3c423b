"""The game in the terminal, on the same rules and texts as in Telegram."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.game import evil
from bot.game.dictionary import Dictionary
from bot.game.errors import InvalidGuess
from bot.game.session import Hint, Result, Session
from bot.view import lines
from bot.view.figure import figure
from bot.view.texts import Texts
from bot.words.collector import Problem


def warn_of(problem: Problem) -> None:
    why = Texts().why(problem)
    print(f"[WARNING] Skipped line {problem.line} of the word list. {why}", file=sys.stderr)


@dataclass(frozen=True)
class Console:
    texts: Texts
    dictionary: Dictionary
    random: Random
    plain: bool = False
    evil: bool = False
    accept_capitals: bool = False

    def play(self, lives: int | None, default_lives: int) -> None:
        session = self._deal(lives, default_lives)
        print(*lines.opening(self.texts, session), sep="\n")
        if self.evil:
            print(self.texts("note-evil", lives=session.lives))
        self._show_word(session)
        while not session.over:
            session = self._turn(session)
        print(*lines.ending(self.texts, session), sep="\n")

    def point_to_native_words(self) -> None:
        """Says how to get the shipped list in the language of the messages."""
        language = self.texts.language
        alphabet = self.dictionary.alphabet.name
        # The rules fix every line of the Korean game on English words, from its first.
        if language != alphabet and (language, alphabet) != ("ko", "en"):
            print(self.texts("terminal-native-words", option=f"--list {language}"))

    def _deal(self, lives: int | None, default_lives: int) -> Session:
        if self.evil:
            session = evil.begin(self.dictionary.entries, self.dictionary.solvers, self.random)
        else:
            session = Session(self.dictionary.random_entry(self.random), default_lives)
        if lives:
            return Session(session.entry, lives)
        return session

    def _turn(self, session: Session) -> Session:
        print(self._prompt(session), flush=True)
        try:
            result = self._move(session, sys.stdin.readline())
        except InvalidGuess as refusal:
            print(self.texts.refusal(refusal))
            return session
        if not result.session.gave_up:
            self._show(result)
        return result.session

    def _prompt(self, session: Session) -> str:
        if self.plain:
            return self.texts("prompt-plain")
        return lines.prompt(self.texts, session)

    def _move(self, session: Session, line: str) -> Result:
        text = line.removesuffix("\n").removesuffix("\r").removeprefix("\ufeff")
        # A Windows console ends the input on Ctrl+Z, and passes Ctrl+D on as a character.
        if not line or text in ("/giveup", "\x04", "\x1a"):
            return session.give_up()
        if text == "/hint":
            return session.hint()
        if text.startswith("/"):
            raise InvalidGuess("error-terminal-command")
        guess: Callable[..., Result] = session.guess
        if self.evil:
            guess = partial(
                evil.guess, session, solvers=self.dictionary.solvers, random=self.random
            )
        return guess(text, accept_capitals=self.accept_capitals)

    def _show(self, result: Result) -> None:
        session = result.session
        print(lines.verdict(self.texts, session))
        if isinstance(result, Hint):
            print(lines.hint(self.texts, session, session.moves[-1]))
        if not self.plain and (drawn := figure(session)):
            print(*drawn, sep="\n")
        self._show_word(session)

    def _show_word(self, session: Session) -> None:
        if self.plain:
            print(f"\n{lines.word_so_far(self.texts, session, '*', '')}\n")
            return
        print(f"\n{lines.word_so_far(self.texts, session)}")
