"""Inline mode: a board in any chat, played by buttons alone."""

import secrets
from contextlib import suppress

from bot.chat import keyboards, playing
from bot.chat.bodies import message_body
from bot.chat.owner import moderation
from bot.chat.seal import Deal
from bot.chat.talk import Talk
from bot.delivery.job import Answer, Json
from bot.game.errors import Refusal
from bot.game.word import Word, make_entry
from bot.play import challenges, starting
from bot.play.moderation import check_author
from bot.play.modes import inline
from bot.play.seat import NotAllowed, Seat
from bot.storage.games import Game
from bot.view import board

PREFIX = "~"
_REPORT = "/"
"""In place of a key. `keyboards.pack` never makes it."""
# In place of a clue that is too long for a button, and so waits in the database.
_KEPT = "\0"


def offer(talk: Talk, query_id: str, query: str) -> None:
    try:
        _answer(talk, query_id, results=[_result(talk, query.strip())])
    except Refusal as refusal:
        refuse(talk, query_id, talk.texts.refusal(refusal))


def refuse(talk: Talk, query_id: str, error: str) -> None:
    _answer(talk, query_id, results=[], button={"text": error, "start_parameter": "help"})


def _answer(talk: Talk, query_id: str, **content: object) -> None:
    # By default Telegram would cache the answer and show it to other users, word and all.
    body: Json = {"inline_query_id": query_id, "is_personal": True, "cache_time": 0}
    talk.turn.answers.append(Answer("answerInlineQuery", body | content, talk.seat.player.id))


def _result(talk: Talk, query: str) -> Json:
    texts = talk.texts
    seat = talk.seat
    entry = inline.random_entry(seat)
    deal = Deal(entry.text, seat.player.id, texts.language, False, alphabet=entry.alphabet)
    title = texts("inline-random")
    note = texts("note-inline")
    if query:
        entry = challenges.read(query.removesuffix(" -"), one_word=False)
        entry = challenges.in_own_alphabet(seat, entry)
        deal = Deal(
            entry.spelling, seat.player.id, texts.language, True, entry.clue, entry.alphabet
        )
        title = texts("inline-set", word=entry.spelling)
        note = texts("note-inline-set")
    game = _game_of(seat, deal)
    sealed = _sealed(talk, deal, game)
    keyboard = keyboards.letters(game.session, PREFIX, sealed)
    if game.setter_id or game.list_key:
        keyboard.append([keyboards.button(texts("button-report"), PREFIX + _REPORT + sealed)])
    text = board.board(texts, game.session, notes=[note], picture=game.picture)
    return _article(title, _description(talk, deal, note), message_body(text, keyboard))


def _description(talk: Talk, deal: Deal, note: str) -> str:
    if deal.clue:
        return talk.texts("clue", clue=deal.clue)
    if deal.is_set:
        return talk.texts("inline-add-clue")
    return note


def _sealed(talk: Talk, deal: Deal, game: Game) -> str:
    with suppress(Refusal):
        return talk.me.seal.close(deal)
    sealed = talk.me.seal.close(deal._replace(clue=_KEPT))
    inline.keep_clue(talk.seat, game.session.entry)
    return sealed


def _game_of(seat: Seat, deal: Deal) -> Game:
    clue = deal.clue
    if clue == _KEPT:
        clue = inline.kept_clue(seat, deal.sender_id, deal.word)
    text = Word.parse(deal.word, deal.alphabet).text
    entry = make_entry(text, "", clue, deal.word, deal.alphabet)
    return inline.game_of(seat, entry, deal.sender_id, deal.language, is_set=deal.is_set)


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
    seat = talk.seat
    deal = talk.me.seal.open(sealed)
    if not seat.place.inline_id:
        raise NotAllowed("error-outdated")
    game = _game_of(seat, deal)
    if game.setter_id:
        check_author(seat, game.setter_id)
    game_id = str(starting.find_or_begin(seat, game).id)
    if packed == _REPORT:
        return moderation.report(talk, game_id)
    return playing.tap_key(talk, game_id, packed)
