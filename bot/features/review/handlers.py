"""`/review`, and its button under an ending."""

from typing import Annotated

from bot.core.chat import boards, reporting
from bot.core.chat.button import Button, Keyboard, Where, one_of
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Extra
from bot.core.queries.games import Game
from bot.features.review import service, view
from bot.view import lines
from bot.view.markup import html

REVIEW = Button[int]("review", Where.ANYWHERE)
PAGE = Button[int, Annotated[str, one_of(["summary", "moves"])]]("review", Where.ANYWHERE)


def offer(context: ChatContext, game: Game) -> Extra:
    return Extra(keys=[REVIEW(boards.texts_of(context, game)("button-review"), game.id)])


def review(context: ChatContext, game_id: int | None = None) -> None:
    game = service.finished(context, game_id)
    context.say(*_summary(context, game))
    reporting.note_game_shown(context, game)


def turn_page(context: ChatContext, game_id: int, page: str) -> None:
    game = service.finished(context, game_id)
    context.show(*{"summary": _summary, "moves": _moves}[page](context, game))
    reporting.note_game_shown(context, game)


def _summary(context: ChatContext, game: Game) -> tuple[str, Keyboard]:
    texts = boards.texts_of(context, game)
    found = service.review_of(context, game)
    text = view.summary(texts, game.session, found)
    if context.place.inline_id:
        # There the review takes the place of the ending.
        text = html(*lines.ending(texts, game.session), "", text)
    keys = [boards.again(context, game)]
    if found and found.guesses:
        keys.append(PAGE(texts("button-review-moves"), game.id, "moves"))
    return text, [keys]


def _moves(context: ChatContext, game: Game) -> tuple[str, Keyboard]:
    # The word may have left the list since the summary was shown.
    if not (found := service.review_of(context, game)):
        return _summary(context, game)
    texts = boards.texts_of(context, game)
    back = PAGE(texts("button-back"), game.id, "summary")
    return view.moves(texts, game.session, found), [[back, boards.again(context, game)]]
