"""Reading uploads and pastes, and making a list's workbook, all outside the transaction."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.core.chat.slow_calls import FILE_SECONDS, Tools, file_workers, in_a_worker, slow_call
from bot.delivery import files
from bot.delivery.job import TryLater
from bot.delivery.transport import CALL_TIMEOUT
from bot.features.lists import imports, targets, weight
from bot.features.lists.targets import Loaded, Target, TargetValues
from bot.features.lists.upload_queue import Busy, UploadQueue
from bot.util import workers
from bot.words.changes import merging
from bot.words.collector import Reading
from bot.words.export import to_xlsx
from bot.words.reader import MAX_UPLOAD_MB
from bot.words.rows import UnreadableList

log = logging.getLogger(__name__)
T = TypeVar("T")
_SECONDS_TO_SPARE = 2
"""An upload may wait so long and still get all its reading time. A tenth second is left for the
reply."""
_MAX_UPLOADS = 24
"""Being downloaded at once. Further ones wait at Telegram."""
_MAX_DRAFTS = 24
"""In memory at once, each with its list."""


class _Readers:
    """Separate workers, so that harmful workbooks hold up neither plain files nor anyone's game."""

    def __init__(self) -> None:
        self.text_files = UploadQueue(file_workers())
        self.archives = UploadQueue(file_workers())
        self.uploads = asyncio.Semaphore(_MAX_UPLOADS)
        self.drafts = asyncio.Semaphore(_MAX_DRAFTS)


@slow_call
async def read_upload(
    tools: Tools, file_id: str, name: str, choices: str = "{}", target: TargetValues = ()
) -> Reading:
    """Also merges it into the list that `target` names."""
    readers = tools.shared(_Readers)
    if readers.uploads.locked():
        raise TryLater
    # A call that outlasts the courier's patience would be downloaded and read again.
    latest = time.monotonic() + CALL_TIMEOUT - 1
    async with readers.uploads:
        base = (await _load(tools, target, choices)).base
        data = await _download(tools, file_id)
    read = partial(merging.read_and_merge, imports.file_reader(data, name, choices), base)
    if weight.is_zipped(data, name):
        return await _in_queue(readers.archives, read, weight.of_archive(data), latest)
    return await _in_queue(readers.text_files, read, len(data), latest)


async def _download(tools: Tools, file_id: str) -> bytes:
    try:
        return await tools.download(file_id, MAX_UPLOAD_MB << 20)
    except files.NoFile as error:
        log.warning("Could not download an upload: %s", error)
        raise UnreadableList("error-download") from None


@slow_call
async def read_draft(
    tools: Tools, pasted: str, source: str, choices: str, target: TargetValues = ()
) -> Reading:
    """`pasted` goes on from whatever the target's draft has stored."""
    readers = tools.shared(_Readers)
    if readers.drafts.locked():
        raise TryLater
    async with readers.drafts:
        stored = await _load(tools, target, choices)
        read = imports.draft_reader(stored.pasted + pasted, source or stored.source, choices)
        return await _reading(tools.workers.run(partial(merging.read_and_merge, read, stored.base)))


async def _load(tools: Tools, target: TargetValues, choices: str) -> Loaded:
    async with tools.loading:
        return await tools.read(
            lambda db: targets.load(db, Target._make(target or Target()), choices)
        )


@slow_call
async def export_list(tools: Tools, key: str, title: str, alphabet: str) -> bytes:
    if not (dictionary := await tools.own_list(key, study=False)):
        raise UnreadableList("error-list-gone")
    return await in_a_worker(tools.workers, partial(to_xlsx, title, dictionary.entries, alphabet))


async def _in_queue(
    queue: UploadQueue, read: Callable[[], Reading], cost: float, latest: float
) -> Reading:
    within = min(queue.workers.seconds + _SECONDS_TO_SPARE, latest - time.monotonic())
    return await _reading(queue.run(read, cost, within))


async def _reading(work: Awaitable[Reading]) -> Reading:
    try:
        return await work
    except workers.OutOfTime:
        raise UnreadableList("reading-too-slow", most=FILE_SECONDS) from None
    except workers.OutOfMemory:
        raise UnreadableList("reading-too-heavy", most=workers.MAX_MEGABYTES) from None
    except Busy:
        raise UnreadableList("reading-busy", most=FILE_SECONDS) from None
    except workers.Unavailable:
        raise TryLater from None
