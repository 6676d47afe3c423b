"""Pasted and uploaded words: asking about a doubt, saving them, and reading them another way."""

from pathlib import PurePosixPath
from textwrap import shorten

from bot.core import access
from bot.core.chat import keyboards, playing
from bot.core.chat.button import PRIMARY, Key, rows, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.core.feature import Question
from bot.core.queries.lists import OwnList
from bot.features.lists import buttons, imports, questions, slow_calls, view
from bot.features.lists.drafts import Draft
from bot.features.lists.imports import ADD, OFFER, REPLACE, Imported
from bot.features.lists.pasted import looks_like_list
from bot.game.alphabet import BY_CODE
from bot.game.word import Word
from bot.view.markup import html
from bot.view.texts import Texts
from bot.words.collector import Problem, Reading
from bot.words.parts import ALPHABET_DOUBTS
from bot.words.reader import check_upload

MAX_PROBLEMS_SHOWN = 10
_MAX_BUTTONS = 8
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
    draft = imports.new_draft(context, _PURPOSES[question], into)
    _take(context, _with_part(context, draft, text), may_ask=True)


def answer_to(question: str) -> Question:
    """Its argument is the key of the list that the words are for, if there is one yet."""
    return Question(
        lambda context, into, text: paste(context, text, question, into), may_be_a_guess=True
    )


def paste_unasked(context: ChatContext, text: str) -> bool:
    """Takes the rest of a long paste, or offers to save a list. False if the text is neither."""
    if len(text) < 2 or not context.incoming.message or access.is_guest(context):
        return False
    draft = imports.being_pasted(context, context.incoming.message.date)
    if not draft and not _is_a_list(context, text):
        return False
    draft = _with_part(context, draft or imports.new_draft(context, OFFER), text)
    _take(context, draft, may_ask=True)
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
    return imports.with_part(draft, text, message.text or "", message.date)


def upload(context: ChatContext) -> None:
    message = context.incoming.message
    (question, _, into) = context.awaited.partition(":")
    assert message
    if (asked := playing.open_question(context)) and asked[0].refuses_files:
        raise NotAllowed(asked[0].refuses_files)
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
    return _ask_or_save(context, draft._replace(name=name), reading)


def _read(context: ChatContext, draft: Draft) -> Reading:
    if imports.is_small(context, draft):
        return imports.read(draft.pasted, draft.source, draft.choices)
    pasted, target = imports.for_slow_call(context, draft)
    return context.result_of(slow_calls.read_draft, pasted, "", draft.choices, target.as_values())


def _take(context: ChatContext, draft: Draft, *, may_ask: bool = False) -> None:
    reading = _read(context, draft)
    if draft.purpose == OFFER:
        return _offer(context, draft, reading)
    draft = draft._replace(name=draft.name or reading.title)
    if may_ask:
        return _ask_or_save(context, draft, reading)
    return _save(context, draft, reading)


def _take_again(context: ChatContext, draft: Draft) -> None:
    """Questions come only before a draft's words are saved."""
    _take(context, draft, may_ask=not draft.reversal)


def _offer(context: ChatContext, draft: Draft, reading: Reading) -> None:
    imports.store(context, draft)
    save = buttons.KEEP(context.texts("button-save-list"), draft.token) | PRIMARY
    context.refuse(
        context.texts.error("error-looks-like-list", count=len(reading.entries)), [[save]]
    )


def _ask_or_save(context: ChatContext, draft: Draft, reading: Reading) -> None:
    asked = [doubt.reason for doubt in questions.open_doubts(reading)]
    if not asked:
        return _save(context, draft, reading)
    imports.hold(context, imports.choose(draft, asked=asked), reading)
    if not draft.continues_until:
        _await_again(context, draft)
    text, keys = questions.about(context.texts, draft.token, reading, is_pasted=bool(draft.pasted))
    return context.show(text, keys + keyboards.cancel(context.texts))


