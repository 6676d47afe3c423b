"""The messages of a match, apart from its boards: the lobby, the call for a word, the podium."""

from collections.abc import Sequence

from bot.core.chat import group_words
from bot.core.chat.button import PRIMARY, Key, Keyboard, link, ticked
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import for_starter
from bot.core.feature import Page
from bot.core.queries.games import Game
from bot.delivery.clocks import UNKNOWN, Clock
from bot.features.match import buttons, service, view
from bot.features.match.queries import GroupMatch
from bot.game.match import CLOCKS, Phase
from bot.storage.outbox import CURRENT, Kind
from bot.view.markup import bold, html, spaced


def clock(context: ChatContext, match: GroupMatch) -> Clock:
    subject, seconds = service.clock_of(match)
    return Clock(service.CLOCK, subject, context.texts.language, seconds)


def time_left(context: ChatContext, match: GroupMatch, key: str) -> str:
    return view.time_left(context.texts, key, UNKNOWN, service.clock_of(match)[1])


def _show(
    context: ChatContext, match: GroupMatch, text: str, keyboard: Keyboard, anew: bool
) -> None:
    message_id: int | None = CURRENT
    if anew:
        message_id = None
    context.send(
        text,
        keyboard,
        clock=clock(context, match),
        message_key=match.message_key,
        live=True,
        message_id=message_id,
    )


def lobby(context: ChatContext, match: GroupMatch, anew: bool) -> None:
    texts = context.texts
    token = match.token
    start = buttons.BEGIN(texts("button-go"), token)
    close = buttons.END(texts("button-halt"), token)
    keyboard = [
        [buttons.JOIN(texts("button-join-race"), token) | PRIMARY, _leave(context, match)],
        *_options(context, match),
        _fair_words(context, match),
        _native_words(context, match),
        [for_starter(texts, start), for_starter(texts, close)],
        *context.features.extras(Page.LOBBY, context).rows,
    ]
    lines = view.lobby(texts, match.state, group_words.note(context, context.list_key))
    _show(context, match, html(*lines, time_left(context, match, "match-begins")), keyboard, anew)


def _options(context: ChatContext, match: GroupMatch) -> Keyboard:
    texts = context.texts
    state = match.state
    clocks = []
    for seconds in CLOCKS:
        key = buttons.SET_CLOCK(texts("option-seconds", seconds=seconds), match.token, seconds)
        clocks.append(ticked(key, seconds == state.seconds))
    label = texts("button-own-words")
    if context.chat.admins_bring:
        label = texts("label-for-admins", label=label)
    own_words = buttons.SET_OWN_WORDS(label, match.token, int(not state.own_words))
    return [clocks, [ticked(own_words, bool(state.own_words))]]


def _fair_words(context: ChatContext, match: GroupMatch) -> list[Key]:
    """Offered if someone would open no word, or would set and so sit out more than another."""
    state = match.state
    matters = state.own_words or state.size < len(state.members)
    if not matters or state.fair_words == state.size:
        return []
    label = context.texts("button-fair-words", count=state.fair_words)
    return [buttons.SET_SIZE(label, match.token, state.fair_words)]


def _native_words(context: ChatContext, match: GroupMatch) -> list[Key]:
    starters = [each.user_id for each in match.state.members[:1]]
    return group_words.offer(
        context,
        context.list_key,
        starters,
        lambda label, key: buttons.SET_LIST(label, match.token, key),
    )


def _leave(context: ChatContext, match: GroupMatch) -> Key:
    return buttons.LEAVE(context.texts("button-leave-match"), match.token)


def ways_out(context: ChatContext, match: GroupMatch) -> list[Key]:
    end = buttons.END(context.texts("button-end-match"), match.token)
    return [_leave(context, match), for_starter(context.texts, end)]


def call_for_a_word(context: ChatContext, match: GroupMatch, anew: bool) -> None:
    texts = context.texts
    state = match.state
    text = html(
        spaced(texts("match-setter"), view.call(state, state.setter)),
        bold(texts("note-match", number=state.dealt + 1, size=state.words)),
        texts("match-send-word"),
        time_left(context, match, "match-setter-ends"),
    )
    label = texts("button-send-word", name=view.names(state).get(state.setter, ""))
    send = link(label, context.me.chat_link(f"setword_{match.token}")) | PRIMARY
    _show(context, match, text, [[send], ways_out(context, match)], anew)


def time_out_notes(context: ChatContext, before: GroupMatch, after: GroupMatch) -> list[str]:
    was = before.state
    called = view.names(before.state)
    if was.phase == Phase.CHOOSING:
        return [context.texts("match-no-word", name=called.get(was.setter, "?"))]
    if was.phase == Phase.LOBBY and after.state.phase == Phase.OVER:
        return [context.texts("match-too-few")]
    if was.phase == Phase.LOBBY:
        return []
    if len(after.state.players) < len(was.players):
        return [context.texts("match-dropped", name=called.get(was.on_turn, "?"))]
    return [context.texts("match-silent", name=called.get(was.on_turn, "?"))]


def ending(
    context: ChatContext, match: GroupMatch, notes: Sequence[str], cut_short: Game | None
) -> None:
    """It takes the place of the match's last message, or of the board of a word cut short."""
    texts = context.texts
    state = match.state
    message_key = match.message_key
    lines = [*notes, texts("match-not-played")]
    again = texts("button-match")
    if state.dealt:
        lines = [bold(texts("match-over")), *notes, "", *view.podium(texts, state)]
        again = texts("button-rematch")
    if cut_short:
        message_key = cut_short.message_key
        lines += ["", texts("word-was", word=cut_short.session.entry.spelling)]
    first_row = [
        buttons.REMATCH(again, state.rematch_words, state.seconds, state.own_words) | PRIMARY,
        *context.command_keys("top"),
    ]
    keyboard = [first_row, *context.features.extras(Page.LOBBY, context).rows]
    context.send(html(*lines), keyboard, kind=Kind.FINAL, message_key=message_key, live=True)
