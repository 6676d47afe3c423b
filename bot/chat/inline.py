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
from bot.play.seat import NotAllowed, Seat
from bot.storage import chats, games
from bot.storage.games import Game, Mode
from bot.view import board
from bot.words.dictionary import Dictionary
from bot.words.shelf import MAIN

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
    word = _words_of(seat, seat.player.id).random_entry(seat.house.random).text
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
    """The game is stored only now. A tap that raced with this one finds it and plays on."""
    seat, deal = talk.seat, talk.me.seal.open(sealed)
    if not seat.place.inline_id:
        raise NotAllowed("error-outdated")
    game = games.running(seat.db, seat.place) or games.last_finished(seat.db, seat.place)
    game = game or starting.begin(seat, _game_of(seat, deal))
    playing.tap_key(talk, str(game.id), packed)


def _game_of(seat: Seat, deal: Deal) -> Game:
    entry, setter_id = Entry(deal.word), None
    if deal.is_set:
        setter_id = deal.sender_id
    if not deal.is_set:
        entries = _words_of(seat, deal.sender_id).entries
        entry = next((each for each in entries if each.text == deal.word), entry)
    session = Session(entry, FULL_LIVES)
    return Game(
        session, Mode.INLINE, starter_id=deal.sender_id, setter_id=setter_id, language=deal.language
    )


def _words_of(seat: Seat, user_id: int) -> Dictionary:
    """As it is in memory: a query is never stored, so it cannot wait for an edit to be read."""
    library = seat.house.library
    return library.find(seat.db, chats.load(seat.db, user_id).list_key) or library.shelf.lists[MAIN]
