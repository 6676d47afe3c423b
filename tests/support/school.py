"""A teacher and her pupils, who do everything by the bot's own buttons."""

import io
import math
from dataclasses import dataclass, field

import openpyxl

from tests.support.markup import ApiError

SPANISH = """/addwords # Español
## Week 1
- el perro - dog
- la canción - song
- la ventana - window
## Week 2
- el queso - cheese
- la manzana - apple
## Week 3
- el árbol - tree"""


def last(person):
    return person.server.shown_in(person.id)[-1]


def to(person, shown):
    return [each for each in shown if each.chat_id == person.id]


async def tap(person, shown, *labels):
    """Like `clicks`, where others may get messages too. Gives the last that the tapper is shown."""
    for label in labels:
        tapped = await person.taps(shown, label)
        assert "[ERROR]" not in tapped.toast, tapped.toast
        shown = to(person, tapped.shown)[-1]
    return shown


async def refusal(person, shown, label=None, data=None):
    tapped = await person.taps(shown, label, data)
    assert tapped.toast.startswith("[ERROR]") and not tapped.shown, tapped
    return tapped.toast


async def set_deadline(teacher, screen, typed):
    """From a plan or a homework's page. A teacher who has no time zone yet stays in UTC."""
    screen = await tap(teacher, screen, "Deadline")
    if "What time is it" in screen:
        await tap(teacher, screen, "Back")
    return to(teacher, await teacher.sends(typed))[-1]


async def answer(pupil, misses=(), typed=None):
    """Goes through the homework that has been started. It gives up or mistypes `misses`, and types
    what `typed` has for a word. Returns the last ending."""
    while True:
        word = pupil.world.secret(pupil.id)
        text = (typed or {}).get(word, "/giveup" if word in misses else word)
        ending = to(pupil, await pupil.sends(text))[-1]
        assert "[ERROR]" not in ending, ending.text
        if "finished this homework" in ending:
            return ending
        for label in {"Next", "Next ›"} & set(ending.labels):
            await tap(pupil, ending, label)


def workbook(shown):
    return openpyxl.load_workbook(io.BytesIO(shown.file.data))


def rows_by_name(sheet):
    return {row[0].value: row for row in sheet.iter_rows() if row[0].value}


def blocks_the_bot(person):
    error = ApiError(403, "bot was blocked by the user")
    return person.server.fail("sendMessage", person.id, math.inf, error=error)


@dataclass
class Class:
    teacher: object
    name: str
    link: str
    pupils: dict = field(default_factory=dict)

    @classmethod
    async def made(cls, teacher, name="7B", register=""):
        await teacher.clicks(await teacher.says("/classes"), "New class")
        picture, page = await teacher.sends(name)
        if register:
            await teacher.clicks(page, "Paste register")
            await teacher.says(register)
        return cls(teacher, name, picture.text.split("\n")[-1])

    async def page(self, *labels, teacher=None):
        teacher = teacher or self.teacher
        return await tap(teacher, await teacher.says("/classes"), self.name, *labels)

    async def join(self, pupil, name=None):
        """Returns the pupil's own page."""
        name = name or pupil.name
        asked = await pupil.opens(self.link)
        sure = await pupil.clicks(asked, name) if name in asked.labels else await pupil.says(name)
        self.pupils[name] = pupil
        return await tap(pupil, sure, "Join")

    async def enrol(self, *names, first_id=10):
        people = [self.teacher.world.person(n, name) for n, name in enumerate(names, first_id)]
        for pupil in people:
            await self.join(pupil)
        return people

    async def plan(self, week="Week 1", *options, due="", teacher=None):
        teacher = teacher or self.teacher
        plan = await self.page("Set homework", "Español", week, "Done", *options, teacher=teacher)
        return await set_deadline(teacher, plan, due) if due else plan

    async def assign(self, week="Week 1", *options, due="", teacher=None):
        """Returns the homework's page."""
        plan = await self.plan(week, *options, due=due, teacher=teacher)
        return await tap(teacher or self.teacher, plan, "Send to pupils")

    async def add_teacher(self, colleague):
        link = (await self.page("Manage", "Add a teacher")).text.split()[-1]
        await tap(colleague, await colleague.opens(link), "Become")
        return link


async def start(pupil, name="Week 1"):
    """Returns the first board or question."""
    return await tap(pupil, await pupil.says("/homework"), name, "Start")


async def do(pupil, name="Week 1", misses=(), typed=None):
    await start(pupil, name)
    return await answer(pupil, misses, typed)
