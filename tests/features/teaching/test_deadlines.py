"""Deadlines as a teacher types them, in her own time zone."""

import re
from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.features.teaching import view
from bot.features.teaching.planning import dates
from bot.view.texts import LANGUAGES, Texts
from tests.support.school import last, refusal, set_deadline, tap

WEDNESDAY = datetime(2026, 12, 23, 12, tzinfo=UTC)
TYPED = """
en | 2027-01-15 18:00          | 2027-01-15            | 18:00
en | 2027-01-15T18:00:00       | 2027-01-15            | 18:00
en | 15 Jan 18:00              | 2027-01-15            | 18:00
en | January 15th, 2027 at 6pm | 2027-01-15            | 18:00
en | the 3rd of March, 9.30 am | 2027-03-03            | 09:30
en | Sept 1 08:00              | 2027-09-01            | 08:00
en | 15/1 6:30 p.m.            | 2027-01-15            | 18:30
en | 1/15/27                   | 2027-01-15            |
en | 15.01.2027 18.00          | 2027-01-15            | 18:00
en | 15 Jan 18.30              | 2027-01-15            | 18:30
en | Jan 15 18                 | 2027-01-15            | 18:00
en | 3/4                       | 2027-03-04 2027-04-03 |
en | 3.4.2027 10:00            | 2027-03-04 2027-04-03 | 10:00
en | 03-04 10:00               | 2027-03-04 2027-04-03 | 10:00
en | 4/4 10:00                 | 2027-04-04            | 10:00
en | Sat 3/4                   | 2027-04-03            |
en | Friday 6pm                | 2026-12-25            | 18:00
en | friday at 6               | 2026-12-25            | 06:00 18:00
en | Wednesday                 | 2026-12-23 2026-12-30 |
en | next Friday 12pm          | 2026-12-25 2027-01-01 | 12:00
en | tomorrow 24:00            | 2026-12-24            | 23:59
en | tomorrow noon             | 2026-12-24            | 12:00
en | Friday midnight           | 2026-12-25            | 23:59
en | in 3 days                 | 2026-12-26            |
en | in a week 17:00           | 2026-12-30            | 17:00
en | in two weeks              | 2027-01-06            |
en | in 3 weeks at 6pm         | 2027-01-13            | 18:00
en | in ten days               | 2027-01-02            |
en | one week                  | 2026-12-30            |
ru | через две недели в 18     | 2027-01-06            | 18:00
ru | через два дня в 2 часа дня | 2026-12-25           | 14:00
ru | через 5 недель            | 2027-01-27            |
uk | за два тижні              | 2027-01-06            |
uk | через п’ять днів          | 2026-12-28            |
es | dentro de dos semanas     | 2027-01-06            |
pt | daqui a duas semanas      | 2027-01-06            |
pt | em três dias              | 2026-12-26            |
de | in zwei Wochen um 18 Uhr  | 2027-01-06            | 18:00
de | in fünf Tagen             | 2026-12-28            |
de | in two weeks              | 2027-01-06            |
ko | 2주 후 오후 6시           | 2027-01-06            | 18:00
ko | 이주일 뒤                 | 2027-01-06            |
ko | 두 주 후                  | 2027-01-06            |
ko | 일주일 후                 | 2026-12-30            |
en | 29 Feb                    | 2028-02-29            |
en | 17:30                     |                       | 17:30
en | 18.30                     |                       | 18:30
en | the 15th                  | 2027-01-15            |
en | on the 15                 | 2027-01-15            |
en | 23rd                      | 2026-12-23            |
en | by the 31st at 6pm        | 2026-12-31            | 18:00
en | 15.30 on the 15th         | 2027-01-15            | 15:30
en | the 2nd at 10.10          | 2027-01-02            | 10:10
en | Friday the 15th           | 2027-01-15            |
en | tomorrow, the 24th, at 18 | 2026-12-24            | 18:00
en | 6 o'clock 15 Jan          | 2027-01-15            | 06:00 18:00
ru | до 15-го                  | 2027-01-15            |
ru | 15 числа в 18 часов 30    | 2027-01-15            | 18:30
ru | в 18 часов 15 января      | 2027-01-15            | 18:00
uk | до 15-го о 18-й           | 2027-01-15            | 18:00
es | el 15 a las 18            | 2027-01-15            | 18:00
es | el día 15 de febrero      | 2027-02-15            |
es | el 15/2                   | 2027-02-15            |
pt | até dia 15                | 2027-01-15            |
ko | 15일 오후 6시까지               | 2027-01-15            | 18:00
de | am 15.                    | 2027-01-15            |
de | bis 28.                   | 2026-12-28            |
de | Freitag, den 15.          | 2027-01-15            |
de | am 15. 18 Uhr             | 2027-01-15            | 18:00
de | am 15. um 10.10           | 2027-01-15            | 10:10
de | 3. 2.                     | 2027-02-03            |
de | am 3. 2                   | 2027-02-03            |
de | am 3. 2. 2028             | 2028-02-03            |
de | 3. 2. 18:00               | 2027-02-03            | 18:00
de | 18 Uhr 30                 |                       | 18:30
de | 3. 2. 18 Uhr 30           | 2027-02-03            | 18:30
de | morgen Abend um 6 Uhr 5   | 2026-12-24            | 18:05
de | 18 Uhr 15. Januar         | 2027-01-15            | 18:00
de | 18 Uhr 15.1.              | 2027-01-15            | 18:00
de | 18 Uhr am 15.             | 2027-01-15            | 18:00
ru | 15 января 18:00           | 2027-01-15            | 18:00
ru | до 3 мая 2027 г. в 9 утра | 2027-05-03            | 09:00
ru | в пятницу в 18            | 2026-12-25            | 18:00
ru | пн 8:00 вечера            | 2026-12-28            | 20:00
ru | до вторника               | 2026-12-29            |
ru | через 3 дня в 2 часа дня  | 2026-12-26            | 14:00
ru | послезавтра 18-00         | 2026-12-25            | 18:00
ru | 15 Jan 6pm                | 2027-01-15            | 18:00
uk | 15 січня 18:00            | 2027-01-15            | 18:00
uk | у п’ятницю о 18           | 2026-12-25            | 18:00
uk | до п'ятниці, 18.30        | 2026-12-25            | 18:30
uk | пʼятниця о 6-й вечора     | 2026-12-25            | 18:00
uk | в пятницю об 11 годині    | 2026-12-25            | 11:00
uk | до понеділка              | 2026-12-28            |
uk | до вівторка включно       | 2026-12-29            |
uk | до четверга до 14-ї год.  | 2026-12-24            | 14:00
uk | наступної суботи опівдні  | 2026-12-26 2027-01-02 | 12:00
uk | у неділю о 7              | 2026-12-27            | 07:00 19:00
uk | нд 8:00 ранку             | 2026-12-27            | 08:00
uk | до 3-го березня 2027 р.   | 2027-03-03            |
uk | 1 листопада 2027 року     | 2027-11-01            |
uk | завтра до кінця дня       | 2026-12-24            | 23:59
uk | через 3 дні о 2 дня       | 2026-12-26            | 14:00
uk | до 5.02, 12.10 год        | 2027-02-05            | 12:10
uk | за тиждень                | 2026-12-30            |
uk | післязавтра 18-00         | 2026-12-25            | 18:00
es | 15 de enero 18:00         | 2027-01-15            | 18:00
es | viernes a las 18          | 2026-12-25            | 18:00
es | martes a las 18           | 2026-12-29            | 18:00
es | mañana a las 9 de la mañana | 2026-12-24          | 09:00
es | pasado manana 18h         | 2026-12-25            | 18:00
es | 3 de marzo de 2027        | 2027-03-03            |
pt | sexta às 18h              | 2026-12-25            | 18:00
pt | segunda-feira 18h30       | 2026-12-28            | 18:30
pt | dia 15 de janeiro 18:00   | 2027-01-15            | 18:00
pt | 1º de março               | 2027-03-01            |
pt | 3/4                       | 2027-04-03            |
pt | 1/15                      | 2027-01-15            |
ru | 3.4 10.10 ч               | 2027-04-03            | 10:10
de | 3.2.                      | 2027-02-03            |
de | 3.2., Mittwoch, 18 Uhr    | 2027-02-03            | 18:00
de | 15.1. 18:00               | 2027-01-15            | 18:00
de | 03.02.2027 um 10.10 Uhr   | 2027-02-03            | 10:10
de | Freitag                   | 2026-12-25            |
de | Freitag 18 Uhr            | 2026-12-25            | 18:00
de | am Freitag um 12 Uhr      | 2026-12-25            | 12:00
de | Fr. 9.30 Uhr              | 2026-12-25            | 09:30 21:30
de | 12.05 Uhr                 |                       | 12:05
de | 18 Uhr                    |                       | 18:00
de | bis zum 3. März, 18h      | 2027-03-03            | 18:00
de | Montag, den 4. Januar     | 2027-01-04            |
de | morgen früh um 8          | 2026-12-24            | 08:00
de | heute Abend 8 Uhr         | 2026-12-23            | 20:00
de | übermorgen Mittag         | 2026-12-25            | 12:00
de | nächsten Dienstag         | 2026-12-29 2027-01-05 |
de | in 3 Tagen, 24 Uhr        | 2026-12-26            | 23:59
de | Friday 6am                | 2026-12-25            | 06:00
ko | 1월 15일 18:00            | 2027-01-15            | 18:00
ko | 금요일 오후 6시           | 2026-12-25            | 18:00
ko | 2027년 3월 4일 오전 9시 반까지 | 2027-03-04       | 09:30
ko | 2027. 3. 4. 18시 5분      | 2027-03-04            | 18:05
ko | 3일 후 밤 12시            | 2026-12-26            | 23:59
ko | 내일 6시                  | 2026-12-24            | 06:00 18:00
"""


