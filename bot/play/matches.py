"""A group's match: its lobby, its words and its clocks. The rules are in `game/match.py`.

Only jobs in the group's own queue move a match on. A setter's word and a `/forget` come from a
private chat, so they are stored under the group's lock, with a timer that has the group go on.
"""

import secrets
from collections.abc import Callable

from bot.game.match import NO_ONE, Match, Member, Phase
from bot.game.session import Session
from bot.game.word import Entry
from bot.play import challenges, drawing, rights
from bot.play.seat import NotAllowed, Seat
from bot.storage import matches, timers
from bot.storage.games import Game
from bot.storage.matches import GroupMatch
from bot.storage.timers import Timer

MODE = "match"
CLOCK = "match-clock"
UPDATE = "match-update"
ASK = "match-ask"
GONE = "match-gone"
_LOBBY_SECONDS = 60
_SETTER_SECONDS = 60


def current(seat: Seat) -> GroupMatch | None:
    return matches.at(seat.db, seat.place)


def named(seat: Seat, token: str) -> GroupMatch:
    """The match that a button was made for."""
    match = current(seat)
    if not match or match.token != token:
        raise NotAllowed("error-match-over")
    return match


def change(seat: Seat, match: GroupMatch, how: Callable[[Match], Match]) -> GroupMatch:
    changed = match._replace(state=how(match.state))
    matches.save(seat.db, changed, match.state.members)
    return changed


def open_lobby(seat: Seat, state: Match) -> GroupMatch:
    """An anonymous admin cannot take turns, so then the first to join is the starter."""
    rights.take_start(seat)
    if state.own_words:
        rights.check_may_bring(seat)
    if seat.player.id > 0:
        state = state.join(_as_member(seat))
    chat_id, thread_id, _ = seat.place
    match = GroupMatch(chat_id, thread_id, secrets.token_urlsafe(9), seat.comments_of, "", state)
    matches.save(seat.db, match)
    return match


def _as_member(seat: Seat) -> Member:
    return Member(*seat.player, seat.account)


def join(seat: Seat, token: str) -> GroupMatch:
    return change(seat, named(seat, token), lambda state: state.join(_as_member(seat)))


def set_options(seat: Seat, match: GroupMatch, **options: int) -> GroupMatch:
    if not match.state.member(seat.player.id):
        raise NotAllowed("error-match-join-first")
    if options.get("own_words"):
        rights.check_may_bring(seat)
    return change(seat, match, lambda state: state.with_options(**options))


def begin(seat: Seat, token: str) -> GroupMatch:
    return change(seat, for_its_starter(seat, token), Match.begin)


def for_its_starter(seat: Seat, token: str) -> GroupMatch:
    match = named(seat, token)
    if not (match.state.is_led_by(seat.player.id) or seat.is_admin()):
        raise NotAllowed("error-not-match-starter")
    return match


def clock_of(match: GroupMatch) -> tuple[str, int]:
    """The subject of the timer that ends the present wait, and its seconds."""
    waits = {Phase.LOBBY: _LOBBY_SECONDS, Phase.CHOOSING: _SETTER_SECONDS}
    seconds = waits.get(Phase(match.state.phase), match.state.seconds)
    return f"{match.token}:{match.state.step}", seconds


def timed_by(seat: Seat, subject: str) -> GroupMatch | None:
    """None if that clock was for an earlier turn: a move has come first."""
    match = current(seat)
    if match and clock_of(match)[0] == subject:
        return match
    return None


def deal(seat: Seat, match: GroupMatch) -> Game:
    """The game for the next word, which is not stored yet. It is the setter's, if one has come."""
    setter = _member_at(match, match.state.setter)
    change(seat, match._replace(word=""), Match.deal)
    if setter and match.word:
        entry = challenges.in_own_alphabet(seat, read_word(match.word))
        return Game(Session(entry, seat.lives), MODE, setter_id=setter.user_id)
    return Game(Session(drawing.draw_for_a_contest(seat), seat.lives), MODE, seat.list_key)


def is_ready_to_deal(match: GroupMatch) -> bool:
    return match.state.phase == Phase.CHOOSING and bool(match.word or match.state.setter == NO_ONE)


def _member_at(match: GroupMatch, number: int) -> Member | None:
    return next((each for each in match.state.members if each.number == number), None)


def call_on_setter(seat: Seat, match: GroupMatch) -> None:
    """Has the setter's private chat ask for the word, or stop asking."""
    if setter := _member_at(match, match.state.setter):
        timers.put(
            seat.db, Timer(setter.user_id, 0, ASK, match.token, seat.chat_language, seat.now)
        )


def waiting_for_me(seat: Seat, token: str) -> GroupMatch | None:
    match = _locked(seat, token)
    if not match or match.state.phase != Phase.CHOOSING or match.word:
        return None
    if match.state.has_number(seat.player.id, match.state.setter):
        return match
    return None


def read_word(text: str) -> Entry:
    """A phrase keeps its closing mark, and a single word loses it."""
    entry = challenges.read(text, one_word=False)
    if " " in entry.text:
        return entry
    return challenges.read(f"{entry.spelling.strip('¿¡.?!…')}\n{entry.clue}", one_word=False)


def written(entry: Entry) -> str:
    """What `read_word` reads back the same."""
    return f"{entry.spelling}\n{entry.clue}"


def set_word(seat: Seat, token: str, entry: Entry) -> bool:
    """False if it is no longer wanted."""
    if not (match := waiting_for_me(seat, token)):
        return False
    matches.save(seat.db, match._replace(word=written(entry)), match.state.members)
    _ask_for_update(seat, match)
    return True


def set_no_word(seat: Seat, token: str) -> None:
    if match := waiting_for_me(seat, token):
        _ask_for_update(seat, change(seat, match, Match.time_out))


def before_forgetting(seat: Seat) -> None:
    for token in matches.tokens_of(seat.db, seat.player.id):
        if match := _locked(seat, token):
            _ask_for_update(seat, match)


def note_gone(seat: Seat, user_id: int) -> None:
    """Telegram reports a leaver outside the match's topic, so a timer takes the news there."""
    for token in matches.tokens_of(seat.db, user_id):
        match = matches.find(seat.db, token)
        if match and match.chat_id == seat.place.chat_id and (who := match.state.member(user_id)):
            timers.put(seat.db, _due_now(seat, match, GONE, f"{token}:{who.number}"))


def _locked(seat: Seat, token: str) -> GroupMatch | None:
    if match := matches.find(seat.db, token):
        seat.db.lock([match.chat_id])
    return matches.find(seat.db, token)


def _ask_for_update(seat: Seat, match: GroupMatch) -> None:
    timers.put_unless_set(seat.db, _due_now(seat, match, UPDATE, match.token))


def _due_now(seat: Seat, match: GroupMatch, kind: str, subject: str) -> Timer:
    return Timer(match.chat_id, match.thread_id, kind, subject, seat.language, seat.now)


def close(seat: Seat, match: GroupMatch) -> None:
    matches.remove(seat.db, match.token)
