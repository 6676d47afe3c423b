"""One word a day for each list, with one try: on its day, or late."""

import re

from bot.core.context import GameContext, NotAllowed
from bot.core.mode import Mode, Proposal
from bot.core.queries import chats
from bot.core.queries.games import Game
from bot.features.daily import cards, queries, reminders, service, streaks


class _OneTry(Mode):
    counts_as = "classic"
    private_only = True
    shows_result_again = True
    tests_its_words = True

    def is_same(self, running: Game, proposed: Game) -> bool:
        """A word that was begun on its day stays on time, however it is asked for again."""
        return running.try_key == proposed.try_key

    def after_begin(self, context: GameContext, game: Game) -> None:
        chats.meet(context.db, context.place.chat_id, game.session.entry.text)

    def record(self, context: GameContext, game: Game) -> None:
        service.count_result(context, game)
        cards.record(context, game)


class Daily(_OneTry):
    name = request = link = service.MODE
    asks_for_words = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        list_key = service.list_for(context, token)
        return Proposal(service.game_of(context, list_key, service.today(context)))

    def after_begin(self, context: GameContext, game: Game) -> None:
        super().after_begin(context, game)
        reminders.withdraw(context)

    def record(self, context: GameContext, game: Game) -> None:
        super().record(context, game)
        streaks.count(context, service.day_of(game.try_key), game.session.won)

    def days_in_a_row(self, context: GameContext) -> int:
        return queries.streak(context.db, context.player.id).days


class Late(_OneTry):
    """Its link names a day. That word is on time if it is today's, here or on a group's card."""

    name = service.LATE
    link = service.DAY_LINK

    def propose(self, context: GameContext, token: str) -> Proposal:
        if not (found := re.fullmatch("([0-9]{1,6})_(.+)", token)):
            raise NotAllowed("error-outdated")
        day = int(found[1])
        list_key = service.list_for(context, found[2])
        days_late = service.today(context) - day
        if days_late == 0 or cards.is_on_open_card(context, list_key, day):
            return Proposal(service.game_of(context, list_key, day))
        if not 0 < days_late <= service.PAST_WORDS:
            raise NotAllowed("error-daily-gone", days=service.PAST_WORDS)
        service.check_past_words(context, list_key)
        return Proposal(service.game_of(context, list_key, day, self.name))
