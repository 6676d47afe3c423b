"""`/help`: a short first page, and two more behind buttons. Each explains the commands it names."""

from bot.chat import modes
from bot.chat.keyboards import Button, Keyboard, button, command, link, rows
from bot.chat.talk import Talk
from bot.game.scoring import MISS_POINTS, SOLVE_POINTS
from bot.view.markup import bold, html


def first_page(talk: Talk) -> tuple[str, Keyboard]:
    texts = talk.texts
    intro = "help"
    explained = ["new", "daily", "hint", "giveup", "lists", "stats", "settings"]
    if not talk.seat.place.is_private:
        intro = "help-group"
        explained = ["new", "match", "hint", "giveup", "top", "stats", "settings"]
    # Hints and giving up have their buttons on the board.
    keys = [command(texts, name) for name in explained if name not in ("hint", "giveup")]
    keys += [button(texts(f"button-menu-{page}"), "menu", page) for page in ("play", "more")]
    keyboard = [keys[:-5], keys[-5:-2], keys[-2:]]
    return html(texts(intro), "", *_explain(talk, explained)), keyboard


def turn_page(talk: Talk, page: str) -> None:
    talk.show(*{"main": first_page, "play": _ways_to_play, "more": _more}[page](talk))


def _ways_to_play(talk: Talk) -> tuple[str, Keyboard]:
    texts = talk.texts
    is_private = talk.seat.place.is_private
    names = modes.commands(in_group=not is_private)
    keyboard = rows([command(texts, name) for name in names], 3)
    if is_private:
        keyboard += with_friends(talk)
    return html(bold(texts("help-play")), *_explain(talk, names)), [*keyboard, _back(talk)]


def _more(talk: Talk) -> tuple[str, Keyboard]:
    texts = talk.texts
    names = ["review", "privacy", "forget"]
    if talk.seat.place.is_private:
        names.insert(1, "addwords")
    points = texts("help-points", solve=SOLVE_POINTS, miss=-MISS_POINTS)
    keyboard = rows([command(texts, name) for name in names])
    return html(*_explain(talk, names), "", points), [*keyboard, _back(talk)]


def _explain(talk: Talk, names: list[str]) -> list[str]:
    return [f"/{name} – {talk.texts(f'command-{name}')}" for name in names]


def _back(talk: Talk) -> list[Button]:
    return [button(talk.texts("button-back"), "menu", "main")]


def with_friends(talk: Talk) -> Keyboard:
    row = [link(talk.texts("button-group"), talk.me.link("new", "startgroup"))]
    if talk.me.has_inline_mode:
        row.append({"text": talk.texts("button-inline"), "switch_inline_query": ""})
    return [row]
