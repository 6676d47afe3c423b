"""What pupils hear of homework without asking."""

from collections.abc import Callable, Sequence

from bot.contests import service as contests
from bot.core.chat import keyboards
from bot.core.chat.button import PRIMARY, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching import messages, view
from bot.features.teaching.homework import buttons, changes, doing, notices, service
from bot.features.teaching.homework.notices import Recipient
from bot.features.teaching.homework.overview_handlers import class_name
from bot.features.teaching.homework.queries import Homework
from bot.view.markup import html
from bot.view.texts import Texts


def tell(
    context: ChatContext, work: Homework, people: Sequence[Recipient], news: Callable[[Texts], str]
) -> None:
    name = class_name(context, work)

    def message(texts: Texts) -> tuple[str, Keyboard]:
        facts = view.facts(texts, work, name, context.now)
        rules = view.rules(texts, work.form, work.accents_count)
        start = buttons.BEGIN(texts("button-start"), work.token) | PRIMARY
        return html(news(texts), "", *facts, "", rules), [[start]]

    messages.tell(context, people, _topic(work), message)


def _topic(work: Homework) -> str:
    return f"homework:{work.token}"


def _tell_all(context: ChatContext, token: str, news: Callable[[Texts], str]) -> None:
    work = service.stored(context, token)
    if work and work.is_open:
        tell(context, work, people := notices.recipients(context, work), news)
        notices.remind_later(context, work, people)


def announce(context: ChatContext, token: str) -> None:
    _tell_all(context, token, lambda texts: texts("homework-new"))


def tell_of_move(context: ChatContext, token: str) -> None:
    _tell_all(context, token, lambda texts: texts("homework-moved"))


def remind_now(context: ChatContext, token: str) -> None:
    work = service.take_reminder(context, token)
    people = notices.recipients(context, work)
    tell(context, work, people, lambda texts: texts("homework-nudge"))
    context.toast = context.texts("homework-reminded", count=len(people))
    context.toast_stays = True


def remind_of_deadline(context: ChatContext, token: str) -> None:
    """It runs in the pupil's own chat."""
    work = service.stored(context, token)
    if not (work and work.is_open and work.ends_at > context.now):
        return
    entrant = contests.own_row(context, token)
    left = doing.words_left(work, entrant)
    if not (left and doing.is_awaited(context, work)):
        return
    texts = context.texts
    go_on = buttons.BEGIN(texts("button-start"), token)
    if entrant and entrant.joined_at:
        go_on = keyboards.START(texts("button-next"), changes.request_for(work))
    facts = view.facts(texts, work, class_name(context, work), context.now)
    text = html(*facts, texts("homework-reminder", count=left))
    context.say_in_bulk(text, [[go_on | PRIMARY]], _topic(work), work.ends_at)
