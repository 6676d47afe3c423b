"""Moves, typed and tapped."""

from contextlib import suppress

from bot.chat import boards, challenges, keyboards, own_lists
from bot.chat.talk import Talk
from bot.game.errors import CapitalLetter, InvalidGuess, Refusal
from bot.play import moves, preferences
from bot.play.seat import NotAllowed
from bot.storage import games
from bot.storage.games import Game
from bot.view import lines


def private_text(talk: Talk, text: str) -> None:
    """A guess, unless the bot has just asked for something else."""
    question, _, argument = talk.awaited.partition(":")
    if not question or _is_meant_as_guess(talk, text):
        return guess(talk, text)
    if question == "challenge":
        return challenges.create(talk, text)
    return own_lists.add(talk, text, into=argument)


def _is_meant_as_guess(talk: Talk, text: str) -> bool:
    """One letter is. A word that would do for both is refused, as either mistake would cost."""
    game = games.running(talk.seat.db, talk.seat.place)
    if not game or len(text) == 1:
        return bool(game)
    try:
        game.session.read(text, accept_capitals=True)
    except InvalidGuess:
        return False
    raise NotAllowed("error-guess-or-answer")


def guess(talk: Talk, text: str = "") -> None:
    type_guess(talk, moves.running(talk.seat), text)


def type_guess(talk: Talk, game: Game, text: str) -> None:
    try:
        played = moves.guess(talk.seat, game, text)
    except CapitalLetter as capital:
        ways_out = keyboards.capitals(talk.texts, game, capital.lowered)
        return talk.refuse(talk.texts.refusal(capital), ways_out)
    return boards.show_move(talk, played, with_letters=False)


def tap_key(talk: Talk, game_id: str, packed: str, with_letters: bool = True) -> None:
    game = moves.running(talk.seat, game_id)
    text = keyboards.unpack(packed, game.session.word.alphabet)
    if text is None:
        raise NotAllowed("error-outdated")
    _after_tap(talk, moves.guess(talk.seat, game, text), with_letters)


def play_lowered(talk: Talk, game_id: str, packed: str) -> None:
    """In a group the guess, and its points, belong to whoever typed it."""
    if talk.incoming.tapped.asked_by not in (None, talk.seat.player.id):
        raise NotAllowed("error-not-yours")
    tap_key(talk, game_id, packed, with_letters=False)


def accept_capitals(talk: Talk, game_id: str, packed: str) -> None:
    """The setting holds even if the guess that prompted it can no longer be played."""
    preferences.change(talk.seat, capitals=1)
    with suppress(Refusal):
        play_lowered(talk, game_id, packed)
    talk.toast = f"{talk.texts('capitals-accepted')} {talk.toast}".strip()


def hint(talk: Talk, game_id: str = "", kind: str = "") -> None:
    game = moves.hint(talk.seat, moves.running(talk.seat, game_id), keyboards.HINTS.get(kind))
    _after_tap(talk, game, with_letters=talk.incoming.tapped.has_letters)
    talk.toast = lines.hint(talk.texts, game.session, game.session.moves[-1])


def show_letters(talk: Talk, game_id: str) -> None:
    boards.show(talk, moves.running(talk.seat, game_id))


def ask_to_give_up(talk: Talk, game_id: str) -> None:
    game = moves.running(talk.seat, game_id)
    moves.check_may_decide(talk.seat, game)
    texts = boards.texts_of(talk, game)
    keyboard = keyboards.confirm_giving_up(texts, game)
    if not talk.seat.place.is_private:
        # The others play on meanwhile.
        keyboard = keyboards.full(texts, game)[:-1] + keyboard
    boards.show(talk, game, [texts("give-up-sure")], keyboard)


def give_up(talk: Talk, game_id: str = "") -> None:
    _after_tap(talk, moves.give_up(talk.seat, moves.running(talk.seat, game_id)), False)


def _after_tap(talk: Talk, game: Game, with_letters: bool) -> None:
    """The toast comes at once, while the board may have to wait for the chat's pace."""
    talk.toast = lines.verdict(talk.texts, game.session)
    if game.session.over:
        talk.toast = lines.ending(talk.texts, game.session)[0]
    boards.show_move(talk, game, with_letters=with_letters)
