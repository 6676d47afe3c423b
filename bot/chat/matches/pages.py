"""The messages of a match, apart from its boards: the lobby, the call for a word, the podium."""

from collections.abc import Sequence

from bot.chat import watchers
from bot.chat.keyboards import Button, Keyboard, button, command, for_starter, link, ticked
from bot.chat.talk import Talk
from bot.delivery.clocks import UNKNOWN, Clock
from bot.game.match import CLOCKS, Match, Phase
from bot.play import matches, preferences, rights
from bot.storage.games import Game
from bot.storage.matches import GroupMatch
from bot.storage.outbox import CURRENT, Kind
from bot.view import matches as view
from bot.view.markup import bold, html, spaced

_PRIMARY = {"style": "primary"}


def clock(talk: Talk, match: GroupMatch) -> Clock:
    subject, seconds = matches.clock_of(match)
    return Clock(matches.CLOCK, subject, talk.texts.language, seconds)


def time_left(talk: Talk, match: GroupMatch, key: str) -> str:
    return view.time_left(talk.texts, key, UNKNOWN, matches.clock_of(match)[1])


def _show(talk: Talk, match: GroupMatch, text: str, keyboard: Keyboard, anew: bool) -> None:
    message_id: int | None = CURRENT
    if anew:
        message_id = None
    talk.say(
        text,
        keyboard,
        clock(talk, match),
        message_key=match.message_key,
        live=True,
        message_id=message_id,
    )


def lobby(talk: Talk, match: GroupMatch, anew: bool) -> None:
    texts = talk.texts
    token = match.token
    start = button(texts("button-go"), "match-go", token)
    close = button(texts("button-halt"), "match-end", token)
    keyboard = [
        [button(texts("button-join-race"), "match-join", token) | _PRIMARY, _leave(talk, match)],
        *_options(talk, match),
        _fair_words(talk, match),
        _native_words(talk, match),
        [for_starter(texts, start), for_starter(texts, close)],
        watchers.offer(talk),
    ]
    lines = view.lobby(texts, match.state, _other_language(talk))
    _show(talk, match, html(*lines, time_left(talk, match, "match-begins")), keyboard, anew)


def _other_language(talk: Talk) -> str:
    """The name of the words' language, if the group was left with it rather than chose it."""
    if not preferences.native_list(talk.seat, talk.texts.language):
        return ""
    return talk.seat.services.library.files.lists[talk.seat.list_key].alphabet.title


def _options(talk: Talk, match: GroupMatch) -> Keyboard:
    texts = talk.texts
    state = match.state
    clocks = [
        _option(texts("option-seconds", seconds=each), each == state.seconds, match, "clock", each)
        for each in CLOCKS
    ]
    label = texts("button-own-words")
    if talk.seat.chat.admins_bring:
        label = texts("label-for-admins", label=label)
    return [clocks, [_option(label, bool(state.own_words), match, "words", 1 - state.own_words)]]


def _fair_words(talk: Talk, match: GroupMatch) -> list[Button]:
    """A setter sits a word out, so whoever sets more words has fewer to score on."""
    state = match.state
    if not state.own_words or state.fair_words == state.words:
        return []
    label = talk.texts("button-fair-words", count=state.fair_words)
    return [button(label, "match-size", match.token, state.fair_words)]


def _native_words(talk: Talk, match: GroupMatch) -> list[Button]:
    """The lobby is redrawn by whoever taps, so it goes by what its starter may do."""
    starters = [each.user_id for each in match.state.members[:1]]
    key = preferences.native_list(talk.seat, talk.texts.language)
    if not (key and rights.hosts(talk.seat).intersection(starters)):
        return []
    offer = button(talk.texts("button-native-words"), "match-list", match.token, key)
    return [for_starter(talk.texts, offer)]


def _option(label: str, is_chosen: bool, match: GroupMatch, option: str, value: int) -> Button:
    return ticked(button(label, f"match-{option}", match.token, value), is_chosen)


def _leave(talk: Talk, match: GroupMatch) -> Button:
    return button(talk.texts("button-leave-match"), "match-leave", match.token)


def ways_out(talk: Talk, match: GroupMatch) -> list[Button]:
    end = button(talk.texts("button-end-match"), "match-end", match.token)
    return [_leave(talk, match), for_starter(talk.texts, end)]


def call_for_a_word(talk: Talk, match: GroupMatch, anew: bool) -> None:
    texts = talk.texts
    state = match.state
    text = html(
        spaced(texts("match-setter"), view.call(state, state.setter)),
        bold(texts("note-match", number=state.dealt + 1, size=state.words)),
        texts("match-send-word"),
        time_left(talk, match, "match-setter-ends"),
    )
    label = texts("button-send-word", name=view.names(state).get(state.setter, ""))
    send = link(label, talk.me.link(f"setword_{match.token}")) | _PRIMARY
    _show(talk, match, text, [[send], ways_out(talk, match)], anew)


def time_out_notes(talk: Talk, before: GroupMatch, after: GroupMatch) -> list[str]:
    was = before.state
    called = view.names(before.state)
    if was.phase == Phase.CHOOSING:
        return [talk.texts("match-no-word", name=called.get(was.setter, "?"))]
    if was.phase == Phase.LOBBY and after.state.phase == Phase.OVER:
        return [talk.texts("match-too-few")]
    if was.phase == Phase.LOBBY:
        return []
    if len(after.state.players) < len(was.players):
        return [talk.texts("match-dropped", name=called.get(was.on_turn, "?"))]
    return [talk.texts("match-silent", name=called.get(was.on_turn, "?"))]


def rematch_data(state: Match) -> tuple[str | int, ...]:
    return ("rematch", state.words, state.seconds, state.own_words)


def ending(talk: Talk, match: GroupMatch, notes: Sequence[str], cut_short: Game | None) -> None:
    """It takes the place of the match's last message, or of the board of a word cut short."""
    texts = talk.texts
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
    first_row = [button(again, *rematch_data(state)) | _PRIMARY, command(texts, "top")]
    keyboard = [first_row, watchers.offer(talk)]
    talk.say(html(*lines), keyboard, kind=Kind.FINAL, message_key=message_key, live=True)
