"""Showing a game: which message carries the board, and which buttons follow an ending."""

from collections.abc import Sequence

from prometheus_client import Counter

from bot.core import groups, own_lists, parking, preferences
from bot.core.chat import keyboards, reporting
from bot.core.chat.button import PRIMARY, Key, Keyboard, link
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Frame
from bot.core.feature import Extra, combined
from bot.core.groups import BURIED_AFTER
from bot.core.mode import NEW
from bot.core.queries.games import Game
from bot.delivery.clocks import Clock
from bot.storage.outbox import Kind
from bot.view import board, lines, recall
from bot.view.markup import bold, html, name
from bot.view.texts import ChatTexts, Texts

GAMES = Counter("hangman_games", "Finished games", ["outcome"])


def texts_of(context: ChatContext, game: Game) -> Texts:
    return ChatTexts(game.language or context.texts.language)


def show(
    context: ChatContext,
    game: Game,
    notes: Sequence[str] = (),
    keyboard: Keyboard | None = None,
    *,
    anew: bool = False,
) -> None:
    """The board of a running game: in place of the tapped message, unless `anew`."""
    screens = context.screens_of(game)
    frame = screens.frame(context, game)
    if keyboard is None:
        keyboard = _keyboard(context, game, frame)
        if anew and not game.session.moves:
            keyboard.append(screens.first_buttons(context, game))
    _show_board(context, game, frame, notes, keyboard, anew)


def show_resumed(context: ChatContext, game: Game, notes: Sequence[str] = ()) -> None:
    """No move has just been made, so a note takes the place of the last verdict."""
    note = context.texts("note-running")
    if not game.session.moves:
        return show(context, game, [note, *notes], anew=True)
    frame = context.screens_of(game).frame(context, game)
    keyboard = _keyboard(context, game, frame)
    return _show_board(context, game, frame, notes, keyboard, anew=True, first_line=note)


def show_played(context: ChatContext, game: Game, *, with_letters: bool) -> None:
    """What follows a move."""
    if game.session.over:
        return _end(context, game)
    frame = context.screens_of(game).frame(context, game)
    # In Telegram, the letters would stand between the board and the phone's own keyboard.
    is_short = context.place.is_private and not (with_letters or context.place.is_in_browser)
    keyboard = _keyboard(context, game, frame, is_short)
    return _show_board(context, game, frame, (), keyboard, frame.calls_on_another)


def _keyboard(context: ChatContext, game: Game, frame: Frame, is_short: bool = False) -> Keyboard:
    texts = texts_of(context, game)
    if game.session.is_typed:
        keyboard = keyboards.typed(texts, game, with_letters=context.mode_of(game).allows_letters)
    elif is_short:
        keyboard = keyboards.short(texts, game)
    else:
        keyboard = keyboards.full(texts, game)
    if frame.actions is not None:
        keyboard[-1:] = frame.actions
    return keyboard


def _show_board(
    context: ChatContext,
    game: Game,
    frame: Frame,
    notes: Sequence[str],
    keyboard: Keyboard,
    anew: bool,
    first_line: str = "",
) -> None:
    texts = texts_of(context, game)
    if game.session.is_typed:
        text = recall.question(texts, game.session, notes)
    else:
        picture = _picture(context, game)
        text = board.board(
            texts, game.session, game.mover_name, notes, picture,
            greets=not frame.heading, first_line=first_line,
        )  # fmt: skip
    keyboard = [*keyboard, reporting.row(context, game, texts)]
    _send(context, game, html(*frame.heading, text), keyboard, anew=anew, clock=frame.clock)


def _picture(context: ChatContext, game: Game) -> str:
    return game.picture or context.chat.picture


def _send(
    context: ChatContext,
    game: Game,
    text: str,
    keyboard: Keyboard,
    *,
    anew: bool,
    clock: Clock | None = None,
) -> None:
    message_id = context.tapped_id
    if anew or game.buried >= BURIED_AFTER:
        message_id = None
    if not message_id:
        groups.note_new_board(context, game)
    kind = Kind.NOTICE
    if game.session.over:
        kind = Kind.FINAL
    context.send(
        text, keyboard, kind=kind, message_id=message_id, message_key=game.message_key,
        live=not context.place.inline_id, clock=clock,
    )  # fmt: skip


