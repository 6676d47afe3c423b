"""A game as one Telegram message."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.game.session import Session
from bot.view import lines
from bot.view.figure import gallows
from bot.view.markup import bold, html, monospace, name
from bot.view.texts import Texts


def board(texts: Texts, session: Session, mover: str = "", notes: Sequence[str] = ()) -> Markup:
    """It has as many lines after a guess as before, so that the keyboard stays where it is."""
    return html(
        *notes,
        headline(texts, session, mover),
        monospace(gallows(session)),
        bold(lines.word_so_far(texts, session)),
        *lines.hints(texts, session),
        texts("lives", left=session.lives_left, lives=session.lives),
        _last_line(texts, session),
    )


def _last_line(texts: Texts, session: Session) -> str:
    if session.guesses:
        return f"{texts('wrong')} {', '.join(session.misses) or '—'}"
    if (alphabet := session.word.alphabet.name) != texts.language:
        return f"{texts('word-language', alphabet=alphabet)} {texts('prompt')}"
    return texts("prompt")


def ending(texts: Texts, session: Session, mover: str = "", notes: Sequence[str] = ()) -> Markup:
    result, *details = lines.ending(texts, session)
    top = [headline(texts, session, mover)]
    if session.gave_up:
        top = []
    if session.gave_up and mover:
        result = texts("group-gave-up", name=name(mover))
    art, word = monospace(gallows(session)), lines.word_so_far(texts, session)
    return html(*top, art, word, "", bold(result), *details, *notes)


def headline(texts: Texts, session: Session, mover: str = "") -> str:
    if not session.moves:
        return " ".join(lines.opening(texts, session))
    if not mover:
        return lines.verdict(texts, session)
    if session.moves[-1] in session.guesses:
        return f"{name(mover)}: {session.moves[-1]} — {lines.verdict(texts, session)}"
    return f"{name(mover)}: {lines.verdict(texts, session)}"
