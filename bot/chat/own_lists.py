"""`/addwords`, uploads and `/lists`."""

from pathlib import PurePosixPath
from textwrap import shorten

from bot.chat.keyboards import Button, Keyboard, button, cancel, command, link, rows, share
from bot.chat.talk import Talk
from bot.play import own_lists
from bot.storage.lists import OwnList
from bot.view import pictures
from bot.view.markup import bold, html, name
from bot.view.texts import Texts
from bot.words.reader import Problem, Reading, check_upload, read_text

MOST_PROBLEMS_SHOWN = 15
MOST_MISSED_SHOWN = 10
MOST_LISTS_SHOWN = 60


def add(talk: Talk, text: str = "", into: str = "") -> None:
    """Pasted words, for a new list or for the one that `into` names."""
    _check_room(talk, into)
    if text:
        return _keep(talk, read_text(text, most=own_lists.MOST_WORDS), "", into)
    talk.seat.remember(awaiting=f"words:{into}")
    return talk.say(talk.texts("list-ask"), cancel(talk.texts))


def extend(talk: Talk, key: str) -> None:
    add(talk, into=key)


def upload(talk: Talk) -> None:
    assert talk.incoming.message and talk.incoming.message.document
    document, into = talk.incoming.message.document, talk.awaited.partition(":")[2]
    file_name = document.file_name or ""
    check_upload(file_name, document.file_size or 0)
    _check_room(talk, into)
    reading = talk.turn.ask("read_upload", document.file_id, file_name)
    _keep(talk, reading, PurePosixPath(file_name).stem, into)


def _check_room(talk: Talk, into: str) -> None:
    if into:
        own_lists.mine(talk.seat, into)
        return
    own_lists.check_room(talk.seat)


def _keep(talk: Talk, reading: Reading, file_name: str, into: str) -> None:
    texts, skipped = talk.texts, _skipped(talk.texts, reading.problems)
    if not reading.entries:
        # The question stays open, so that the mended words can simply be sent.
        talk.seat.remember(awaiting=f"words:{into}")
        return talk.refuse(html(texts.error("reading-empty"), *skipped), cancel(texts))
    if not into:
        into = own_lists.create(talk.seat, reading.title or file_name or texts("list-unnamed")).key
    own = own_lists.mine(talk.seat, into)
    added = own_lists.add_words(talk.seat, own, reading.entries)
    took = texts("list-took", count=added, name=own.name, known=len(reading.entries) - added)
    return talk.say(html(took, *skipped), [*_ways_to_play(talk, own), [command(texts, "lists")]])


def _skipped(texts: Texts, problems: tuple[Problem, ...]) -> list[str]:
    if not problems:
        return []
    lines = [texts.bad_line(each.line, each.text, each) for each in problems[:MOST_PROBLEMS_SHOWN]]
    if rest := problems[MOST_PROBLEMS_SHOWN:]:
        numbers = shorten(", ".join(str(each.line) for each in rest), 300, placeholder=" …")
        lines.append(texts("list-more-skipped", lines=numbers))
    return ["", texts("list-skipped", count=len(problems)), *lines]


def overview(talk: Talk) -> None:
    talk.say(*_overview(talk))


def back(talk: Talk) -> None:
    talk.show(*_overview(talk))


def _overview(talk: Talk) -> tuple[str, Keyboard]:
    texts, found = talk.texts, own_lists.at_hand(talk.seat)[:MOST_LISTS_SHOWN]
    buttons = [button(f"{name(own.name)} · {own.size}", "list", own.key) for own in found]
    others = [command(texts, "addwords"), button(texts("button-all-lists"), "page", "lists", 0)]
    return texts("lists", count=len(found)), [*rows(buttons, 1), others]


def page(talk: Talk, key: str) -> None:
    texts, own = talk.texts, own_lists.find(talk.seat, key)
    lines = [bold(own.name), texts("list-size", count=own.size), talk.me.link(f"list_{key}")]
    manage = [[button(texts("button-leave"), "leave", key)]]
    if own.owner_id == talk.seat.player.id:
        lines += ["", *_most_missed(talk, key)]
        actions = [button(texts(f"button-{each}"), each, key) for each in ("extend", "delete")]
        manage = [actions, [_next_picture(texts, own)]]
    way_back = [button(texts("button-back"), "lists")]
    talk.show(html(*lines), [*_ways_to_play(talk, own), *manage, way_back])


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
    troubles = own_lists.most_missed(talk.seat, key, MOST_MISSED_SHOWN)
    lines = [talk.texts("list-trouble", **each._asdict()) for each in troubles]
    return [talk.texts("list-troubles", count=len(lines)), *lines]


def _ways_to_play(talk: Talk, own: OwnList) -> Keyboard:
    texts, payload = talk.texts, f"list_{own.key}"
    invite = share(texts, talk.me.link(payload), texts("list-invite", name=own.name))
    return [
        [button(texts("button-play-list"), "start", payload) | {"style": "primary"}],
        [invite, link(texts("button-group"), talk.me.link(payload, "startgroup"))],
    ]


def ask_to_delete(talk: Talk, key: str) -> None:
    texts, own = talk.texts, own_lists.mine(talk.seat, key)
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
