"""Results, places and times as lines of a message."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo

from markupsafe import Markup

from bot.game.standings import UNPLAYED, Score, score_of
from bot.util.days import offset_name
from bot.view.markup import countdown, name, spaced
from bot.view.texts import Texts

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_LABEL = 48


def label(text: str, most: int = _LONGEST_LABEL) -> str:
    """A long one loses its middle, since its end tells it from a namesake's."""
    half = most // 2
    if len(text) > most:
        text = f"{text[: half - 1]}…{text[-half:]}"
    return name(text, most)


def place(number: int, score: Score, *, is_final: bool) -> str:
    if is_final and number == 1 and not score.solved:
        # Nobody has solved a word, so nobody is first.
        return "•"
    if is_final:
        return medal(number, score.solved)
    return f"{number}."


def medal(number: int, points: int) -> str:
    """There is no medal for no points."""
    if points > 0 and number in _MEDALS:
        return _MEDALS[number]
    return f"{number}."


def result(texts: Texts, score: Score) -> str:
    return texts("set-score", solved=score.solved, size=score.size, mistakes=score.mistakes)


def ranked_result(texts: Texts, score: Score) -> str:
    """With just the numbers that decide a place."""
    if not score.solved:
        return texts("set-none-solved")
    if score.solved == score.size:
        return result(texts, score)
    mistakes = score.mistakes_in_solved
    return texts("set-some-solved", solved=score.solved, size=score.size, mistakes=mistakes)


def own_result(texts: Texts, score: Score) -> str:
    """`ranked_result` as a line by itself."""
    text = ranked_result(texts, score)
    return text[0].upper() + text[1:]


def marks(results: str) -> str:
    return "".join(map(_mark, results))


def cell(result: str) -> str:
    """One word's square, with its mistakes if it was solved."""
    if not result.islower():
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


def deadline(texts: Texts, key: str, at: float, zone: tzinfo = UTC) -> Markup:
    return spaced(texts(key), countdown(at, moment(at, zone)))


def moment(at: float, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M} {offset_name(at, zone)}"


def earnings(
    texts: Texts, earned: Sequence[tuple[str, int]], places: Sequence[tuple[int, int]] = ()
) -> list[str]:
    """`places` has each one's place in the week's table, before and after."""
    if not earned:
        return []
    changes = [_change(texts, *each) for each in places] or [""] * len(earned)
    rows = zip(earned, changes, strict=True)
    return ["", texts("earned"), *(f"{label(who)} {won:+}{change}" for (who, won), change in rows)]


def _change(texts: Texts, before: int, after: int) -> str:
    if not after or after == before:
        return ""
    if not before:
        return f" · {texts('place-new', place=after)}"
    if before < after:
        return f" · {texts('place-down', place=after)}"
    return f" · {texts('place-up', place=after)}"


def duration(texts: Texts, seconds: float) -> str:
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    if hours > 24:
        return texts("time-days", days=round(hours / 24))
    if hours:
        return texts("time-hours", hours=hours, minutes=minutes)
    return texts("time-minutes", minutes=minutes)
