"""The review of a game: a summary that fits one screen, and a table of the moves."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.game.review import Review, Step
from bot.game.session import CATEGORY, CLUE, Session
from bot.view.lines import percent
from bot.view.markup import bold, html, monospace, width
from bot.view.texts import Texts

_COLUMNS = (11, 7, 6, 6)


def summary(texts: Texts, session: Session, found: Review | None) -> Markup:
    title = _title(texts, session)
    if not found:
        return html(title, texts("review-unlisted"))
    if not found.guesses:
        return html(title, texts("review-no-guesses", solver=found.solver_mistakes))
    return html(
        title,
        _move_that_mattered(texts, session, found),
        "",
        texts("review-skill", score=found.skill),
        texts("review-luck", score=found.luck),
        _comparison(texts, session, found),
    )


def moves(texts: Texts, session: Session, found: Review) -> Markup:
    table = monospace(_table(texts, session, found))
    return html(_title(texts, session), table, texts("review-legend"))


def _title(texts: Texts, session: Session) -> Markup:
    return bold(texts("review-title", word=session.entry.spelling))


def _move_that_mattered(texts: Texts, session: Session, found: Review) -> str:
    """In a win, the guess that told the most. In a loss, the one that was furthest off."""
    telling = found.most_telling
    costly = found.costliest
    if telling and (session.won or not costly):
        guess = session.word.with_marks(telling.guess)
        return texts("review-telling", guess=guess, before=telling.left, after=telling.left_after)
    if costly:
        guess = session.word.with_marks(costly.guess)
        chance = costly.chance
        best = costly.best_chance
        details = {"chance": percent(chance), "best": percent(best)}
        return texts("review-costly", guess=guess, better=costly.better, **details)
    first = found.guesses[0]
    guess = session.word.with_marks(first.guess)
    if first.hit:
        return texts("review-good-start", guess=guess)
    return texts("review-unlucky", guess=guess, chance=percent(first.chance))


def _comparison(texts: Texts, session: Session, found: Review) -> str:
    key = "review-verdict"
    if session.gave_up:
        key = "review-gave-up"
    sentence = texts(key, solver=found.solver_mistakes, player=len(session.misses))
    # The board counted the clue as a mistake, but the solver is compared on guesses alone.
    if CLUE in session.moves:
        return f"{sentence} {texts('review-paid-clue')}"
    return sentence


def _table(texts: Texts, session: Session, found: Review) -> str:
    first, *others = texts("review-columns").split()
    rows = [[f"⬜{first}", *others], *(_cells(texts, session, step) for step in found.steps)]
    return "\n".join(map(_row, rows))


def _cells(texts: Texts, session: Session, step: Step) -> list[str]:
    if step.guess == CATEGORY:
        return [f"🟨{texts('review-category')}", "", str(step.left), ""]
    guess = session.word.with_marks(step.guess)
    square = "🟥"
    while width(guess) > _COLUMNS[0] - 2:
        guess = f"{guess[:-2]}…"
    if step.hit:
        square = "🟩"
    return [square + guess, percent(step.chance), str(step.left), step.better]


def _row(cells: Sequence[str]) -> str:
    pads = [" " * (room - width(cell)) for cell, room in zip(cells, _COLUMNS, strict=True)]
    rest = "".join(pad + cell for pad, cell in zip(pads[1:], cells[1:], strict=True))
    return f"{cells[0]}{pads[0]}{rest}".rstrip()
