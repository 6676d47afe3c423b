"""The Report button, and what the owners can do about a report."""

from bot.chat.bodies import message_body
from bot.chat.keyboards import Button, button
from bot.chat.talk import Talk
from bot.game.word import Entry
from bot.play import moderation
from bot.play.moderation import Item, Leftovers
from bot.storage import showings
from bot.storage.games import Game
from bot.storage.outbox import INLINE, Kind, Reply, removal
from bot.view.markup import bold, code, html, name, spaced
from bot.view.texts import Texts


def report_row(talk: Talk, game: Game, texts: Texts) -> list[Button]:
    # Finding the item reads the game's set or list, and every board comes through here.
    if not talk.seat.house.owner_ids:
        return []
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
    if not moderation.report(talk.seat, item, talk.tapped_id):
        return
    for owner_id in talk.seat.house.owner_ids:
        texts = Texts(moderation.language_of(talk.seat, owner_id))
        talk.tell(owner_id, _for_owners(texts, item, entry), [_remedies(texts, item)])


def _for_owners(texts: Texts, item: Item, entry: Entry) -> str:
    lines: list[str] = [bold(texts("report-title", kind=item.kind, name=name(item.name, 40)))]
    if entry.text:
        lines.append(texts("report-word", word=entry.spelling))
    if entry.category:
        lines.append(texts("category", category=entry.category))
    if entry.clue:
        lines.append(texts("clue", clue=entry.clue))
    if not item.author_id:
        return html(*lines, "", texts("report-no-author"))
    author = spaced(texts("report-author"), code(str(item.author_id)))
    return html(*lines, author, "", texts("report-help", kind=item.kind))


def _remedies(texts: Texts, item: Item) -> list[Button]:
    row = [button(texts("button-remove"), "remove", item.kind, item.token)]
    if item.author_id:
        row.append(button(texts("button-ban"), "ban", item.kind, item.token, item.author_id))
    return [key | {"style": "danger"} for key in row]


def remove(talk: Talk, kind: str, token: str) -> None:
    talk.turn.replies += clearing(moderation.remove_as_owner(talk.seat, Item(kind, token)))
    talk.say(talk.texts("removed"))


def ban(talk: Talk, kind: str, token: str, user_id: str) -> None:
    talk.turn.replies += clearing(moderation.remove_as_owner(talk.seat, Item(kind, token)))
    talk.turn.replies += clearing(moderation.ban_as_owner(talk.seat, int(user_id)))
    lift = button(talk.texts("button-unban"), "unban", user_id)
    talk.say(talk.texts("banned", id=user_id), [[lift]])


def unban(talk: Talk, user_id: str) -> None:
    moderation.unban_as_owner(talk.seat, int(user_id))
    talk.show(talk.texts("unbanned", id=user_id))


def clearing(leftovers: Leftovers) -> list[Reply]:
    """An inline message cannot be deleted, so it is blanked, with a sign that needs no language."""
    replies = [removal(lane, slot) for lane, slot in leftovers.boards]
    for lane, message_id in dict.fromkeys(leftovers.messages):
        if lane.startswith(INLINE):
            replies.append(Reply(lane, message_body("🚫", []), Kind.FINAL))
        elif message_id:
            replies.append(Reply(lane, {}, Kind.RETIRE, message_id))
    return replies
