"""Inline mode: a board in any chat, played by buttons alone."""

import secrets

from bot.chat import keyboards, playing
from bot.chat.seal import Deal
from bot.chat.talk import Talk, message_body
from bot.delivery.job import Answer, Json
from bot.game.errors import Refusal
from bot.game.session import FULL_LIVES, Session
from bot.game.word import Entry, Word
from bot.play import starting
from bot.play.modes import inline
from bot.play.seat import NotAllowed
from bot.view import board

PREFIX = "~"


def offer(talk: Talk, query_id: str, query: str) -> None:
    # By default Telegram would cache the answer and show it to other users, word and all.
    body: Json = {"inline_query_id": query_id, "is_personal": True, "cache_time": 0, "results": []}
    try:
        body["results"] = [_result(talk, query.strip())]
    except Refusal as refusal:
        body["button"] = {"text": talk.texts.refusal(refusal), "start_parameter": "help"}
    talk.turn.answers.append(Answer("answerInlineQuery", body))


def _result(talk: Talk, query: str) -> Json:
    texts, seat = talk.texts, talk.seat
    word = inline.random_word(seat)
    title, note = texts("inline-random"), texts("note-inline")
    if query:
        word = Word.parse(query).text
        title, note = texts("inline-set", word=word), texts("note-inline-set")
    session = Session(Entry(word), FULL_LIVES)
    sealed = talk.me.seal.close(Deal(word, seat.player.id, texts.language, bool(query)))
    keyboard = keyboards.letters(session, PREFIX, sealed)
    return _article(title, note, message_body(board.board(texts, session, notes=[note]), keyboard))


def _article(title: str, description: str, body: Json) -> Json:
    return {
        "type": "article",
        "id": secrets.token_hex(8),
        "title": title,
        "description": description,
        "input_message_content": {"message_text": body["text"], "parse_mode": body["parse_mode"]},
        "reply_markup": body["reply_markup"],
    }


def first_tap(talk: Talk, packed: str, sealed: str) -> None:
    """The first tap stores the game. Another tap on the same first board finds it and plays on."""
    seat, deal = talk.seat, talk.me.seal.open(sealed)
    if not seat.place.inline_id:
        raise NotAllowed("error-outdated")
    game = inline.game_of(seat, deal.word, deal.sender_id, deal.language, is_set=deal.is_set)
    playing.tap_key(talk, str(starting.find_or_begin(seat, game).id), packed)
