"""Inline mode: a board in any chat, played by buttons alone."""

import secrets
from contextlib import suppress

from bot.core import items, secret_words, starting
from bot.core.chat import keyboards, playing, reporting
from bot.core.chat.bodies import message_body
from bot.core.chat.button import AnyText, Button, Character, Key, Where
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.context import GameContext, NotAllowed
from bot.core.queries.games import Game
from bot.delivery.job import Json
from bot.features.inline import service
from bot.features.inline.seal import Deal, Seal
from bot.game.errors import Refusal
from bot.game.word import Word, make_entry
from bot.view import board

FIRST_TAP = Button[Character, AnyText]("~", Where.ANYWHERE, separator="")
"""A packed letter, and the sealed word."""
_REPORT = "/"
"""In place of a key. `keyboards.pack` never makes it."""
# In place of a clue that is too long for a button, and so waits in the database.
_KEPT = "\0"


class InlineScreens(Screens):
    def again(self, context: ChatContext, game: Game, label: str) -> Key:
        # The board may be in a channel, which takes no `switch_inline_query_current_chat`.
        return {"text": label, "switch_inline_query": ""}


def offer(context: ChatContext, query: str) -> None:
    try:
        context.answer_query([_result(context, query.strip())])
    except Refusal as refusal:
        context.answer_query([], context.texts.refusal(refusal))


def _result(context: ChatContext, query: str) -> Json:
    texts = context.texts
    entry = service.random_entry(context)
    deal = Deal(entry.text, context.player.id, texts.language, False, alphabet=entry.alphabet)
    title = texts("inline-random")
    note = texts("note-inline")
    if query:
        entry = secret_words.read(query.removesuffix(" -"), one_word=False)
        entry = secret_words.in_own_alphabet(context, entry)
        deal = Deal(
            entry.spelling, context.player.id, texts.language, True, entry.clue, entry.alphabet
        )
        title = texts("inline-set", word=entry.spelling)
        note = texts("note-inline-set")
    game = _game_of(context, deal)
    sealed = _sealed(context, deal, game)
    keyboard = keyboards.letters(game.session, lambda label, code: FIRST_TAP(label, code, sealed))
    if context.features.takes_reports and (game.setter_id or game.list_key):
        keyboard.append([FIRST_TAP(texts("button-report"), _REPORT, sealed)])
    text = board.board(
        texts, game.session, notes=[note], picture=game.picture, takes_only_taps=True
    )
    return _article(title, _description(context, deal, note), message_body(text, keyboard))


def _description(context: ChatContext, deal: Deal, note: str) -> str:
    if deal.clue:
        return context.texts("clue", clue=deal.clue)
    if deal.is_set:
        return context.texts("inline-add-clue")
    return note


def _sealed(context: ChatContext, deal: Deal, game: Game) -> str:
    with suppress(Refusal):
        return Seal(context.me.key).close(deal)
    sealed = Seal(context.me.key).close(deal._replace(clue=_KEPT))
    service.keep_clue(context, game.session.entry)
    return sealed


def _game_of(context: GameContext, deal: Deal) -> Game:
    clue = deal.clue
    if clue == _KEPT:
        clue = service.kept_clue(context, deal.sender_id, deal.word)
    text = Word.parse(deal.word, deal.alphabet).text
    entry = make_entry(text, "", clue, deal.word, deal.alphabet)
    return service.game_of(context, entry, deal.sender_id, deal.language, is_set=deal.is_set)


def _article(title: str, description: str, body: Json) -> Json:
    return {
        "type": "article",
        "id": secrets.token_hex(8),
        "title": title,
        "description": description,
        "input_message_content": {"message_text": body["text"], "parse_mode": body["parse_mode"]},
        "reply_markup": body["reply_markup"],
    }


def first_tap(context: ChatContext, packed: str, sealed: str) -> None:
    """The first tap stores the game. Another tap on the same first board finds it and plays on."""
    deal = Seal(context.me.key).open(sealed)
    if not context.place.inline_id:
        raise NotAllowed("error-outdated")
    game = _game_of(context, deal)
    if game.setter_id:
        items.check_author(context, game.setter_id)
    game_id = starting.find_or_begin(context, game).id
    if packed == _REPORT:
        return reporting.report_game(context, game_id)
    return playing.tap_key(context, game_id, packed)
