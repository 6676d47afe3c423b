"""Showing a game: which message carries the board, and which buttons follow an ending."""

from collections.abc import Sequence
from typing import Any

from prometheus_client import Counter

from bot.chat import keyboards, modes
from bot.chat.keyboards import Keyboard, button, command
from bot.chat.modes.screens import Frame
from bot.chat.owner import moderation
from bot.chat.talk import Talk
from bot.play import daily, groups, own_lists, parking, preferences
from bot.play.endings import Ending
from bot.play.groups import BURIED_AFTER
from bot.play.moderation import item_of
from bot.play.moves import Played
from bot.storage.games import Game
from bot.storage.outbox import Kind
from bot.view import board, reports
from bot.view.markup import bold, html, name
from bot.view.texts import ChatTexts, Texts

GAMES = Counter("hangman_games", "Finished games", ["outcome"])


def texts_of(talk: Talk, game: Game) -> Texts:
    return ChatTexts(game.language or talk.texts.language)


def show(
    talk: Talk,
    game: Game,
    notes: Sequence[str] = (),
    keyboard: Keyboard | None = None,
    *,
    anew: bool = False,
) -> None:
    """The board of a running game: in place of the tapped message, unless `anew`."""
    screens = modes.of(game)
    frame = screens.frame(talk, game)
    if keyboard is None:
        keyboard = _keyboard(talk, game, frame)
        if anew and not game.session.moves:
            keyboard.append(screens.first_buttons(talk, game))
    _show_board(talk, game, frame, notes, keyboard, anew)


def show_played(talk: Talk, played: Played, *, with_letters: bool) -> None:
    game, ending = played
    if ending is not None:
        return _end(talk, game, ending)
    if talk.seat.place.is_private and not with_letters:
        return show(talk, game, keyboard=keyboards.short(talk.texts, game))
    frame = modes.of(game).frame(talk, game)
    return _show_board(talk, game, frame, (), _keyboard(talk, game, frame), frame.calls_on_another)


def _keyboard(talk: Talk, game: Game, frame: Frame) -> Keyboard:
    keyboard = keyboards.full(texts_of(talk, game), game)
    if frame.actions is not None:
        keyboard[-1:] = frame.actions
    return keyboard


def _show_board(
    talk: Talk, game: Game, frame: Frame, notes: Sequence[str], keyboard: Keyboard, anew: bool
) -> None:
    texts = texts_of(talk, game)
    text = board.board(texts, game.session, game.mover_name, notes, _picture(talk, game))
    keyboard = [*keyboard, moderation.report_row(talk, game, texts)]
    talk.say(html(*frame.heading, text), keyboard, frame.clock, **_as_board(talk, game, anew))


def _picture(talk: Talk, game: Game) -> str:
    return game.picture or talk.seat.chat.picture


def _as_board(talk: Talk, game: Game, anew: bool) -> dict[str, Any]:
    """The fields of the `Reply` that carries the game."""
    message_id = talk.tapped_id
    if anew or game.buried >= BURIED_AFTER:
        message_id = None
    if not message_id:
        groups.note_new_board(talk.seat, game)
    return {
        "message_id": message_id,
        "message_key": game.message_key,
        "live": talk.seat.place.is_group,
    }


def _end(talk: Talk, game: Game, ending: Ending) -> None:
    screens = modes.of(game)
    if screens.shows_ending(game):
        _show_ending(talk, game, ending)
    screens.after_ending(talk, game)
    talk.turn.after_commit.append(GAMES.labels(game.session.outcome).inc)


def _show_ending(talk: Talk, game: Game, ending: Ending) -> None:
    notes, keyboard = epilogue(talk, game, ending)
    texts = texts_of(talk, game)
    keyboard = [*keyboard, moderation.report_row(talk, game, texts)]
    notes = [*_praise(texts, game, ending), *notes]
    text = board.ending(texts, game.session, game.mover_name, notes, _picture(talk, game))
    # Privacy mode hides how far up a group's board is, so there an ending is always posted anew.
    how = _as_board(talk, game, anew=talk.seat.place.is_group)
    talk.say(text, keyboard, kind=Kind.FINAL, **how)
    if talk.seat.place.is_group:
        moderation.note_shown(talk, item_of(talk.seat, game))


def _praise(texts: Texts, game: Game, ending: Ending) -> list[str]:
    lines = []
    if ending.streak:
        lines.append(texts("win-streak", wins=ending.streak))
    if ending.badges and game.session.won:
        lines += ["", bold(texts("badges-new", count=len(ending.badges)))]
    if ending.badges and not game.session.won:
        lines += ["", bold(texts("badges-earlier"))]
    return [*lines, *(reports.badge_line(texts, badge) for badge in ending.badges)]


def epilogue(talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
    """The lines and the buttons below an ending."""
    texts = texts_of(talk, game)
    screens = modes.of(game)
    notes, above = screens.epilogue(talk, game, ending)
    if not screens.has_usual_buttons:
        return notes, above
    usual = [again(talk, game), button(texts("button-review"), "review", game.id)]
    if talk.seat.place.inline_id:
        return notes, [*above, usual]
    usual.append(command(texts, "help"))
    if parking.waiting(talk.seat):
        way_back = back_to_game(talk)
        # Where playing again would only bring the parked game back, one button is enough.
        usual = [key for key in usual if key["callback_data"] != way_back["callback_data"]]
        above = [*above, [way_back]]
    return notes, [*above, usual, screens.last_buttons(talk, game), _daily_offer(talk), offer(talk)]


def back_to_game(talk: Talk) -> keyboards.Button:
    return button(talk.texts("button-back-to-game"), "start", "new") | {"style": "primary"}


def way_on(talk: Talk) -> list[keyboards.Button]:
    """A row for a player who has come to the end of something."""
    if parking.waiting(talk.seat):
        return [back_to_game(talk), command(talk.texts, "help")]
    return [command(talk.texts, "new"), command(talk.texts, "help")]


def _daily_offer(talk: Talk) -> list[keyboards.Button]:
    if not talk.seat.place.is_private or (habit := daily.habit(talk.seat)).is_played:
        return []
    return [daily_button(talk.texts, habit)]


def daily_button(texts: Texts, habit: daily.Habit) -> keyboards.Button:
    label = texts("button-daily-streak", days=habit.streak)
    if habit.request:
        return button(label, "start", habit.request)
    return button(label, "do", "daily")


def again(talk: Talk, game: Game) -> keyboards.Button:
    return modes.of(game).again(talk, game, texts_of(talk, game)("button-again"))


def offer(talk: Talk) -> list[keyboards.Button]:
    if not (key := preferences.list_to_offer(talk.seat, talk.texts.language)):
        return []
    native_words = button(talk.texts("button-native-words"), "words", key)
    if talk.seat.place.is_group:
        return [keyboards.for_starter(talk.texts, native_words)]
    return [native_words]


def list_note(talk: Talk, game: Game) -> list[str]:
    """Names a player's own list, which a link may have chosen long ago."""
    if (title := own_lists.name_of(talk.seat, game.list_key)) is not None:
        return [talk.texts("note-list", name=name(title))]
    return []
