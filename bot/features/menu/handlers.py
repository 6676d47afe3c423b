"""A short first page, and three more behind buttons. Each explains the commands that it names."""

from typing import Annotated

from bot.core.chat import boards, keyboards
from bot.core.chat.button import Button, Key, Keyboard, Where, link, one_of, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Menu
from bot.game.overhearing import MOVED_ON_AFTER
from bot.game.scoring import MISS_POINTS, SOLVE_POINTS
from bot.view.markup import bold, html

PAGE = Button[Annotated[str, one_of(["main", "play", "friends", "more"])]]("menu", Where.ANY_CHAT)


def show(context: ChatContext) -> None:
    context.say(*_first_page(context))


def turn_page(context: ChatContext, page: str) -> None:
    pages = {"main": _first_page, "play": _ways_to_play, "friends": _with_friends, "more": _more}
    context.show(*pages[page](context))


def _first_page(context: ChatContext) -> tuple[str, Keyboard]:
    texts = context.texts
    intro = texts("help")
    if context.place.is_group:
        intro = html(bold(texts("help-group")), texts("help-group-details", count=MOVED_ON_AFTER))
    names = _listed(context, Menu.HELP)
    keys = context.command_keys(
        *(each for each in names if context.features.commands[each].has_button)
    )
    pages = [PAGE(texts("button-menu-play"), "play"), PAGE(texts("button-menu-more"), "more")]
    keyboard = [keys[:2], *rows(keys[2:], 3), _to_friends(context), pages]
    return html(intro, "", *_explain(context, names)), keyboard


def _ways_to_play(context: ChatContext) -> tuple[str, Keyboard]:
    names = _listed(context, Menu.WAYS_TO_PLAY)
    keyboard = rows(context.command_keys(*names), 3)
    text = html(bold(context.texts("help-play")), *_explain(context, names))
    return text, [*keyboard, _to_friends(context), _back(context)]


def _to_friends(context: ChatContext) -> list[Key]:
    return [PAGE(context.texts("button-menu-friends"), "friends")]


def _with_friends(context: ChatContext) -> tuple[str, Keyboard]:
    texts = context.texts
    names = [
        *context.features.listed(Menu.WITH_FRIENDS, in_group=True),
        *context.features.listed(Menu.WITH_FRIENDS, in_group=False),
    ]
    keyboard = rows([_way_into(context, name) for name in names])
    if context.place.is_private:
        keyboard += boards.with_friends(context)
    lines = [texts(f"friends-{name}") for name in names]
    return html(bold(texts("help-friends")), "", *lines), [*keyboard, _back(context)]


def _way_into(context: ChatContext, name: str) -> Key:
    """What is played in the other kind of chat gets a link that leads there."""
    if name in _listed(context, Menu.WITH_FRIENDS):
        return keyboards.command(context.texts, name)
    label = context.texts(f"button-{name}")
    if context.place.is_group:
        return link(label, context.me.chat_link(name))
    return link(label, context.me.link(name, "startgroup"))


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
