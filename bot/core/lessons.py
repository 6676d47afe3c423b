"""A *lesson* is a learning session: about ten words, each asked until it has been recalled.

Every step is one game. The lesson is named by the request that begins or resumes it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import cards
from bot.core.context import GameContext, NotAllowed
from bot.core.mode import GameRequest, Mode, Proposal
from bot.core.queries import games, lessons
from bot.core.queries.cards import Studied
from bot.core.queries.games import NOBODY, Game
from bot.core.queries.lessons import Task
from bot.core.queries.lessons import drop as drop
from bot.game import recall
from bot.game.session import CATEGORY, CLUE, Session
from bot.game.word import Entry

SIZE = 10
_WORDS_BETWEEN = 4
"""So many others are asked before a word returns, if so many are left."""


class Gain(NamedTuple):
    words: int
    new: int
    missed: int
    now_known: int


class LessonMode(Mode):
    """A subclass supplies the words. Its games add to no statistics."""

    private_only = True
    word_is_known = True
    allows_letters = True
    when_empty = "error-set-done"

    def words(self, context: GameContext, token: str) -> Sequence[Studied]:
        """Those to learn now, in order. Raises `NotAllowed` if the player may not."""
        raise NotImplementedError

    def still_wanted(self, context: GameContext, token: str, words: list[str]) -> list[Studied]:
        """Those of a lesson's words that have not been removed since, as they now stand."""
        return [each for each in self.words(context, token) if each.entry.text in words]

    def on_recalled(self, context: GameContext, token: str, game: Game) -> None:
        """Its word was typed, or was won on a board if it has no clue."""

    def on_missed(self, context: GameContext, token: str, game: Game) -> None:
        pass

    def lesson_for(self, token: str) -> GameRequest:
        if token:
            return f"{self.link}_{token}"
        return self.request or self.link

    def propose(self, context: GameContext, token: str) -> Proposal:
        lesson = self.lesson_for(token)
        left = self._left(context, token)
        if not left:
            left = list(self.words(context, token)[:SIZE])
            if not left:
                raise NotAllowed(self.when_empty)
            _begin(context, lesson, left)
        _, list_key, author_id = left[0]
        session = _session_for(context, left[0])
        return Proposal(Game(session, self.name, list_key, author_id=author_id, lesson=lesson))

    def is_same(self, running: Game, proposed: Game) -> bool:
        return running.lesson == proposed.lesson

    def request_again(self, context: GameContext, game: Game) -> GameRequest:
        return game.lesson

    def record(self, context: GameContext, game: Game) -> None:
        token = token_of(game)
        _count(context, game)
        cards.review(context, game)
        if cards.is_recalled(game.session):
            self.on_recalled(context, token, game)
        if not game.session.won:
            self.on_missed(context, token, game)
        # The answer counts even if the lesson's words have been closed or deleted meanwhile.
        try:
            self._left(context, token)
        except NotAllowed:
            _remove(context, game.lesson, words_left(context, game.lesson))

    def _left(self, context: GameContext, token: str) -> list[Studied]:
        """The words to come, in turn. Any that are no longer wanted leave the lesson."""
        lesson = self.lesson_for(token)
        if not (words := words_left(context, lesson)):
            return []
        found = {each.entry.text: each for each in self.still_wanted(context, token, words)}
        _remove(context, lesson, [word for word in words if word not in found])
        return [found[word] for word in words if word in found]


def token_of(game: Game) -> str:
    return game.lesson.partition("_")[2]


def tasks(context: GameContext, lesson: str) -> list[Task]:
    return lessons.tasks(context.db, context.player.id, lesson)


def words_left(context: GameContext, lesson: str) -> list[str]:
    return [task.word for task in tasks(context, lesson) if not task.is_done]


def misses_of(context: GameContext, game: Game) -> int:
    """Of its word, in its lesson."""
    word = game.session.entry.text
    return sum(task.misses for task in tasks(context, game.lesson) if task.word == word)


def gain(context: GameContext, lesson: str) -> Gain:
    done = [task for task in tasks(context, lesson) if task.is_done]
    found = filter(None, (cards.find(context, task.word) for task in done))
    known = sum(cards.is_known(card.stability) for card in found)
    return Gain(
        len(done),
        new=sum(task.was_new for task in done),
        missed=sum(task.misses > 0 for task in done),
        now_known=max(0, known - sum(task.was_known for task in done)),
    )


def pause(context: GameContext, game: Game) -> None:
    """Its game keeps its moves, and comes back only when the lesson is asked for."""
    if not game.lesson:
        raise NotAllowed("error-outdated")
    games.park(context.db, game.id, games.PAUSED)


def _session_for(context: GameContext, word: Studied) -> Session:
    entry = word.entry
    if not recall.can_be_asked(entry):
        return _without_a_clue(context, entry)
    if cards.has_climbed(cards.find(context, entry.text)):
        return Session.typed(entry, context.lives)
    return Session(entry, context.lives, given=(CLUE,))


def _without_a_clue(context: GameContext, entry: Entry) -> Session:
    if entry.category:
        return Session(entry, context.lives, given=(CATEGORY,))
    return Session(entry, context.lives)


def _begin(context: GameContext, lesson: str, words: list[Studied]) -> None:
    _remove(context, lesson, [task.word for task in tasks(context, lesson)])
    _save_in_turn(context, lesson, [_new_task(context, word) for word in words])


def _new_task(context: GameContext, word: Studied) -> Task:
    task = Task(word.entry.text, word.list_key, word.author_id, context.now)
    if card := cards.find(context, task.word):
        return task._replace(was_known=int(cards.is_known(card.stability)))
    return task._replace(was_new=1)


def _count(context: GameContext, game: Game) -> None:
    """A word that is not recalled yet goes back in line."""
    if game.author_id == NOBODY:
        return
    session = game.session
    by_word = {task.word: task for task in tasks(context, game.lesson)}
    word = Studied(session.entry, game.list_key, game.author_id)
    task = by_word.pop(session.entry.text, None) or _new_task(context, word)
    line = [each for each in by_word.values() if not each.is_done]
    misses = task.misses + (not session.won)
    line.insert(
        _WORDS_BETWEEN, task._replace(is_done=int(cards.is_recalled(session)), misses=misses)
    )
    _save_in_turn(context, game.lesson, line)


def _save_in_turn(context: GameContext, lesson: str, line: list[Task]) -> None:
    numbered = [task._replace(turn=turn) for turn, task in enumerate(line)]
    lessons.save(context.db, context.player.id, lesson, numbered)


def _remove(context: GameContext, lesson: str, words: list[str]) -> None:
    if words:
        lessons.remove(context.db, context.player.id, lesson, words)