def _end(context: ChatContext, game: Game) -> None:
    screens = context.screens_of(game)
    if screens.shows_ending(game):
        _show_ending(context, game)
    screens.after_ending(context, game)
    context.job.after_commit.append(GAMES.labels(game.session.outcome).inc)


def _show_ending(context: ChatContext, game: Game) -> None:
    extra = _extra(context, game)
    notes, keyboard = _below_ending(context, game, extra)
    texts = texts_of(context, game)
    keyboard = [*keyboard, reporting.row(context, game, texts)]
    notes = [*extra.lines, *notes]
    text = html(
        *context.screens_of(game).above_ending(context, game), _ending(context, game, notes)
    )
    # Privacy mode hides how far up a group's board is, so there an ending is always posted anew.
    _send(context, game, text, keyboard, anew=context.place.is_group)
    reporting.note_game_shown(context, game)


def _ending(context: ChatContext, game: Game, notes: list[str]) -> str:
    texts = texts_of(context, game)
    picture = _picture(context, game)
    if game.session.is_typed:
        return recall.verdict(texts, game.session, notes)
    if context.screens_of(game).has_short_ending:
        return board.short_ending(texts, game.session, notes, picture)
    return board.ending(texts, game.session, game.mover_name, notes, picture)


def show_result_again(context: ChatContext, game: Game) -> None:
    notes, keyboard = _below_ending(context, game, _extra(context, game))
    result, *details = lines.ending(context.texts, game.session)
    context.say(html(bold(result), *details, *notes), keyboard)


def _extra(context: ChatContext, game: Game) -> Extra:
    return combined(each.on_endings(context, game) for each in context.features if each.on_endings)


def _below_ending(context: ChatContext, game: Game, extra: Extra) -> tuple[list[str], Keyboard]:
    """The lines and the buttons below an ending."""
    screens = context.screens_of(game)
    notes, above = screens.below_ending(context, game)
    if not screens.has_usual_buttons:
        return notes, above
    usual = [again(context, game), *extra.keys]
    if context.place.inline_id:
        return notes, [*above, usual]
    usual += context.command_keys("help")
    if parking.waiting(context):
        way_back = back_to_game(context)
        # Where playing again would only bring the parked game back, one button is enough.
        usual = [key for key in usual if key["callback_data"] != way_back["callback_data"]]
        above = [*above, [way_back]]
    return notes, [*above, usual, screens.last_buttons(context, game), *extra.rows, offer(context)]


def back_to_game(context: ChatContext) -> Key:
    return keyboards.START(context.texts("button-back-to-game"), "new") | PRIMARY


def way_on(context: ChatContext) -> list[Key]:
    """A row for a player who has come to the end of something."""
    if parking.waiting(context):
        return [back_to_game(context), *context.command_keys("help")]
    return context.command_keys("new", "help")


def again(context: ChatContext, game: Game) -> Key:
    return context.screens_of(game).again(context, game, texts_of(context, game)("button-again"))


def offer(context: ChatContext) -> list[Key]:
    if not (key := preferences.list_to_offer(context, context.native_language)):
        return []
    native_words = keyboards.NATIVE_WORDS(context.texts("button-native-words"), key)
    if context.place.is_group:
        return [keyboards.for_starter(context.texts, native_words)]
    return [native_words]


def list_note(context: ChatContext, game: Game) -> list[str]:
    """Names a player's own list, which a link may have chosen long ago."""
    if (title := own_lists.name_of(context, game.list_key)) is not None:
        return [context.texts("note-list", name=name(title))]
    return []


def with_friends(context: ChatContext) -> Keyboard:
    row = [link(context.texts("button-group"), context.me.link(NEW, "startgroup"))]
    if context.me.has_inline_mode and any(each.takes_inline_queries for each in context.features):
        row.append({"text": context.texts("button-inline"), "switch_inline_query": ""})
    return [row]