def keep(context: ChatContext, token: str) -> None:
    """Takes up an offer, or goes back to the reply about a draft."""
    draft = imports.find(context, token)
    if draft.purpose == OFFER:
        draft = draft._replace(purpose=ADD)
    _take_again(context, draft)


def accept(context: ChatContext, token: str) -> None:
    _take(context, imports.find(context, token))


def reread(context: ChatContext, token: str) -> None:
    draft = imports.find(context, token)
    reading = _read(context, draft)
    imports.hold(context, draft, reading)
    alphabet = _alphabet(imports.unchanged_list(context, draft), reading)
    context.show(
        *questions.other_ways(
            context.texts, token, reading, alphabet, is_reshaped=imports.is_reshaped(draft)
        )
    )


def pick_words(context: ChatContext, token: str, column: int, first: str) -> None:
    draft = _with_first_row(imports.find(context, token), first)
    _ask_for_hint(context, imports.pick_words(draft, column), "clue")


def pick_spaced_words(context: ChatContext, token: str, column: int) -> None:
    _ask_for_hint(context, imports.pick_spaced_words(imports.find(context, token), column), "clue")


def pick_every_column(context: ChatContext, token: str, first: str) -> None:
    _take(context, imports.all_words(_with_first_row(imports.find(context, token), first)))


def pair_columns(context: ChatContext, token: str, bits: int) -> None:
    _take(context, imports.pair_columns(imports.find(context, token), bits))


def _with_first_row(draft: Draft, first: str) -> Draft:
    if first == "same":
        return draft
    return imports.choose(draft, first_row=first)


def pick_hint(context: ChatContext, token: str, role: str, column: int | None = None) -> None:
    draft = imports.pick_hint(imports.find(context, token), column, role)
    # A list that is saved already has a button of its own for the categories.
    if role == "clue" and not draft.reversal:
        return _ask_for_hint(context, draft, "category")
    return _take(context, imports.without_last_columns(draft))


def ask_for_categories(context: ChatContext, token: str) -> None:
    _ask_for_hint(context, imports.find(context, token), "category")


def _ask_for_hint(context: ChatContext, draft: Draft, role: str) -> None:
    reading = _read(context, draft)
    screen = questions.about_hint(context.texts, draft.token, reading.layout, role)
    if not screen:
        return _save(context, draft, reading)
    imports.hold(context, draft, reading)
    return context.show(*screen)


def settle_spaces(context: ChatContext, token: str, way: str) -> None:
    draft = imports.choose(imports.find(context, token), lines=way, columns=[], first_row="")
    _take_again(context, draft)


def start_over(context: ChatContext, token: str) -> None:
    draft = imports.find(context, token)
    draft = imports.choose(draft, lines="", columns=[], first_row="", drops_odd=False)
    _take_again(context, draft)


def drop_odd(context: ChatContext, token: str) -> None:
    draft = imports.choose(imports.find(context, token), drops_odd=True)
    _take_again(context, draft)


def swap(context: ChatContext, token: str) -> None:
    _take(context, imports.swap(imports.find(context, token)))


def give_role(context: ChatContext, token: str, column: int, role: str) -> None:
    draft = imports.find(context, token)
    _take(context, imports.give_role(draft, column, role.removeprefix("none")))


def first_row(context: ChatContext, token: str, choice: str) -> None:
    _take(context, imports.with_first_row(imports.find(context, token), choice))


def show_alphabets(context: ChatContext, token: str) -> None:
    imports.find(context, token)
    keys = [buttons.ALPHABET(each.title, token, code) for code, each in BY_CODE.items()]
    back = [buttons.KEEP(context.texts("button-back"), token)]
    context.show(context.texts("pick-alphabet"), [*rows(keys, 3), back])


def pick_alphabet(context: ChatContext, token: str, code: str) -> None:
    _take(context, imports.choose(imports.find(context, token), alphabet=code))


