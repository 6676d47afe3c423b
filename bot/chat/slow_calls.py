"""The slow things that an action may ask for. They run outside the transaction."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from telegram import Bot
from telegram.constants import ChatMemberStatus
from telegram.error import BadRequest

from bot.chat.lists.upload_queue import Busy, UploadQueue
from bot.chat.sets import gradebook
from bot.delivery import files
from bot.delivery.job import TryLater
from bot.delivery.transport import CALL_TIMEOUT, call
from bot.play import homework, imports, targets
from bot.play.library import Library
from bot.play.targets import Loaded, Target
from bot.util import workers
from bot.util.workers import Workers
from bot.view.gradebook import Pupil
from bot.view.texts import Texts
from bot.words import weight
from bot.words.changes import merging
from bot.words.dictionary import Dictionary
from bot.words.export import to_xlsx
from bot.words.reader import MAX_UPLOAD_MB, Reading, UnreadableList

log = logging.getLogger(__name__)
T = TypeVar("T")

_PAUSE = 1.5
_READING_SECONDS = 7
_SECONDS_TO_SPARE = 2
"""An upload may wait so long and still get all its reading time. A tenth second is left for the
reply."""
_MAX_UPLOADS = 24
"""Being downloaded at once. Further ones wait at Telegram."""
_MAX_DRAFTS = 24
"""In memory at once, each with its list."""


def _readers() -> Workers:
    # With more of them than a small server has cores, a file could run out of time through no
    # fault of its own.
    return Workers(most=2, seconds=_READING_SECONDS)


@dataclass(frozen=True)
class SlowCalls:
    bot: Bot
    library: Library
    # Separate workers, so that harmful workbooks hold up neither plain files nor anyone's game.
    _for_text: Workers = field(default_factory=_readers)
    _text_files: UploadQueue = field(default_factory=lambda: UploadQueue(_readers()))
    _archives: UploadQueue = field(default_factory=lambda: UploadQueue(_readers()))
    _graders: Workers = field(default_factory=lambda: Workers(most=1, seconds=10))
    _uploads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_MAX_UPLOADS))
    _loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    _drafts: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_MAX_DRAFTS))

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """Telegram answers about one member reliably only if the bot is an admin itself."""
        try:
            member = await call(self.bot, "getChatMember", {"chat_id": chat_id, "user_id": user_id})
        except BadRequest:
            admins = await call(self.bot, "getChatAdministrators", {"chat_id": chat_id})
            return any(each["user"]["id"] == user_id for each in admins)
        return member["status"] in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    async def member_status(self, chat_id: int, user_id: int) -> str:
        member = await call(self.bot, "getChatMember", {"chat_id": chat_id, "user_id": user_id})
        return str(member["status"])

    async def pause(self) -> None:
        """Long enough for updates that Telegram makes together to have arrived."""
        await asyncio.sleep(_PAUSE)

    async def read_upload(
        self, file_id: str, name: str, choices: str = "{}", target: Sequence[Any] = ()
    ) -> Reading:
        """Also merges it into the list that `target`, the values of a `Target`, names."""
        if self._uploads.locked():
            raise TryLater
        # A slow call that outlasts the courier's patience would be downloaded and read again.
        latest = time.monotonic() + CALL_TIMEOUT - 1
        async with self._uploads:
            base = (await self._load(Target(*target), choices)).base
            data = await self._download(file_id)
        read = partial(merging.read_and_merge, imports.file_reader(data, name, choices), base)
        if weight.is_zipped(data, name):
            return await _in_queue(self._archives, read, weight.of_archive(data), latest)
        return await _in_queue(self._text_files, read, len(data), latest)

    async def _download(self, file_id: str) -> bytes:
        try:
            return await files.download(self.bot, file_id, MAX_UPLOAD_MB << 20)
        except files.NoFile as error:
            log.warning("Could not download an upload: %s", error)
            raise UnreadableList("error-download") from None

    async def read_draft(
        self, pasted: str, source: str, choices: str, target: Sequence[Any] = ()
    ) -> Reading:
        """`pasted` goes on from whatever the target's draft has stored."""
        if self._drafts.locked():
            raise TryLater
        async with self._drafts:
            stored = await self._load(Target(*target), choices)
            read = imports.draft_reader(stored.pasted + pasted, source or stored.source, choices)
            merge = partial(merging.read_and_merge, read, stored.base)
            return await _reading(self._for_text.run(merge))

    async def _load(self, target: Target, choices: str) -> Loaded:
        def load() -> Loaded:
            with self.library.reading() as db:
                return targets.load(db, target, choices)

        async with self._loading:
            return await asyncio.to_thread(load)

    async def export_list(self, key: str, title: str, alphabet: str) -> bytes:
        if not (dictionary := await self._prepare_own(key, study=False)):
            raise UnreadableList("error-list-gone")
        return await _run(self._for_text, partial(to_xlsx, title, dictionary.entries, alphabet))

    async def export_results(self, token: str, language: str) -> bytes:
        words, pupils = await asyncio.to_thread(self._results, token)
        return await _run(self._for_text, partial(gradebook.to_xlsx, language, words, pupils))

    def _results(self, token: str) -> tuple[list[str], list[Pupil]]:
        with self.library.reading() as db:
            words, rows = homework.words_and_results(db, token)
        pupils = [Pupil(row.label, row.entrant.results, bool(row.entrant.is_late)) for row in rows]
        return [word.spelling for word in words], pupils

    async def prepare(self, list_key: str, study: bool) -> Dictionary | None:
        """Returns a player's list, if that is what the key names."""
        if list_key not in self.library.files.lists:
            return await self._prepare_own(list_key, study)
        try:
            await asyncio.to_thread(self.library.prepare, list_key, study)
        except UnreadableList as refusal:
            path = self.library.files.path
            why = Texts().why(refusal)
            log.error("The edited %s is ignored, and the last good list stays. %s", path, why)
            await asyncio.to_thread(self.library.prepare, list_key, study)
        return None

    async def _prepare_own(self, key: str, study: bool) -> Dictionary | None:
        # One at a time: each further thread would take another share of the interpreter.
        async with self._loading:
            dictionary = await asyncio.to_thread(self.library.load, key)
        if not dictionary or dictionary.studied or not study:
            return dictionary
        return self.library.keep(key, await _run(self._graders, dictionary.after_study))


async def _in_queue(
    queue: UploadQueue, read: Callable[[], Reading], cost: float, latest: float
) -> Reading:
    within = min(queue.workers.seconds + _SECONDS_TO_SPARE, latest - time.monotonic())
    return await _reading(queue.run(read, cost, within))


async def _reading(work: Awaitable[Reading]) -> Reading:
    try:
        return await work
    except workers.OutOfTime:
        raise UnreadableList("reading-too-slow", most=_READING_SECONDS) from None
    except workers.OutOfMemory:
        raise UnreadableList("reading-too-heavy", most=workers.MAX_MEGABYTES) from None
    except Busy:
        raise UnreadableList("reading-busy", most=_READING_SECONDS) from None
    except workers.Unavailable:
        raise TryLater from None


async def _run(where: Workers, work: Callable[[], T]) -> T:
    try:
        return await where.run(work)
    except workers.Unavailable:
        raise TryLater from None
