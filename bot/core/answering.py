"""Judging the one answer of a typed recall, against its list and the shipped ones."""

from collections import ChainMap
from itertools import islice

from bot.core.context import GameContext
from bot.core.queries import games
from bot.core.queries.games import Game
from bot.game import overhearing, recall
from bot.game.errors import InvalidGuess, Refusal
from bot.game.session import Result
from bot.util.plain_text import one_line

_MAX_COMPARED = 10_000
"""Twice the largest list of a player. An owner's file may be far too long to go through."""


class SameMeaning(Refusal):
    """The player has made no mistake, so it is said without `[ERROR]`."""

    def __init__(self, answer: str) -> None:
        super().__init__("recall-same-meaning", answer=answer)


def answer(context: GameContext, game: Game, text: str) -> Result:
    mode = context.mode_of(game)
    session = game.session
    typed = recall.read_answer(text, session.word)
    marking = mode.marking(context, game)
    files = context.services.library.files
    keys = [key for key in files.lists if files.language_of(key) == session.word.alphabet.name]
    verdict = recall.judge(
        session.entry,
        typed,
        islice(mode.words_beside(context, game), _MAX_COMPARED),
        ChainMap(*(files.lists[key].by_text for key in keys)),
        accents_count=marking.accents_count,
    )
    if verdict.grade is recall.Grade.SAME_MEANING:
        raise SameMeaning(typed)
    if verdict.grade is recall.Grade.WRONG and _copies_a_correction(context, game, typed):
        raise InvalidGuess("error-previous-word")
    return session.answered(typed, is_accepted=marking.accepts(verdict))


def check_not_a_synonym(context: GameContext, game: Game, text: str) -> None:
    """A lesson's board shows the meaning, so another word that has it is no mistake there."""
    if not game.lesson or overhearing.is_one_letter(text):
        return
    others = islice(context.mode_of(game).words_beside(context, game), _MAX_COMPARED)
    if recall.is_same_meaning(game.session.entry, text, others):
        raise SameMeaning(one_line(text))


def _copies_a_correction(context: GameContext, game: Game, typed: str) -> bool:
    """A learner often types out the word that was just shown, but the next is asked by then."""
    last = games.last_finished(context.db, context.place)
    if not (game.lesson and last and last.lesson == game.lesson and last.session.is_typed):
        return False
    entry = last.session.entry
    before, now = (recall.judge(entry, each).grade for each in (last.session.answer, typed))
    return before is not recall.Grade.RIGHT and now is recall.Grade.RIGHT
