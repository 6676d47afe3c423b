"""What people and clocks do to a match. After each, `go_on` takes whatever step comes next."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.core import drawing, moves, preferences, rights, starting
from bot.core.chat import boards, group_chats, new_games
from bot.core.chat.button import Key, link
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.slow_calls import Tools, slow_call
from bot.core.context import NotAllowed
from bot.core.queries.games import Game
from bot.delivery.job import Flooded, SlowCallFailed
from bot.delivery.transport import call
from bot.features.match import buttons, pages, service
from bot.features.match.queries import GroupMatch
from bot.features.match.view import names
from bot.game.match import BY_PLAYERS, MAX_WORDS, Match, Phase
from bot.storage import visitors

SURE = "match-sure"
_SECONDS_TO_CONFIRM = 20


def command_given(context: ChatContext, text: str = "") -> None:
    """`/match`. If one is on here, it is shown again instead."""
    if not context.place.is_group:
        to_group = link(context.texts("button-group"), context.me.link(service.MODE, "startgroup"))
        return context.say(context.texts("match-private"), [[to_group]])
    return _open(context, Match(drawing.read_count(text, BY_PLAYERS, MAX_WORDS, service.MODE)))


def rematch(
    context: ChatContext, words: int, seconds: int, own_words: int, game_id: int | None = None
) -> None:
    """With `game_id`, that running game is given up for it."""
    if not context.place.is_group:
        raise NotAllowed("error-outdated")
    if game_id and (given_up := starting.clear_away(context, moves.running(context, game_id))):
        boards.show_played(context, given_up, with_letters=False)
    _open(context, Match(words, seconds, own_words))


def _switch_key(state: Match, running: Game, label: str) -> Key:
    return buttons.INSTEAD_OF_GAME(label, state.words, state.seconds, state.own_words, running.id)


def _open(context: ChatContext, state: Match) -> None:
    if match := service.current(context):
        return _show_again(context, match)
    if game := context.running_game():
        rights.take_start(context)
        return new_games.offer_to_switch(context, game, partial(_switch_key, state, game))
    if context.job.is_flooded():
        raise Flooded
    pages.lobby(context, service.open_lobby(context, state), anew=True)
    return group_chats.announce_lobby(context, service.MODE)


def _show_again(context: ChatContext, match: GroupMatch) -> None:
    # Several friends tap Rematch together, and one lobby will do for them all.
    if not context.incoming.tap:
        return go_on(context, match, anew=True)
    if match.state.phase == Phase.LOBBY and not match.state.member(context.player.id):
        return join(context, match.token)
    context.toast = context.texts("match-is-on")
    return None


def join(context: ChatContext, token: str) -> None:
    context.toast = context.texts("match-you-are-in")
    go_on(context, service.join(context, token))


def set_option(context: ChatContext, token: str, value: int, option: str) -> None:
    before = service.named(context, token)
    if (match := service.set_options(context, before, **{option: value})) != before:
        go_on(context, match)


def take_offer(context: ChatContext, token: str, list_key: str) -> None:
    match = service.named(context, token)
    preferences.choose_list(context, list_key)
    context.toast = context.texts("saved")
    if match.state.phase == Phase.LOBBY:
        go_on(context, match)


def begin(context: ChatContext, token: str) -> None:
    _after_change(context, service.named(context, token), service.begin(context, token))


def leave(context: ChatContext, token: str) -> None:
    before = service.named(context, token)
    before.state.leave(context.player.id)
    if _is_sure(context, before, "match-leave-sure"):
        context.toast = context.texts("match-you-left")
        _go_on_without(context, before, context.player.id)


def drop(context: ChatContext, subject: str) -> None:
    """`subject` has the match's token, and the number of a player who has left the group."""
    token, _, number = subject.partition(":")
    if not (match := service.current(context)) or match.token != token:
        return
    for gone in match.state.players:
        if gone.number == int(number):
            _go_on_without(context, match, gone.user_id)


def _go_on_without(context: ChatContext, before: GroupMatch, user_id: int) -> None:
    member = before.state.member(user_id)
    assert member
    note = context.texts("match-left", name=names(before.state)[member.number])
    match = service.change(context, before, lambda state: state.leave(user_id))
    _after_change(context, before, match, [note])


def stop(context: ChatContext, token: str) -> None:
    before = service.for_its_starter(context, token)
    if _is_sure(context, before, "match-end-sure"):
        _after_change(context, before, service.change(context, before, Match.end))


