"""What each setting can be, and what its values are called."""

from typing import Any

from bot.core import own_lists
from bot.core.chat.button import Key, Keyboard, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.codes import short_code
from bot.game.difficulty import ANY, LEVELS
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.util import languages
from bot.view import pictures
from bot.view.markup import name
from bot.view.texts import LANGUAGES
from bot.words.file_lists import BASIC, MAIN

AUTO = "auto"
_ON_OR_OFF = {"off": 0, "on": 1}
# For each setting, what a button may say and what is stored for it.
CHOICES: dict[str, dict[str, Any]] = {
    "language": {**{language: language for language in LANGUAGES}, AUTO: ""},
    "lives": {str(lives): lives for lives in (FULL_LIVES, SHORT_LIVES)},
    "capitals": {"on": 1, "off": 0, AUTO: None},
    "difficulty": {ANY: "", **{level: level for level in LEVELS}},
    "picture": {picture: picture for picture in pictures.NAMES},
    "shows_category": _ON_OR_OFF,
    "admins_start": _ON_OR_OFF,
    "admins_bring": _ON_OR_OFF,
}


def offered(context: ChatContext, setting: str) -> list[str]:
    """`AUTO` is left out where it would only repeat one of the others."""
    services = context.services
    owner_chose = setting == "capitals" and (
        services.accept_capitals or services.insists_on_lowercase
    )
    if context.place.is_group or owner_chose:
        return [value for value in CHOICES[setting] if value != AUTO]
    return list(CHOICES[setting])


def current(context: ChatContext, setting: str) -> str:
    """The value that holds here, which may be a default."""
    stored = getattr(context.chat, setting)
    if setting == "lives":
        return str(context.lives)
    if setting == "picture" and not stored:
        return pictures.GALLOWS
    if setting == "capitals" and AUTO not in offered(context, setting):
        stored = context.accepts_capitals
    return next((value for value, each in CHOICES[setting].items() if each == stored), AUTO)


def value_name(context: ChatContext, setting: str, value: str) -> str:
    if setting == "lives":
        return value
    if setting == "language" and value != AUTO:
        return LANGUAGES[value]
    return context.texts(f"option-{setting}-{value}".replace("_", "-"))


def label(context: ChatContext, setting: str) -> str:
    """Names the setting and its value."""
    return context.texts(f"setting-{setting}".replace("_", "-"), value=_now(context, setting))


def _now(context: ChatContext, setting: str) -> str:
    if setting == "language":
        return LANGUAGES[context.texts.language]
    if setting == "list":
        return list_name(context, context.list_key)
    if setting == "category":
        return context.chat.category or context.texts("category-any")
    return value_name(context, setting, current(context, setting))


def categories(context: ChatContext) -> dict[str, str]:
    """Those of the chat's list, by the code that a button carries."""
    return {short_code(each): each for each in context.dictionary(context.list_key).categories}


def lists(context: ChatContext) -> dict[str, str]:
    """Their labels by key."""
    own_labels = {own.key: name(own.name) for own in own_lists.at_hand(context)}
    return file_labels(context) | own_labels


def file_labels(context: ChatContext) -> dict[str, str]:
    """Each language's list comes before the one for its beginners, and fits half a row."""
    files = context.services.library.files.lists
    labels = {MAIN: list_name(context, MAIN)}
    for code, language in languages.ALL.items():
        pair = {code: language.name, BASIC + code: f"🌱 {language.name}"}
        labels |= {key: text for key, text in pair.items() if key in files}
    return labels


def list_rows(keys: dict[str, Key]) -> Keyboard:
    """A row for each language. `keys` has the button of each list."""
    buttons = list(keys.values())
    # The owner's own main list has no list for beginners to stand beside.
    if MAIN in keys and languages.DEFAULT in keys:
        return [buttons[:1], *rows(buttons[1:])]
    return rows(buttons)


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
