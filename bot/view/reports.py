"""Messages about games rather than of them: statistics, leaders, the review, the daily result."""

import math
from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from bot.game.review import Review, Step
from bot.game.scoring import Record
from bot.game.session import CATEGORY, CLUE, GIVE_UP, Session
from bot.view.markup import bold, html, monospace, name, width
from bot.view.texts import Texts

Standing = tuple[int, str, int]
"""A place, a name and points."""

_LONGEST_BAR = 14
_COLUMNS = (9, 5, 6, 6)
_SQUARES = {CATEGORY: "🟨", CLUE: "🟨", GIVE_UP: "⬛"}


def stats(texts: Texts, title: str, record: Record, evil: Record) -> Markup:
    return html(
        bold(title),
        texts("stats-games", games=record.games, wins=record.wins),
        texts("stats-streak", streak=record.streak, best=record.best_streak),
        texts("stats-evil", games=evil.games, wins=evil.wins),
        "",
        texts("stats-chart"),
        monospace(_chart(record.wins_by_mistakes)),
    )


def _chart(wins: Sequence[int]) -> str:
    labels = [*map(str, range(len(wins) - 1)), f"{len(wins) - 1}+"]
    bars = ["█" * math.ceil(count * _LONGEST_BAR / max(1, *wins)) for count in wins]
    return "\n".join(f"{a:<2}|{b} {c}" for a, b, c in zip(labels, bars, wins, strict=True))


def leaders(texts: Texts, title: str, top: Sequence[Standing], own: Standing | None) -> Markup:
    rows = [f"{place}. {name(who)}: {points}" for place, who, points in top]
    if not rows:
        return html(bold(title), texts("top-empty"))
    if not own:
        return html(bold(title), *rows, texts("top-unplaced"))
    return html(bold(title), *rows, texts("top-own", place=own[0], points=own[2]))


def earnings(texts: Texts, earned: Sequence[tuple[str, int]]) -> list[str]:
    if not earned:
        return []
    return ["", texts("earned"), *(f"{name(who)} {points:+}" for who, points in earned)]


def review(texts: Texts, session: Session, found: Review | None) -> Markup:
    title = bold(texts("review-title", word=session.entry.text))
    if not found:
        return html(title, texts("review-unlisted"))
    key = "review-verdict"
    if session.gave_up:
        key = "review-gave-up"
    verdict = texts(key, solver=found.solver_mistakes, player=len(session.misses))
    if not found.steps:
        return html(title, verdict)
    rows = [texts("review-columns").split(), *(_cells(texts, step) for step in found.steps)]
    return html(title, monospace("\n".join(map(_row, rows))), verdict)


def _cells(texts: Texts, step: Step) -> list[str]:
    if step.guess == CATEGORY:
        return [texts("review-category"), "", str(step.left), ""]
    guess = step.guess
    while width(guess) > _COLUMNS[0] - 1:
        guess = f"{guess[:-2]}…"
    sign = "-"
    if step.hit:
        sign = "+"
    return [sign + guess, _percent(step.chance), str(step.left), step.better]


def _percent(chance: float) -> str:
    """Rounding must not turn a small chance into none, or a large one into a certainty."""
    if 0 < chance < 1:
        chance = min(max(chance, 0.01), 0.99)
    return f"{chance:.0%}"


def _row(cells: Sequence[str]) -> str:
    pads = [" " * (room - width(cell)) for cell, room in zip(cells, _COLUMNS, strict=True)]
    rest = "".join(pad + cell for pad, cell in zip(pads[1:], cells[1:], strict=True))
    return f"{cells[0]}{pads[0]}{rest}".rstrip()


def daily_card(texts: Texts, session: Session, day: date) -> str:
    """How the game went, without a letter of it."""
    squares = "".join(_square(session, move) for move in session.moves)
    outcome, mistakes = session.outcome, session.mistakes
    return f"{texts('daily-heading', date=str(day), outcome=outcome, mistakes=mistakes)}\n{squares}"


def _square(session: Session, move: str) -> str:
    if move in _SQUARES:
        return _SQUARES[move]
    if session.hits(move):
        return "🟩"
    return "🟥"


def duration(texts: Texts, seconds: float) -> str:
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    if hours >= 48:
        return texts("time-days", days=round(hours / 24))
    if hours:
        return texts("time-hours", hours=hours, minutes=minutes)
    return texts("time-minutes", minutes=minutes)
