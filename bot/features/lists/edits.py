"""Changing one word of a list, and undoing the list's last change, whatever that was."""

from bot.core import own_lists
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import lists
from bot.core.queries.lists import OwnList
from bot.features.lists import drafts, imports, service
from bot.game.word import MAX_CLUE, Entry
from bot.util.plain_text import one_line
from bot.words.changes import rewrites
from bot.words.changes.rewrites import Rewrite


def remove_word(context: GameContext, key: str, code: str, near: int) -> Entry:
    entry = service.find_word(context, key, code, near)
    own = own_lists.mine(context, key)
    if own.size == 1:
        raise NotAllowed("error-last-word")
    imports.move_on(context, own, own.size - 1, own.alphabet)
    _keep_reversal(context, own, lists.remove_word(context.db, key, entry.text), entry)
    return entry


def correct_clue(context: GameContext, key: str, code: str, near: int, clue: str) -> Entry:
    entry = service.find_word(context, key, code, near)
    own = own_lists.mine(context, key)
    clue = one_line(clue)
    if len(clue) > MAX_CLUE:
        raise NotAllowed("reading-clue-too-long", most=MAX_CLUE)
    imports.move_on(context, own, own.size, own.alphabet)
    _keep_reversal(context, own, lists.set_clue(context.db, key, entry.text, clue), entry)
    return entry._replace(clue=clue)


def _keep_reversal(context: GameContext, before: OwnList, place: int | None, entry: Entry) -> None:
    """The list's earlier drafts are outdated now, and must not crowd out those of other lists."""
    if place is None:
        raise NotAllowed("error-word-gone")
    reversal = rewrites.dumped(Rewrite([(place, entry)], [], before.alphabet, before.size))
    drafts.remove_of_list(context.db, context.player.id, before.key)
    draft = imports.blank_draft(context, imports.EDIT)
    imports.store(
        context, draft._replace(list_key=before.key, version=before.version + 1, reversal=reversal)
    )


def undoable(context: GameContext, own: OwnList) -> str | None:
    """The token of the draft that can undo the list's last change."""
    return drafts.reversing(context.db, context.player.id, own.key, own.version)


def undo(context: GameContext, token: str) -> OwnList:
    draft = drafts.find(context.db, context.player.id, token)
    if not draft or not draft.can_be_undone:
        raise NotAllowed("error-cannot-undo")
    own = own_lists.mine(context, draft.list_key)
    if own.version != draft.version:
        raise NotAllowed("error-cannot-undo")
    drafts.remove_of_list(context.db, context.player.id, own.key)
    return imports.write(context, own, rewrites.loaded(draft.reversal))
