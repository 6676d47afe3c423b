"""The core's buttons, and the keyboards of a board."""

from collections.abc import Callable
from typing import Annotated
from urllib.parse import quote

from bot.core.chat.button import (
    DANGER,
    AnyText,
    Button,
    Character,
    Key,
    Keyboard,
    Where,
    link,
    one_of,
)
from bot.core.mode import NEW, GameRequest
from bot.core.queries.games import Game
from bot.game.alphabet import COMPOUND_JAMO, MARKS, Alphabet
from bot.game.session import CATEGORY, CLUE, Session
from bot.view.texts import Texts
from bot.words.file_lists import SHIPPED

HINTS = {"category": CATEGORY, "clue": CLUE}
_FIRST_KEY = ord("0")
_MAX_PACKED = 40

# The first field of these is the id of the game that they were made for.
LETTER = Button[int, Character]("key", Where.ANYWHERE)
LETTERS = Button[int]("letters", Where.ANYWHERE)
HINT = Button[int, Annotated[str, one_of(HINTS)]]("hint", Where.ANYWHERE)
QUIT = Button[int]("quit", Where.ANYWHERE)
GIVE_UP = Button[int]("giveup", Where.ANYWHERE)
REPORT = Button[int]("report", Where.ANYWHERE)
LOWER = Button[int, AnyText]("lower", Where.ANY_CHAT)
ACCEPT_CAPITALS = Button[int, AnyText]("capitals", Where.ANY_CHAT)
"""Only release 1.0.0 sent this one."""
SWITCH = Button[int, GameRequest]("switch", Where.ANY_CHAT, starts_game=True)

START = Button[GameRequest]("start", Where.ANY_CHAT, starts_game=True)
NATIVE_WORDS = Button[Annotated[str, one_of(SHIPPED)]]("words", Where.ANY_CHAT)
COMMAND = Button[str]("do", Where.ANY_CHAT)
CANCEL = Button[()]("cancel", Where.ANY_CHAT)


def command(texts: Texts, name: str) -> Key:
    """Does what `/name` does."""
    return COMMAND(texts(f"button-{name}"), name)


def for_starter(texts: Texts, key: Key) -> Key:
    """Everyone in a group sees the same buttons, so one that is not for all says whose it is."""
    return key | {"text": texts("label-for-starter", label=key["text"])}


def cancel(texts: Texts) -> Keyboard:
    """Under a question that the bot has asked."""
    return [[CANCEL(texts("button-cancel"))]]


def share(texts: Texts, url: str, text: str) -> Key:
    address = f"https://t.me/share/url?url={quote(url, safe='')}&text={quote(text, safe='')}"
    return link(texts("button-share"), address)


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


def letters(session: Session, key_for: Callable[[str, str], Key]) -> Keyboard:
    """`key_for` takes a label and the packed letter."""
    alphabet = session.word.alphabet
    return [
        [
            _key(letter, code, session, key_for)
            for letter, code in zip(row, pack(row, alphabet), strict=True)
        ]
        for row in alphabet.rows
    ]


def _key(letter: str, code: str, session: Session, key_for: Callable[[str, str], Key]) -> Key:
    # Older apps show no colours, so the label says it too.
    if letter not in session.moves:
        return key_for(letter, code)
    if letter in session.opened:
        return key_for(f"✓{letter}", code) | {"style": "success"}
    return key_for(f"✗{letter}", code) | DANGER


def _for_game(game: Game) -> Callable[[str, str], Key]:
    return lambda label, code: LETTER(label, game.id, code)


def full(texts: Texts, game: Game) -> Keyboard:
    return [*letters(game.session, _for_game(game)), _actions(texts, game)]


def short(texts: Texts, game: Game) -> Keyboard:
    return [[LETTERS(texts("button-letters"), game.id)], _actions(texts, game)]


def typed(texts: Texts, game: Game, *, with_letters: bool) -> Keyboard:
    """Under a typed recall."""
    if with_letters:
        return [[LETTERS(texts("button-show-letters"), game.id)], [do_not_know(texts, game)]]
    return [[do_not_know(texts, game)]]


def do_not_know(texts: Texts, game: Game) -> Key:
    """Gives up without asking again."""
    return GIVE_UP(texts("button-do-not-know"), game.id)


def _actions(texts: Texts, game: Game) -> list[Key]:
    hints = hint_buttons(texts, game)
    give_up = QUIT(texts("button-giveup"), game.id)
    if game.starter_id is None:
        return [*hints, give_up]
    if game.session.next_hint == CLUE:
        hints = [for_starter(texts, key) for key in hints]
    return [*hints, for_starter(texts, give_up)]


def hint_buttons(texts: Texts, game: Game) -> list[Key]:
    return [
        HINT(texts(f"button-{name}"), game.id, name)
        for name, move in HINTS.items()
        if move == game.session.next_hint
    ]


def confirm_giving_up(texts: Texts, game: Game) -> Keyboard:
    yes = GIVE_UP(texts("button-giveup-sure"), game.id) | DANGER
    if game.starter_id is not None:
        yes = for_starter(texts, yes)
    return [[LETTERS(texts("button-keep-playing"), game.id), yes]]


def skip(texts: Texts, game: Game) -> Key:
    return SWITCH(texts("button-skip"), game.id, NEW)


def capitals(texts: Texts, game: Game, lowered: str, spelling: str = "") -> Keyboard:
    """Under the refusal of a guess that has a capital or a closing mark."""
    packed = pack(lowered, game.session.word.alphabet)
    label = texts("button-lower", guess=(spelling or lowered)[:_MAX_PACKED])
    play = LOWER(label, game.id, packed)
    if game.starter_id is not None:
        # A group refuses capitals only by the choice of an admin or the owner.
        return [[play]]
    return [[play], [ACCEPT_CAPITALS(texts("button-capitals"), game.id, packed)]]


def parts(game: Game, compound: str) -> Keyboard:
    """The keys that a compound jamo such as ㅐ is made of."""
    alphabet = game.session.word.alphabet
    parts = dict.fromkeys(COMPOUND_JAMO[compound])
    return [[_key(part, pack(part, alphabet), game.session, _for_game(game)) for part in parts]]
