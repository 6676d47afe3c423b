"""The Report button under a word that a player wrote."""

from bot.core import items
from bot.core.chat import keyboards
from bot.core.chat.button import Key
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.core.items import Item
from bot.core.queries.games import Game
from bot.game.word import Entry
from bot.storage import showings
from bot.view.texts import Texts


def row(context: ChatContext, game: Game, texts: Texts) -> list[Key]:
    item = items.of_game(context, game)
    if item and items.may_report(context, item):
        return [keyboards.REPORT(texts("button-report"), game.id)]
    return []


def report_game(context: ChatContext, game_id: int) -> None:
    report(context, *items.reported_game(context, game_id))


def report(context: ChatContext, item: Item, entry: Entry) -> None:
    for feature in context.features:
        if feature.takes_reports:
            return feature.takes_reports(context, item, entry)
    raise NotAllowed("error-outdated")


def note_game_shown(context: ChatContext, game: Game) -> None:
    if context.place.is_group and (item := items.of_game(context, game)):
        note_shown(context, item)


def note_shown(context: ChatContext, item: Item) -> None:
    """The last reply in this group shows the item, and so must go if that is removed."""
    if context.job.replies:
        context.job.replies[-1].body[showings.KEY] = item.key