def is_sure_to_give_up(context: ChatContext) -> bool:
    """Elsewhere `/giveup` only skips a word, so here it must be confirmed."""
    match = service.current(context)
    if not match or _is_sure(context, match, "match-end-sure"):
        return True
    end = pages.ways_out(context, match)[-1]
    context.send(
        context.texts("match-give-up-sure"), [[end]], message_key=context.remarks_message_key()
    )
    return False


def _is_sure(context: ChatContext, match: GroupMatch, question: str) -> bool:
    """Next to the letters a slip is easy, so it takes two taps. Asking costs the group no call."""
    subject = f"{question} {context.admin_code}"
    asked = [t.subject for t in context.timers_here(SURE) if t.lasts_past(context.sent_at)]
    if match.state.phase == Phase.LOBBY or subject in asked:
        context.cancel_timer(SURE, subject)
        return True
    context.set_timer(SURE, context.now + _SECONDS_TO_CONFIRM, subject)
    context.toast = context.texts(question)
    return False


def time_out(context: ChatContext, subject: str) -> None:
    if not (before := service.timed_by(context, subject)):
        return None
    if before.word:
        return go_on(context, before)
    if context.job.troubled_at > context.now - service.clock_of(before)[1]:
        return _with_new_clock(context, before)
    # Telegram does not always say that someone has left, so a silence is the time to ask.
    awaited = before.state.awaited
    if awaited and status_in_group(context, before, awaited.user_id) in ("left", "kicked"):
        return _go_on_without(context, before, awaited.user_id)
    match = service.change(context, before, Match.time_out)
    return _after_change(context, before, match, pages.time_out_notes(context, before, match))


@slow_call
async def member_status(tools: Tools, chat_id: int, user_id: int) -> str:
    member = await call(tools.bot, "getChatMember", {"chat_id": chat_id, "user_id": user_id})
    return str(member["status"])


def status_in_group(context: ChatContext, match: GroupMatch, user_id: int) -> str:
    """Empty if Telegram cannot tell."""
    if visitors.is_in_browser(match.chat_id):
        return ""
    with suppress(SlowCallFailed):
        return context.result_of(member_status, match.chat_id, user_id)
    return ""


def time_out_late(context: ChatContext, subject: str) -> None:
    if not (match := service.timed_by(context, subject)):
        return None
    if match.state.phase != Phase.LOBBY:
        return _with_new_clock(context, match)
    closed = service.change(context, match, Match.end)
    return go_on(context, closed, [context.texts("lobby-stale")])


def _with_new_clock(context: ChatContext, before: GroupMatch) -> None:
    again = service.change(context, before, Match.with_new_clock)
    go_on(context, again, [context.texts("match-new-clock")], anew=True)


def update(context: ChatContext, token: str) -> None:
    """A setter's word has come, or a player has asked to be forgotten."""
    if (before := service.current(context)) and before.token == token:
        _after_change(context, before, service.change(context, before, Match.settled))


def after_upgrade(context: ChatContext) -> None:
    if match := service.current(context):
        go_on(context, match, anew=True)


def _after_change(
    context: ChatContext, before: GroupMatch, match: GroupMatch, notes: Sequence[str] = ()
) -> None:
    if before.state.phase == Phase.CHOOSING and not match.word:
        # That chat stops asking, unless the word is still wanted.
        service.call_on_setter(context, before)
    go_on(context, match, notes, anew=match.state.step != before.state.step)


def go_on(
    context: ChatContext, match: GroupMatch, notes: Sequence[str] = (), anew: bool = False
) -> None:
    """`anew` posts the match's message at the bottom, which also notifies whoever it calls on."""
    context.stay_in_comments(match.message_id)
    phase = match.state.phase
    game = context.running_game()
    if phase == Phase.LOBBY:
        return pages.lobby(context, match, anew)
    if service.is_ready_to_deal(match):
        return _deal(context, match, notes)
    if phase == Phase.CHOOSING:
        service.call_on_setter(context, match)
        return pages.call_for_a_word(context, match, anew)
    if not (game and game.mode == service.MODE):
        return finish(context, match, notes)
    if phase == Phase.GUESSING:
        return boards.show(context, game, notes, anew=anew)
    return finish(context, match, notes, moves.abandon(context, game))


def _deal(context: ChatContext, match: GroupMatch, notes: Sequence[str]) -> None:
    if match.state.own_words or not match.state.dealt:
        context.remove(match.message_key)
    game = starting.begin(context, service.deal(context, match))
    boards.show(context, game, notes, anew=True)


def finish(
    context: ChatContext,
    match: GroupMatch,
    notes: Sequence[str] = (),
    cut_short: Game | None = None,
) -> None:
    """`cut_short` is the word that was being guessed, if there was one."""
    service.close(context, match)
    pages.ending(context, match, notes, cut_short)
