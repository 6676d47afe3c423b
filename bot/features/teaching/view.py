"""Homework, marks and words as lines of a message."""

from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.features.teaching.classes.names import MAX_NAME
from bot.features.teaching.classes.queries import Pupil
from bot.features.teaching.homework.queries import HANGMAN, LEARN, TEST, Homework
from bot.features.teaching.results.marks import Mark, Standing, Trouble
from bot.game.standings import Score, score_of
from bot.game.word import Entry
from bot.util.days import DAY, offset_name
from bot.view import standings
from bot.view.markup import bold, name
from bot.view.texts import Texts

SIGNS = {HANGMAN: "✏️", TEST: "📝", LEARN: "🧠"}
NOT_JOINED = "▫️"
BLOCKED = "🚫"
_HALF_A_YEAR = 183 * DAY


def percent(share: float | None) -> str:
    if share is None:
        return "–"
    # A half goes up, as it does in a spreadsheet.
    return f"{int(share * 100 + 0.5)}%"


def day_name(texts: Texts, day: date, parts: str = "MMMEd") -> str:
    """With the month's name, which nobody can take for the day."""
    from babel.dates import format_skeleton  # Few requests need it.

    return format_skeleton(parts, day, locale=texts.language)


def moment(texts: Texts, at: float, zone: ZoneInfo, now: float) -> str:
    local = datetime.fromtimestamp(at, zone)
    parts = "MMMEd"
    if abs(at - now) > _HALF_A_YEAR or local.year > datetime.fromtimestamp(now, zone).year:
        parts = "yMMMEd"
    return f"{day_name(texts, local.date(), parts)}, {local:%H:%M}"


def deadline(texts: Texts, at: float, zone: ZoneInfo, now: float) -> str:
    if not at:
        return texts("homework-no-deadline")
    return texts(
        "homework-deadline", when=f"{moment(texts, at, zone, now)} {offset_name(at, zone)}"
    )


def label(work: Homework, most: int = 32) -> str:
    return f"{SIGNS[work.form]} {standings.label(work.name, most)}"


def facts(texts: Texts, work: Homework, class_name: str, now: float) -> list[str]:
    title = texts("homework-title", form=work.form, name=work.name)
    size = texts("homework-size", count=work.size)
    if class_name:
        size = f"{name(class_name, MAX_NAME)} · {size}"
    lines: list[str] = [bold(title), size]
    if not work.is_open:
        return [*lines, why_shut(texts, work)]
    if work.ends_at:
        lines.append(deadline(texts, work.ends_at, work.zone, now))
    return lines


def why_shut(texts: Texts, work: Homework) -> str:
    if work.is_closed:
        return texts("homework-closed")
    return texts("error-homework-archived")


def rules(texts: Texts, form: str, accents_count: int) -> str:
    if form == TEST:
        return (
            f"{texts('homework-rules', form=form)} {texts('homework-accents', count=accents_count)}"
        )
    return texts("homework-rules", form=form)


def score(texts: Texts, work: Homework, found: Score) -> str:
    if work.form == HANGMAN:
        return standings.result(texts, found)
    return texts("homework-score", form=work.form, solved=found.solved, size=found.size)


def pupil_name(pupil: Pupil, most: int = MAX_NAME) -> str:
    """With a sign if the bot cannot write to them."""
    shown = standings.label(pupil.name, most)
    if not pupil.has_joined:
        return f"{NOT_JOINED} {shown}"
    if pupil.has_blocked:
        return f"{BLOCKED} {shown}"
    return shown


def signs(texts: Texts, pupils: Sequence[Pupil]) -> list[str]:
    """Explains those that the pupils have."""
    lines = []
    if not all(each.has_joined for each in pupils):
        lines.append(f"{NOT_JOINED} {texts('pupil-not-joined')}")
    if any(each.has_blocked for each in pupils):
        lines.append(f"{BLOCKED} {texts('pupil-blocked')}")
    return lines


def _remarks(texts: Texts, mark: Mark) -> list[str]:
    found = []
    if mark.is_late:
        found.append(texts("homework-late"))
    if len(mark.tries) > 1 and mark.is_under_way:
        found.append(texts("homework-try-pending", number=len(mark.tries)))
    elif len(mark.tries) > 1:
        found.append(texts("homework-try", number=len(mark.tries)))
    return found


def result(texts: Texts, mark: Mark) -> str:
    """With the words that were right, where `outcome` has their share."""
    if mark.is_excused or not mark.tries:
        return outcome(texts, mark)
    found = score_of(mark.counted.results)
    parts = [score(texts, mark.work, found)]
    if not mark.is_done:
        parts.append(texts("homework-left", count=found.size - found.played))
    return ", ".join([*parts, *_remarks(texts, mark)])


def outcome(texts: Texts, mark: Mark) -> str:
    if mark.is_excused:
        return texts("homework-excused")
    if mark.has_erased_try:
        return texts("homework-erased-try")
    if mark.is_done:
        return ", ".join([percent(mark.share), *_remarks(texts, mark)])
    if mark.tries and mark.is_missing:
        return texts("homework-left-unfinished", share=percent(mark.share))
    if mark.tries:
        return texts("homework-unfinished")
    if mark.is_missing:
        return texts("homework-missing")
    return texts("homework-not-begun")


def term_line(texts: Texts, mark: Mark) -> str:
    return f"{label(mark.work)} – {outcome(texts, mark)}"


def standing(texts: Texts, found: Standing) -> str:
    counts = {"term-missing": found.missing, "term-undone": found.undone, "term-late": found.late}
    parts = [texts(key, count=count) for key, count in counts.items() if count]
    if found.average is not None:
        parts.append(texts("term-average", average=percent(found.average)))
    return ", ".join(parts)


def word(entry: Entry) -> str:
    if entry.clue:
        return f"{name(entry.spelling, 40)} ({name(entry.clue, 30)})"
    return name(entry.spelling, 40)


def trouble(texts: Texts, found: Trouble) -> str:
    shown = name(found.entry.spelling, 40)
    if not found.missed:
        return texts("homework-word-solved", word=shown, mistakes=found.mistakes)
    share = percent(found.share)
    return texts("homework-word", word=shown, share=share, missed=found.missed, tried=found.tried)
