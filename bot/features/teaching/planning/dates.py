"""A date and an hour as people type them. Where two readings are likely, both are given.

The names of months and weekdays are Babel's, and the other words are in the messages.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.features.teaching.classes.names import unaccented
from bot.view.texts import Texts

END_OF_DAY = time(23, 59)
"""It stands for midnight, which as a deadline belongs to the day that is named."""
# Korean words are also found where they run on from one another.
_NO_LETTER = r"[^\W\d_가-힣]"
_CLOCK = re.compile(
    r"(?<![\d./-])(\d\d?)(?::(\d\d)(?::\d\d)?|h(\d\d)?\b|\s*시(?:\s*(\d\d?)\s*분|\s*(반))?)"
)
# With a full stop after it, a lone number may be a day of the month, so it is no hour.
_LOOSE_CLOCK = re.compile(r"(?<!\d)(\d\d?)(?:[.-](\d\d)|(?!\.))(?!\d)")
_YEAR_FIRST = re.compile(
    r"(?<!\d)(\d{4})\s*[-./년]\s*(\d\d?)\s*[-./월]\s*(\d\d?)(?!\d)\s*[일t]?(?![a-z])"
)
_MONTH_FIRST = re.compile(r"(?<!\d)()(\d\d?)\s*월\s*(\d\d?)\s*일")
_NUMBERS = re.compile(r"(?<!\d)(\d\d?)([-./])(\d\d?)(?:\2(\d{4}|\d\d))?(?!\d)")
_SPACED_NUMBERS = re.compile(r"(?<![\d.])(\d\d?)\.\s*(0?[1-9]|1[0-2])(?:\.\s*(\d{4})|\.(?!\d)|$)")
_DAY_AND_NAME = re.compile(
    r"(?<![\d.])(?P<day>\d\d?)[\s./-]*(?P<month>[^\W\d]+)(?:[\s.,/-]+(?P<year>\d{4}))?"
)
_NAME_AND_DAY = re.compile(
    r"(?P<month>[^\W\d]+)[\s./-]*(?P<day>\d\d?)(?!\d)(?:[\s.,/-]+(?P<year>\d{4}))?"
)
_WHOLE_NUMBER = r"(?<!\d)(?<!\d[.,/-])\d{1,3}"
"""Not the end of `1,5` or `2-3`, whose beginning would be left over and pass for an hour."""
_MAY_BE_EVENING = range(1, 10)
"""Without am or pm, and without a leading zero."""


class Reading(NamedTuple):
    days: list[date]
    hours: list[time]
    """Either is empty if the text does not say."""


def read(text: str, texts: Texts, now: datetime) -> Reading | None:
    """None unless all of the text is understood. English is understood in any chat, but the chat's
    own language comes first: in `am Freitag`, `am` is no half of the day."""
    if len(text) > 100:
        return None
    for languages in ([texts], [texts, Texts()]):
        with suppress(ValueError):
            if reading := _Reader(text, languages, now.date()).read():
                return reading
    return None


class _Reader:
    """Each part that it understands is taken out of the text, and nothing may be left."""

    def __init__(self, text: str, languages: Sequence[Texts], today: date) -> None:
        self.rest = re.sub(r"(?<=\d)t(?=\d)", " ", unaccented(text))
        self.rest = _SPACED_NUMBERS.sub(r"\1.\2.\3", self.rest)
        self.languages = languages
        self.today = today

    def read(self) -> Reading | None:
        days = self._days_ahead()
        named_hour = self._named_hour()
        half = self._half_of_the_day()
        clock = self._take(_CLOCK) or self._clock_with_a_dot()
        if clock and named_hour:
            return None
        days = days or self._named_day()
        is_next = self._take_word("date-next")
        ordinals = self._ordinals()
        self._drop_words("date-filler")
        days = days or self._date_with_a_month()
        days = self._with_ordinals(days, ordinals) or self._date_in_numbers()
        days = self._with_weekday(days, bool(is_next))
        hours = named_hour or _hours(clock or self._loose_clock(), half)
        self._drop_words("date-oclock")
        if re.search(r"\w", self.rest) or not (days or hours):
            return None
        return Reading(days, hours)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.search(self.rest):
            self._drop(found)
        return found

    def _drop(self, found: re.Match[str]) -> None:
        """Spaces take its place, so that what was found earlier stays where it was."""
        self.rest = self.rest[: found.start()].ljust(found.end()) + self.rest[found.end() :]

    def _drop_words(self, key: str) -> None:
        while self._take_word(key):
            pass

    def _take_word(self, key: str) -> re.Match[str] | None:
        return self._take(re.compile(self._any_word(key)))

    def _any_word(self, key: str, number: str = r"\d{1,3}") -> str:
        """A pattern for those that the message lists. In them, `#` stands for a number."""
        words = {word for texts in self.languages for word in unaccented(texts(key)).split(", ")}
        either = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
        either = either.replace(r"\#", f"(?:{number})")
        return f"(?<!{_NO_LETTER})(?:{either})(?!{_NO_LETTER})"

    def _clock_with_a_dot(self) -> re.Match[str] | None:
        """Only the word after it tells `12.10 Uhr` from a day in October."""
        oclock = self._any_word("date-oclock")
        return self._take(re.compile(rf"(?<![\d./-])(\d\d?)\.(\d\d)\s*{oclock}"))

    def _loose_clock(self) -> re.Match[str] | None:
        """After the date has gone, since 15 is no minute in `18 Uhr 15 Januar`."""
        oclock = self._any_word("date-oclock")
        with_minutes = re.compile(rf"(?<![\d./-])(\d\d?)\s*{oclock}\s*(\d\d?)(?![\d.])")
        return self._take(with_minutes) or self._take(_LOOSE_CLOCK)

    def _days_ahead(self) -> list[date]:
        for key, days in (("date-in-days", 1), ("date-in-weeks", 7)):
            if (count := self._count(key)) is not None:
                return [self.today + timedelta(count * days)]
        if self._take_word("date-in-a-week"):
            return [self.today + timedelta(7)]
        return []

    def _count(self, key: str) -> int | None:
        """The number in one of the message's phrases, in digits or as a word."""
        if found := self._take(re.compile(self._any_word(key, _WHOLE_NUMBER))):
            return int(re.sub(r"\D", "", found[0]))
        for number, spellings in self._number_words():
            if self._take(re.compile(self._any_word(key, spellings))):
                return number
        return None

    def _number_words(self) -> Iterator[tuple[int, str]]:
        for texts in self.languages:
            for number, words in enumerate(unaccented(texts("date-numbers")).split(", "), start=1):
                yield number, "|".join(map(re.escape, words.split("/")))

    def _named_hour(self) -> list[time]:
        if self._take_word("date-midnight"):
            return [END_OF_DAY]
        if self._take_word("date-noon"):
            return [time(12)]
        return []

    def _half_of_the_day(self) -> int | None:
        """The hour at which it begins."""
        if self._take_word("date-am"):
            return 0
        if self._take_word("date-pm"):
            return 12
        return None

    def _named_day(self) -> list[date]:
        for ahead, key in ((2, "date-after-tomorrow"), (1, "date-tomorrow"), (0, "date-today")):
            if self._take_word(key):
                return [self.today + timedelta(ahead)]
        return []

    def _date_with_a_month(self) -> list[date]:
        if found := self._take(_YEAR_FIRST) or self._take(_MONTH_FIRST):
            return [self._on(found[1], int(found[2]), int(found[3]))]
        for found in (*_DAY_AND_NAME.finditer(self.rest), *_NAME_AND_DAY.finditer(self.rest)):
            if month := self._number_of(found["month"], "months"):
                self._drop(found)
                return [self._on(found["year"], month, int(found["day"]))]
        return []

    def _ordinals(self) -> list[re.Match[str]]:
        """They are left in the text, where a month may yet claim them."""
        ordinal = self._any_word("date-ordinal")
        return list(re.finditer(rf"(?<!\d){ordinal}(?![./:-]?\d)", self.rest))

    def _with_ordinals(self, days: list[date], ordinals: list[re.Match[str]]) -> list[date]:
        """One that no month has claimed is the next such day of the month."""
        for found in ordinals:
            if digits := re.search(r"\d+", self.rest[found.start() : found.end()]):
                self._drop(found)
                days = self._on_day_of_the_month(days, int(digits[0]))
        return days

    def _on_day_of_the_month(self, days: list[date], number: int) -> list[date]:
        two_months = [self.today + timedelta(ahead) for ahead in range(62)]
        for day in days or two_months:
            if day.day == number:
                return [day]
        raise ValueError("the date is on another day of the month")

    def _date_in_numbers(self) -> list[date]:
        if (found := _NUMBERS.search(self.rest)) and (days := self._either_order(found)):
            self._drop(found)
            return days
        return []

    def _either_order(self, found: re.Match[str]) -> list[date]:
        one, other = int(found[1]), int(found[3])
        orders = [(other, one)]
        if not all(map(_writes_the_day_first, self.languages)):
            orders.append((one, other))
        days = set()
        for month, day in orders:
            with suppress(ValueError):
                days.add(self._on(found[4], month, day))
        return sorted(days)

    def _on(self, year: str | None, month: int, day: int) -> date:
        """Without a year, the next such day."""
        if year:
            return date(2000 + int(year) % 2000, month, day)
        for each in range(self.today.year, self.today.year + 5):
            with suppress(ValueError):
                if (found := date(each, month, day)) >= self.today:
                    return found
        raise ValueError("no year has such a day")

    def _with_weekday(self, days: list[date], is_next: bool) -> list[date]:
        for found in re.finditer(r"[^\W\d]+", self.rest):
            if number := self._number_of(found[0], "days"):
                self._drop(found)
                return self._on_weekday(days, number - 1, is_next)
        if is_next:
            raise ValueError("next what?")
        return days

    def _on_weekday(self, days: list[date], weekday: int, is_next: bool) -> list[date]:
        coming = self.today + timedelta((weekday - self.today.weekday()) % 7)
        if not days and (is_next or coming == self.today):
            return [coming, coming + timedelta(7)]
        if fitting := [day for day in days or [coming] if day.weekday() == weekday]:
            return fitting
        raise ValueError("the date is on another day of the week")

    def _number_of(self, word: str, kind: str) -> int | None:
        """Of a month or a weekday, from 1. It may be cut short, or have another ending."""
        for number, name in self._names(kind):
            is_cut_short = len(word) >= 3 and name.startswith(word)
            is_inflected = len(word) >= 4 and word[:-1] in (name, name[:-1])
            # A long name may change by two letters: вівторок and вівторка, четвер and четверга.
            is_inflected |= len(word) >= 8 and word[:-2] in (name, name[:-2])
            if word == name or is_cut_short or is_inflected:
                return number
        return None

    def _names(self, kind: str) -> Iterator[tuple[int, str]]:
        from babel import Locale  # Few requests need it.

        for texts in self.languages:
            forms = getattr(Locale(texts.language), kind)
            for names in (
                forms[use][size]
                for use in ("format", "stand-alone")
                for size in ("wide", "abbreviated")
            ):
                for number, key in enumerate(sorted(names), start=1):
                    yield number, unaccented(names[key]).rstrip(".")


def _writes_the_day_first(texts: Texts) -> bool:
    from babel import Locale  # Few requests need it.

    return str(Locale(texts.language).date_formats["short"].pattern).startswith("d")


def _hours(found: re.Match[str] | None, half: int | None) -> list[time]:
    if not found:
        if half is not None:
            raise ValueError("am or pm without an hour")
        return []
    hour = int(found[1])
    minute = int(next(filter(None, found.groups()[1:]), "0").replace("반", "30"))
    if (hour, minute) in ((24, 0), (0, 0)) or (hour, minute, half) == (12, 0, 0):
        return [END_OF_DAY]
    if half is not None and hour <= 12:
        return [time(hour % 12 + half, minute)]
    if hour in _MAY_BE_EVENING and not found[1].startswith("0"):
        return [time(hour, minute), time(hour + 12, minute)]
    return [time(hour, minute)]
