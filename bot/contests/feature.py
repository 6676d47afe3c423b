"""What contests need of the bot, whichever features hold them."""

from bot.contests import handlers, mode, queries, service
from bot.core.chat.refusals import offering
from bot.core.context import GameContext
from bot.core.feature import Feature
from bot.core.people import GroupData, UserData


def _before_forget(context: GameContext) -> None:
    service.call_off_those_on_own_words(context)
    mode.keep_spent_tries(context)


CONTESTS = Feature(
    timers={
        service.TIME_BACK: handlers.paced(service.TIME_BACK, handlers.tell_of_time_back),
        service.ERASED: handlers.paced(service.ERASED, handlers.tell_of_erasure),
    },
    user_data=UserData(
        tables={"set_players": "user_id"},
        erase=queries.erase_user,
        also_copied={"sets": "SELECT * FROM sets WHERE owner_id = :user"},
    ),
    group_data=GroupData(tables={"sets": ("chat_id", "token")}),
    dependent_rows=queries.ROWS,
    under_refusals={
        "error-set-closed": offering("new"),
        "error-set-done": offering("new"),
        "error-set-full": offering("new"),
    },
    on_takedown=service.take_down,
    before_forget=_before_forget,
)
