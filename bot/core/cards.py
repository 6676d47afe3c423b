"""What a finished game does to its word's card. FSRS says when the word comes back."""

from datetime import UTC, datetime
from enum import IntEnum

from bot.core.context import GameContext
from bot.core.items import Leftovers, Takedown
from bot.core.queries import cards
from bot.core.queries.cards import Card, Studied
from bot.core.queries.games import NOBODY, Game
from bot.game import recall
from bot.game.session import CLUE, Session
from bot.storage.db import Db
from bot.util.days import HOUR, day_at, start_of_day

KNOWN_FROM = 7
"""A card's stability is the days after which its word is still recalled nine times in ten."""
_MANY_MISTAKES = 3
_SHORTEST_NIGHT = 8 * HOUR
"""Without it, a word for tomorrow would be back within minutes of a late session."""
_COPIES = ("practice", "lesson_words")


class Rating(IntEnum):
    """By the numbers that FSRS gives them."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


def is_known(stability: float | None) -> bool:
    return stability is not None and stability >= KNOWN_FROM


def find(context: GameContext, word: str) -> Card | None:
    return cards.find(context.db, context.player.id, word)


def has_climbed(card: Card | None) -> bool:
    """Whether its word was won last time, and so is now asked for without a board."""
    return card is not None and card.wins > 0


def is_recalled(session: Session) -> bool:
    """Whether its word was typed, or was won on a board because it has no clue to be asked by."""
    return session.won and (session.is_typed or not recall.can_be_asked(session.entry))


def rating_of(session: Session, card: Card | None) -> Rating:
    if not session.won:
        return Rating.AGAIN
    if _was_hard(session, card):
        return Rating.HARD
    if _is_first_sight(card) and not session.mistakes:
        return Rating.EASY
    return Rating.GOOD


def _is_first_sight(card: Card | None) -> bool:
    return card is None or (card.stability is None and not card.in_practice)


def _was_hard(session: Session, card: Card | None) -> bool:
    if session.is_typed:
        return recall.judge(session.entry, session.answer).grade is not recall.Grade.RIGHT
    asked_for_letters = has_climbed(card) and recall.can_be_asked(session.entry)
    return asked_for_letters or session.mistakes >= _MANY_MISTAKES


def review(context: GameContext, game: Game) -> None:
    """For a game that has tested the player's memory."""
    before = find(context, game.session.entry.text)
    _save(context, _reviewed(context, game, before))


def note_loss(context: GameContext, game: Game) -> None:
    """A word that was lost outside a lesson is due at once, and an assigned one comes first."""
    session = game.session
    card = find(context, session.entry.text)
    # Losing a board that hid the meaning, or that others played too, is no sign of forgetting.
    was_a_test = context.place.is_private and (CLUE in session.hints or not session.entry.clue)
    if was_a_test or not card:
        card = _reviewed(context, game, card)
    due_at = context.now
    if context.mode_of(game).word_is_assigned:
        due_at = 0
    word = _copy_to_keep(context, game, card)
    _save(context, card._replace(word=word, due_at=due_at, in_practice=1))


def _reviewed(context: GameContext, game: Game, before: Card | None) -> Card:
    card = Card(_copy_to_keep(context, game, before))
    if before:
        card = before._replace(word=card.word)
    rating = rating_of(game.session, before)
    if rating is Rating.EASY and not is_recalled(game.session):
        # A board can be won by its letters alone, so the typed answer gives the first rating.
        card = card._replace(due_at=context.now)
    else:
        card = _scheduled(context, card, rating)
    if not game.session.won:
        return card._replace(wins=0, in_practice=1)
    if context.mode_of(game).word_is_assigned:
        card = card._replace(in_practice=1)
    return card._replace(wins=card.wins + 1)


def _copy_to_keep(context: GameContext, game: Game, card: Card | None) -> Studied:
    """The latest, unless that would let a stranger's `/forget` erase what was learned elsewhere."""
    safe = (None, context.player.id)
    if card and card.word.author_id in safe and game.author_id not in safe:
        return card.word
    return Studied(game.session.entry, game.list_key, game.author_id)


def _save(context: GameContext, card: Card) -> None:
    # A game can be finished after its word's author has been forgotten, but it leaves no copy.
    if card.word.author_id != NOBODY:
        cards.save(context.db, context.player.id, card)


def _scheduled(context: GameContext, card: Card, rating: Rating) -> Card:
    """It counts in the learner's calendar days, so the hour of a session does not matter."""
    import fsrs

    now = context.now
    # Without an id, a card would sleep for a millisecond to make one from the time.
    before = fsrs.Card(0, fsrs.State(card.state), card.step, card.stability, card.difficulty)
    if card.reviewed_at is not None:
        before.last_review = datetime.fromtimestamp(
            _midnight_before(context, card.reviewed_at), UTC
        )
    # Its fuzzing would draw from Python's global generator rather than from the bot's.
    scheduler = fsrs.Scheduler(enable_fuzzing=False)
    after, _ = scheduler.review_card(before, fsrs.Rating(rating), datetime.fromtimestamp(now, UTC))
    due_at = after.due.timestamp()
    return card._replace(
        due_at=min(due_at, max(_midnight_before(context, due_at), now + _SHORTEST_NIGHT)),
        state=int(after.state),
        step=after.step,
        stability=after.stability,
        difficulty=after.difficulty,
        reviewed_at=now,
    )


def _midnight_before(context: GameContext, moment: float) -> float:
    return start_of_day(day_at(moment, context.zone), context.zone)


def take_down(db: Db, takedown: Takedown, leftovers: Leftovers) -> None:
    """Takes the words out of everyone's cards and lessons, and ends the lessons' games on them."""
    condition = "list_key = :list_key"
    if takedown.words is not None:
        condition += " AND word IN :words"
    if takedown.author_id:
        condition = "author_id = :author_id"
    for table in _COPIES:
        db.run(f"DELETE FROM {table} WHERE {condition}", **takedown._asdict())
    sql = f"DELETE FROM games WHERE finished = 0 AND lesson <> '' AND {condition}"
    db.run(sql, **takedown._asdict())


def erase_words_by(db: Db, author_id: int) -> None:
    for table in _COPIES:
        db.run(f"DELETE FROM {table} WHERE author_id = :author", author=author_id)
