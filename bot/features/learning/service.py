"""Lost words come back at growing intervals, until each has been won three times."""

from bot.core.context import GameContext
from bot.core.mode import Mode, Proposal
from bot.core.queries import lists
from bot.core.queries.games import NOBODY, Game
from bot.core.starting import NothingToPlay
from bot.features.learning import queries
from bot.features.learning.queries import Card
from bot.game.session import Session
from bot.util.days import DAY

WINS_NEEDED = 3
# Seconds until a word is due again, by its wins so far. A word just lost is due at once.
_INTERVALS = {1: DAY, 2: 3 * DAY}
_AFTER_A_RELAPSE = 600


class Practice(Mode):
    """It adds to no statistics, since its word was known."""

    name = request = "practice"
    private_only = True
    word_is_known = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        return Proposal(due_game(context))

    def record(self, context: GameContext, game: Game) -> None:
        count_try(context, game)


def due_game(context: GameContext) -> Game:
    card = _soonest(context)
    if not card:
        raise NothingToPlay("practice-empty")
    if card.due_at > context.now:
        raise NothingToPlay("practice-later", card.due_at - context.now)
    return Game(
        Session(card.entry, context.lives), Practice.name, card.list_key, author_id=card.author_id
    )


def _soonest(context: GameContext) -> Card | None:
    """As its list has it now: the owner may have corrected the word or removed it."""
    while card := queries.soonest(context.db, context.player.id):
        if not lists.find(context.db, card.list_key):
            return card
        if entry := lists.entry(context.db, card.list_key, card.entry.text):
            return card._replace(entry=entry)
        queries.remove(context.db, context.player.id, card.entry.text)
    return None


def is_any_due(context: GameContext) -> bool:
    card = queries.soonest(context.db, context.player.id)
    return card is not None and card.due_at <= context.now


def add_if_lost(context: GameContext, game: Game) -> None:
    """A word that was lost in another mode is due at once, and an assigned one comes first."""
    mode = context.mode_of(game)
    if game.session.won or mode.word_is_known or not context.place.is_private:
        return
    due_at = context.now
    if mode.word_is_assigned:
        due_at = 0
    _save(context, _card_of(context, game)._replace(due_at=due_at))


def count_try(context: GameContext, game: Game) -> None:
    """After a game of practice, its word comes back later or not at all."""
    card = _card_of(context, game)
    if not game.session.won:
        _save(context, card._replace(due_at=context.now + _AFTER_A_RELAPSE))
        return
    wins = card.wins + 1
    if wins >= WINS_NEEDED:
        queries.remove(context.db, context.player.id, card.entry.text)
        return
    due_at = context.now + _INTERVALS[wins]
    _save(context, card._replace(wins=wins, due_at=due_at))


def wins_after(context: GameContext, game: Game) -> int:
    """Once `count_try` has run. A word that is gone has had all its wins."""
    card = queries.find(context.db, context.player.id, game.session.entry.text)
    if not card:
        return WINS_NEEDED
    return card.wins


def _card_of(context: GameContext, game: Game) -> Card:
    entry = game.session.entry
    new = Card(entry, game.list_key, 0, 0, game.author_id)
    return queries.find(context.db, context.player.id, entry.text) or new


def _save(context: GameContext, card: Card) -> None:
    # A game can be finished after its word's author has been forgotten, but it leaves no copy.
    if card.author_id != NOBODY:
        queries.save(context.db, context.player.id, card)
