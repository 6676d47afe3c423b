"""What people and clocks do to a match. After each, `go_on` takes whatever step comes next."""

from collections.abc import Sequence
from contextlib import suppress

from bot.chat import boards, starting, watchers
from bot.chat.keyboards import link
from bot.chat.matches import pages
from bot.chat.talk import Talk
from bot.delivery.job import Flooded, SlowCallFailed
from bot.game.match import MAX_WORDS, USUAL_WORDS, Match, Phase
from bot.play import matches, moves, preferences, rights, sets
from bot.play import starting as games
from bot.play.seat import NotAllowed
from bot.storage.games import Game
from bot.storage.matches import GroupMatch
from bot.view.matches import names

SURE = "match-sure"
_SECONDS_TO_CONFIRM = 20


def command_given(talk: Talk, text: str = "") -> None:
    """`/match`. If one is on here, it is shown again instead."""
    if not talk.seat.place.is_group:
        to_group = link(talk.texts("button-group"), talk.me.link(matches.MODE, "startgroup"))
        return talk.say(talk.texts("match-private"), [[to_group]])
    return _open(talk, Match(sets.read_count(text, USUAL_WORDS, MAX_WORDS, matches.MODE)))


def rematch(talk: Talk, words: str, seconds: str, own_words: str, game_id: str = "") -> None:
    """With `game_id`, that running game is given up for it."""
    if not (talk.seat.place.is_group and 1 <= int(words) <= MAX_WORDS):
        raise NotAllowed("error-outdated")
    if game_id and (given_up := games.clear_away(talk.seat, moves.running(talk.seat, game_id))):
        boards.show_played(talk, given_up, with_letters=False)
    _open(talk, Match(int(words), int(seconds), int(own_words)))


def _open(talk: Talk, state: Match) -> None:
    if match := matches.current(talk.seat):
        return _show_again(talk, match)
    if game := talk.seat.running_game():
        rights.take_start(talk.seat)
        return starting.offer_to_switch(talk, game, *pages.rematch_data(state), game.id)
    if talk.turn.is_flooded():
        raise Flooded
    pages.lobby(talk, matches.open_lobby(talk.seat, state), anew=True)
    return watchers.announce(talk, matches.MODE)


def _show_again(talk: Talk, match: GroupMatch) -> None:
    # Several friends tap Rematch together, and one lobby will do for them all.
    if not talk.incoming.tap:
        return go_on(talk, match, anew=True)
    if match.state.phase == Phase.LOBBY and not match.state.member(talk.seat.player.id):
        return join(talk, match.token)
    talk.toast = talk.texts("match-is-on")
    return None


def join(talk: Talk, token: str) -> None:
    talk.toast = talk.texts("match-you-are-in")
    go_on(talk, matches.join(talk.seat, token))


def set_option(talk: Talk, token: str, value: str, option: str) -> None:
    before = matches.named(talk.seat, token)
    if (match := matches.set_options(talk.seat, before, **{option: int(value)})) != before:
        go_on(talk, match)


def take_offer(talk: Talk, token: str, list_key: str) -> None:
    match = matches.named(talk.seat, token)
    preferences.choose_list(talk.seat, list_key)
    talk.toast = talk.texts("saved")
    if match.state.phase == Phase.LOBBY:
        go_on(talk, match)


def begin(talk: Talk, token: str) -> None:
    _after_change(talk, matches.named(talk.seat, token), matches.begin(talk.seat, token))


def leave(talk: Talk, token: str) -> None:
    before = matches.named(talk.seat, token)
    before.state.leave(talk.seat.player.id)
    if _is_sure(talk, before, "match-leave-sure"):
        talk.toast = talk.texts("match-you-left")
        _go_on_without(talk, before, talk.seat.player.id)


def left_the_group(talk: Talk, user_id: str) -> None:
    matches.note_gone(talk.seat, int(user_id))


def drop(talk: Talk, subject: str) -> None:
    """`subject` has the match's token, and the number of a player who has left the group."""
    token, _, number = subject.partition(":")
    if not (match := matches.current(talk.seat)) or match.token != token:
        return
    for gone in match.state.players:
        if gone.number == int(number):
            _go_on_without(talk, match, gone.user_id)


def _go_on_without(talk: Talk, before: GroupMatch, user_id: int) -> None:
    member = before.state.member(user_id)
    assert member
    note = talk.texts("match-left", name=names(before.state)[member.number])
    match = matches.change(talk.seat, before, lambda state: state.leave(user_id))
    _after_change(talk, before, match, [note])


def stop(talk: Talk, token: str) -> None:
    before = matches.for_its_starter(talk.seat, token)
    if _is_sure(talk, before, "match-end-sure"):
        _after_change(talk, before, matches.change(talk.seat, before, Match.end))


