"""`/settings`: one message that turns its pages in place."""

import math
import re
from typing import Any

from bot.chat import reminders
from bot.chat.keyboards import Button, Keyboard, button, command, pager, rows, rows_that_fit, ticked
from bot.chat.talk import Talk
from bot.game.difficulty import ANY, LEVELS
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.play import groups, own_lists, preferences, rights
from bot.play.codes import short_code
from bot.play.seat import NotAllowed
from bot.util import languages
from bot.view import pictures
from bot.view.markup import bold, html, name
from bot.view.texts import LANGUAGES
from bot.words.file_lists import BASIC, MAIN

PER_PAGE = 30
_MAX_LABEL = 40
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
    _check_may_pick(talk)
    if page == "lists":
        return talk.show(*_lists(talk, int(number)))
    if page == "categories":
        return talk.show(*_categories(talk, int(number)))
    return talk.show(*_overview(talk))


def pick_list(talk: Talk) -> None:
    _check_may_pick(talk)
    talk.say(*_lists(talk))


def _check_may_pick(talk: Talk) -> None:
    if not rights.may_pick_words(talk.seat):
        raise NotAllowed("error-admins-only")


def change(talk: Talk, setting: str, value: str) -> None:
    if setting == "reminder" and talk.seat.place.is_private:
        talk.toast = reminders.apply(talk, value)
        return talk.show(*_overview(talk))
    _apply(talk, setting, value)
    talk.toast = talk.texts("saved")
    if setting not in _APPLY_AT_ONCE and talk.seat.running_game():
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
    """Each sees the buttons that they may use."""
    texts = talk.texts
    seat = talk.seat
    title = bold(texts("settings-title"))
    last_row = [command(texts, "new")]
    if seat.place.is_private or rights.is_surely_admin(seat):
        keyboard = [*_languages(talk), *_rules(talk), *_words(talk), *_extras(talk)]
        return html(title, texts("settings-help")), [*keyboard, last_row]
    if rights.is_host(seat):
        return html(title, texts("settings-for-host")), [*_languages(talk), *_words(talk), last_row]
    return html(title, *_summary(talk), "", texts("settings-for-member")), [last_row]


def _summary(talk: Talk) -> list[str]:
    chosen = [key["text"] for row in _rules(talk) + _extras(talk) for key in row if "style" in key]
    return [*(row[0]["text"] for row in _words(talk)[1:]), *chosen]


def _rules(talk: Talk) -> Keyboard:
    seat = talk.seat
    return [
        _options(talk, "lives", seat.lives),
        _options(talk, "capitals", seat.accepts_capitals),
        _options(talk, "picture", seat.chat.picture or pictures.GALLOWS),
        _options(talk, "shows_category", seat.chat.shows_category),
    ]


def _words(talk: Talk) -> Keyboard:
    texts = talk.texts
    seat = talk.seat
    category = texts("settings-category", name=seat.chat.category or texts("category-any"))
    return [
        _options(talk, "difficulty", seat.chat.difficulty),
        [button(texts("note-list", name=_list_name(talk, seat.list_key)), "page", "lists", 0)],
        [button(category, "page", "categories", 0)],
    ]


def _extras(talk: Talk) -> Keyboard:
    chat = talk.seat.chat
    if talk.seat.place.is_private:
        return [[reminders.toggle(talk)]]
    return [
        _options(talk, "admins_start", chat.admins_start),
        _options(talk, "admins_bring", chat.admins_bring),
    ]


def _languages(talk: Talk) -> Keyboard:
    labels = dict(LANGUAGES)
    if talk.seat.place.is_private:
        labels["auto"] = talk.texts("option-language-auto")
    chosen = talk.seat.chat.language or "auto"
    options = [_option(label, "language", code, code == chosen) for code, label in labels.items()]
    return rows(options, 3)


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
    return ticked(button(label, "set", setting, value), is_chosen)


def _lists(talk: Talk, number: int = 0) -> tuple[str, Keyboard]:
    labels = {key: _list_name(talk, key) for key in _file_keys(talk)}
    labels |= {own.key: name(own.name) for own in own_lists.at_hand(talk.seat)}
    chosen = talk.seat.list_key
    options = [_option(label, "list", key, key == chosen) for key, label in labels.items()]
    first, turn = pager(len(options), PER_PAGE, number, "page", "lists")
    back = [button(talk.texts("button-back"), "page", "main", 0), command(talk.texts, "addwords")]
    shown = options[first : first + PER_PAGE]
    keyboard = []
    # The owner's own main list has no list for beginners to stand beside.
    if not first and languages.DEFAULT in labels:
        keyboard.append([shown.pop(0)])
    return talk.texts("pick-list"), [*keyboard, *rows(shown), turn, back]


def _file_keys(talk: Talk) -> list[str]:
    """Each language's list stands beside the one for its beginners."""
    files = talk.seat.services.library.files.lists
    codes = list(languages.ALL)
    by_language = {key: codes.index(each.alphabet.name) for key, each in files.items()}
    return sorted(files, key=lambda key: (key != MAIN, by_language[key]))


def _list_name(talk: Talk, key: str) -> str:
    if key == MAIN:
        alphabet = talk.seat.services.library.files.lists[MAIN].alphabet
        return talk.texts("list-main", language=languages.ALL[alphabet.name].name)
    if (title := own_lists.name_of(talk.seat, key)) is not None:
        return name(title)
    language = languages.ALL[key.removeprefix(BASIC)].name
    if key.startswith(BASIC):
        return talk.texts("list-basic", language=language)
    return language


def _categories(talk: Talk, page: int) -> tuple[str, Keyboard]:
    texts = talk.texts
    names = _category_names(talk)
    chosen = talk.seat.chat.category
    shown = names[page * PER_PAGE : (page + 1) * PER_PAGE]
    options = [
        _option(name(each, _MAX_LABEL), "category", short_code(each), each == chosen)
        for each in shown
    ]
    last_row = [button(texts("button-back"), "page", "main", 0)]
    if len(names) > PER_PAGE:
        following = (page + 1) % math.ceil(len(names) / PER_PAGE)
        last_row.append(button(texts("button-more"), "page", "categories", following))
    everything = [_option(texts("category-any"), "category", ANY, not chosen)]
    return texts("pick-category", count=len(names)), [everything, *rows_that_fit(options), last_row]


def _category_names(talk: Talk) -> list[str]:
    return list(talk.seat.dictionary(talk.seat.list_key).categories)
