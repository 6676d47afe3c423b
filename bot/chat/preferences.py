"""`/settings`: one message that turns its pages in place."""

import math
import re
from typing import Any

from bot import languages
from bot.chat import reminders
from bot.chat.keyboards import Button, Keyboard, button, command, pager, rows
from bot.chat.talk import Talk
from bot.game.difficulty import ANY, LEVELS
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.play import groups, own_lists, preferences
from bot.play.codes import short_code
from bot.play.seat import NotAllowed
from bot.view import pictures
from bot.view.markup import bold, html, name
from bot.view.texts import LANGUAGES
from bot.words.shelf import MAIN

PER_PAGE = 30
# For each setting, what a button may say and what is stored for it.
_CHOICES: dict[str, dict[str, Any]] = {
    "language": {"auto": "", **{language: language for language in LANGUAGES}},
    "lives": {str(lives): lives for lives in (FULL_LIVES, SHORT_LIVES)},
    "capitals": {"off": 0, "on": 1},
    "difficulty": {ANY: "", **{level: level for level in LEVELS}},
    "picture": {picture: picture for picture in pictures.NAMES},
    "shows_category": {"off": 0, "on": 1},
}


def overview(talk: Talk, code: str = "") -> None:
    """An anonymous admin who was refused a tap sends the refusal's code here. The message comes
    from the group itself, which proves that the tapper is an admin."""
    text, keyboard = _overview(talk)
    is_anonymous_admin = talk.seat.place.is_group and talk.seat.player.id == talk.seat.place.chat_id
    if is_anonymous_admin and re.fullmatch("[0-9]{6}", code):
        groups.trust_code(talk.seat, code)
        text = html(talk.texts("anonymous-admin-trusted"), "", text)
    talk.say(text, keyboard)


def turn_page(talk: Talk, page: str, number: str) -> None:
    if page == "lists":
        return talk.show(*_lists(talk, int(number)))
    if page == "categories":
        return talk.show(*_categories(talk, int(number)))
    return talk.show(*_overview(talk))


def pick_list(talk: Talk) -> None:
    talk.say(*_lists(talk))


def change(talk: Talk, setting: str, value: str) -> None:
    if setting == "reminder" and talk.seat.place.is_private:
        talk.toast = reminders.apply(talk, value)
        return talk.show(*_overview(talk))
    _apply(talk, setting, value)
    talk.toast = talk.texts("saved")
    if setting not in ("language", "capitals", "picture") and talk.seat.running_game():
        talk.toast = talk.texts("next-game")
    return talk.show(*_overview(talk), is_done=True)


def _apply(talk: Talk, setting: str, value: str) -> None:
    if setting == "list":
        return preferences.choose_list(talk.seat, value)
    choices = _CHOICES.get(setting, {})
    if setting == "category":
        choices = {ANY: ""} | {short_code(each): each for each in _category_names(talk)}
    if value not in choices:
        raise NotAllowed("error-outdated")
    return preferences.change(talk.seat, **{setting: choices[value]})


def _overview(talk: Talk) -> tuple[str, Keyboard]:
    texts, seat = talk.texts, talk.seat
    category = texts("settings-category", name=seat.chat.category or texts("category-any"))
    return html(bold(texts("settings-title")), texts("settings-help")), [
        _languages(talk),
        _options(talk, "lives", seat.lives),
        _options(talk, "capitals", seat.accepts_capitals),
        _options(talk, "picture", seat.chat.picture or pictures.GALLOWS),
        _options(talk, "shows_category", seat.chat.shows_category),
        _options(talk, "difficulty", seat.chat.difficulty),
        [button(texts("note-list", name=_list_name(talk, seat.list_key)), "page", "lists", 0)],
        [button(category, "page", "categories", 0)],
        _reminder(talk),
        [command(texts, "new")],
    ]


def _reminder(talk: Talk) -> list[Button]:
    if talk.seat.place.is_private:
        return [reminders.toggle(talk)]
    return []


def _languages(talk: Talk) -> list[Button]:
    labels = dict(LANGUAGES)
    if talk.seat.place.is_private:
        labels["auto"] = talk.texts("option-language-auto")
    chosen = talk.seat.chat.language or "auto"
    return [_option(label, "language", value, value == chosen) for value, label in labels.items()]


def _options(talk: Talk, setting: str, current: object) -> list[Button]:
    return [
        _option(
            talk.texts(f"option-{setting}-{value}".replace("_", "-")),
            setting,
            value,
            stored == current,
        )
        for value, stored in _CHOICES[setting].items()
    ]


def _option(label: str, setting: str, value: str, is_chosen: bool) -> Button:
    if is_chosen:
        return button(f"✓ {label}", "set", setting, value) | {"style": "success"}
    return button(label, "set", setting, value)


def _lists(talk: Talk, number: int = 0) -> tuple[str, Keyboard]:
    labels = {key: _list_name(talk, key) for key in talk.seat.house.library.shelf.lists}
    labels |= {own.key: name(own.name) for own in own_lists.at_hand(talk.seat)}
    chosen = talk.seat.list_key
    options = [_option(label, "list", key, key == chosen) for key, label in labels.items()]
    first, turn = pager(len(options), PER_PAGE, number, "page", "lists")
    back = [button(talk.texts("button-back"), "page", "main", 0), command(talk.texts, "addwords")]
    return talk.texts("pick-list"), [*rows(options[first : first + PER_PAGE]), turn, back]


def _list_name(talk: Talk, key: str) -> str:
    if key == MAIN:
        alphabet = talk.seat.house.library.shelf.lists[MAIN].alphabet
        return talk.texts("list-main", language=languages.ALL[alphabet.name].name)
    if (title := own_lists.name_of(talk.seat, key)) is not None:
        return name(title)
    return languages.ALL[key].name


def _categories(talk: Talk, page: int) -> tuple[str, Keyboard]:
    texts, names, chosen = talk.texts, _category_names(talk), talk.seat.chat.category
    shown = names[page * PER_PAGE : (page + 1) * PER_PAGE]
    options = [_option(name(each), "category", short_code(each), each == chosen) for each in shown]
    last_row = [button(texts("button-back"), "page", "main", 0)]
    if len(names) > PER_PAGE:
        following = (page + 1) % math.ceil(len(names) / PER_PAGE)
        last_row.append(button(texts("button-more"), "page", "categories", following))
    everything = [_option(texts("category-any"), "category", ANY, not chosen)]
    return texts("pick-category", count=len(names)), [everything, *rows(options), last_row]


def _category_names(talk: Talk) -> list[str]:
    return list(talk.seat.dictionary(talk.seat.list_key).categories)
