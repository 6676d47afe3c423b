"""`/lists`, and the page of one list."""

from collections.abc import Sequence

from bot.chat.keyboards import Button, Keyboard, button, cancel, command, pager, rows
from bot.chat.lists import imports, list_buttons
from bot.chat.talk import Talk
from bot.game.word import Entry
from bot.play import own_lists
from bot.play.seat import NotAllowed
from bot.storage.lists import OwnList
from bot.view import pictures, word_lists
from bot.view.markup import address, bold, html, inert, name
from bot.view.texts import Texts

MAX_PROBLEMS_SHOWN = imports.MAX_PROBLEMS_SHOWN
MAX_MISSED_SHOWN = 10
MAX_LISTS_SHOWN = 10
"""On one page."""
_WORDS_A_PAGE = 20
_OWNERS_ACTIONS = ("show", "extend", "rename", "replace", "copy", "download")


def add(talk: Talk, text: str = "", into: str = "") -> None:
    """Pasted words, for a new list or for the one that `into` names."""
    if text:
        return imports.paste(talk, text, into=into)
    return imports.ask(talk, into=into)


def extend(talk: Talk, key: str) -> None:
    add(talk, into=key)


def upload(talk: Talk) -> None:
    imports.upload(talk)


def ask_to_replace(talk: Talk, key: str) -> None:
    imports.ask(talk, "replace", key)


def overview(talk: Talk) -> None:
    talk.say(*_overview(talk, 0))


def back(talk: Talk, number: str = "0") -> None:
    talk.show(*_overview(talk, int(number)))


def _overview(talk: Talk, number: int) -> tuple[str, Keyboard]:
    texts = talk.texts
    found = own_lists.at_hand(talk.seat)
    first, turn = pager(len(found), MAX_LISTS_SHOWN, number, "lists")
    shown = found[first : first + MAX_LISTS_SHOWN]
    buttons = [button(f"{name(own.name)} · {own.size}", "list", own.key) for own in shown]
    others = [command(texts, "addwords"), button(texts("button-all-lists"), "page", "lists", 0)]
    return texts("lists", count=len(found)), [*rows(buttons, 1), turn, others]


def page(talk: Talk, key: str, *, notes: Sequence[str] = ()) -> None:
    texts = talk.texts
    own = own_lists.find(talk.seat, key)
    lines = [
        *notes,
        bold(inert(own.name)),
        texts("list-size", count=own.size),
        address(talk.me.link(f"list_{key}")),
    ]
    manage = [[button(texts("button-leave"), "leave", key)]]
    last_row = [button(texts("button-back"), "lists")]
    if own.owner_id == talk.seat.player.id:
        lines += ["", *_most_missed(talk, key)]
        actions = [button(texts(f"button-{each}"), each, key) for each in _OWNERS_ACTIONS]
        manage = [*rows(actions), [_next_picture(texts, own)]]
        last_row.append(button(texts("button-delete"), "delete", key))
    talk.show(html(*lines), [*list_buttons.ways_to_play(talk, own), *manage, last_row])


def show_words(talk: Talk, key: str, number: str = "0", *, to_remove: bool = False) -> None:
    own = own_lists.mine(talk.seat, key)
    first = _first_of_page(own.size, int(number))
    _show_page(talk, own, first, own_lists.words(talk.seat, key, first, _WORDS_A_PAGE), to_remove)


def _first_of_page(size: int, number: int) -> int:
    first, _ = pager(size, _WORDS_A_PAGE, number, "show")
    return first


