"""What takes a whole term to work out, and so is done outside the transaction."""

import time
from collections.abc import Callable
from functools import partial
from zoneinfo import ZoneInfo

from bot.core.chat.slow_calls import Tools, in_a_worker, slow_call
from bot.core.context import NotAllowed
from bot.features.teaching.results import gradebook, marks, service
from bot.features.teaching.results.marks import Standing, Trouble
from bot.util.workers import OutOfMemory, OutOfTime, Workers
from bot.view.texts import Texts


class _Writers(Workers):
    """Apart from those that read uploads, which allow less time than a large term takes."""

    def __init__(self) -> None:
        super().__init__(most=1, seconds=11)


async def _in_a_worker(tools: Tools, write: Callable[[], bytes]) -> bytes:
    try:
        return await in_a_worker(tools.shared(_Writers), write)
    except (OutOfTime, OutOfMemory):
        raise NotAllowed("error-gradebook-slow") from None


@slow_call
async def find_behind(tools: Tools, class_token: str) -> list[Standing]:
    return await tools.read(lambda db: service.read_term(class_token, time.time(), db).behind())


@slow_call
async def find_missed(tools: Tools, class_token: str) -> list[Trouble]:
    troubles = await tools.read(
        lambda db: marks.hardest(*service.read_book(class_token, time.time(), db))
    )
    return [each for each in troubles if each.missed]


@slow_call
async def export_gradebook(
    tools: Tools, class_token: str, title: str, language: str, zone: str
) -> bytes:
    book = await tools.read(partial(service.read_book, class_token, time.time()))
    write = partial(gradebook.of_term, Texts(language), ZoneInfo(zone), title, book)
    return await _in_a_worker(tools, write)


@slow_call
async def export_results(tools: Tools, token: str, language: str, zone: str = "UTC") -> bytes:
    book = await tools.read(partial(service.read_homework, token, time.time()))
    write = partial(gradebook.of_homework, Texts(language), ZoneInfo(zone), book)
    return await _in_a_worker(tools, write)
