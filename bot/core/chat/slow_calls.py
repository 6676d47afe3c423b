"""Slow calls: what a handler needs but may not wait for. They run outside the transaction."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar, cast

from telegram import Bot
from telegram.constants import ChatMemberStatus
from telegram.error import BadRequest

from bot.core.context import Services
from bot.delivery import files
from bot.delivery.job import TryLater
from bot.delivery.transport import call
from bot.game.dictionary import Dictionary
from bot.storage import uploads
from bot.storage.db import Db
from bot.util import workers
from bot.util.workers import Workers
from bot.view.texts import Texts
from bot.words.rows import UnreadableList

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

FILE_SECONDS = 7
_PAUSE = 1.5


def file_workers() -> Workers:
    # With more of them than a small server has cores, a file could run out of time through no
    # fault of its own.
    return Workers(most=2, seconds=FILE_SECONDS)


class Tools:
    """What the slow calls of one bot share."""

    def __init__(self, bot: Bot, services: Services) -> None:
        self.bot = bot
        self.features = services.features
        self.library = services.library
        self.workers = file_workers()
        self.loading = asyncio.Lock()
        """One list at a time: each further thread would take another share of the interpreter."""
        self._graders = Workers(most=1, seconds=10)
        self._shared: dict[type, object] = {}

    def shared(self, kind: type[T]) -> T:
        """This bot's one object of a class that a feature keeps its own limits in."""
        if kind not in self._shared:
            self._shared[kind] = kind()
        return cast(T, self._shared[kind])

    async def read(self, query: Callable[[Db], T]) -> T:
        """In a thread, with a connection of its own."""

        def run() -> T:
            with self.library.reading() as db:
                return query(db)

        return await asyncio.to_thread(run)

    async def download(self, file_id: str, most_bytes: int) -> bytes:
        """A file that was sent to the bot, in Telegram or in a browser. Raises `NoFile`."""
        if not file_id.startswith(uploads.PREFIX):
            return await files.download(self.bot, file_id, most_bytes)
        data = await self.read(lambda db: uploads.read(db, file_id))
        if data is None:
            raise files.NoFile("it waited so long that it was deleted")
        return data

    async def own_list(self, key: str, study: bool) -> Dictionary | None:
        async with self.loading:
            dictionary = await asyncio.to_thread(self.library.load, key)
        if not dictionary or dictionary.studied or not study:
            return dictionary
        return self.library.keep(key, await in_a_worker(self._graders, dictionary.study))


@dataclass(frozen=True)
class SlowCall(Generic[P, T_co]):
    name: str
    run: Callable[Concatenate[Tools, P], Awaitable[T_co]]


AnySlowCall = SlowCall[..., object]


def slow_call(run: Callable[Concatenate[Tools, P], Awaitable[T]]) -> SlowCall[P, T]:
    """A call that waits is stored by its function's name, with its arguments as JSON. So neither
    may change once it is released."""
    return SlowCall(run.__name__, run)


async def in_a_worker(where: Workers, work: Callable[[], T]) -> T:
    try:
        return await where.run(work)
    except workers.Unavailable:
        raise TryLater from None


@slow_call
async def is_admin(tools: Tools, chat_id: int, user_id: int) -> bool:
    """Telegram answers about one member reliably only if the bot is an admin itself."""
    try:
        member = await call(tools.bot, "getChatMember", {"chat_id": chat_id, "user_id": user_id})
    except BadRequest:
        admins = await call(tools.bot, "getChatAdministrators", {"chat_id": chat_id})
        return any(each["user"]["id"] == user_id for each in admins)
    return member["status"] in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)


@slow_call
async def pause(tools: Tools) -> None:
    """Long enough for updates that Telegram makes together to have arrived."""
    await asyncio.sleep(_PAUSE)


@slow_call
async def prepare(tools: Tools, list_key: str, study: bool) -> Dictionary | None:
    """Returns a player's list, if that is what the key names."""
    library = tools.library
    if list_key not in library.files.lists:
        return await tools.own_list(list_key, study)
    try:
        await asyncio.to_thread(library.prepare, list_key, study)
    except UnreadableList as refusal:
        why = Texts().why(refusal)
        log.error(
            "The edited %s is ignored, and the last good list stays. %s", library.files.path, why
        )
        await asyncio.to_thread(library.prepare, list_key, study)
    return None
