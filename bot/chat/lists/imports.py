"""Pasted and uploaded words: the preview of how they were read, and the buttons that mend it."""

from pathlib import PurePosixPath
from textwrap import shorten

from bot.chat.keyboards import Button, Keyboard, button, cancel, rows
from bot.chat.lists import list_buttons
from bot.chat.talk import Talk
from bot.game.alphabet import BY_CODE
from bot.game.word import Word
from bot.play import imports
from bot.play.imports import ADD, OFFER, REPLACE, Imported
from bot.storage.drafts import Draft
from bot.view import word_lists
from bot.view.markup import html
from bot.view.texts import Texts
from bot.words.reader import ROLES, Layout, Problem, Reading, check_upload, looks_like_list

MAX_PROBLEMS_SHOWN = 10
_ROWS_SHOWN = 5
_MAX_COLUMNS = 20
_MAX_DOUBTS = 3
_MAX_LINE_NUMBERS = 100
"""More than fit into the remark that lists them."""
_PURPOSES = {"words": ADD, "replace": REPLACE}


def ask(talk: Talk, question: str = "words", into: str = "") -> None:
    imports.new_draft(talk.seat, REPLACE, into)
    talk.seat.remember(awaiting=f"{question}:{into}")
    text = talk.texts("list-ask")
    if question == "replace":
        text = html(talk.texts("list-ask-replace"), text)
    talk.say(text, cancel(talk.texts))


def paste(talk: Talk, text: str, question: str = "words", into: str = "") -> None:
    _take(talk, _with_part(talk, imports.new_draft(talk.seat, _PURPOSES[question], into), text))


def paste_unasked(talk: Talk, text: str) -> bool:
    """Takes the rest of a long paste, or offers to save a list. False if the text is neither."""
    if len(text) < 2 or not talk.incoming.message:
        return False
    draft = imports.being_pasted(talk.seat, talk.incoming.message.date.timestamp())
    if not draft and not _is_a_list(talk, text):
        return False
    _take(talk, _with_part(talk, draft or imports.new_draft(talk.seat, OFFER), text))
    return True


def _is_a_list(talk: Talk, text: str) -> bool:
    """A phrase with commas may well be a guess, and then it is one."""
    game = talk.seat.running_game()
    if talk.awaited or not any(mark in text for mark in "\n,;\t|"):
        return False
    return not (game and game.session.could_read(text)) and looks_like_list(text)


def _with_part(talk: Talk, draft: Draft, text: str) -> Draft:
    message = talk.incoming.message
    assert message
    return imports.with_part(draft, text, message.text or "", message.date.timestamp())


def upload(talk: Talk) -> None:
    message = talk.incoming.message
    (question, _, into) = talk.awaited.partition(":")
    assert message and message.document
    file_name = message.document.file_name or ""
    check_upload(file_name, message.document.file_size or 0)
    if question not in _PURPOSES:
        question = "words"
        into = ""
    draft = imports.new_draft(talk.seat, _PURPOSES[question], into)
    file_id = message.document.file_id
    target = list(imports.target_of(draft))
    reading = talk.turn.ask("read_upload", file_id, file_name, draft.choices, target)
    caption = (message.caption or "").removeprefix("/addwords").strip()
    name = caption or reading.title or PurePosixPath(file_name).stem
    _show(talk, draft._replace(name=name), reading)


def photo(talk: Talk) -> None:
    check_upload("photo.jpg", 0)


def _read(talk: Talk, draft: Draft) -> Reading:
    if imports.is_small(talk.seat, draft):
        return imports.read(draft.pasted, draft.source, draft.choices)
    pasted, target = imports.for_slow_call(talk.seat, draft)
    reading: Reading = talk.turn.ask("read_draft", pasted, "", draft.choices, list(target))
    return reading


def _take(talk: Talk, draft: Draft) -> None:
    reading = _read(talk, draft)
    if draft.purpose != OFFER:
        return _show(talk, draft._replace(name=draft.name or reading.title), reading)
    imports.store(talk.seat, draft)
    save = button(talk.texts("button-save-list"), "keep", draft.token) | {"style": "primary"}
    return talk.refuse(
        talk.texts.error("error-looks-like-list", count=len(reading.entries)), [[save]]
    )


def keep(talk: Talk, token: str) -> None:
    draft = imports.find(talk.seat, token)
    if draft.purpose == OFFER:
        draft = draft._replace(purpose=ADD)
    _take(talk, draft)


def swap(talk: Talk, token: str) -> None:
    _take(talk, imports.swap(imports.find(talk.seat, token)))


def give_role(talk: Talk, token: str, column: str, role: str) -> None:
    draft = imports.find(talk.seat, token)
    _take(talk, imports.give_role(draft, int(column), role.removeprefix("none")))


