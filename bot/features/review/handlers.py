"""`/review`, and its button under an ending."""

from bot.core.chat import boards, reporting
from bot.core.chat.button import Button, Where
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Extra
from bot.core.queries.games import Game
from bot.features.review import service, view
from bot.view import lines
from bot.view.markup import html

REVIEW = Button[int]("review", Where.ANYWHERE)


def offer(context: ChatContext, game: Game) -> Extra:
    return Extra(keys=[REVIEW(boards.texts_of(context, game)("button-review"), game.id)])


def review(context: ChatContext, game_id: int | None = None) -> None:
    game = service.finished(context, game_id)
    texts = boards.texts_of(context, game)
    text = view.review(texts, game.session, service.review_of(context, game))
    if context.place.inline_id:
        # There the review takes the place of the ending.
        text = html(*lines.ending(texts, game.session), "", text)
    context.say(text, [[boards.again(context, game)]])
    reporting.note_game_shown(context, game)
