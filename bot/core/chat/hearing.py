"""Which of a group's messages are guesses. It goes by their text, and by whom they are said to."""

import itertools
from enum import Enum, auto

from bot.core import groups, moves
from bot.core.chat import keyboards, playing
from bot.core.chat.chat_context import ChatContext
from bot.core.queries.games import Game
from bot.delivery.updates import Message
from bot.game import overhearing


class _Addressee(Enum):
    THE_GAME = auto()
    EVERYONE = auto()
    A_FRIEND = auto()
    ANOTHER_GAME = auto()


def overhear(context: ChatContext, text: str) -> None:
    """Talk is only counted."""
    if (game := context.running_game()) and (guess := _guess_in(context, game, text)):
        return playing.type_guess(context, game, guess)
    return groups.count_talk(context)


def is_only_talk(context: ChatContext, text: str) -> bool:
    game = context.running_game()
    return not (game and _guess_in(context, game, text))


def _guess_in(context: ChatContext, game: Game, text: str) -> str:
    """Empty for talk."""
    addressee = _addressee(context, game, text)
    guess = overhearing.trimmed(game.session, context.me.without_call(text))
    was_asked_for = context.awaited == playing.question_for_a_guess(context)
    if was_asked_for and addressee is _Addressee.THE_GAME:
        return guess
    if _is_heard(context, game, addressee) and _counts(context, game, guess, addressee):
        return guess
    return ""


def _is_heard(context: ChatContext, game: Game, addressee: _Addressee) -> bool:
    """Someone who answers the board out of turn is heard only to be told so."""
    if addressee is _Addressee.ANOTHER_GAME:
        return False
    if addressee is _Addressee.THE_GAME or not context.mode_of(game).takes_turns:
        return True
    return moves.may_play(context, game)


def _counts(context: ChatContext, game: Game, guess: str, addressee: _Addressee) -> bool:
    """A word counts whoever it is said to, or else a reply to a friend would be a free try."""
    session = game.session
    if overhearing.is_one_letter(guess):
        if addressee is _Addressee.EVERYONE:
            return not overhearing.needs_a_reply(session, guess, _talk(context, game))
        return addressee is _Addressee.THE_GAME
    if not (word := overhearing.move_in(session, guess)):
        return False
    if context.mode_of(game).takes_turns or overhearing.fits_an_open_board(session, word):
        return True
    return moves.would_win(context, game, word)


def _talk(context: ChatContext, game: Game) -> int:
    """Talk does not count against a player on turn, whom spectators could otherwise silence."""
    if context.mode_of(game).takes_turns:
        return 0
    return game.talk


def _addressee(context: ChatContext, game: Game, text: str) -> _Addressee:
    message = context.incoming.message
    if context.me.without_call(text) != text:
        return _Addressee.THE_GAME
    if not (message and (quoted := message.reply_to_message)):
        return _Addressee.EVERYONE
    # Telegram reports what is said in a topic, or under a channel's post, as a reply to its start.
    if quoted.is_automatic_forward or quoted.message_id == context.place.thread_id:
        return _Addressee.EVERYONE
    named = _games_named_by(quoted)
    # A message whose id is not stored yet, or never was because of a crash, is known by its keys.
    if game.id in named or groups.is_board(context, game, quoted.message_id):
        return _Addressee.THE_GAME
    if named:
        return _Addressee.ANOTHER_GAME
    if quoted.from_user and quoted.from_user.id == context.me.id:
        return _Addressee.EVERYONE
    return _Addressee.A_FRIEND


def _games_named_by(message: Message) -> list[int]:
    rows = getattr(message.reply_markup, "inline_keyboard", ())
    named = []
    for key in itertools.chain(*rows):
        for button in (keyboards.LETTER, keyboards.LOWER, keyboards.SWITCH):
            if values := button.parse(str(key.get("callback_data"))):
                named.append(values[0])
    return named
