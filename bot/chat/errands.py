"""The slow things that an action may ask for. They run outside the transaction."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from telegram import Bot
from telegram.constants import ChatMemberStatus
from telegram.error import BadRequest

from bot import workers
from bot.chat import gradebook
from bot.delivery import files
from bot.delivery.job import TryLater
from bot.delivery.transport import call
from bot.play import homework, imports
from bot.play.library import Library
from bot.view.gradebook import Pupil
from bot.view.texts import Texts
from bot.words.dictionary import Dictionary
from bot.words.export import to_xlsx
from bot.words.reader import MAX_UPLOAD_MB, Reading, UnreadableList
from bot.workers import Workers

log = logging.getLogger(__name__)
T = TypeVar("T")

PAUSE = 1.5
READING_SECONDS = 7
_MOST_UPLOADS = 24
"""In memory at once. Further ones wait at Telegram."""


@dataclass(frozen=True)
class Errands:
    bot: Bot
    library: Library
    # Separate workers, so that harmful workbooks hold up neither plain files nor anyone's game.
    _for_text: Workers = field(default_factory=lambda: Workers(most=2, seconds=READING_SECONDS))
    _for_others: Workers = field(default_factory=lambda: Workers(most=4, seconds=READING_SECONDS))
    _graders: Workers = field(default_factory=lambda: Workers(most=1, seconds=10))
    _uploads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_MOST_UPLOADS))
    _loading: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """Telegram answers about one member reliably only if the bot is an admin itself."""
        try:
            member = await call(self.bot, "getChatMember", {"chat_id": chat_id, "user_id": user_id})
        except BadRequest:
            admins = await call(self.bot, "getChatAdministrators", {"chat_id": chat_id})
            return any(each["user"]["id"] == user_id for each in admins)
        return member["status"] in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    async def pause(self) -> None:
        """Long enough for updates that Telegram makes together to have arrived."""
        await asyncio.sleep(PAUSE)

    async def read_upload(self, file_id: str, name: str, choices: str = "{}") -> Reading:
        if self._uploads.locked():
            raise TryLater
        try:
            async with self._uploads:
                data = await files.download(self.bot, file_id, MAX_UPLOAD_MB << 20)
                read = partial(imports.read_file, data, name, choices)
                return await self._read(read, is_zipped=data.startswith(b"PK"))
        except files.NoFile as error:
            log.warning("Could not download an upload: %s", error)
            raise UnreadableList("error-download") from None

    async def read_draft(self, pasted: str, source: str, choices: str) -> Reading:
        return await self._read(partial(imports.read, pasted, source, choices), is_zipped=False)

    async def _read(self, read: Callable[[], Reading], is_zipped: bool) -> Reading:
        where = self._for_text
        if is_zipped:
            where = self._for_others
        try:
            return await _run(where, read)
        except workers.OutOfTime:
            raise UnreadableList("reading-too-slow", most=READING_SECONDS) from None
        except workers.OutOfMemory:
            raise UnreadableList("reading-too-heavy", most=workers.MOST_MEGABYTES) from None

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
        if list_key not in self.library.shelf.lists:
            return await self._prepare_own(list_key, study)
        try:
            await asyncio.to_thread(self.library.prepare, list_key, study)
        except UnreadableList as refusal:
            path, why = self.library.shelf.path, Texts().why(refusal)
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


async def _run(where: Workers, work: Callable[[], T]) -> T:
    try:
        return await where.run(work)
    except workers.Unavailable:
        raise TryLater from None
