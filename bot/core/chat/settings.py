"""`/settings`: one message that turns its pages in place."""

import math
import re
from typing import Annotated, Any

from bot.core import groups, own_lists, preferences, rights
from bot.core.chat.button import (
    Button,
    Key,
    Keyboard,
    Where,
    one_of,
    pager,
    rows,
    rows_that_fit,
    ticked,
)
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import command
from bot.core.codes import short_code
from bot.core.context import AdminsOnly, NotAllowed
from bot.core.feature import Page
from bot.game.difficulty import ANY, LEVELS
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.util import languages
from bot.view import pictures
from bot.view.markup import bold, html, name
from bot.view.texts import LANGUAGES
from bot.words.file_lists import BASIC, MAIN

PER_PAGE = 30
_MAX_LABEL = 40
_FOR_HOSTS = ("language", "category", "difficulty")
_APPLY_AT_ONCE = ("language", "capitals", "picture", "admins_start", "admins_bring")
# For each setting, what a button may say and what is stored for it.
_CHOICES: dict[str, dict[str, Any]] = {
    "language": {"auto": "", **{language: language for language in LANGUAGES}},
    "lives": {str(lives): lives for lives in (FULL_LIVES, SHORT_LIVES)},
    "capitals": {"off": 0, "on": 1},
    "difficulty": {ANY: "", **{level: level for level in LEVELS}},
    "picture": {picture: picture for picture in pictures.NAMES},
    "shows_category": {"off": 0, "on": 1},
    "admins_start": {"off": 0, "on": 1},
    "admins_bring": {"off": 0, "on": 1},
}

SET = Button[Annotated[str, one_of([*_CHOICES, "list", "category"])], str]("set", Where.ANY_CHAT)
PAGE = Button[Annotated[str, one_of(["main", "lists", "categories"])], int]("page", Where.ANY_CHAT)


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
    return context.show(*_overview(context))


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
    return context.show(*_overview(context), is_done=True)


def show_again(context: ChatContext) -> None:
    context.show(*_overview(context))


def _apply(context: ChatContext, setting: str, value: str) -> None:
    if setting == "list":
        return preferences.choose_list(context, value)
    choices = _CHOICES.get(setting, {})
    if setting == "category":
        choices = {ANY: ""} | {short_code(each): each for each in _category_names(context)}
    if value not in choices:
        raise NotAllowed("error-outdated")
    changed = context.chat._replace(**{setting: choices[value]})
    return preferences.change(context, changed, hosts_may=setting in _FOR_HOSTS)


def _overview(context: ChatContext) -> tuple[str, Keyboard]:
    """Each sees the buttons that they may use."""
    texts = context.texts
    title = bold(texts("settings-title"))
    last_row = [command(texts, "new")]
    if context.place.is_private or rights.is_surely_admin(context):
        keyboard = [*_languages(context), *_rules(context), *_words(context), *_extras(context)]
        return html(title, texts("settings-help")), [*keyboard, last_row]
    if rights.is_host(context):
        return html(title, texts("settings-for-host")), [
            *_languages(context),
            *_words(context),
            last_row,
        ]
    return html(title, *_summary(context), "", texts("settings-for-member")), [last_row]


def _summary(context: ChatContext) -> list[str]:
    chosen = [
        key["text"] for row in _rules(context) + _extras(context) for key in row if "style" in key
    ]
    return [*(row[0]["text"] for row in _words(context)[1:]), *chosen]


def _rules(context: ChatContext) -> Keyboard:
    return [
        _options(context, "lives", context.lives),
        _options(context, "capitals", context.accepts_capitals_in_ordinary_game),
        _options(context, "picture", context.chat.picture or pictures.GALLOWS),
        _options(context, "shows_category", context.chat.shows_category),
    ]


