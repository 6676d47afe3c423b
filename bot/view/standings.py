"""A set's table as lines of a message."""

import datetime

from markupsafe import Markup

from bot.game.standings import UNPLAYED, Score, score_of
from bot.view.markup import countdown, name, spaced
from bot.view.texts import Texts

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_LABEL = 48


def label(text: str) -> str:
    """A long one loses its middle, since its end tells it from a namesake's."""
    half = _LONGEST_LABEL // 2
    if len(text) > _LONGEST_LABEL:
        text = f"{text[: half - 1]}…{text[-half:]}"
    return name(text, _LONGEST_LABEL)


def place(number: int, score: Score, *, is_final: bool) -> str:
    """A medal takes at least one solved word."""
    if is_final and score.solved:
        return medal(number)
    return f"{number}."


def medal(number: int) -> str:
    return _MEDALS.get(number, f"{number}.")


def result(texts: Texts, score: Score) -> str:
    return texts("set-score", solved=score.solved, size=score.size, mistakes=score.mistakes)


def marks(results: str) -> str:
    return "".join(map(_mark, results))


def cell(result: str) -> str:
    """One word's square, with its mistakes."""
    if result == UNPLAYED:
        return _mark(result)
    return f"{_mark(result)}{score_of(result).mistakes}"


def _mark(result: str) -> str:
    if result == UNPLAYED:
        return "⬜"
    if result.islower():
        return "🟩"
    return "🟥"


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def deadline(texts: Texts, key: str, at: float) -> Markup:
    moment = datetime.datetime.fromtimestamp(at, datetime.UTC)
    return spaced(texts(key), countdown(at, f"{moment:%Y-%m-%d %H:%M} UTC"))