@pytest.mark.parametrize("line", TYPED.strip().splitlines())
def test_a_date_is_read_as_people_type_it(line):
    language, text, days, hours = (part.strip() for part in line.split("|"))
    assert dates.read(text, Texts(language), WEDNESDAY) == (
        list(map(date.fromisoformat, days.split())),
        list(map(time.fromisoformat, hours.split())),
    )


@pytest.mark.parametrize(
    "text",
    [
        "soon",
        "31 Feb",
        "13/13/2027",
        "15 Jan 25:00",
        "Monday 15 Jan",
        "15 Jan or 16 Jan",
        "pm",
        "next",
        "the 32nd",
        "the 15th 16th",
        "Monday the 15th",
        "tomorrow the 15th",
        "two weeks ago",
        "twenty-two days",
        "in 1,5 weeks",
        "in 2-3 weeks",
        "in 1 week 2 days",
    ],
)
def test_what_is_not_all_understood_is_not_guessed_at(text):
    assert dates.read(text, Texts(), WEDNESDAY) is None


@pytest.mark.parametrize("text", ["15.", "Montag, den 15.", "3.2., Freitag, 18 Uhr", "18 Uhr 15."])
def test_a_german_day_is_taken_neither_for_an_hour_nor_against_its_weekday(text):
    assert dates.read(text, Texts("de"), WEDNESDAY) is None