def all_words(talk: Talk, token: str) -> None:
    _take(talk, imports.all_words(imports.find(talk.seat, token)))


def first_row(talk: Talk, token: str, choice: str) -> None:
    _take(talk, imports.choose(imports.find(talk.seat, token), first_row=choice))


def show_alphabets(talk: Talk, token: str) -> None:
    imports.find(talk.seat, token)
    keys = [button(each.title, "alphabet", token, code) for code, each in BY_CODE.items()]
    back = [button(talk.texts("button-back"), "keep", token)]
    talk.show(talk.texts("pick-alphabet"), [*rows(keys, 3), back])


def pick_alphabet(talk: Talk, token: str, code: str) -> None:
    _take(talk, imports.choose(imports.find(talk.seat, token), alphabet=code))


def _show(talk: Talk, draft: Draft, reading: Reading) -> None:
    texts = talk.texts
    done = imports.apply(talk.seat, draft, reading, unnamed=texts("list-unnamed"))
    remarks = [f"⚠️ {texts.why(doubt)}" for doubt in reading.doubts[:_MAX_DOUBTS]]
    remarks += _skipped(texts, reading.problems)
    mending = _mending_buttons(texts, done)
    if code := imports.likelier_alphabet(talk.seat, done):
        title = BY_CODE[code].title
        remarks.insert(0, f"⚠️ {texts('list-other-language', title=title)}")
        label = texts("button-read-as", title=title)
        mending.insert(0, [button(label, "alphabet", draft.token, code)])
    if not done.own:
        # The question stays open, so that the mended words can simply be sent.
        question = next(name for name, purpose in _PURPOSES.items() if purpose == draft.purpose)
        talk.seat.remember(awaiting=f"{question}:{draft.list_key}")
        return talk.show(html(texts.error("reading-empty"), *remarks), mending + cancel(texts))
    preview = word_lists.table(texts, reading.entries[:_ROWS_SHOWN], len(reading.entries))
    text = html(*_summary(texts, done), "", *preview, *remarks, "", texts("list-check"))
    page = [button(texts("button-list-page"), "list", done.own.key)]
    return talk.show(text, [*list_buttons.ways_to_play(talk, done.own), *mending, page])


def _summary(texts: Texts, done: Imported) -> list[str]:
    assert done.own
    if done.draft.purpose == REPLACE:
        return [texts("list-replaced", count=done.own.size, name=done.own.name)]
    known = len(done.reading.entries) - done.added - done.corrected
    lines = [texts("list-took", count=done.added, name=done.own.name, known=known)]
    if done.corrected:
        lines.append(texts("list-corrected", count=done.corrected))
    return lines


def _skipped(texts: Texts, problems: tuple[Problem, ...]) -> list[str]:
    if not problems:
        return []
    lines = [texts.bad_line(each.line, each.text, each) for each in problems[:MAX_PROBLEMS_SHOWN]]
    if rest := problems[MAX_PROBLEMS_SHOWN : MAX_PROBLEMS_SHOWN + _MAX_LINE_NUMBERS]:
        numbers = shorten(", ".join(str(each.line) for each in rest), 200, placeholder=" …")
        lines.append(texts("list-more-skipped", lines=numbers))
    return ["", texts("list-skipped", count=len(problems)), *lines]


def _mending_buttons(texts: Texts, done: Imported) -> Keyboard:
    token = done.draft.token
    layout = done.reading.layout
    choice = "drop"
    if layout.first_row_dropped:
        choice = "keep"
    first = button(texts(f"button-first-row-{choice}"), "first", token, choice)
    alphabet = button(texts("button-alphabet", name=_alphabet_title(done)), "alphabets", token)
    if len(layout.columns) < 2:
        return [[first], [alphabet]]
    both = [button(texts(f"button-{name}"), name, token) for name in ("swap", "allwords")]
    if "clue" not in layout.columns:
        del both[0]
    grid = [_column_row(texts, token, layout, n) for n in range(len(layout.columns))]
    return [both, *grid[:_MAX_COLUMNS], [first], [alphabet]]


def _alphabet_title(done: Imported) -> str:
    if done.own and done.own.alphabet:
        return BY_CODE[done.own.alphabet].title
    if done.reading.entries:
        return Word.of(done.reading.entries[0]).alphabet.title
    return "?"


def _column_row(texts: Texts, token: str, layout: Layout, column: int) -> list[Button]:
    """What the column starts with, then a button for each role. The first one leaves it out."""
    sample = "".join(layout.samples[column : column + 1])
    row = [button(word_lists.short(sample, 9) or str(column + 1), "role", token, column, "none")]
    for role in ROLES:
        key = button(texts(f"button-role-{role}"), "role", token, column, role)
        if layout.columns[column] == role:
            key = button(f"✓{key['text']}", "role", token, column, "none") | {"style": "success"}
        row.append(key)
    return row
