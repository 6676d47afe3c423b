"""What is said when a game is asked for, and where a start link leads."""

from bot.chat import boards, info, modes, own_lists, privacy, watchers
from bot.chat.keyboards import button, command, link
from bot.chat.modes.screens import Action
from bot.chat.talk import Talk
from bot.delivery.job import Flooded
from bot.play import moves, rights, starting
from bot.play.endings import Ending
from bot.play.practice import NothingDue
from bot.play.starting import Begun, InTheWay, PrivateOnly, Resumed
from bot.storage.games import Game
from bot.view import lines, reports
from bot.view.markup import bold, html

_PRIVATE_PAGES: dict[str, Action] = {
    "lists": own_lists.overview,
    "addwords": own_lists.add,
    privacy.PAGE: privacy.show,
    watchers.PAGE: watchers.explain,
}


def opened(talk: Talk, payload: str = "") -> None:
    """`/start`, which a link may follow with what it leads to. An unknown link starts a game."""
    if not payload and any(screens.asks_again(talk) for _, screens in modes.every()):
        return None
    if payload == "help":
        return info.show_help(talk)
    if payload in _PRIVATE_PAGES and talk.seat.place.is_private:
        return _PRIVATE_PAGES[payload](talk)
    way, _, token = payload.partition("_")
    for rules, screens in modes.every():
        if token and way in screens.links:
            return screens.links[way](talk, token)
        if rules.link and payload.startswith(f"{rules.link}_"):
            return start(talk, payload)
        if not payload or payload != rules.command:
            continue
        if not screens.command:
            return start(talk, payload)
        if talk.seat.place.is_private or not screens.private_command:
            return screens.command(talk)
    return start(talk)


def start(talk: Talk, request: str = "new") -> None:
    try:
        outcome = starting.start(talk.seat, request)
    except PrivateOnly:
        return point_to_private(talk, request)
    except NothingDue as nothing:
        return _nothing_due(talk, nothing.seconds)
    if isinstance(outcome, Begun):
        return _show_begun(talk, outcome)
    if isinstance(outcome, Resumed):
        return _resume(talk, outcome.game)
    if isinstance(outcome, InTheWay):
        return offer_to_switch(talk, outcome.game, "switch", outcome.game.id, request)
    return _played_before(talk, outcome.game)


def offer_to_switch(talk: Talk, running: Game, *data: str | int) -> None:
    """`data` is that of the button that gives the running game up for the new one."""
    texts = talk.texts
    keyboard = [[button(talk.texts("button-resume"), "start", "new")]]
    text = texts("finish-this-game-first")
    if moves.may_decide_as_a_member(talk.seat, running) or rights.is_surely_admin(talk.seat):
        text = texts("one-game-at-a-time")
        keyboard.append([button(texts("button-switch"), *data)])
    if talk.incoming.tap:
        return talk.say(text, keyboard)
    return talk.say(text, keyboard, message_key=talk.remarks_message_key())


def switch(talk: Talk, game_id: str, request: str) -> None:
    given_up, begun = starting.switch(talk.seat, moves.running(talk.seat, game_id), request)
    if given_up:
        boards.show_played(talk, given_up, with_letters=False)
    _show_begun(talk, begun, anew=bool(given_up))


def take_offer(talk: Talk, list_key: str) -> None:
    had_game = bool(talk.seat.running_game())
    if begun := starting.change_words(talk.seat, list_key):
        talk.toast = talk.texts("saved")
        _show_begun(talk, begun, anew=not had_game)
        return
    talk.toast = talk.texts("next-game")


def _show_begun(talk: Talk, begun: Begun, anew: bool = True) -> None:
    # Endings are never dropped, so refusing new games is what bounds a flooded chat's backlog.
    if talk.turn.is_flooded():
        raise Flooded
    game = begun.game
    notes = [*modes.of(game).note(talk, game), *boards.list_note(talk, game)]
    if begun.note:
        notes.append(talk.texts(begun.note))
    if begun.has_parked:
        notes.append(talk.texts("note-parked"))
    boards.show(talk, game, notes, anew=anew)


def _resume(talk: Talk, game: Game) -> None:
    talk.toast = talk.texts("note-running")
    # Several friends tap Play again together, and one board will do for them all.
    if not (talk.incoming.tap and talk.seat.place.is_group and not game.buried):
        boards.show(talk, game, [talk.toast, *modes.of(game).note(talk, game)], anew=True)


def _played_before(talk: Talk, game: Game) -> None:
    notes, keyboard = boards.epilogue(talk, game, Ending([]))
    result, *details = lines.ending(talk.texts, game.session)
    talk.say(html(bold(result), *details, *notes), keyboard)


def _nothing_due(talk: Talk, seconds: float | None) -> None:
    text = talk.texts("practice-empty")
    if seconds is not None:
        text = talk.texts("practice-later", time=reports.duration(talk.texts, seconds))
    talk.say(text, [[command(talk.texts, "new")]])


def point_to_private(talk: Talk, payload: str) -> None:
    way_there = link(talk.texts("button-private"), talk.me.link(payload))
    talk.say(talk.texts("private-only"), [[way_there]])
