"""Each kind of work, in a real worker process. The quick tests give it a thread instead."""

import pytest

from bot.util import workers
from tests.core.test_large_lists import WORDS
from tests.support.school import SPANISH, Class, do, rows_by_name, workbook

pytestmark = pytest.mark.slow


@pytest.fixture
def started(monkeypatch):
    """Gives the number of processes since it was last asked."""
    processes, start = [], workers._start

    async def noting(seconds):
        processes.append(await start(seconds))
        return processes[-1]

    def count():
        found = len(processes)
        processes.clear()
        return found

    monkeypatch.setattr(workers, "_start", noting)
    return count


async def test_a_list_is_read_written_and_graded(ann, world, started, monkeypatch):
    monkeypatch.setattr("bot.core.library.MAX_BYTES", 0)
    saved = await ann.uploads("a.txt", "\n".join(WORDS).encode())
    assert world.count("list_words") == len(WORDS) and started()
    sheet = workbook(await ann.clicks(saved, "Open the list", "Download")).active
    assert set(WORDS) <= rows_by_name(sheet).keys() and started()
    await ann.clicks(await ann.says("/settings"), "Difficulty:", "Hard")
    await ann.clicks(saved, "Play these")
    assert world.secret(ann.id) in WORDS and started()


async def test_a_long_paste_is_read(ann, world, started):
    words = [one + other for one in WORDS[:5] for other in WORDS]
    await ann.says("/addwords " + "\n".join(words))
    assert world.count("list_words") == len(words) and started()


async def test_a_teachers_workbooks_are_written(clock, ann, started):
    await ann.says(SPANISH)
    class_ = await Class.made(ann)
    (bob,) = await class_.enrol("Bob")
    homework = await class_.assign()
    await do(bob)
    started()
    assert "Bob" in rows_by_name(workbook(await class_.page("Gradebook")).active) and started()
    assert (
        "Bob" in rows_by_name(workbook(await ann.clicks(homework, "Download")).active) and started()
    )
