"""A group's match: its lobby, its words and its clocks. The rules are in `game/match.py`.

Only jobs in the group's own queue move a match on. A setter's word and a `/forget` come from a
private chat, so they are stored under the group's lock, with a timer that has the group go on.
"""

import secrets
from collections.abc import Callable

from bot.core import drawing, rights, secret_words
from bot.core.context import AdminsOnly, GameContext, NotAllowed
from bot.core.queries.games import Game
from bot.features.match import queries
from bot.features.match.queries import GroupMatch
from bot.game.match import NO_ONE, Match, Member, Phase
from bot.game.session import Session
from bot.game.word import Entry
from bot.storage import timers
from bot.storage.timers import Timer

MODE = "match"
CLOCK = "match-clock"
UPDATE = "match-update"
ASK = "match-ask"
GONE = "match-gone"
_LOBBY_SECONDS = 60
_SETTER_SECONDS = 60


def current(context: GameContext) -> GroupMatch | None:
    return queries.at(context.db, context.place)


def named(context: GameContext, token: str) -> GroupMatch:
    """The match that a button was made for."""
    match = current(context)
    if not match or match.token != token:
        raise NotAllowed("error-match-over")
    return match


def change(context: GameContext, match: GroupMatch, how: Callable[[Match], Match]) -> GroupMatch:
    changed = match._replace(state=how(match.state))
    queries.save(context.db, changed, match.state.members)
    return changed


def open_lobby(context: GameContext, state: Match) -> GroupMatch:
    """An anonymous admin cannot take turns, so then the first to join is the starter."""
    rights.take_start(context)
    if state.own_words:
        rights.check_may_bring(context)
    if context.player.id > 0:
        state = state.join(_as_member(context))
    chat_id, thread_id, _ = context.place
    match = GroupMatch(chat_id, thread_id, secrets.token_urlsafe(9), context.comments_of, "", state)
    queries.save(context.db, match)
    return match


def _as_member(context: GameContext) -> Member:
    return Member(*context.player, context.account)


def join(context: GameContext, token: str) -> GroupMatch:
    return change(context, named(context, token), lambda state: state.join(_as_member(context)))


def set_options(context: GameContext, match: GroupMatch, **options: int) -> GroupMatch:
    if not match.state.member(context.player.id):
        raise NotAllowed("error-match-join-first")
    if options.get("own_words"):
        rights.check_may_bring(context)
    return change(context, match, lambda state: state.with_options(**options))


def begin(context: GameContext, token: str) -> GroupMatch:
    return change(context, for_its_starter(context, token), Match.begin)


def for_its_starter(context: GameContext, token: str) -> GroupMatch:
    match = named(context, token)
    if not (match.state.is_led_by(context.player.id) or context.is_admin()):
        raise AdminsOnly("error-not-match-starter")
    return match


def clock_of(match: GroupMatch) -> tuple[str, int]:
    """The subject of the timer that ends the present wait, and its seconds."""
    waits = {Phase.LOBBY: _LOBBY_SECONDS, Phase.CHOOSING: _SETTER_SECONDS}
    seconds = waits.get(Phase(match.state.phase), match.state.seconds)
    return f"{match.token}:{match.state.step}", seconds


def timed_by(context: GameContext, subject: str) -> GroupMatch | None:
    """None if that clock was for an earlier turn: a move has come first."""
    match = current(context)
    if match and clock_of(match)[0] == subject:
        return match
    return None


def deal(context: GameContext, match: GroupMatch) -> Game:
    """The game for the next word, which is not stored yet. It is the setter's, if one has come."""
    setter = _member_at(match, match.state.setter)
    change(context, match._replace(word=""), Match.deal)
    if setter and match.word:
        entry = secret_words.in_own_alphabet(context, read_word(match.word))
        return Game(Session(entry, context.lives), MODE, setter_id=setter.user_id)
    return Game(Session(drawing.draw_fair_word(context), context.lives), MODE, context.list_key)


def is_ready_to_deal(match: GroupMatch) -> bool:
    return match.state.phase == Phase.CHOOSING and bool(match.word or match.state.setter == NO_ONE)


def _member_at(match: GroupMatch, number: int) -> Member | None:
    return next((each for each in match.state.members if each.number == number), None)


def call_on_setter(context: GameContext, match: GroupMatch) -> None:
    """Has the setter's private chat ask for the word, or stop asking."""
    if setter := _member_at(match, match.state.setter):
        timers.put(
            context.db,
            Timer(setter.user_id, 0, ASK, match.token, context.chat_language, context.now),
        )


def waiting_for_me(context: GameContext, token: str) -> GroupMatch | None:
    match = _locked(context, token)
    if not match or match.state.phase != Phase.CHOOSING or match.word:
        return None
    if match.state.has_number(context.player.id, match.state.setter):
        return match
    return None


def read_word(text: str) -> Entry:
    """A phrase keeps its closing mark, and a single word loses it."""
    entry = secret_words.read(text, one_word=False)
    if " " in entry.text:
        return entry
    return secret_words.read(f"{entry.spelling.strip('¿¡.?!…')}\n{entry.clue}", one_word=False)


def written(entry: Entry) -> str:
    """What `read_word` reads back the same."""
    return f"{entry.spelling}\n{entry.clue}"


def set_word(context: GameContext, token: str, entry: Entry) -> bool:
    """False if it is no longer wanted."""
    if not (match := waiting_for_me(context, token)):
        return False
    queries.save(context.db, match._replace(word=written(entry)), match.state.members)
    _ask_for_update(context, match)
    return True


def set_no_word(context: GameContext, token: str) -> None:
    if match := waiting_for_me(context, token):
        _ask_for_update(context, change(context, match, Match.time_out))


def before_forgetting(context: GameContext) -> None:
    for token in queries.tokens_of(context.db, context.player.id):
        if match := _locked(context, token):
            _ask_for_update(context, match)


def note_gone(context: GameContext, user_id: int) -> None:
    """Telegram reports a leaver outside the match's topic, so a timer takes the news there."""
    for token in queries.tokens_of(context.db, user_id):
        match = queries.find(context.db, token)
        if (
            match
            and match.chat_id == context.place.chat_id
            and (who := match.state.member(user_id))
        ):
            timers.put(context.db, _due_now(context, match, GONE, f"{token}:{who.number}"))


def _locked(context: GameContext, token: str) -> GroupMatch | None:
    if match := queries.find(context.db, token):
        context.db.lock([match.chat_id])
    return queries.find(context.db, token)


def _ask_for_update(context: GameContext, match: GroupMatch) -> None:
    timers.put_unless_set(context.db, _due_now(context, match, UPDATE, match.token))


def _due_now(context: GameContext, match: GroupMatch, kind: str, subject: str) -> Timer:
    return Timer(match.chat_id, match.thread_id, kind, subject, context.language, context.now)


def close(context: GameContext, match: GroupMatch) -> None:
    queries.remove(context.db, match.token)
