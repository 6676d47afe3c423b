"""The words of homework as games. Their rules are those of any board, typed recall or lesson."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.mode import ContestMode
from bot.contests.queries import Entrant
from bot.core import lessons
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item
from bot.core.lessons import LessonMode
from bot.core.mode import Proposal
from bot.core.queries.cards import Studied
from bot.core.queries.games import Game
from bot.features.teaching.homework import changes, doing, notices, service
from bot.features.teaching.homework.queries import KIND, LEARN, TEST, Homework
from bot.features.teaching.results.marks import ALMOST
from bot.game import recall, standings
from bot.game.recall import Grade, Marking
from bot.game.session import Session
from bot.game.standings import UNPLAYED
from bot.game.word import Entry


class OneTry(ContestMode):
    """Hangman, or a test."""

    name = link = KIND
    own_order = True
    has_clock = False
    word_is_assigned = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        work = doing.given(context, token)
        if work.form == LEARN:
            raise NotAllowed("error-outdated")
        doing.check_not_archived(work)
        game = super().propose(context, token).game
        if work.form == TEST:
            return Proposal(replace(game, session=Session.typed(game.session.entry)))
        return Proposal(game)

    def request_next(self, context: GameContext, game: Game) -> str:
        work = service.stored(context, contests.step_of(game).token)
        if work and work.is_open:
            return super().request_next(context, game)
        return ""

    def marking(self, context: GameContext, game: Game) -> Marking:
        work = service.stored(context, contests.step_of(game).token)
        return Marking(accents_count=not work or bool(work.accents_count), almost_counts=False)

    def words_beside(self, context: GameContext, game: Game) -> Sequence[Entry]:
        own = stored_contests.words(context.db, contests.step_of(game).token)
        return [*own, *super().words_beside(context, game)]

    def record(self, context: GameContext, game: Game) -> None:
        step = contests.step_of(game)
        if game.session.is_typed:
            _record(context, step.token, step.place, _result_in_a_test(game), game.session.answer)
        else:
            _record(context, step.token, step.place, standings.mark_of(game.session))

    def item_of(self, context: GameContext, game: Game) -> Item | None:
        return changes.find_item(context.db, contests.step_of(game).token)


def _result_in_a_test(game: Game) -> str:
    session = game.session
    if session.won:
        return standings.mark(won=True, mistakes=0)
    if session.answer and recall.judge(session.entry, session.answer).grade is Grade.ALMOST:
        return ALMOST
    return standings.mark(won=False, mistakes=1)


class Study(LessonMode):
    """Homework that is done when each word has been recalled."""

    name = link = changes.STUDY
    word_is_assigned = True

    def words(self, context: GameContext, token: str) -> Sequence[Studied]:
        work = doing.to_do(context, token)
        entrant = contests.own_row(context, token)
        if work.form != LEARN or not (entrant and entrant.joined_at):
            raise NotAllowed("error-outdated")
        pairs = zip(service.words(context, work), entrant.results, strict=True)
        left = [entry for entry, result in pairs if result == UNPLAYED]
        # In the list's order, a word could be told from the one before it.
        Random(f"{token} {entrant.user_id}").shuffle(left)
        return [Studied(entry, work.list_key, work.owner_id) for entry in left]

    def words_beside(self, context: GameContext, game: Game) -> Sequence[Entry]:
        own = stored_contests.words(context.db, lessons.token_of(game))
        return [*own, *super().words_beside(context, game)]

    def on_recalled(self, context: GameContext, token: str, game: Game) -> None:
        result = standings.mark(won=True, mistakes=lessons.misses_of(context, game))
        for place, entry in enumerate(stored_contests.words(context.db, token)):
            if entry.text == game.session.entry.text:
                _record(context, token, place, result)

    def item_of(self, context: GameContext, game: Game) -> Item | None:
        return changes.find_item(context.db, lessons.token_of(game))


def _record(context: GameContext, token: str, place: int, result: str, answer: str = "") -> None:
    """A word that was dealt before the homework closed counts, since its one try is spent."""
    contest = contests.lock_and_find(context, token)
    work = service.stored(context, token)
    if not (
        contest and work and (entrant := contests.enter_result(context, contest, place, result))
    ):
        return
    if answer:
        stored_contests.save_entrant(context.db, _with_answer(work, entrant, place, answer))
    if entrant.score.is_complete:
        notices.note_finished(context, work)


def _with_answer(work: Homework, entrant: Entrant, place: int, answer: str) -> Entrant:
    answers = work.answers_in(entrant.answers)
    answers[place] = answer
    return entrant._replace(answers="\n".join(answers))
