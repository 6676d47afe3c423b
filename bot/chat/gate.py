"""The one check that every update and timer passes before its action: bans and invitations."""

from bot.chat import groups, inline, privacy, reminders, starting
from bot.chat.handlers import Call
from bot.chat.talk import Talk
from bot.play import access
from bot.view.markup import html, mention

_ARRIVALS = (groups.greet, groups.greet_unless_upgraded)
_OWN_DATA = (privacy.show, privacy.download, privacy.ask_to_forget, privacy.forget)


def lets_through(talk: Talk, call: Call) -> bool:
    """If not, it has said why, and has stored nothing."""
    seat = talk.seat
    if call.action is groups.move:
        return any(access.is_member(seat, int(chat_id)) for chat_id in call.arguments)
    is_banned = access.is_banned(seat)
    if call.action is starting.opened and not is_banned:
        access.admit_by_link(seat, *call.arguments)
    if not is_banned and (access.is_let_in(seat) or _is_let_in_now(talk, call)):
        return True
    if call.action in (groups.leave, reminders.blocked):
        return access.is_let_in(seat)
    if call.action in _OWN_DATA and seat.place.is_private and access.has_anything_stored(seat):
        return True
    _turn_away(talk, call, is_banned)
    return False


def lets_timer_through(talk: Talk) -> bool:
    return not access.is_banned(talk.seat) and access.is_let_in(talk.seat)


def _is_let_in_now(talk: Talk, call: Call) -> bool:
    if call.action is groups.greet_unless_upgraded:
        # If this is an upgrade, the group's admission will have followed it after the pause.
        talk.turn.ask("pause")
    return call.action in _ARRIVALS and access.admit_group(talk.seat)


def _turn_away(talk: Talk, call: Call, is_banned: bool) -> None:
    texts = talk.texts
    seat = talk.seat
    error = texts.error("error-by-invitation")
    if seat.place.is_group:
        error = texts.error("error-group-not-invited")
    if is_banned:
        error = texts.error("error-banned")
    if call.action is inline.offer:
        inline.refuse(talk, call.arguments[0], error)
    elif talk.incoming.tap:
        talk.toast = error
        talk.toast_stays = True
        talk.answer_tap()
    elif _is_worth_an_answer(talk, call, is_banned):
        owners = [mention(each, texts("owner-link")) for each in seat.services.owner_ids[:1]]
        talk.refuse(html(error, *owners))


def _is_worth_an_answer(talk: Talk, call: Call, is_banned: bool) -> bool:
    """A group hears nothing of its talk, and a banned member cannot make the bot post there."""
    if not talk.seat.place.is_group:
        return True
    # Telegram reports the bot's arrival twice: as a message, and as a change of its status.
    is_repeated = call.action in _ARRIVALS and talk.incoming.message
    return not (is_banned or is_repeated or call.traceless or call.action is groups.overhear)
