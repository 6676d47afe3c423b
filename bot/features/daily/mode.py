"""One word a day for each list, with one try."""

from bot.core.context import GameContext
from bot.core.mode import Mode, Proposal
from bot.core.queries import chats
from bot.core.queries.games import Game
from bot.features.daily import cards, queries, reminders, service


class Daily(Mode):
    name = request = link = service.MODE
    counts_as = "classic"
    private_only = True
    asks_for_words = True
    shows_result_again = True
    tests_its_words = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        return Proposal(service.game_of_today(context, token))

    def after_begin(self, context: GameContext, game: Game) -> None:
        chats.meet(context.db, context.place.chat_id, game.session.entry.text)
        reminders.withdraw(context)

    def record(self, context: GameContext, game: Game) -> None:
        service.record(context, game)
        cards.record(context, game)

    def day_of(self, game: Game) -> int:
        return service.day_of(game)

    def days_in_a_row(self, context: GameContext) -> int:
        return queries.streak(context.db, context.player.id).days
