"""Who is read, and who gives way, when there are more uploads than workers."""

import asyncio
from functools import partial

import pytest

from bot.features.lists.upload_queue import Busy, UploadQueue


class Readers:
    """A file whose name begins with "bad" is never finished."""

    most = 2

    def __init__(self):
        self.started, self.running = [], 0

    async def run(self, read):
        self.started.append(name := read())
        self.running += 1
        try:
            assert self.running <= self.most
            await asyncio.sleep(3600 * name.startswith("bad"))
            return name
        finally:
            self.running -= 1


@pytest.fixture
async def send(monkeypatch):
    monkeypatch.setattr("bot.features.lists.upload_queue._TURN", 0.01)
    queue, tasks = UploadQueue(Readers()), []

    def send(name, weight, within=60):
        tasks.append(asyncio.create_task(queue.run(partial(str, name), weight, within)))
        return tasks[-1]

    send.started = queue.workers.started
    yield send
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    assert not queue.workers.running


async def test_a_light_file_goes_first_and_the_oldest_heavy_one_is_left_to_run(send):
    bad = [send(f"bad{n}", 9) for n in range(12)]
    assert await send("good", 1) == "good"
    assert send.started[:3] == ["bad0", "bad1", "good"]
    assert isinstance(bad[1].exception(), Busy) and not bad[0].done()


async def test_harmful_files_that_look_lighter_only_get_their_turns(send):
    for n in range(4):
        send(f"bad{n}", 1)
    assert await send("good", 9) == "good"


async def test_whether_it_runs_or_waits_a_file_is_answered_at_its_deadline(send, monkeypatch):
    monkeypatch.setattr("bot.features.lists.upload_queue._TURN", 3600)
    sent = [send(f"bad{n}", 1, within=0.05) for n in range(5)]
    assert {type(each) for each in await asyncio.gather(*sent, return_exceptions=True)} == {Busy}
    assert await send("good", 1) == "good"


@pytest.mark.parametrize(("limit", "most"), [("_MAX_WAITING", 1), ("_MAX_BYTES_WAITING", 1500)])
async def test_the_heaviest_is_turned_away_when_too_much_waits(send, monkeypatch, limit, most):
    monkeypatch.setattr("bot.features.lists.upload_queue._TURN", 3600)
    monkeypatch.setattr(f"bot.features.lists.upload_queue.{limit}", most)
    *_, heavy, light = [send("bad" + "." * 1000, weight) for weight in (1, 1, 9, 2)]
    with pytest.raises(Busy):
        await heavy
    assert not light.done()
