"""One of each kind of message, from the bot's own views and keyboards. No game is behind them."""

import time

from bot.core.chat import keyboards
from bot.core.chat.bodies import message_body, quote
from bot.core.chat.button import Keyboard, link
from bot.core.chat.identity import Identity
from bot.core.queries.games import Game
from bot.delivery import files
from bot.delivery.job import Json
from bot.game.session import FULL_LIVES, Session
from bot.game.word import make_entry
from bot.view import board, markup, pictures, qr, standings
from bot.view.markup import bold, html, italic, spaced
from bot.view.texts import Texts
from bot.words.export import to_xlsx

_TEXTS = Texts()
_ENTRY = make_entry("sample", "Tests", "a small part that shows what the whole is like")
_NOTE = italic("A test by hangman doctor. Its keys play no game.")


def _game(*moves: str) -> Game:
    """No stored game has the id 0, so a running bot answers a tap as out of date."""
    return Game(Session(_ENTRY, FULL_LIVES, moves), id=0)


def _board(game: Game) -> Json:
    text = board.board(_TEXTS, game.session, notes=[_NOTE])
    return message_body(text, keyboards.full(_TEXTS, game))


def first_board() -> Json:
    return _board(_game())


def board_with_colours() -> Json:
    """After a hit and a miss, so with a green key and a red one."""
    return _board(_game("a", "z"))


def ending() -> Json:
    game = _game("a", "z", _ENTRY.text)
    text = board.ending(_TEXTS, game.session, notes=[_NOTE], picture=pictures.NAMES[-1])
    again = keyboards.command(_TEXTS, "new") | {"style": "primary"}
    return message_body(text, [[again, keyboards.command(_TEXTS, "help")]])


def no_keys() -> Json:
    return {"reply_markup": {"inline_keyboard": []}}


def countdown() -> Json:
    deadline = standings.deadline(_TEXTS, "contest-ends", time.time() + 3600)
    return message_body(html(bold("A time, an hour from now"), deadline), None)


def mention(user_id: int, reply_to: int | None) -> Json:
    link = markup.mention(user_id, "this name")
    body = message_body(spaced("A reply, which mentions", link), None)
    if reply_to:
        body["reply_parameters"] = quote(reply_to)
    return body


def links(me: Identity) -> Json:
    keyboard: Keyboard = [
        [keyboards.share(_TEXTS, me.link("new"), "Hangman")],
        [link(_TEXTS("button-group"), me.link("new", "startgroup"))],
    ]
    if me.has_inline_mode:
        keyboard.append([{"text": _TEXTS("button-inline"), "switch_inline_query": ""}])
    return message_body("Buttons that lead elsewhere", keyboard)


def spreadsheet() -> Json:
    data = to_xlsx("Sample", [_ENTRY], "")
    return files.attach(
        message_body("A spreadsheet, as for a word list", None), "document", "sample.xlsx", data
    )


def picture(me: Identity) -> Json:
    body = message_body("A QR code, as for homework", None)
    return files.attach(body, "photo", "sample.png", qr.png(me.link("new")))


def short_lived() -> Json:
    return message_body("This message should be deleted at once.", None)
