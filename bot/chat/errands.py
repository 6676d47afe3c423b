"""The slow things that an action may ask for. They run outside the transaction."""

import asyncio
import logging
from dataclasses import dataclass

from telegram import Bot
from telegram.constants import ChatMemberStatus
from telegram.error import BadRequest

from bot.delivery.transport import call
from bot.play.library import Library
from bot.play.own_lists import MOST_WORDS
from bot.view.texts import Texts
from bot.words.reader import Reading, UnreadableList, check_upload, read_bytes

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Errands:
    bot: Bot
    library: Library

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        try:
            member = await call(self.bot, "getChatMember", {"chat_id": chat_id, "user_id": user_id})
        except BadRequest:
            return False
        return member["status"] in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    async def read_upload(self, file_id: str, name: str) -> Reading:
        file = await self.bot.get_file(file_id)
        check_upload(name, file.file_size or 0)
        data = bytes(await file.download_as_bytearray())
        return await asyncio.to_thread(read_bytes, data, name, most=MOST_WORDS)

    async def prepare(self, list_key: str, study: bool) -> None:
        try:
            await asyncio.to_thread(self.library.prepare, list_key, study)
        except UnreadableList as refusal:
            path, why = self.library.shelf.path, Texts().why(refusal)
            log.error("The edited %s is ignored, and the last good list stays. %s", path, why)
            await asyncio.to_thread(self.library.prepare, list_key, study)
