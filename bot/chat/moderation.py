"""The Report button, and what the owners can do about a report."""

from bot.chat.keyboards import Button, button
from bot.chat.talk import Talk, message_body
from bot.play import access, moderation
from bot.play.moderation import Item, Leftovers
from bot.play.seat import NotAllowed
from bot.storage import access as stored_access
from bot.storage import chats, games
from bot.storage.games import Game
from bot.storage.outbox import INLINE, Kind, Reply, removal
from bot.view.markup import bold, code, html, name, spaced
from bot.view.texts import Texts


def report_row(talk: Talk, game: Game, texts: Texts) -> list[Button]:
    if moderation.may_report(talk.seat, game):
        return [button(texts("button-report"), "report", game.id)]
    return []


def report(talk: Talk, game_id: str) -> None:
    seat = talk.seat
    game = games.by_id(seat.db, seat.place, int(game_id))
    if not (game and seat.house.owner_ids) or game.list_key in seat.house.library.shelf.lists:
        raise NotAllowed("error-outdated")
    talk.toast = talk.texts("report-sent")
    if item := moderation.report(seat, game, talk.tapped_id):
        for owner_id in seat.house.owner_ids:
            # An owner who has chosen no language most likely shares the reporter's.
            texts = Texts(chats.load(seat.db, owner_id).language or talk.texts.language)
            talk.tell(owner_id, _for_owners(texts, item, game), [_remedies(texts, item)])


def _for_owners(texts: Texts, item: Item, game: Game) -> str:
    entry = game.session.entry
    lines: list[str] = [bold(texts("report-title", kind=item.kind, name=name(item.name, 40)))]
    lines.append(texts("report-word", word=entry.spelling))
    if entry.category:
        lines.append(texts("category", category=entry.category))
    if entry.clue:
        lines.append(texts("clue", clue=entry.clue))
    if item.author_id:
        lines.append(spaced(texts("report-author"), code(str(item.author_id))))
    return html(*lines, "", texts("report-help", kind=item.kind))


def _remedies(texts: Texts, item: Item) -> list[Button]:
    row = [button(texts("button-remove"), "remove", item.kind, item.token)]
    if item.author_id:
        row.append(button(texts("button-ban"), "ban", item.kind, item.token, item.author_id))
    return [key | {"style": "danger"} for key in row]


def remove(talk: Talk, kind: str, token: str) -> None:
    _take_down(talk, kind, token)
    talk.say(talk.texts("removed"))


def ban(talk: Talk, kind: str, token: str, user_id: str) -> None:
    if int(user_id) in talk.seat.house.owner_ids:
        raise NotAllowed("error-ban-owner")
    _take_down(talk, kind, token)
    talk.turn.replies += clearing(moderation.ban(talk.seat.db, int(user_id)))
    talk.say(
        talk.texts("banned", id=user_id), [[button(talk.texts("button-unban"), "unban", user_id)]]
    )


def unban(talk: Talk, user_id: str) -> None:
    _check_owner(talk)
    stored_access.unban(talk.seat.db, int(user_id))
    talk.show(talk.texts("unbanned", id=user_id))


def _take_down(talk: Talk, kind: str, token: str) -> None:
    _check_owner(talk)
    if kind == "game" and not token.isdigit():
        raise NotAllowed("error-outdated")
    talk.turn.replies += clearing(moderation.remove(talk.seat.db, Item(kind, token)))


def _check_owner(talk: Talk) -> None:
    if not access.is_owner(talk.seat):
        raise NotAllowed("error-outdated")


def clearing(leftovers: Leftovers) -> list[Reply]:
    """An inline message cannot be deleted, so it is blanked, with a sign that needs no language."""
    replies = [removal(lane, slot) for lane, slot in leftovers.boards]
    for lane, message_id in leftovers.messages:
        if lane.startswith(INLINE):
            replies.append(Reply(lane, message_body("🚫", []), Kind.FINAL))
        elif message_id:
            replies.append(Reply(lane, {}, Kind.RETIRE, message_id))
    return replies
