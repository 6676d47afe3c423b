"""What is said when a game is asked for, and where a start link leads."""

from collections.abc import Callable

from bot.core import moves, rights, starting
from bot.core.chat import boards, first_words, keyboards, playing
from bot.core.chat.button import Key, link
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.core.feature import Handler
from bot.core.mode import NEW, GameRequest
from bot.core.queries.games import Game
from bot.core.starting import Begun, InTheWay, NothingToPlay, PrivateOnly, Resumed
from bot.delivery.job import Flooded
from bot.view import standings


def opened(context: ChatContext, payload: str = "") -> None:
    """`/start`, which a link may follow with what it leads to. An unknown link starts a game."""
    features = context.features
    if not payload and _repeats_a_question(context):
        return None
    named = features.commands.get(payload)
    if named and named.has_link:
        return run_command(context, payload)
    way, _, token = payload.partition("_")
    if way in features.links:
        return features.links[way].open(context, token)
    if "_" in payload and features.mode_for(payload):
        return start(context, payload)
    return start(context)


def _repeats_a_question(context: ChatContext) -> bool:
    if not (found := playing.open_question(context)):
        return False
    question, argument = found
    return question.repeat is not None and question.repeat(context, argument)


def run_command(context: ChatContext, name: str, text: str = "") -> None:
    named = context.features.commands[name]
    if named.private_only and not context.place.is_private:
        return point_to_private(context, name)
    if not named.with_text:
        text = ""
    if first_words.asks_before_command(context, name, text):
        return None
    if text and named.with_text:
        return named.with_text(context, text)
    return named.run(context)


def tap_command(context: ChatContext, name: str) -> None:
    named = context.features.commands.get(name)
    if not (named and named.has_button):
        raise NotAllowed("error-outdated")
    run_command(context, name)


def starter_of(request: GameRequest) -> Handler:
    return lambda context: start(context, request)


def start_with_words(context: ChatContext, list_key: str, request: GameRequest) -> None:
    first_words.answer(context, list_key)
    start(context, request)


def run_with_words(context: ChatContext, list_key: str, name: str, text: str) -> None:
    named = context.features.commands.get(name)
    if not (named and named.asks_for_words_of):
        raise NotAllowed("error-outdated")
    first_words.answer(context, list_key)
    run_command(context, name, text)


def ask_for_words_again(context: ChatContext, asked_for: str, text: str) -> None:
    """Text was typed instead of a tap. `asked_for` is a request, or a command with its number."""
    if game := context.running_game():
        # A race may have dealt it since the question.
        return playing.type_guess(context, game, text)
    if asked_for.startswith("/"):
        name, _, number = asked_for[1:].partition(" ")
        return run_command(context, name, number)
    return start(context, asked_for)


def start(context: ChatContext, request: GameRequest = NEW, *, anew: bool = True) -> None:
    if first_words.asks_before_game(context, request):
        return None
    try:
        outcome = starting.start(context, request)
    except PrivateOnly:
        return point_to_private(context, request)
    except NothingToPlay as nothing:
        return _nothing_to_play(context, nothing)
    if isinstance(outcome, Begun):
        return _show_begun(context, outcome, anew)
    if isinstance(outcome, Resumed):
        return _resume(context, outcome.game)
    if isinstance(outcome, InTheWay):
        return offer_to_switch(
            context, outcome.game, lambda label: keyboards.SWITCH(label, outcome.game.id, request)
        )
    return boards.show_result_again(context, outcome.game)


def offer_to_switch(context: ChatContext, running: Game, switch_key: Callable[[str], Key]) -> None:
    """`switch_key` takes a label, and makes the key that gives the running game up."""
    texts = context.texts
    keyboard = [[keyboards.START(context.texts("button-resume"), "new")]]
    text = texts("finish-this-game-first")
    if moves.may_decide_as_a_member(context, running) or rights.is_surely_admin(context):
        text = texts("one-game-at-a-time")
        keyboard.append([switch_key(texts("button-switch"))])
    if context.incoming.tap:
        return context.say(text, keyboard)
    return context.send(text, keyboard, message_key=context.remarks_message_key())


def switch(context: ChatContext, game_id: int, request: GameRequest) -> None:
    try:
        given_up, begun = starting.switch(context, moves.running(context, game_id), request)
    except NothingToPlay as nothing:
        _nothing_to_play(context, nothing)
        return
    if given_up:
        boards.show_played(context, given_up, with_letters=False)
    _show_begun(context, begun, anew=bool(given_up))


def take_offer(context: ChatContext, list_key: str) -> None:
    had_game = bool(context.running_game())
    if begun := starting.change_words(context, list_key):
        context.toast = context.texts("saved")
        _show_begun(context, begun, anew=not had_game)
        return
    context.toast = context.texts("next-game")


def _show_begun(context: ChatContext, begun: Begun, anew: bool = True) -> None:
    # Endings are never dropped, so refusing new games is what bounds a flooded chat's backlog.
    if context.job.is_flooded():
        raise Flooded
    game = begun.game
    notes = [*context.screens_of(game).note(context, game), *boards.list_note(context, game)]
    if begun.note:
        notes.append(context.texts(begun.note))
    if begun.has_parked:
        notes.append(context.texts("note-parked"))
    boards.show(context, game, notes, anew=anew)


def _resume(context: ChatContext, game: Game) -> None:
    # Several friends tap Play again together, and one board will do for them all.
    if context.incoming.tap and context.place.is_group and not game.buried:
        context.toast = context.texts("note-running")
        return
    boards.show_resumed(context, game, context.screens_of(game).note(context, game))


def _nothing_to_play(context: ChatContext, nothing: NothingToPlay) -> None:
    text = context.texts(nothing.reason, time=standings.duration(context.texts, nothing.seconds))
    context.say(text, [context.command_keys("new")])


def point_to_private(context: ChatContext, payload: str) -> None:
    way_there = link(context.texts("button-private"), context.me.chat_link(payload))
    context.say(context.texts("private-only"), [[way_there]])
