"""The one check that every update and timer passes before its action: bans and invitations."""

from bot.app.routing import Call, Event
from bot.core import access
from bot.core.chat import slow_calls
from bot.core.chat.chat_context import ChatContext
from bot.view.markup import html, mention

_ARRIVALS = (Event.BOT_ADDED, Event.BOT_ADDED_OR_UPGRADE)


def lets_through(context: ChatContext, call: Call) -> bool:
    """If not, it has said why, and has stored nothing."""
    if call.event is Event.UPGRADE:
        return any(access.is_member(context, chat_id) for chat_id in call.chat_ids)
    is_banned = _is_banned(context)
    if call.event is Event.START and not is_banned:
        access.admit_by_link(context, call.text)
    if not is_banned and (access.is_let_in(context) or _is_let_in_now(context, call)):
        return True
    if call.event is Event.BOT_DROPPED:
        return access.is_let_in(context)
    if call.is_about_own_data and context.place.is_private and access.has_anything_stored(context):
        return True
    _turn_away(context, call, is_banned)
    return False


def lets_timer_through(context: ChatContext) -> bool:
    return not _is_banned(context) and access.is_let_in(context)


def _is_banned(context: ChatContext) -> bool:
    return context.outset.is_banned and not access.is_owner(context)


def _is_let_in_now(context: ChatContext, call: Call) -> bool:
    if call.event is Event.BOT_ADDED_OR_UPGRADE:
        # If this is an upgrade, the group's admission will have followed it after the pause.
        context.result_of(slow_calls.pause)
    return call.event in _ARRIVALS and access.admit_group(context)


def _turn_away(context: ChatContext, call: Call, is_banned: bool) -> None:
    texts = context.texts
    error = texts.error("error-by-invitation")
    if context.place.is_group:
        error = texts.error("error-group-not-invited")
    if is_banned:
        error = texts.error("error-banned")
    if call.event is Event.INLINE_QUERY:
        context.answer_query([], error)
    elif context.incoming.tap:
        context.toast = error
        context.toast_stays = True
        context.answer_tap()
    elif _is_worth_an_answer(context, call, is_banned):
        owners = [mention(each, texts("owner-link")) for each in context.services.owner_ids[:1]]
        context.refuse(html(error, *owners))


def _is_worth_an_answer(context: ChatContext, call: Call, is_banned: bool) -> bool:
    """A group hears nothing of its talk, and a banned member cannot make the bot post there."""
    if not context.place.is_group:
        return True
    # Telegram reports the bot's arrival twice: as a message, and as a change of its status.
    is_repeated = call.event in _ARRIVALS and context.incoming.message
    return not (is_banned or is_repeated or call.is_traceless or call.event is Event.OVERHEARD)
