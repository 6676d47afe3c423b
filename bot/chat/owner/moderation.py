"""The Report button, and what the owners can do about a report."""

from bot.chat.bodies import message_body
from bot.chat.keyboards import Button, Keyboard, button, command
from bot.chat.talk import Talk
from bot.game.word import Entry
from bot.play import moderation, reports
from bot.play.moderation import Item, Leftovers
from bot.play.reports import Case
from bot.storage import showings
from bot.storage.games import Game
from bot.storage.outbox import INLINE, Kind, Reply, removal
from bot.view.markup import bold, code, html, name, spaced
from bot.view.texts import ChatTexts, Texts

_WORDS_SHOWN = 10


def report_row(talk: Talk, game: Game, texts: Texts) -> list[Button]:
    item = moderation.item_of(talk.seat, game)
    if item and moderation.may_report(talk.seat, item):
        return [button(texts("button-report"), "report", game.id)]
    return []


def homework_row(talk: Talk, token: str) -> list[Button]:
    if moderation.may_report(talk.seat, moderation.homework_item(talk.seat, token)):
        return [button(talk.texts("button-report"), "report-homework", token)]
    return []


def note_shown(talk: Talk, item: Item | None) -> None:
    """The last reply shows the item, and so must go if that is removed."""
    if item and talk.seat.place.is_group and talk.turn.replies:
        talk.turn.replies[-1].body[showings.KEY] = item.key


def report(talk: Talk, game_id: str) -> None:
    item, game = moderation.reported_game(talk.seat, int(game_id))
    _report(talk, item, game.session.entry)


def report_homework(talk: Talk, token: str) -> None:
    _report(talk, moderation.homework_item(talk.seat, token), Entry(""))


def _report(talk: Talk, item: Item, entry: Entry) -> None:
    talk.toast = talk.texts("report-sent")
    if not (case := reports.add(talk.seat, item, entry, talk.tapped_id)):
        return
    for owner_id in talk.seat.services.owner_ids:
        texts = ChatTexts(reports.language_of(talk.seat, owner_id))
        talk.tell(owner_id, _for_owners(texts, case), _remedies(texts, case))


def digest(talk: Talk, subject: str) -> None:
    if count := reports.count_waiting(talk.seat):
        talk.say(talk.texts("reports-waiting", count=count), [waiting_row(talk)])


def waiting_row(talk: Talk) -> list[Button]:
    if count := reports.count_waiting(talk.seat):
        return [button(talk.texts("button-reports", count=count), "reports", 0)]
    return []


def show_waiting(talk: Talk, after: str) -> None:
    texts = talk.texts
    case = reports.next_waiting(talk.seat, int(after))
    if not case:
        return talk.show(texts("reports-none"), [[command(texts, "help")]])
    keyboard = _remedies(texts, case)
    if (others := reports.count_waiting(talk.seat) - 1) > 0:
        keyboard[-1].append(
            button(texts("button-next-report", count=others), "reports", case.reports[0].id)
        )
    return talk.show(_for_owners(texts, case), keyboard)


def dismiss(talk: Talk, number: str) -> None:
    reports.dismiss_as_owner(talk.seat, int(number))
    talk.toast = talk.texts("report-dismissed")
    show_waiting(talk, "0")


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
    row = [button(texts("button-remove"), "remove", item.kind, item.token)]
    if item.author_id:
        row.append(button(texts("button-ban"), "ban", item.kind, item.token, item.author_id))
    harmless = button(texts("button-dismiss"), "dismiss", case.number)
    return [[key | {"style": "danger"} for key in row], [harmless]]


def remove(talk: Talk, kind: str, token: str) -> None:
    talk.turn.replies += clearing(moderation.remove_as_owner(talk.seat, Item(kind, token)))
    talk.say(talk.texts("removed"), [waiting_row(talk)])


def ban(talk: Talk, kind: str, token: str, user_id: str) -> None:
    talk.turn.replies += clearing(moderation.remove_as_owner(talk.seat, Item(kind, token)))
    talk.turn.replies += clearing(moderation.ban_as_owner(talk.seat, int(user_id)))
    lift = button(talk.texts("button-unban"), "unban", user_id)
    talk.say(talk.texts("banned", id=user_id), [[lift], waiting_row(talk)])


def unban(talk: Talk, user_id: str) -> None:
    moderation.unban_as_owner(talk.seat, int(user_id))
    talk.show(talk.texts("unbanned", id=user_id))


def clearing(leftovers: Leftovers) -> list[Reply]:
    """An inline message cannot be deleted, so it is blanked, with a sign that needs no language."""
    replies = [removal(queue, message_key) for queue, message_key in leftovers.boards]
    for queue, message_id in dict.fromkeys(leftovers.messages):
        if queue.startswith(INLINE):
            replies.append(Reply(queue, message_body("🚫", []), Kind.FINAL))
        elif message_id:
            replies.append(Reply(queue, {}, Kind.RETIRE, message_id))
    return replies
