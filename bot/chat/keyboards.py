"""Buttons, as plain JSON: building PTB's objects for a keyboard takes longer than the move.

A button's data is `action:argument:...`, and `routes` lists the actions. Buttons stay in chats for
ever, so an action that has been sent keeps its meaning.
"""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from urllib.parse import quote

from bot.game.alphabet import COMPOUND_JAMO, MARKS, Alphabet
from bot.game.session import CATEGORY, CLUE, Session
from bot.storage.games import Game
from bot.view.markup import width
from bot.view.texts import Texts

Button = dict[str, str]
Keyboard = list[list[Button]]

# The arguments in a pattern of button data.
ID = "([0-9]{1,18})"
NUMBER = "([0-9]{1,6})"
WORD = "([A-Za-z0-9_-]+)"

HINTS = {"category": CATEGORY, "clue": CLUE}
_FIRST_KEY = ord("0")
_MAX_PACKED = 40
_HALF_A_ROW = 20
_STARTS_SOMETHING = re.compile("do:(new|evil|daily|race|match)|(start|rerace|rematch):.*")
_SHOWS_THE_GAME = ("do:new", "start:new")


def one_of(choices: Iterable[object]) -> str:
    """An argument in a pattern of button data, like `ID` and `WORD`."""
    return f"({'|'.join(map(str, choices))})"


def button(label: str, *data: str | int) -> Button:
    return {"text": label, "callback_data": ":".join(map(str, data))}


def ticked(key: Button, is_chosen: bool) -> Button:
    """One of several options. Older apps show no colours, so the label says it too."""
    if is_chosen:
        return key | {"text": f"✓ {key['text']}", "style": "success"}
    return key


def command(texts: Texts, name: str) -> Button:
    """Does what `/name` does."""
    return button(texts(f"button-{name}"), "do", name)


def for_starter(texts: Texts, key: Button) -> Button:
    """Everyone in a group sees the same buttons, so one that is not for all says whose it is."""
    return key | {"text": texts("label-for-starter", label=key["text"])}


def starts_something(data: str) -> bool:
    return bool(_STARTS_SOMETHING.fullmatch(data)) or data.startswith("switch:")


def marked_for_admins(texts: Texts, keyboard: Keyboard, has_game: bool) -> Keyboard:
    """For a group in which only admins start games."""

    def marked(key: Button) -> Button:
        data = key.get("callback_data", "")
        if not _STARTS_SOMETHING.fullmatch(data) or (has_game and data in _SHOWS_THE_GAME):
            return key
        return key | {"text": texts("label-for-admins", label=key["text"])}

    return [list(map(marked, row)) for row in keyboard]


def cancel(texts: Texts) -> Keyboard:
    """Under a question that the bot has asked."""
    return [[button(texts("button-cancel"), "cancel")]]


def link(label: str, url: str) -> Button:
    return {"text": label, "url": url}


def share(texts: Texts, url: str, text: str) -> Button:
    address = f"https://t.me/share/url?url={quote(url, safe='')}&text={quote(text, safe='')}"
    return link(texts("button-share"), address)


def rows(buttons: Sequence[Button], across: int = 2) -> Keyboard:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def rows_that_fit(buttons: Sequence[Button]) -> Keyboard:
    """Two to a row, in their order, but a label that a phone would cut gets a row to itself."""
    keyboard: Keyboard = []
    for is_short, run in groupby(buttons, lambda each: width(each["text"]) <= _HALF_A_ROW):
        if is_short:
            keyboard += rows(list(run))
        else:
            keyboard += rows(list(run), 1)
    return keyboard


def pager(total: int, size: int, number: int, *data: str) -> tuple[int, list[Button]]:
    """The place of a page's first item, and the row that turns pages. Its buttons carry `data` and
    a page's number. A page that no longer exists gives the last one."""
    pages = max(1, math.ceil(total / size))
    number = min(number, pages - 1)
    if pages == 1:
        return 0, []
    targets = {"‹": number - 1, f"{number + 1} / {pages}": number, "›": number + 1}
    return number * size, [button(label, *data, to % pages) for label, to in targets.items()]


def pack(guess: str, alphabet: Alphabet) -> str:
    """A byte for each key, so that 30 Cyrillic letters fit a button."""
    codes = {ord(key): _FIRST_KEY + place for place, key in enumerate(alphabet.keys)}
    return guess[:_MAX_PACKED].translate(codes)


def unpack(packed: str, alphabet: Alphabet) -> str | None:
    """None if `pack` cannot have made this."""
    keys = {chr(_FIRST_KEY + place): key for place, key in enumerate(alphabet.keys)}
    keys |= {mark: mark for mark in MARKS}
    if not keys.keys() >= set(packed):
        return None
    return "".join(keys[code] for code in packed)


def letters(session: Session, prefix: str, suffix: str = "") -> Keyboard:
    alphabet = session.word.alphabet
    return [
        [
            _key(key, session) | {"callback_data": f"{prefix}{code}{suffix}"}
            for key, code in zip(row, pack(row, alphabet), strict=True)
        ]
        for row in alphabet.rows
    ]


def _key(key: str, session: Session) -> Button:
    # Older apps show no colours, so the label says it too.
    if key not in session.moves:
        return {"text": key}
    if key in session.opened:
        return {"text": f"✓{key}", "style": "success"}
    return {"text": f"✗{key}", "style": "danger"}


def full(texts: Texts, game: Game) -> Keyboard:
    return [*letters(game.session, f"key:{game.id}:"), _actions(texts, game)]


def short(texts: Texts, game: Game) -> Keyboard:
    return [[button(texts("button-letters"), "letters", game.id)], _actions(texts, game)]


def _actions(texts: Texts, game: Game) -> list[Button]:
    hints = hint_buttons(texts, game)
    give_up = button(texts("button-giveup"), "quit", game.id)
    if game.starter_id is None:
        return [*hints, give_up]
    if game.session.next_hint == CLUE:
        hints = [for_starter(texts, key) for key in hints]
    return [*hints, for_starter(texts, give_up)]


def hint_buttons(texts: Texts, game: Game) -> list[Button]:
    return [
        button(texts(f"button-{name}"), "hint", game.id, name)
        for name, move in HINTS.items()
        if move == game.session.next_hint
    ]


def confirm_giving_up(texts: Texts, game: Game) -> Keyboard:
    yes = button(texts("button-giveup-sure"), "giveup", game.id) | {"style": "danger"}
    if game.starter_id is not None:
        yes = for_starter(texts, yes)
    return [[button(texts("button-keep-playing"), "letters", game.id), yes]]


def skip(texts: Texts, game: Game) -> Button:
    return button(texts("button-skip"), "switch", game.id, "new")


def capitals(texts: Texts, game: Game, lowered: str, spelling: str = "") -> Keyboard:
    """Under the refusal of a guess that has a capital or a closing mark."""
    packed = pack(lowered, game.session.word.alphabet)
    label = texts("button-lower", guess=(spelling or lowered)[:_MAX_PACKED])
    play = button(label, "lower", game.id, packed)
    if game.starter_id is not None:
        # A group refuses capitals only by the choice of an admin or the owner.
        return [[play]]
    return [[play], [button(texts("button-capitals"), "capitals", game.id, packed)]]


def parts(game: Game, compound: str) -> Keyboard:
    """The keys that a compound jamo such as ㅐ is made of."""
    keys = {key: pack(key, game.session.word.alphabet) for key in COMPOUND_JAMO[compound]}
    return [
        [
            _key(key, game.session) | {"callback_data": f"key:{game.id}:{code}"}
            for key, code in keys.items()
        ]
    ]
