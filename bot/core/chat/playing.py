"""Moves, typed and tapped."""

import re

from bot.core import moves, preferences, series
from bot.core.answering import SameMeaning
from bot.core.chat import boards, keyboards
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.core.feature import Question
from bot.core.queries.games import Game
from bot.game import overhearing
from bot.util import languages
from bot.view import lines

_GREETING = languages.any_of(*(each.greeting for each in languages.ALL.values()))
_LONGEST_GREETING = 80


def private_text(context: ChatContext, text: str) -> None:
    """A guess, unless the bot has just asked for something else."""
    game = context.running_game()
    if game and len(text) == 1:
        return type_guess(context, game, text)
    if not context.awaited and _is_greeting(text) and welcomes(context):
        return None
    if any(each.takes_text(context, text) for each in context.features if each.takes_text):
        return None
    if question := open_question(context):
        return _answer(context, *question, text)
    if not game:
        return _without_a_game(context, text)
    return type_guess(context, game, text)


def _is_greeting(text: str) -> bool:
    """With its commas, it could pass for a list of words. It may follow a form of address."""
    if len(text) > _LONGEST_GREETING or re.search("\n| [-–—=] ", text):
        return False
    return bool(re.match(rf"\W*(\w+, *)?({_GREETING.pattern})\b", text.lower()))


def _without_a_game(context: ChatContext, text: str) -> None:
    if overhearing.is_one_letter(text):
        # A lone letter is a guess, and no greeting.
        raise NotAllowed("error-no-game")
    if not welcomes(context):
        raise NotAllowed("error-between-games")


def welcomes(context: ChatContext) -> bool:
    """Greets someone who has never played here. False for anyone else."""
    if moves.has_ever_played(context):
        return False
    keyboard = [context.command_keys("new"), context.command_keys("daily", "help")]
    context.say(context.texts("welcome"), keyboard)
    return True


def open_question(context: ChatContext) -> tuple[Question, str] | None:
    """With its argument."""
    name, _, argument = context.awaited.partition(":")
    if question := context.features.questions.get(name):
        return question, argument
    return None


def _answer(context: ChatContext, question: Question, argument: str, text: str) -> None:
    game = context.running_game()
    # Taking a word for the wrong one of a guess and an answer would cost a life or swallow a move.
    # Any text could answer a typed recall, so there the later question is taken to be meant.
    could_be_a_guess = game and not game.session.is_typed and game.session.could_read(text)
    if question.may_be_a_guess and could_be_a_guess:
        raise NotAllowed("error-guess-or-answer")
    question.answer(context, argument, text)


def cancel(context: ChatContext) -> None:
    if found := open_question(context):
        question, argument = found
        if question.cancel:
            return question.cancel(context, argument)
    return context.show(context.texts("cancelled"), [context.command_keys("new", "help")])


def cancel_in_private(context: ChatContext) -> None:
    """In a group, `/cancel` is most likely meant for another bot."""
    if context.place.is_private:
        cancel(context)


def guess(context: ChatContext, text: str = "") -> None:
    game = moves.running(context)
    if not text:
        # The menu sends `/guess` at once, with nothing after it.
        if context.place.is_group:
            context.await_answer(question_for_a_guess(context))
        return boards.show(context, game, [context.texts("ask-for-guess")], anew=True)
    if context.place.is_group:
        text = overhearing.trimmed(game.session, text)
    return type_guess(context, game, text)


def question_for_a_guess(context: ChatContext) -> str:
    """The code stands for the player, whose id must not stay in the group's settings."""
    return f"guess:{context.admin_code}"


def type_guess(context: ChatContext, game: Game, text: str) -> None:
    context.screens_of(game).check_typed(context, game)
    try:
        played = moves.play_guess(context, game, text)
    except SameMeaning as other:
        return boards.show(context, game, [context.texts.why(other)])
    return boards.show_played(context, played, with_letters=False)


def tap_key(context: ChatContext, game_id: int, packed: str, with_letters: bool = True) -> None:
    game = moves.running(context, game_id)
    text = keyboards.unpack(packed, game.session.word.alphabet)
    if text is None or game.session.is_typed:
        raise NotAllowed("error-outdated")
    _after_tap(context, moves.play_guess(context, game, text), with_letters)


def play_lowered(context: ChatContext, game_id: int, packed: str) -> None:
    """In a group the guess, and its points, belong to whoever typed it."""
    if context.incoming.tapped.asked_by not in (None, context.player.id):
        raise NotAllowed("error-not-yours")
    tap_key(context, game_id, packed, with_letters=False)


def accept_capitals(context: ChatContext, game_id: int, packed: str) -> None:
    """It plays nothing, since a setting must not cost a life. The refused guess stays on offer."""
    preferences.change(context, context.chat._replace(capitals=1))
    play = keyboards.LOWER(context.texts("button-play-refused"), game_id, packed)
    context.show(context.texts("capitals-accepted"), [[play]])


def hint(context: ChatContext, game_id: int | None = None, kind: str = "") -> None:
    game = moves.running(context, game_id)
    if game.session.is_typed:
        show_letters(context, game.id)
        return
    played = moves.play_hint(context, game, keyboards.HINTS.get(kind))
    _after_tap(context, played, with_letters=context.incoming.tapped.has_letters)
    session = played.session
    context.toast = lines.hint(context.texts, session, session.moves[-1])


def show_letters(context: ChatContext, game_id: int) -> None:
    game = moves.running(context, game_id)
    if game.session.is_typed:
        game = moves.drop_to_board(context, game)
    boards.show(context, game)


def ask_to_give_up(context: ChatContext, game_id: int) -> None:
    game = moves.running(context, game_id)
    moves.check_may_decide(context, game)
    texts = boards.texts_of(context, game)
    question = texts("give-up-sure")
    keyboard = keyboards.confirm_giving_up(texts, game)
    if not moves.may_see_word(context, game):
        question = texts("skip-sure")
        keyboard = [keyboard[0][:1], [keyboards.skip(texts, game)]]
    if not context.place.is_private:
        # The others play on meanwhile.
        keyboard = keyboards.full(texts, game)[:-1] + keyboard
    boards.show(context, game, [question], keyboard)


def give_up(context: ChatContext, game_id: int | None = None) -> None:
    if game_id is None and (gap := series.gap(context)):
        context.screens_of(gap.last).give_up_series(context, gap.last)
        return
    game = moves.running(context, game_id)
    if context.screens_of(game).is_sure_to_give_up(context, game):
        _after_tap(context, moves.play_give_up(context, game), False)


def _after_tap(context: ChatContext, played: Game, with_letters: bool) -> None:
    """The toast comes at once, while the board may have to wait for the chat's pace."""
    session = played.session
    context.toast = lines.verdict(context.texts, session)
    if session.over:
        context.toast = lines.ending(context.texts, session)[0]
    if (earned := moves.points_of_last(context, played)) is not None:
        context.toast += f" {context.texts('toast-points', points=f'{earned:+}')}"
    boards.show_played(context, played, with_letters=with_letters)
