"""`/lists`, and the page of one list."""

from collections.abc import Sequence

from bot.core import access, own_lists
from bot.core.chat import keyboards, settings
from bot.core.chat.button import DANGER, Button, Key, Keyboard, pager, rows, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import command
from bot.core.context import NotAllowed
from bot.core.queries.lists import OwnList
from bot.features.lists import buttons, edits, import_handlers, service, slow_calls, view
from bot.game.word import Entry
from bot.view import pictures
from bot.view.markup import address, bold, html, inert, name
from bot.view.texts import Texts

MAX_MISSED_SHOWN = 10
MAX_LISTS_SHOWN = 10
"""On one page."""
_WORDS_A_PAGE = 20
Pages = Button[str, int]
"""The button that turns the pages of a list's words also says what tapping a word does."""
_READ = buttons.SHOW_PAGE
_ON_A_WORD = {
    buttons.TRIM_PAGE.action: ("✕", buttons.REMOVE_WORD),
    buttons.FIX_PAGE.action: ("✎", buttons.FIX_CLUE),
}
_OWNERS_ACTIONS = (
    buttons.SHOW,
    buttons.EXTEND,
    buttons.RENAME,
    buttons.REPLACE,
    buttons.COPY,
    buttons.DOWNLOAD,
)


def add(context: ChatContext, text: str = "", into: str = "") -> None:
    """Pasted words, for a new list or for the one that `into` names."""
    if text:
        return import_handlers.paste(context, text, into=into)
    return import_handlers.ask(context, into=into)


def extend(context: ChatContext, key: str) -> None:
    add(context, into=key)


def ask_to_replace(context: ChatContext, key: str) -> None:
    import_handlers.ask(context, "replace", key)


def overview(context: ChatContext) -> None:
    """A group has no lists of its own, so there it is the choice of a list."""
    if context.place.is_private:
        return context.say(*_overview(context, 0))
    return settings.pick_list(context)


def back(context: ChatContext, number: int = 0) -> None:
    context.show(*_overview(context, number))


def _overview(context: ChatContext, number: int) -> tuple[str, Keyboard]:
    texts = context.texts
    found = own_lists.at_hand(context)
    first, turn = pager(len(found), MAX_LISTS_SHOWN, number, buttons.OVERVIEW_PAGE)
    shown = found[first : first + MAX_LISTS_SHOWN]
    keys = [buttons.PAGE(f"{name(own.name)} · {own.size}", own.key) for own in shown]
    all_lists = settings.PAGE(texts("button-all-lists"), "lists", 0)
    if access.is_guest(context):
        return texts("lists-of-guest", count=len(found)), [*rows(keys, 1), turn, [all_lists]]
    others = [command(texts, "addwords"), all_lists]
    return texts("lists", count=len(found)), [*rows(keys, 1), turn, others]


def page(context: ChatContext, key: str, *, notes: Sequence[str] = ()) -> None:
    texts = context.texts
    own = own_lists.find(context, key)
    lines = [
        *notes,
        bold(inert(own.name)),
        texts("list-size", count=own.size),
        address(context.me.link(f"list_{key}")),
    ]
    manage = [[buttons.LEAVE(texts("button-leave"), key)]]
    last_row = [buttons.OVERVIEW(texts("button-back"))]
    if own.owner_id == context.player.id:
        lines += ["", *_most_missed(context, key)]
        actions = [each(texts(f"button-{each.action}"), key) for each in _OWNERS_ACTIONS]
        manage = [*rows([*actions, *_undo_keys(context, own)]), [_next_picture(texts, own)]]
        manage.append([_clue_switch(context, key)])
        last_row.append(buttons.ASK_TO_DELETE(texts("button-delete"), key))
    context.show(html(*lines), [*buttons.ways_to_play(context, own), *manage, last_row])


def show_words(context: ChatContext, key: str, number: int = 0, *, mode: Pages = _READ) -> None:
    own = own_lists.mine(context, key)
    first = _first_of_page(own.size, number)
    _show_page(context, own, first, service.words(context, key, first, _WORDS_A_PAGE), mode)


