"""Pasted and uploaded words: the preview of how they were read, and the buttons that mend it."""

from pathlib import PurePosixPath
from textwrap import shorten

from bot.core.chat import keyboards
from bot.core.chat.button import PRIMARY, Key, Keyboard, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Question
from bot.features.lists import buttons, imports, slow_calls, view
from bot.features.lists.drafts import Draft
from bot.features.lists.imports import ADD, OFFER, REPLACE, Imported
from bot.game.alphabet import BY_CODE
from bot.game.word import Word
from bot.view.markup import html
from bot.view.texts import Texts
from bot.words.collector import Problem, Reading
from bot.words.parts import ROLES, Layout
from bot.words.reader import check_upload, looks_like_list

MAX_PROBLEMS_SHOWN = 10
_ROWS_SHOWN = 5
_MAX_COLUMNS = 20
_MAX_DOUBTS = 3
_MAX_LINE_NUMBERS = 100
"""More than fit into the remark that lists them."""
_PURPOSES = {"words": ADD, "replace": REPLACE}


def ask(context: ChatContext, question: str = "words", into: str = "") -> None:
    imports.new_draft(context, REPLACE, into)
    context.await_answer(f"{question}:{into}")
    text = context.texts("list-ask")
    if question == "replace":
        text = html(context.texts("list-ask-replace"), text)
    context.say(text, keyboards.cancel(context.texts))


def paste(context: ChatContext, text: str, question: str = "words", into: str = "") -> None:
    _take(context, _with_part(context, imports.new_draft(context, _PURPOSES[question], into), text))


def answer_to(question: str) -> Question:
    """Its argument is the key of the list that the words are for, if there is one yet."""
    return Question(
        lambda context, into, text: paste(context, text, question, into), may_be_a_guess=True
    )


def paste_unasked(context: ChatContext, text: str) -> bool:
    """Takes the rest of a long paste, or offers to save a list. False if the text is neither."""
    if len(text) < 2 or not context.incoming.message:
        return False
    draft = imports.being_pasted(context, context.incoming.message.date.timestamp())
    if not draft and not _is_a_list(context, text):
        return False
    _take(context, _with_part(context, draft or imports.new_draft(context, OFFER), text))
    return True


def _is_a_list(context: ChatContext, text: str) -> bool:
    """A phrase with commas may well be a guess, and then it is one."""
    game = context.running_game()
    if context.awaited or not any(mark in text for mark in "\n,;\t|"):
        return False
    return not (game and game.session.could_read(text)) and looks_like_list(text)


def _with_part(context: ChatContext, draft: Draft, text: str) -> Draft:
    message = context.incoming.message
    assert message
    return imports.with_part(draft, text, message.text or "", message.date.timestamp())


def upload(context: ChatContext) -> None:
    message = context.incoming.message
    (question, _, into) = context.awaited.partition(":")
    assert message
    if not message.document:
        return check_upload("photo.jpg", 0)
    file_name = message.document.file_name or ""
    check_upload(file_name, message.document.file_size or 0)
    if question not in _PURPOSES:
        question = "words"
        into = ""
    draft = imports.new_draft(context, _PURPOSES[question], into)
    file_id = message.document.file_id
    target = imports.target_of(draft).as_values()
    reading = context.result_of(slow_calls.read_upload, file_id, file_name, draft.choices, target)
    caption = (message.caption or "").removeprefix("/addwords").strip()
    name = caption or reading.title or PurePosixPath(file_name).stem
    return _show(context, draft._replace(name=name), reading)


def _read(context: ChatContext, draft: Draft) -> Reading:
    if imports.is_small(context, draft):
        return imports.read(draft.pasted, draft.source, draft.choices)
    pasted, target = imports.for_slow_call(context, draft)
    return context.result_of(slow_calls.read_draft, pasted, "", draft.choices, target.as_values())


def _take(context: ChatContext, draft: Draft) -> None:
    reading = _read(context, draft)
    if draft.purpose != OFFER:
        return _show(context, draft._replace(name=draft.name or reading.title), reading)
    imports.store(context, draft)
    save = buttons.KEEP(context.texts("button-save-list"), draft.token) | PRIMARY
    return context.refuse(
        context.texts.error("error-looks-like-list", count=len(reading.entries)), [[save]]
    )


