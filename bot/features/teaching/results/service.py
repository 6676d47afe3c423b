"""Reading results. Whoever asks has checked that the player may see them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.contests import queries as stored_contests
from bot.core import spent_tries
from bot.core.codes import short_code
from bot.core.context import GameContext, NotAllowed
from bot.features.teaching.classes import names, roster
from bot.features.teaching.classes.queries import Pupil
from bot.features.teaching.homework import queries
from bot.features.teaching.homework.queries import TEST, Homework
from bot.features.teaching.results import marks
from bot.features.teaching.results.marks import Mark, Term, Trouble
from bot.game import standings
from bot.game.word import Entry
from bot.storage.db import Db


class Book(NamedTuple):
    """A term with the words of each homework, by its token."""

    term: Term
    words: dict[str, list[Entry]]


def _term(db: Db, works: Sequence[Homework], pupils: Sequence[Pupil], now: float) -> Term:
    user_ids = [each.user_id for each in pupils if each.user_id is not None]
    tries = queries.tries(db, [work.token for work in works], user_ids)
    rows = [
        [Mark(work, pupil, tries.get((work.token, pupil.user_id), ()), now) for work in works]
        for pupil in pupils
    ]
    return Term(works, pupils, rows)


def _with_words(db: Db, term: Term) -> Book:
    words = queries.words(db, [work.token for work in term.works])
    # A slow call may read while homework is being deleted.
    if any(len(words[work.token]) != work.size for work in term.works):
        raise NotAllowed("error-set-gone")
    return Book(term, words)


def _pupils_of(db: Db, work: Homework) -> list[Pupil]:
    """Without a class they are those who have begun, apart from the teacher."""
    if work.class_token:
        return roster.read(db, work.class_token)
    entrants = stored_contests.entrants(db, work.token)
    entrants = [each for each in entrants if each.user_id != work.owner_id]
    labels = standings.labels([(each.name, each.account) for each in entrants])
    pupils = [
        Pupil(
            short_code(f"{work.token} {each.user_id}"), "", label, 0,
            user_id=each.user_id, language=each.language,
        )
        for each, label in zip(entrants, labels, strict=True)
    ]  # fmt: skip
    return sorted(pupils, key=lambda each: names.order(each.name))


def of_homework(context: GameContext, work: Homework, only: int | None = None) -> list[Mark]:
    """Of all for whom it is set, in the order of their names, or of only that user."""
    pupils = [each for each in _pupils_of(context.db, work) if only in (None, each.user_id)]
    term = _term(context.db, [work], pupils, context.now)
    found = [mark for mark in term.column(0) if mark.is_set]
    untried = [mark.pupil.user_id for mark in found if mark.pupil.user_id and not mark.tries]
    erased = spent_tries.among(context, work.token, untried)
    return [replace(mark, has_erased_try=mark.pupil.user_id in erased) for mark in found]


def hardest_of(context: GameContext, work: Homework, found: Sequence[Mark]) -> list[Trouble]:
    term = Term([work], [mark.pupil for mark in found], [[mark] for mark in found])
    return marks.hardest(*_with_words(context.db, term))


def term_of(context: GameContext, class_token: str, pupils: Sequence[Pupil]) -> Term:
    """For a few pupils. A whole class takes too long for a transaction."""
    return _term(context.db, queries.of_class(context.db, class_token)[::-1], pupils, context.now)


def weakest(context: GameContext, term: Term) -> list[Entry]:
    """Of a term that has one pupil. They are not shown the words of a test that they are taking."""
    book = _with_words(context.db, term)
    hidden: set[str] = set()
    for mark in term.marks[0]:
        is_under_way = not mark.work.is_closed and mark.is_under_way
        if mark.pupil.user_id == context.player.id and mark.work.form == TEST and is_under_way:
            hidden.update(entry.text for entry in book.words[mark.work.token])
    troubles = marks.hardest(*book)
    return [each.entry for each in troubles if each.missed and each.entry.text not in hidden]


def read_term(class_token: str, now: float, db: Db) -> Term:
    """This and the next two are for slow calls."""
    return _term(db, queries.of_class(db, class_token)[::-1], roster.read(db, class_token), now)


def read_book(class_token: str, now: float, db: Db) -> Book:
    return _with_words(db, read_term(class_token, now, db))


def read_homework(token: str, now: float, db: Db) -> Book:
    if not (work := queries.find(db, token)):
        raise NotAllowed("error-set-gone")
    return _with_words(db, _term(db, [work], _pupils_of(db, work), now))
