"""Moves, typed and tapped."""

from contextlib import suppress

from bot.chat import boards, challenges, keyboards, modes, own_lists
from bot.chat.lists import imports
from bot.chat.talk import Talk
from bot.game.errors import Refusal
from bot.game.overhearing import guess_in
from bot.play import moves, preferences
from bot.play.moves import Played
from bot.play.seat import NotAllowed
from bot.storage.games import Game
from bot.view import lines


def private_text(talk: Talk, text: str) -> None:
    """A guess, unless the bot has just asked for something else."""
    question, _, argument = talk.awaited.partition(":")
    game = talk.seat.running_game()
    if game and len(text) == 1:
        return type_guess(talk, game, text)
    if imports.paste_unasked(talk, text):
        return None
    if question:
        return _answer(talk, question, argument, text)
    if not game and len(text) == 1:
        # One letter too many after an ending is no greeting.
        raise NotAllowed("error-no-game")
    if not game:
        raise NotAllowed("error-between-games")
    return type_guess(talk, game, text)


def _answer(talk: Talk, question: str, argument: str, text: str) -> None:
    if question == "rename":
        return own_lists.rename(talk, argument, text)
    for _, screens in modes.every():
        if question in screens.answers:
            return screens.answers[question](talk, argument, text)
    # Taking a word for the wrong one of a guess and an answer would cost a life or swallow a move.
    if (game := talk.seat.running_game()) and game.session.could_read(text):
        raise NotAllowed("error-guess-or-answer")
    if question == "challenge":
        return challenges.create(talk, text, answers=argument)
    return imports.paste(talk, text, question, into=argument)


def guess(talk: Talk, text: str = "") -> None:
    game = moves.running(talk.seat)
    if not text:
        # The menu sends `/guess` at once, with nothing after it.
        if talk.seat.place.is_group:
            talk.seat.remember(awaiting=question_for_a_guess(talk))
        return boards.show(talk, game, [talk.texts("ask-for-guess")], anew=True)
    if talk.seat.place.is_group:
        right = moves.winning_guess(talk.seat, game, text, is_reply=True)
        text = right or guess_in(game.session, text, is_reply=True) or text
    return type_guess(talk, game, text)


def question_for_a_guess(talk: Talk) -> str:
    """The code stands for the player, whose id must not stay in the group's settings."""
    return f"guess:{talk.admin_code}"


def type_guess(talk: Talk, game: Game, text: str) -> None:
    modes.of(game).check_typed(talk, game)
    boards.show_played(talk, moves.play_guess(talk.seat, game, text), with_letters=False)


def tap_key(talk: Talk, game_id: str, packed: str, with_letters: bool = True) -> None:
    game = moves.running(talk.seat, game_id)
    text = keyboards.unpack(packed, game.session.word.alphabet)
    if text is None:
        raise NotAllowed("error-outdated")
    _after_tap(talk, moves.play_guess(talk.seat, game, text), with_letters)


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
    game = moves.running(talk.seat, game_id)
    played = moves.play_hint(talk.seat, game, keyboards.HINTS.get(kind))
    _after_tap(talk, played, with_letters=talk.incoming.tapped.has_letters)
    session = played.game.session
    talk.toast = lines.hint(talk.texts, session, session.moves[-1])


def show_letters(talk: Talk, game_id: str) -> None:
    boards.show(talk, moves.running(talk.seat, game_id))


def ask_to_give_up(talk: Talk, game_id: str) -> None:
    game = moves.running(talk.seat, game_id)
    moves.check_may_decide(talk.seat, game)
    texts = boards.texts_of(talk, game)
    question = texts("give-up-sure")
    keyboard = keyboards.confirm_giving_up(texts, game)
    if not moves.may_see_word(talk.seat, game):
        question = texts("skip-sure")
        keyboard = [keyboard[0][:1], [keyboards.skip(texts, game)]]
    if not talk.seat.place.is_private:
        # The others play on meanwhile.
        keyboard = keyboards.full(texts, game)[:-1] + keyboard
    boards.show(talk, game, [question], keyboard)


def give_up(talk: Talk, game_id: str = "") -> None:
    game = moves.running(talk.seat, game_id)
    if modes.of(game).is_sure_to_give_up(talk, game):
        _after_tap(talk, moves.play_give_up(talk.seat, game), False)


def _after_tap(talk: Talk, played: Played, with_letters: bool) -> None:
    """The toast comes at once, while the board may have to wait for the chat's pace."""
    session = played.game.session
    talk.toast = lines.verdict(talk.texts, session)
    if session.over:
        talk.toast = lines.ending(talk.texts, session)[0]
    if (earned := moves.points_of_last(talk.seat, played.game)) is not None:
        talk.toast += f" {talk.texts('toast-points', points=f'{earned:+}')}"
    boards.show_played(talk, played, with_letters=with_letters)