def keep(context: ChatContext, token: str) -> None:
    draft = imports.find(context, token)
    if draft.purpose == OFFER:
        draft = draft._replace(purpose=ADD)
    _take(context, draft)


def swap(context: ChatContext, token: str) -> None:
    _take(context, imports.swap(imports.find(context, token)))


def give_role(context: ChatContext, token: str, column: int, role: str) -> None:
    draft = imports.find(context, token)
    _take(context, imports.give_role(draft, column, role.removeprefix("none")))


def all_words(context: ChatContext, token: str) -> None:
    _take(context, imports.all_words(imports.find(context, token)))


def first_row(context: ChatContext, token: str, choice: str) -> None:
    _take(context, imports.choose(imports.find(context, token), first_row=choice))


def show_alphabets(context: ChatContext, token: str) -> None:
    imports.find(context, token)
    keys = [buttons.ALPHABET(each.title, token, code) for code, each in BY_CODE.items()]
    back = [buttons.KEEP(context.texts("button-back"), token)]
    context.show(context.texts("pick-alphabet"), [*rows(keys, 3), back])


def pick_alphabet(context: ChatContext, token: str, code: str) -> None:
    _take(context, imports.choose(imports.find(context, token), alphabet=code))


def _show(context: ChatContext, draft: Draft, reading: Reading) -> None:
    texts = context.texts
    done = imports.apply(context, draft, reading, unnamed=texts("list-unnamed"))
    remarks = [f"⚠️ {texts.why(doubt)}" for doubt in reading.doubts[:_MAX_DOUBTS]]
    remarks += _skipped(texts, reading.problems)
    mending = _mending_buttons(texts, done)
    if code := imports.likelier_alphabet(context, done):
        title = BY_CODE[code].title
        remarks.insert(0, f"⚠️ {texts('list-other-language', title=title)}")
        label = texts("button-read-as", title=title)
        mending.insert(0, [buttons.ALPHABET(label, draft.token, code)])
    if not done.own:
        # The question stays open, so that the mended words can simply be sent.
        question = next(name for name, purpose in _PURPOSES.items() if purpose == draft.purpose)
        context.await_answer(f"{question}:{draft.list_key}")
        return context.show(
            html(texts.error("reading-empty"), *remarks), mending + keyboards.cancel(texts)
        )
    preview = view.table(texts, reading.entries[:_ROWS_SHOWN], len(reading.entries))
    text = html(*_summary(texts, done), "", *preview, *remarks, "", texts("list-check"))
    page = [buttons.PAGE(texts("button-list-page"), done.own.key)]
    return context.show(text, [*buttons.ways_to_play(context, done.own), *mending, page])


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
    first = buttons.FIRST_ROW(texts(f"button-first-row-{choice}"), token, choice)
    alphabet = buttons.ALPHABETS(texts("button-alphabet", name=_alphabet_title(done)), token)
    if len(layout.columns) < 2:
        return [[first], [alphabet]]
    both = [buttons.ALL_WORDS(texts("button-allwords"), token)]
    if "clue" in layout.columns:
        both.insert(0, buttons.SWAP(texts("button-swap"), token))
    grid = [_column_row(texts, token, layout, n) for n in range(len(layout.columns))]
    return [both, *grid[:_MAX_COLUMNS], [first], [alphabet]]


def _alphabet_title(done: Imported) -> str:
    if done.own and done.own.alphabet:
        return BY_CODE[done.own.alphabet].title
    if done.reading.entries:
        return Word.of(done.reading.entries[0]).alphabet.title
    return "?"


def _column_row(texts: Texts, token: str, layout: Layout, column: int) -> list[Key]:
    """What the column starts with, then a button for each role. The first one leaves it out."""
    sample = ""
    if column < len(layout.samples):
        sample = layout.samples[column]
    row = [buttons.ROLE(view.short(sample, 9) or str(column + 1), token, column, "none")]
    for role in ROLES:
        key = buttons.ROLE(texts(f"button-role-{role}"), token, column, role)
        if layout.columns[column] == role:
            key = buttons.ROLE(f"✓{key['text']}", token, column, "none") | {"style": "success"}
        row.append(key)
    return row