def _first_of_page(size: int, number: int) -> int:
    """A page that no longer exists gives the last one."""
    return min(number, (size - 1) // _WORDS_A_PAGE) * _WORDS_A_PAGE


def _show_page(
    context: ChatContext, own: OwnList, first: int, entries: list[Entry], mode: Pages
) -> None:
    texts = context.texts
    number = first // _WORDS_A_PAGE
    _, turn = pager(own.size, _WORDS_A_PAGE, number, lambda label, to: mode(label, own.key, to))
    keys = []
    others = [buttons.FIX_PAGE, buttons.TRIM_PAGE]
    lines = [bold(inert(own.name)), "", *view.table(texts, entries)]
    if mode is buttons.FIX_PAGE:
        context.await_answer(f"clues:{own.key}")
    if mode is not _READ:
        lines += ["", texts(f"list-how-{mode.action}")]
        sign, act = _ON_A_WORD[mode.action]
        others = [_READ]
        keys = [
            act(f"{sign} {entry.spelling}", own.key, service.code_of(entry), place)
            for place, entry in enumerate(entries, first)
        ]
    switches = [each(texts(f"button-words-{each.action}"), own.key, number) for each in others]
    last_row = [buttons.PAGE(texts("button-back"), own.key), *_undo_keys(context, own)]
    context.show(html(*lines), [*rows(keys), turn, *rows_that_fit(switches), last_row])


def remove_word(context: ChatContext, key: str, code: str, place: int) -> None:
    # The words are taken before the removal, since a slow call sees only what is committed.
    before = context.dictionary(own_lists.mine(context, key).key).entries
    removed = edits.remove_word(context, key, code, place)
    context.toast = context.texts("list-word-removed", word=removed.spelling)
    own = own_lists.mine(context, key)
    first = _first_of_page(own.size, place // _WORDS_A_PAGE)
    shown = service.words_without(before, removed, place, first, _WORDS_A_PAGE)
    _show_page(context, own, first, shown, buttons.TRIM_PAGE)


def ask_for_clue(context: ChatContext, key: str, code: str, place: int) -> None:
    texts = context.texts
    entry = service.find_word(context, key, code, place)
    context.await_answer(f"clue:{key}:{code}:{place}")
    lines = [texts("list-ask-clue", word=entry.spelling)]
    keys = keyboards.cancel(texts)
    if entry.clue:
        lines.append(texts("clue", clue=entry.clue))
        keys.insert(0, [buttons.DROP_CLUE(texts("button-drop-clue"), key, code, place)])
    context.say(html(*lines), keys)


def take_word_and_clue(context: ChatContext, key: str, text: str) -> None:
    """What is typed in place of tapping a word."""
    if "\n" in text.strip():
        raise NotAllowed("error-which-word")
    word, clue = edits.parted(text)
    code, place = edits.find_typed(context, key, word)
    if not clue:
        return ask_for_clue(context, key, code, place)
    return set_clue(context, key, code, place, text)


def take_clue(context: ChatContext, asked: str, clue: str) -> None:
    key, code, place = asked.split(":")
    set_clue(context, key, code, int(place), clue)


def set_clue(context: ChatContext, key: str, code: str, place: int, clue: str = "") -> None:
    texts = context.texts
    entry = edits.correct_clue(context, key, code, place, clue)
    context.await_answer("")
    words = buttons.SHOW_PAGE(texts("button-show"), key, place // _WORDS_A_PAGE)
    context.show(
        html(texts("list-clue-corrected"), "", *view.table(texts, [entry])),
        [[words, *_undo_keys(context, own_lists.mine(context, key))]],
    )


def _undo_keys(context: ChatContext, own: OwnList) -> list[Key]:
    if token := edits.undoable(context, own):
        return [buttons.UNDO(context.texts("button-undo"), token)]
    return []


def undo(context: ChatContext, token: str) -> None:
    page(context, edits.undo(context, token).key, notes=[context.texts("list-undone"), ""])


def rename(context: ChatContext, key: str, new_name: str = "") -> None:
    own = own_lists.mine(context, key)
    if new_name:
        service.rename(context, key, new_name)
        return page(context, key)
    context.await_answer(f"rename:{key}")
    return context.say(
        context.texts("list-ask-name", name=own.name), keyboards.cancel(context.texts)
    )


def copy(context: ChatContext, key: str) -> None:
    context.toast = context.texts("list-copying")
    if new := service.copy(context, key):
        page(context, new.key)
        context.toast = context.texts("list-copied")


def copy_on(context: ChatContext, key: str) -> None:
    try:
        new = service.copy_on(context, key)
    except NotAllowed as refusal:
        service.drop_partial_copy(context)
        context.refuse(context.texts.refusal(refusal), [[command(context.texts, "lists")]])
        return
    if new:
        page(context, new.key, notes=[context.texts("list-copied"), ""])


def download(context: ChatContext, key: str) -> None:
    own = own_lists.mine(context, key)
    data = context.result_of(slow_calls.export_list, key, own.name, own.alphabet)
    back_to_list = [[buttons.PAGE(context.texts("button-list-page"), key)]]
    context.send_file(f"{own.name}.xlsx", data, context.texts("list-file"), back_to_list)


def _next_picture(texts: Texts, own: OwnList) -> Key:
    """Shows the list's picture, and each tap goes on to the next."""
    choices = ["own", *pictures.NAMES[1:], pictures.GALLOWS]
    current = own.picture or "own"
    following = choices[(choices.index(current) + 1) % len(choices)]
    label = texts("list-picture", picture=texts(f"option-picture-{current}"))
    return buttons.PICTURE(label, own.key, following)


def set_picture(context: ChatContext, key: str, picture: str) -> None:
    if picture == "own":
        picture = ""
    service.set_picture(context, key, picture)
    page(context, key)


def _clue_switch(context: ChatContext, key: str) -> Key:
    if own_lists.shows_clue(context, key):
        return buttons.SHOW_CLUE(context.texts("list-clue-shown"), key, False)
    return buttons.SHOW_CLUE(context.texts("list-clue-hidden"), key, True)


def set_shows_clue(context: ChatContext, key: str, is_on: bool) -> None:
    service.set_shows_clue(context, key, is_on)
    page(context, key)


def _most_missed(context: ChatContext, key: str) -> list[str]:
    troubles = service.most_missed(context, key, MAX_MISSED_SHOWN)
    lines = [context.texts("list-trouble", **each._asdict()) for each in troubles]
    return [context.texts("list-troubles", count=len(lines)), *lines]


def ask_to_delete(context: ChatContext, key: str) -> None:
    texts = context.texts
    own = own_lists.mine(context, key)
    yes = buttons.DELETE(texts("button-delete-sure"), key) | DANGER
    context.show(
        texts("list-delete-sure", name=own.name),
        [[buttons.PAGE(texts("button-cancel"), key), yes]],
    )


def delete(context: ChatContext, key: str) -> None:
    service.delete(context, key)
    context.toast = context.texts("list-deleted")
    back(context)


def leave(context: ChatContext, key: str) -> None:
    service.leave(context, key)
    back(context)
