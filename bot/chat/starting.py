"""Beginning a game, however its word is chosen. A running game is never dropped unasked."""

from bot.chat import boards, challenges, info, own_lists
from bot.chat.keyboards import button, command, link
from bot.chat.talk import Talk
from bot.delivery.job import Flooded
from bot.play import moves, preferences, starting
from bot.play.practice import NothingDue
from bot.play.seat import NotAllowed
from bot.play.starting import Proposal
from bot.storage import games, posts
from bot.storage.games import Game, Mode
from bot.view import lines, reports
from bot.view.markup import bold, html

_WAYS_WITH_TOKEN = ("challenge_", "list_")
_PRIVATE_WAYS = ("daily", "practice")


def opened(talk: Talk, payload: str = "") -> None:
    """`/start`, which a link may follow with what it leads to."""
    pages = {"challenge": challenges.create, "lists": own_lists.overview, "addwords": own_lists.add}
    if payload == "help":
        return info.show_help(talk)
    if payload in pages and talk.seat.place.is_private:
        return pages[payload](talk)
    if payload.startswith(_WAYS_WITH_TOKEN) or payload in (*_PRIVATE_WAYS, "evil"):
        return start(talk, payload)
    return start(talk)


def start(talk: Talk, wish: str = "new") -> None:
    seat = talk.seat
    if wish in _PRIVATE_WAYS and not seat.place.is_private:
        return point_to_private(talk, wish)
    running = games.running(seat.db, seat.place)
    if running and wish == "new":
        return _resume(talk, running)
    try:
        return _consider(talk, wish, running, starting.propose(seat, wish))
    except NothingDue as nothing:
        return _nothing_due(talk, nothing.seconds)


def _consider(talk: Talk, wish: str, running: Game | None, proposal: Proposal) -> None:
    if running and starting.is_same_kind(running, proposal.game):
        return _resume(talk, running)
    if played := starting.spent_try(talk.seat, proposal.game):
        return _played_before(talk, played)
    if not running:
        return _begin(talk, wish, proposal)
    resume = button(talk.texts("button-resume"), "start", "new")
    switch = button(talk.texts("button-switch"), "switch", running.id, wish)
    return talk.say(talk.texts("one-game-at-a-time"), [[resume], [switch]])


def switch(talk: Talk, game_id: str, wish: str) -> None:
    """Gives the running game up, but only for one that can begin."""
    game = moves.running(talk.seat, game_id)
    if wish in _PRIVATE_WAYS and not talk.seat.place.is_private:
        raise NotAllowed("error-outdated")
    proposal = starting.propose(talk.seat, wish)
    if starting.spent_try(talk.seat, proposal.game):
        raise NotAllowed("error-already-tried")
    boards.show_move(talk, moves.give_up(talk.seat, game), with_letters=False)
    _begin(talk, wish, proposal)


def take_offer(talk: Talk, list_key: str) -> None:
    before = games.running(talk.seat.db, talk.seat.place)
    preferences.take_offer(talk.seat, list_key)
    if games.running(talk.seat.db, talk.seat.place):
        talk.toast = talk.texts("next-game")
        return
    if before and talk.seat.place.is_group:
        posts.close(talk.seat.db, talk.lane, boards.slot_of(before))
    _begin(talk, "new", starting.propose(talk.seat, "new"), anew=not before)


def _begin(talk: Talk, wish: str, proposal: Proposal, anew: bool = True) -> None:
    # Endings are never dropped, so refusing new games is what bounds a flooded chat's backlog.
    if talk.turn.is_flooded():
        raise Flooded
    if wish.startswith("list_") and preferences.may_change(talk.seat):
        preferences.choose_list(talk.seat, proposal.game.list_key)
    game = starting.begin(talk.seat, proposal.game)
    notes = [*_mode_note(talk, game), *boards.list_note(talk, game)]
    if proposal.note:
        notes.append(talk.texts(proposal.note))
    boards.show(talk, game, notes, anew=anew)


def _resume(talk: Talk, game: Game) -> None:
    talk.toast = talk.texts("note-running")
    # Several friends tap Play again together, and one board will do for them all.
    if not (talk.incoming.tap and talk.seat.place.is_group and not game.buried):
        boards.show(talk, game, [talk.toast, *_mode_note(talk, game)], anew=True)


def _mode_note(talk: Talk, game: Game) -> list[str]:
    if game.mode == Mode.CLASSIC:
        return []
    return [talk.texts(f"note-{game.mode}", lives=game.session.lives)]


def _played_before(talk: Talk, game_id: int) -> None:
    game = games.by_id(talk.seat.db, talk.seat.place, game_id)
    if not (game and game.mode == Mode.DAILY and game.session.over):
        raise NotAllowed("error-already-tried")
    notes, keyboard = boards.daily_result(talk, game)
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