def _show_page(talk: Talk, own: OwnList, first: int, entries: list[Entry], to_remove: bool) -> None:
    texts = talk.texts
    key = own.key
    keys = []
    here = "show"
    there = "trim"
    if to_remove:
        here, there = there, here
    _, turn = pager(own.size, _WORDS_A_PAGE, first // _WORDS_A_PAGE, here, key)
    if to_remove:
        keys = [
            button(f"✕ {entry.spelling}", "unword", key, own_lists.code_of(entry), place)
            for place, entry in enumerate(entries, first)
        ]
    switch = button(texts(f"button-words-{there}"), there, key, first // _WORDS_A_PAGE)
    last_row = [button(texts("button-back"), "list", key), switch]
    text = html(
        bold(inert(own.name)), "", *word_lists.table(texts, entries), "", texts("list-how-to-fix")
    )
    talk.show(text, [*rows(keys), turn, last_row])


def remove_word(talk: Talk, key: str, code: str, place: str) -> None:
    # The words are taken before the removal, since a slow call sees only what is committed.
    before = talk.seat.dictionary(own_lists.mine(talk.seat, key).key).entries
    removed = own_lists.remove_word(talk.seat, key, code, int(place))
    talk.toast = talk.texts("list-word-removed", word=removed.spelling)
    own = own_lists.mine(talk.seat, key)
    first = _first_of_page(own.size, int(place) // _WORDS_A_PAGE)
    shown = own_lists.words_without(before, removed, int(place), first, _WORDS_A_PAGE)
    _show_page(talk, own, first, shown, to_remove=True)


def rename(talk: Talk, key: str, new_name: str = "") -> None:
    own = own_lists.mine(talk.seat, key)
    if new_name:
        own_lists.rename(talk.seat, key, new_name)
        return page(talk, key)
    talk.seat.remember(awaiting=f"rename:{key}")
    return talk.say(talk.texts("list-ask-name", name=own.name), cancel(talk.texts))


def copy(talk: Talk, key: str) -> None:
    talk.toast = talk.texts("list-copying")
    if new := own_lists.copy(talk.seat, key):
        page(talk, new.key)
        talk.toast = talk.texts("list-copied")


def copy_on(talk: Talk, key: str) -> None:
    try:
        new = own_lists.copy_on(talk.seat, key)
    except NotAllowed as refusal:
        own_lists.drop_partial_copy(talk.seat)
        talk.refuse(talk.texts.refusal(refusal), [[command(talk.texts, "lists")]])
        return
    if new:
        page(talk, new.key, notes=[talk.texts("list-copied"), ""])


def download(talk: Talk, key: str) -> None:
    own = own_lists.mine(talk.seat, key)
    data = talk.turn.ask("export_list", key, own.name, own.alphabet)
    back_to_list = [[button(talk.texts("button-list-page"), "list", key)]]
    talk.send_file(f"{own.name}.xlsx", data, talk.texts("list-file"), back_to_list)


def _next_picture(texts: Texts, own: OwnList) -> Button:
    """Shows the list's picture, and each tap goes on to the next."""
    choices = ["own", *pictures.NAMES[1:], pictures.GALLOWS]
    current = own.picture or "own"
    following = choices[(choices.index(current) + 1) % len(choices)]
    label = texts("list-picture", picture=texts(f"option-picture-{current}"))
    return button(label, "picture", own.key, following)


def set_picture(talk: Talk, key: str, picture: str) -> None:
    if picture == "own":
        picture = ""
    own_lists.set_picture(talk.seat, key, picture)
    page(talk, key)


def _most_missed(talk: Talk, key: str) -> list[str]:
    troubles = own_lists.most_missed(talk.seat, key, MAX_MISSED_SHOWN)
    lines = [talk.texts("list-trouble", **each._asdict()) for each in troubles]
    return [talk.texts("list-troubles", count=len(lines)), *lines]


def ask_to_delete(talk: Talk, key: str) -> None:
    texts = talk.texts
    own = own_lists.mine(talk.seat, key)
    yes = button(texts("button-delete-sure"), "erase", key) | {"style": "danger"}
    talk.show(
        texts("list-delete-sure", name=own.name),
        [[button(texts("button-cancel"), "list", key), yes]],
    )


def delete(talk: Talk, key: str) -> None:
    own_lists.delete(talk.seat, key)
    talk.toast = talk.texts("list-deleted")
    back(talk)


def leave(talk: Talk, key: str) -> None:
    own_lists.leave(talk.seat, key)
    back(talk)
