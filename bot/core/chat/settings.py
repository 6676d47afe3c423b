"""`/settings`: one message that turns its pages in place.

The first page has a button for each setting, which names its value. With those that features add
there are at most ten.
"""

import math
import re
from typing import Annotated

from bot.core import groups, preferences, rights
from bot.core.chat import setting_options as options
from bot.core.chat.button import (
    Button,
    Key,
    Keyboard,
    Where,
    one_of,
    page_of,
    rows_that_fit,
    ticked,
)
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.setting_options import CHOICES
from bot.core.context import AdminsOnly, NotAllowed
from bot.core.feature import Page
from bot.game.difficulty import ANY
from bot.view.markup import bold, html, name

PER_PAGE = 30
_MAX_LABEL = 40
_FOR_HOSTS = ("language", "list", "category", "difficulty")
_FOR_ALL_CHATS = (*_FOR_HOSTS, "lives", "picture", "capitals")
_FOR_GROUPS = ("admins_start", "admins_bring")
_APPLY_AT_ONCE = ("language", "capitals", "picture", *_FOR_GROUPS)
# The page that each setting opens. Any other has two values, and its button switches them.
_PAGES = {
    "language": "language",
    "list": "lists",
    "category": "categories",
    "difficulty": "difficulty",
    "picture": "picture",
    "capitals": "capitals",
}

SET = Button[Annotated[str, one_of([*CHOICES, "list", "category"])], str]("set", Where.ANY_CHAT)
PAGE = Button[Annotated[str, one_of(["main", *_PAGES.values()])], int]("page", Where.ANY_CHAT)


def overview(context: ChatContext, code: str = "") -> None:
    """An anonymous admin who was refused a tap sends the refusal's code here. The message comes
    from the group itself, which proves that the tapper is an admin."""
    text, keyboard = _overview(context)
    is_anonymous_admin = context.place.is_group and context.player.id == context.place.chat_id
    if is_anonymous_admin and re.fullmatch("[0-9]{6}", code):
        groups.trust_code(context, code)
        text = html(context.texts("anonymous-admin-trusted"), "", text)
    context.say(text, keyboard)


def turn_page(context: ChatContext, page: str, number: int) -> None:
    _check_may_pick(context)
    if page == "lists":
        return context.show(*_lists(context, number))
    if page == "categories":
        return context.show(*_categories(context, number))
    if page == "main":
        return show_again(context)
    return context.show(*_values(context, page))


def pick_list(context: ChatContext) -> None:
    _check_may_pick(context)
    context.say(*_lists(context))


def _check_may_pick(context: ChatContext) -> None:
    if not rights.may_pick_words(context):
        raise AdminsOnly("error-admins-only")


def change(context: ChatContext, setting: str, value: str) -> None:
    _apply(context, setting, value)
    context.toast = context.texts("saved")
    if setting not in _APPLY_AT_ONCE and context.running_game():
        context.toast = context.texts("next-game")
    if setting == "shows_category":
        return context.show(*_categories(context, 0), is_done=True)
    return context.show(*_overview(context), is_done=True)


def show_again(context: ChatContext) -> None:
    context.show(*_overview(context))


def _apply(context: ChatContext, setting: str, value: str) -> None:
    if setting == "list":
        return preferences.choose_list(context, value)
    choices = CHOICES.get(setting, {})
    if setting == "category":
        choices = {ANY: ""} | options.categories(context)
    if value not in choices:
        raise NotAllowed("error-outdated")
    changed = context.chat._replace(**{setting: choices[value]})
    return preferences.change(context, changed, hosts_may=setting in _FOR_HOSTS)


def _overview(context: ChatContext) -> tuple[str, Keyboard]:
    """Each sees the buttons that they may use."""
    texts = context.texts
    title = bold(texts("settings-title"))
    if _may_change_all(context):
        return html(title, texts("settings-help")), _all_keys(context)
    if rights.is_host(context):
        return html(title, texts("settings-for-host")), _keys(context, _FOR_HOSTS)
    summary = [key["text"] for row in _all_keys(context) for key in row]
    return html(title, *summary, "", texts("settings-for-member")), [context.command_keys("new")]


def _may_change_all(context: ChatContext) -> bool:
    return context.place.is_private or rights.is_surely_admin(context)


def _all_keys(context: ChatContext) -> Keyboard:
    keyboard = _keys(context, _FOR_ALL_CHATS)
    if context.place.is_group:
        keyboard += _keys(context, _FOR_GROUPS)
    return [*keyboard, *context.features.extras(Page.SETTINGS, context).rows]


def _keys(context: ChatContext, settings: tuple[str, ...]) -> Keyboard:
    return rows_that_fit([_key(context, setting) for setting in settings])


def _key(context: ChatContext, setting: str) -> Key:
    label = options.label(context, setting)
    if setting in _PAGES:
        return PAGE(label, _PAGES[setting], 0)
    current = options.current(context, setting)
    return SET(label, setting, next(value for value in CHOICES[setting] if value != current))


def _values(context: ChatContext, setting: str) -> tuple[str, Keyboard]:
    chosen = options.current(context, setting)
    keys = [
        _option(options.value_name(context, setting, value), setting, value, value == chosen)
        for value in options.offered(context, setting)
    ]
    return context.texts(f"pick-{setting}"), [*rows_that_fit(keys), [_back(context)]]


def _option(label: str, setting: str, value: str, is_chosen: bool) -> Key:
    return ticked(SET(label, setting, value), is_chosen)


def _back(context: ChatContext) -> Key:
    return PAGE(context.texts("button-back"), "main", 0)


def _lists(context: ChatContext, number: int = 0) -> tuple[str, Keyboard]:
    labels = options.lists(context)
    chosen = context.list_key
    keys = [(key, _option(label, "list", key, key == chosen)) for key, label in labels.items()]
    shown, turn = page_of(keys, PER_PAGE, number, lambda label, to: PAGE(label, "lists", to))
    back = [_back(context), *context.command_keys("addwords")]
    text = html(context.texts("pick-list"), context.texts("list-basic-legend"))
    return text, [*options.list_rows(dict(shown)), turn, back]


def _categories(context: ChatContext, page: int) -> tuple[str, Keyboard]:
    texts = context.texts
    names = list(options.categories(context).items())
    chosen = context.chat.category
    keys = [
        _option(name(each, _MAX_LABEL), "category", code, each == chosen)
        for code, each in names[page * PER_PAGE : (page + 1) * PER_PAGE]
    ]
    keyboard = [[_option(texts("category-any"), "category", ANY, not chosen)], *rows_that_fit(keys)]
    if _may_change_all(context):
        keyboard.insert(0, [_key(context, "shows_category")])
    last_row = [_back(context)]
    if len(names) > PER_PAGE:
        following = (page + 1) % math.ceil(len(names) / PER_PAGE)
        last_row.append(PAGE(texts("button-more"), "categories", following))
    return texts("pick-category", count=len(names)), [*keyboard, last_row]