def _words(context: ChatContext) -> Keyboard:
    texts = context.texts
    category = texts("settings-category", name=context.chat.category or texts("category-any"))
    return [
        _options(context, "difficulty", context.chat.difficulty),
        [PAGE(texts("note-list", name=list_name(context, context.list_key)), "lists", 0)],
        [PAGE(category, "categories", 0)],
    ]


def _extras(context: ChatContext) -> Keyboard:
    chat = context.chat
    added = list(context.features.extras(Page.SETTINGS, context).rows)
    if context.place.is_private:
        return added
    return [
        _options(context, "admins_start", chat.admins_start),
        _options(context, "admins_bring", chat.admins_bring),
        *added,
    ]


def _languages(context: ChatContext) -> Keyboard:
    labels = dict(LANGUAGES)
    if context.place.is_private:
        labels["auto"] = context.texts("option-language-auto")
    chosen = context.chat.language or "auto"
    options = [_option(label, "language", code, code == chosen) for code, label in labels.items()]
    return rows(options, 3)


def _options(context: ChatContext, setting: str, current: object) -> list[Key]:
    return [
        _option(
            context.texts(f"option-{setting}-{value}".replace("_", "-")),
            setting,
            value,
            stored == current,
        )
        for value, stored in _CHOICES[setting].items()
    ]


def _option(label: str, setting: str, value: str, is_chosen: bool) -> Key:
    return ticked(SET(label, setting, value), is_chosen)


def _lists(context: ChatContext, number: int = 0) -> tuple[str, Keyboard]:
    labels = {key: list_name(context, key) for key in file_keys(context)}
    labels |= {own.key: name(own.name) for own in own_lists.at_hand(context)}
    chosen = context.list_key
    options = [_option(label, "list", key, key == chosen) for key, label in labels.items()]
    first, turn = pager(len(options), PER_PAGE, number, lambda label, to: PAGE(label, "lists", to))
    back = [PAGE(context.texts("button-back"), "main", 0), *context.command_keys("addwords")]
    shown = options[first : first + PER_PAGE]
    keyboard = []
    # The owner's own main list has no list for beginners to stand beside.
    if not first and languages.DEFAULT in labels:
        keyboard.append([shown.pop(0)])
    return context.texts("pick-list"), [*keyboard, *rows(shown), turn, back]


def file_keys(context: ChatContext) -> list[str]:
    """Each language's list stands beside the one for its beginners."""
    files = context.services.library.files.lists
    codes = list(languages.ALL)
    by_language = {key: codes.index(each.alphabet.name) for key, each in files.items()}
    return sorted(files, key=lambda key: (key != MAIN, by_language[key]))


def list_name(context: ChatContext, key: str) -> str:
    if key == MAIN:
        alphabet = context.services.library.files.lists[MAIN].alphabet
        return context.texts("list-main", language=languages.ALL[alphabet.name].name)
    if (title := own_lists.name_of(context, key)) is not None:
        return name(title)
    language = languages.ALL[key.removeprefix(BASIC)].name
    if key.startswith(BASIC):
        return context.texts("list-basic", language=language)
    return language


def _categories(context: ChatContext, page: int) -> tuple[str, Keyboard]:
    texts = context.texts
    names = _category_names(context)
    chosen = context.chat.category
    shown = names[page * PER_PAGE : (page + 1) * PER_PAGE]
    options = [
        _option(name(each, _MAX_LABEL), "category", short_code(each), each == chosen)
        for each in shown
    ]
    last_row = [PAGE(texts("button-back"), "main", 0)]
    if len(names) > PER_PAGE:
        following = (page + 1) % math.ceil(len(names) / PER_PAGE)
        last_row.append(PAGE(texts("button-more"), "categories", following))
    everything = [_option(texts("category-any"), "category", ANY, not chosen)]
    return texts("pick-category", count=len(names)), [everything, *rows_that_fit(options), last_row]


def _category_names(context: ChatContext) -> list[str]:
    return list(context.dictionary(context.list_key).categories)
