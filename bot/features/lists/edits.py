"""Changing one word of a list, and undoing the list's last change, whatever that was."""

from bot.core import own_lists
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import lists
from bot.core.queries.lists import OwnList
from bot.features.lists import drafts, imports, service
from bot.game.alphabet import tidy
from bot.game.word import MAX_CLUE, Entry
from bot.util.plain_text import one_line
from bot.words.cells.headword import forms_of
from bot.words.changes import rewrites
from bot.words.changes.rewrites import Rewrite
from bot.words.line import CLUE_MARK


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
    word, rest = parted(clue)
    if rest and _named(word) in map(_plain, entry.all_forms):
        clue = rest
    clue = one_line(clue)
    if len(clue) > MAX_CLUE:
        raise NotAllowed("reading-clue-too-long", most=MAX_CLUE)
    imports.move_on(context, own, own.size, own.alphabet)
    _keep_reversal(context, own, lists.set_clue(context.db, key, entry.text, clue), entry)
    return entry._replace(clue=clue)


def parted(text: str) -> tuple[str, str]:
    """The word and the clue of `fork - it has prongs`. Without a mark, all of it is the word."""
    word, *clue = CLUE_MARK.split(text, maxsplit=1)
    return word.strip(), "".join(clue).strip()


def find_typed(context: GameContext, key: str, word: str) -> tuple[str, int]:
    """The code and the place of the entry. Its own word comes before another's second form."""
    entries = service.words(context, key, 0, service.MAX_WORDS)
    named = _named(word)
    places = [at for at, entry in enumerate(entries) if named in map(_plain, entry.all_forms)]
    if not places:
        raise NotAllowed("error-which-word")
    place = min(places, key=lambda at: _plain(entries[at].spelling) != named)
    return service.code_of(entries[place]), place


def _named(word: str) -> str:
    return _plain(forms_of(word)[0])


def _plain(form: str) -> str:
    return tidy(form.lower())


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
