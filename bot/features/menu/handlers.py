"""A short first page, and two more behind buttons. Each explains the commands that it names."""

from typing import Annotated

from bot.core.chat import boards
from bot.core.chat.button import Button, Key, Keyboard, Where, one_of, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Menu
from bot.game.scoring import MISS_POINTS, SOLVE_POINTS
from bot.view.markup import bold, html

PAGE = Button[Annotated[str, one_of(["main", "play", "more"])]]("menu", Where.ANY_CHAT)


def show(context: ChatContext) -> None:
    context.say(*_first_page(context))


def turn_page(context: ChatContext, page: str) -> None:
    context.show(*{"main": _first_page, "play": _ways_to_play, "more": _more}[page](context))


def _first_page(context: ChatContext) -> tuple[str, Keyboard]:
    texts = context.texts
    intro = texts("help")
    if context.place.is_group:
        intro = texts("help-group")
    names = _listed(context, Menu.HELP)
    keys = context.command_keys(
        *(each for each in names if context.features.commands[each].has_button)
    )
    pages = [PAGE(texts("button-menu-play"), "play"), PAGE(texts("button-menu-more"), "more")]
    return html(intro, "", *_explain(context, names)), [keys[:2], *rows(keys[2:], 3), pages]


def _ways_to_play(context: ChatContext) -> tuple[str, Keyboard]:
    names = _listed(context, Menu.WAYS_TO_PLAY)
    keyboard = rows(context.command_keys(*names), 3)
    if context.place.is_private:
        keyboard += boards.with_friends(context)
    text = html(bold(context.texts("help-play")), *_explain(context, names))
    return text, [*keyboard, _back(context)]


def _more(context: ChatContext) -> tuple[str, Keyboard]:
    names = _listed(context, Menu.MORE)
    points = context.texts("help-points", solve=SOLVE_POINTS, miss=-MISS_POINTS)
    keyboard = rows(context.command_keys(*names))
    return html(*_explain(context, names), "", points), [*keyboard, _back(context)]


def _listed(context: ChatContext, menu: Menu) -> list[str]:
    return context.features.listed(menu, in_group=context.place.is_group)


def _explain(context: ChatContext, names: list[str]) -> list[str]:
    return [f"/{name} – {context.texts(f'command-{name}')}" for name in names]


def _back(context: ChatContext) -> list[Key]:
    return [PAGE(context.texts("button-back"), "main")]