def _save(context: ChatContext, draft: Draft, reading: Reading) -> None:
    texts = context.texts
    done = imports.apply(context, draft, reading, unnamed=texts("list-unnamed"))
    asked = imports.asked_about(draft)
    unasked = [doubt for doubt in reading.doubts if doubt.reason not in asked]
    remarks = questions.left_out(texts, reading.layout) + view.doubts(texts, unasked[:_MAX_DOUBTS])
    if any(doubt.reason in ALPHABET_DOUBTS for doubt in reading.doubts):
        remarks.append(texts("button-alphabet", name=_alphabet(done.own, reading)))
    remarks += _skipped(texts, reading.problems)
    if stayed := dict.fromkeys([*reading.stayed, *done.change.stayed]):
        remarks += ["", texts("list-stayed", words=view.short(", ".join(stayed), 200))]
    if not done.own:
        return _say_empty(context, draft, remarks)
    keys = _mending_keys(texts, done)
    if code := imports.likelier_alphabet(context, done):
        title = BY_CODE[code].title
        remarks.insert(0, f"⚠️ {texts('list-other-language', title=title)}")
        keys.insert(0, buttons.ALPHABET(texts("button-read-as", title=title), draft.token, code))
    elif done.draft.can_be_undone:
        keys.append(buttons.UNDO(texts("button-undo"), draft.token))
    keys.append(buttons.PAGE(texts("button-list-page"), done.own.key))
    preview = view.table(texts, done.change.shown, len(reading.entries))
    text = html(*_summary(texts, done), "", *preview, *remarks)
    ways = buttons.ways_to_play(context, done.own, _MAX_BUTTONS - len(keys))
    return context.show(text, [*ways, *rows_that_fit(keys)])


def _await_again(context: ChatContext, draft: Draft) -> None:
    """So that the mended words, or the file, can simply be sent."""
    question = next(name for name, purpose in _PURPOSES.items() if purpose == draft.purpose)
    context.await_answer(f"{question}:{draft.list_key}")


def _say_empty(context: ChatContext, draft: Draft, remarks: list[str]) -> None:
    texts = context.texts
    _await_again(context, draft)
    keys = [[buttons.REREAD(texts("button-reread"), draft.token)], *keyboards.cancel(texts)]
    context.show(html(texts.error("reading-empty"), *remarks), keys)


def _summary(texts: Texts, done: Imported) -> list[str]:
    assert done.own
    change = done.change
    if done.draft.purpose == REPLACE:
        return [texts("list-replaced", count=done.own.size, name=done.own.name)]
    known = len(done.reading.entries) - change.added - change.enriched
    lines = []
    if change.added or known or not change.enriched:
        lines.append(texts("list-took", count=change.added, name=done.own.name, known=known))
    if change.enriched:
        lines.append(texts("list-enriched", count=change.enriched))
    if change.crowded:
        lines.append(texts("list-crowded", words=view.short(", ".join(change.crowded), 200)))
    return lines


def _skipped(texts: Texts, problems: tuple[Problem, ...]) -> list[str]:
    if not problems:
        return []
    lines = [texts.bad_line(each.line, each.text, each) for each in problems[:MAX_PROBLEMS_SHOWN]]
    if rest := problems[MAX_PROBLEMS_SHOWN : MAX_PROBLEMS_SHOWN + _MAX_LINE_NUMBERS]:
        numbers = shorten(", ".join(str(each.line) for each in rest), 200, placeholder=" …")
        lines.append(texts("list-more-skipped", lines=numbers))
    return ["", texts("list-skipped", count=len(problems)), *lines]


def _mending_keys(texts: Texts, done: Imported) -> list[Key]:
    token = done.draft.token
    keys = questions.likeliest_mending(texts, token, done.reading)
    if imports.has_chosen_first_row(done.draft):
        keys = [questions.first_row_key(texts, token, done.reading.layout)]
    return [*keys, buttons.REREAD(texts("button-reread"), token)]


def _alphabet(own: OwnList | None, reading: Reading) -> str:
    if own and own.alphabet:
        return BY_CODE[own.alphabet].title
    if reading.entries:
        return Word.of(reading.entries[0]).alphabet.title
    return "?"