@given(st.dates(date(2027, 1, 1), date(2028, 12, 31)), st.integers(1, 31))
@example(date(2027, 1, 31), 30)
@example(date(2027, 8, 1), 31)
@example(date(2027, 9, 1), 31)
def test_an_ordinal_is_the_next_such_day_of_the_month(today, number):
    (day,), hours = dates.read(f"am {number}.", Texts("de"), datetime.combine(today, time(12)))
    on_the_way = [today + timedelta(ahead) for ahead in range((day - today).days + 1)]
    assert [each for each in on_the_way if each.day == number] == [day] and not hours


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_that_the_bot_gives_can_be_typed(language):
    texts = Texts(language)
    examples = re.findall(
        "[“„«‘](.+?)[”“»’](?![а-я])", texts("deadline-ask-day") + texts("error-date")
    )
    assert examples and all(dates.read(each, texts, WEDNESDAY) for each in examples), examples


@given(st.dates(date(2027, 1, 1), date(2028, 12, 1)), st.sampled_from(list(LANGUAGES)))
def test_a_deadline_as_the_bot_writes_it_is_read_back(day, language):
    texts = Texts(language)
    written = f"{view.day_name(texts, day, 'yMMMEd')}, 18:00"
    assert dates.read(written, texts, WEDNESDAY) == ([day], [time(18)]), written


