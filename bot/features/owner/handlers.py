"""The Report button, and what the owners can do about a report."""

from bot.core.chat.bodies import message_body
from bot.core.chat.button import DANGER, Button, Key, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.items import Item, Leftovers
from bot.features.owner import reports, service
from bot.features.owner.reports import Case
from bot.game.word import Entry
from bot.storage.outbox import INLINE, Kind, Reply, removal
from bot.view.markup import bold, code, html, name, spaced
from bot.view.texts import ChatTexts, Texts

_WORDS_SHOWN = 10

# The first two fields of these are an item's kind and its token.
REMOVE = Button[str, str]("remove")
BAN = Button[str, str, int]("ban")

UNBAN = Button[int]("unban")
WAITING = Button[int]("reports")
DISMISS = Button[int]("dismiss")


def report(context: ChatContext, item: Item, entry: Entry) -> None:
    context.toast = context.texts("report-sent")
    if not (case := reports.add(context, item, entry, context.tapped_id)):
        return
    for owner_id in context.services.owner_ids:
        texts = ChatTexts(reports.language_of(context, owner_id))
        context.tell(owner_id, _for_owners(texts, case), _remedies(texts, case))


def digest(context: ChatContext, subject: str) -> None:
    if count := reports.count_waiting(context):
        context.say(context.texts("reports-waiting", count=count), [waiting_row(context)])


def waiting_row(context: ChatContext) -> list[Key]:
    if count := reports.count_waiting(context):
        return [WAITING(context.texts("button-reports", count=count), 0)]
    return []


def show_waiting(context: ChatContext, after: int) -> None:
    texts = context.texts
    case = reports.next_waiting(context, after)
    if not case:
        return context.show(texts("reports-none"), [context.command_keys("help")])
    keyboard = _remedies(texts, case)
    if (others := reports.count_waiting(context) - 1) > 0:
        keyboard[-1].append(WAITING(texts("button-next-report", count=others), case.reports[0].id))
    return context.show(_for_owners(texts, case), keyboard)


def dismiss(context: ChatContext, number: int) -> None:
    reports.dismiss_as_owner(context, number)
    context.toast = context.texts("report-dismissed")
    show_waiting(context, 0)


def _for_owners(texts: Texts, case: Case) -> str:
    item = case.item
    lines: list[str] = [bold(texts("report-title", kind=item.kind, name=name(item.name, 40)))]
    for entry in case.entries[-_WORDS_SHOWN:]:
        lines += _word_lines(texts, entry)
    if case.people > 1:
        lines.append(texts("report-people", count=case.people))
    if not item.author_id:
        return html(*lines, "", texts("report-no-author"))
    author = spaced(texts("report-author"), code(str(item.author_id)))
    return html(*lines, author, "", texts("report-help", kind=item.kind))


def _word_lines(texts: Texts, entry: Entry) -> list[str]:
    lines = [texts("report-word", word=entry.text)]
    if entry.category:
        lines.append(texts("category", category=entry.category))
    if entry.clue:
        lines.append(texts("clue", clue=entry.clue))
    return lines


def _remedies(texts: Texts, case: Case) -> Keyboard:
    item = case.item
    row = [REMOVE(texts("button-remove"), item.kind, item.token)]
    if item.author_id:
        row.append(BAN(texts("button-ban"), item.kind, item.token, item.author_id))
    harmless = DISMISS(texts("button-dismiss"), case.number)
    return [[key | DANGER for key in row], [harmless]]


def remove(context: ChatContext, kind: str, token: str) -> None:
    context.job.replies += clearing(service.remove_as_owner(context, Item(kind, token)))
    context.say(context.texts("removed"), [waiting_row(context)])


def ban(context: ChatContext, kind: str, token: str, user_id: int) -> None:
    context.job.replies += clearing(service.remove_as_owner(context, Item(kind, token)))
    context.job.replies += clearing(service.ban_as_owner(context, user_id))
    lift = UNBAN(context.texts("button-unban"), user_id)
    context.say(context.texts("banned", id=str(user_id)), [[lift], waiting_row(context)])


def unban(context: ChatContext, user_id: int) -> None:
    service.unban_as_owner(context, user_id)
    context.show(context.texts("unbanned", id=str(user_id)))


def clearing(leftovers: Leftovers) -> list[Reply]:
    """An inline message cannot be deleted, so it is blanked, with a sign that needs no language."""
    replies = [removal(queue, message_key) for queue, message_key in leftovers.boards]
    for queue, message_id in dict.fromkeys(leftovers.messages):
        if queue.startswith(INLINE):
            replies.append(Reply(queue, message_body("🚫", []), Kind.FINAL))
        elif message_id:
            replies.append(Reply(queue, {}, Kind.RETIRE, message_id))
    return replies
