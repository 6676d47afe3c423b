"""A typed recall as Telegram messages: the question, and the verdict on its answer."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from markupsafe import Markup

from bot.game import clues, recall
from bot.game.recall import Flaw, Verdict
from bot.game.session import CATEGORY, CLUE, Session
from bot.game.word import OR
from bot.view import lines
from bot.view.markup import bold, html, inert, spaced
from bot.view.texts import Texts

_REMARKS = {
    Flaw.ACCENT: "recall-accent",
    Flaw.ARTICLE: "recall-article",
    Flaw.SLIP: "recall-slip",
    Flaw.WRONG_ARTICLE: "recall-wrong-article",
}


def question(texts: Texts, session: Session, notes: Sequence[str] = ()) -> Markup:
    """It tells nothing of the word but its language, not even its length."""
    meaning = spaced("❓", bold(inert(clues.shown(session.entry))))
    prompt = texts("recall-prompt")
    if session.word.alphabet.name != texts.language:
        prompt = f"{lines.word_language(texts, session)} {prompt}"
    if CATEGORY in session.hints:
        notes = [lines.hint(texts, session, CATEGORY), *notes]
    return html(meaning, "", *notes, prompt)


def verdict(texts: Texts, session: Session, notes: Sequence[str] = ()) -> Markup:
    entry = session.entry
    word = spaced(bold(OR.join(entry.all_forms)), "—", inert(entry.clue))
    if not session.answer:
        return html(texts("recall-shown"), word, *notes)
    found = recall.judge(entry, session.answer)
    if found.flaw is Flaw.NONE:
        return html(texts("recall-right"), word, *notes)
    return html(_headline(texts, session, found), *_difference(texts, session, found), *notes)


def _headline(texts: Texts, session: Session, found: Verdict) -> str:
    if session.won:
        return f"{texts('recall-almost')} {texts(_REMARKS[found.flaw])}"
    # What looks like a slip here may have been judged to be another word.
    if found.flaw in (Flaw.SLIP, Flaw.OTHER):
        return texts("recall-wrong")
    return f"{texts('recall-wrong')} {texts(_REMARKS[found.flaw])}"


def _difference(texts: Texts, session: Session, found: Verdict) -> list[str]:
    typed = inert(session.answer)
    right: str = bold(found.form)
    if found.flaw is not Flaw.OTHER:
        right = _marked(found.form, typed)
        typed = _marked(typed, found.form)
    others = [form for form in session.entry.all_forms if form != found.form]
    return [
        spaced(texts("recall-typed"), typed),
        spaced(texts("recall-wanted"), Markup(OR).join([right, *others])),
        lines.hint(texts, session, CLUE),
    ]


def _marked(text: str, other: str) -> Markup:
    """With what the other lacks underlined. A capital is no difference."""
    matcher = SequenceMatcher(None, list(map(str.lower, text)), list(map(str.lower, other)))
    marked = Markup()
    for kind, start, end, _, _ in matcher.get_opcodes():
        piece = text[start:end]
        if kind != "equal" and piece.strip(" .,?!…¿¡"):
            piece = Markup("<u><b>%s</b></u>") % piece
        marked += piece
    return marked