@given(st.text("0123456789 .:/-hpm월일시janfri", max_size=20), st.sampled_from(list(LANGUAGES)))
def test_any_text_is_read_or_refused(text, language):
    reading = dates.read(text, Texts(language), WEDNESDAY)
    assert reading is None or reading.days or reading.hours


def deadline(world):
    return datetime.fromtimestamp(world.rows("SELECT ends_at FROM sets")[0][0], UTC)


async def test_she_is_asked_her_time_once_and_the_deadline_is_by_her_clock(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    clocks = await tap(ann, await class_.plan(), "Deadline")
    (label,) = [each for each in clocks.labels if each.startswith("21:0")]
    days = await tap(ann, clocks, label)
    if "Done" in days.labels:
        days = await tap(ann, days, "Done")
    assert (await tap(ann, days, "Wed, Dec 23")).labels == ["23:59", "‹ Back"]
    page = await tap(ann, days, "Fri, Dec 25", "08:00", "Send to pupils")
    assert deadline(world) == datetime(2026, 12, 24, 23, tzinfo=UTC)
    assert all("Fri, Dec 25, 08:00 UTC+9" in each for each in (page, last(bob)))
    await tap(ann, page, "Deadline", "Sat, Dec 26")
    await ann.sends("10.05")
    assert deadline(world) == datetime(2026, 12, 26, 1, 5, tzinfo=UTC)


async def test_3_4_is_never_guessed(class_, ann, world):
    asked = await set_deadline(ann, await class_.plan(), "3/4 18:00")
    assert asked.labels[:2] == ["Thu, Mar 4, 2027, 18:00", "Sat, Apr 3, 2027, 18:00"]
    assert "Apr 3, 2027: by what time" in await ann.clicks(await ann.says("3/4"), "Apr 3")
    await tap(ann, await ann.says("17:30"), "Send to pupils")
    assert deadline(world) == datetime(2027, 4, 3, 17, 30, tzinfo=UTC)


async def test_a_deadline_in_two_weeks(class_, ann, world):
    hours = await set_deadline(ann, await class_.plan(), "in two weeks")
    await tap(ann, hours, "18:00", "Send to pupils")
    assert deadline(world) == datetime(2027, 1, 6, 18, tzinfo=UTC)


async def test_a_bad_deadline_is_refused_and_she_can_type_again(class_, ann, world, clock):
    assert "could not read" in await set_deadline(ann, await class_.plan(), "whenever")
    assert "could not read" in await ann.says("15")
    assert "already passed" in await ann.says("today 09:00")
    assert "Check the year" in await ann.says("15 Jan 2072 10:00")
    plan = await ann.says("13:00")
    assert "Wed, Dec 23, 13:00" in plan
    await world.waits(clock, hours=2)
    assert "already passed" in await refusal(ann, plan, "Send to pupils")
