"""The two kinds of lesson that a player can ask for: on a list, and on the words they lost."""

from bot.core import lessons, own_lists, preferences
from bot.core.context import GameContext
from bot.core.lessons import LessonMode
from bot.core.mode import Proposal
from bot.core.queries import cards, lists
from bot.core.queries.cards import Card, Studied
from bot.core.starting import NothingToPlay
from bot.features.learning import service
from bot.words.file_lists import BASIC

_MOST_DRAWN = 5000


class Learn(LessonMode):
    """Its token is the list's key."""

    name = link = service.LEARN

    def propose(self, context: GameContext, token: str) -> Proposal:
        return super().propose(context, token or context.list_key)

    def follow_link(self, context: GameContext, token: str) -> None:
        preferences.follow_list(context, token)

    def words(self, context: GameContext, token: str) -> list[Studied]:
        entries = context.dictionary(token).entries
        if token in context.services.library.files.lists and not token.startswith(BASIC):
            # The large lists are in alphabetical order, which would make a dull session.
            entries = context.services.random.sample(entries, min(len(entries), _MOST_DRAWN))
        met = sorted(service.cards_of(context, token), key=lambda card: card.due_at)
        due = [card.word for card in met if card.due_at <= context.now][: lessons.SIZE]
        new = service.first_new(entries, met, lessons.SIZE - len(due))
        if not (due or new):
            raise NothingToPlay("learn-later", met[0].due_at - context.now)
        return self.still_wanted(context, token, due + new)

    def still_wanted(self, context: GameContext, token: str, words: list[str]) -> list[Studied]:
        if file := context.services.library.files.lists.get(token):
            return [Studied(file.by_text[word], token) for word in words if word in file.by_text]
        own = own_lists.find(context, token)
        found = {entry.text: entry for entry in lists.entries_of(context.db, token, words)}
        return [Studied(found[word], token, own.owner_id) for word in words if word in found]


class Practice(LessonMode):
    name = request = service.PRACTICE

    def words(self, context: GameContext, token: str) -> list[Studied]:
        while soonest := cards.soonest_in_practice(context.db, context.player.id, lessons.SIZE):
            due = [card for card in soonest if card.due_at <= context.now]
            if not due:
                raise NothingToPlay("practice-later", soonest[0].due_at - context.now)
            if words := _as_listed(context, due):
                return words
        raise NothingToPlay("practice-empty")

    def still_wanted(self, context: GameContext, token: str, words: list[str]) -> list[Studied]:
        found = (cards.find(context.db, context.player.id, word) for word in words)
        return _as_listed(context, [card for card in found if card])


def _as_listed(context: GameContext, found: list[Card]) -> list[Studied]:
    """As their lists have them now. A word that its list has lost leaves practice, but keeps its
    card, since it may be put back or be in another list."""
    words = []
    for card in found:
        word = card.word
        if not lists.find(context.db, word.list_key):
            words.append(word)
        elif listed := lists.entry(context.db, word.list_key, word.entry.text):
            words.append(word._replace(entry=listed))
        else:
            cards.save(context.db, context.player.id, card._replace(in_practice=0))
    return words