def is_sure_to_give_up(talk: Talk) -> bool:
    """Elsewhere `/giveup` only skips a word, so here it must be confirmed."""
    match = matches.current(talk.seat)
    if not match or _is_sure(talk, match, "match-end-sure"):
        return True
    end = pages.ways_out(talk, match)[-1]
    talk.say(talk.texts("match-give-up-sure"), [[end]], message_key=talk.remarks_message_key())
    return False


def _is_sure(talk: Talk, match: GroupMatch, question: str) -> bool:
    """Next to the letters a slip is easy, so it takes two taps. Asking costs the group no call."""
    subject = f"{question} {talk.admin_code}"
    asked = [t.subject for t in talk.seat.timers_here(SURE) if t.lasts_past(talk.seat.sent_at)]
    if match.state.phase == Phase.LOBBY or subject in asked:
        talk.seat.cancel_timer(SURE, subject)
        return True
    talk.seat.set_timer(SURE, talk.seat.now + _SECONDS_TO_CONFIRM, subject)
    talk.toast = talk.texts(question)
    return False


def time_out(talk: Talk, subject: str) -> None:
    if not (before := matches.timed_by(talk.seat, subject)):
        return None
    if before.word:
        return go_on(talk, before)
    if talk.turn.troubled_at > talk.seat.now - matches.clock_of(before)[1]:
        return _with_new_clock(talk, before)
    # Telegram does not always say that someone has left, so a silence is the time to ask.
    awaited = before.state.awaited
    if awaited and status_in_group(talk, before, awaited.user_id) in ("left", "kicked"):
        return _go_on_without(talk, before, awaited.user_id)
    match = matches.change(talk.seat, before, Match.time_out)
    return _after_change(talk, before, match, pages.time_out_notes(talk, before, match))


def status_in_group(talk: Talk, match: GroupMatch, user_id: int) -> str:
    """Empty if Telegram cannot tell."""
    with suppress(SlowCallFailed):
        return str(talk.turn.ask("member_status", match.chat_id, user_id))
    return ""


def time_out_late(talk: Talk, subject: str) -> None:
    if not (match := matches.timed_by(talk.seat, subject)):
        return None
    if match.state.phase != Phase.LOBBY:
        return _with_new_clock(talk, match)
    closed = matches.change(talk.seat, match, Match.end)
    return go_on(talk, closed, [talk.texts("lobby-stale")])


def _with_new_clock(talk: Talk, before: GroupMatch) -> None:
    again = matches.change(talk.seat, before, Match.with_new_clock)
    go_on(talk, again, [talk.texts("match-new-clock")], anew=True)


def update(talk: Talk, token: str) -> None:
    """A setter's word has come, or a player has asked to be forgotten."""
    if (before := matches.current(talk.seat)) and before.token == token:
        _after_change(talk, before, matches.change(talk.seat, before, Match.settled))


def after_upgrade(talk: Talk) -> None:
    if match := matches.current(talk.seat):
        go_on(talk, match, anew=True)


def _after_change(
    talk: Talk, before: GroupMatch, match: GroupMatch, notes: Sequence[str] = ()
) -> None:
    if before.state.phase == Phase.CHOOSING and not match.word:
        # That chat stops asking, unless the word is still wanted.
        matches.call_on_setter(talk.seat, before)
    go_on(talk, match, notes, anew=match.state.step != before.state.step)


def go_on(talk: Talk, match: GroupMatch, notes: Sequence[str] = (), anew: bool = False) -> None:
    """`anew` posts the match's message at the bottom, which also notifies whoever it calls on."""
    talk.stay_in_comments(match.message_id)
    phase = match.state.phase
    game = talk.seat.running_game()
    if phase == Phase.LOBBY:
        return pages.lobby(talk, match, anew)
    if matches.is_ready_to_deal(match):
        return _deal(talk, match, notes)
    if phase == Phase.CHOOSING:
        matches.call_on_setter(talk.seat, match)
        return pages.call_for_a_word(talk, match, anew)
    if not (game and game.mode == matches.MODE):
        return finish(talk, match, notes)
    if phase == Phase.GUESSING:
        return boards.show(talk, game, notes, anew=anew)
    return finish(talk, match, notes, moves.abandon(talk.seat, game).game)


def _deal(talk: Talk, match: GroupMatch, notes: Sequence[str]) -> None:
    if match.state.own_words or not match.state.dealt:
        talk.remove(match.message_key)
    game = games.begin(talk.seat, matches.deal(talk.seat, match))
    boards.show(talk, game, notes, anew=True)


def finish(
    talk: Talk, match: GroupMatch, notes: Sequence[str] = (), cut_short: Game | None = None
) -> None:
    """`cut_short` is the word that was being guessed, if there was one."""
    matches.close(talk.seat, match)
    pages.ending(talk, match, notes, cut_short)
