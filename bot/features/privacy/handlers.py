"""`/privacy`, the copy of a person's data, and `/forget`."""

import json
import zipfile
from io import BytesIO
from typing import Annotated

from bot.core import people, visiting
from bot.core.chat import playing
from bot.core.chat.button import DANGER, Button, Spelled, Where, link
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import command
from bot.core.chat.slow_calls import Tools, slow_call
from bot.core.context import NotAllowed
from bot.core.feature import Page
from bot.features.privacy import personal_data, service
from bot.storage.outbox import queue_of, removal
from bot.view.markup import html

DOWNLOAD = Button[()]("my-data", is_about_own_data=True)
FORGET = Button[int, Annotated[bool, Spelled("no", "yes")]](
    "forget", Where.ANY_CHAT, is_about_own_data=True
)
_FILE = "hangman-data"
_LARGEST_UNZIPPED = 2**20


def show(context: ChatContext) -> None:
    label = context.texts("button-my-data")
    download_button = DOWNLOAD(label)
    if not context.place.is_private:
        download_button = link(label, context.me.chat_link("privacy"))
    lines = [context.texts("privacy")]
    if context.place.is_in_browser:
        lines.insert(0, context.texts("privacy-in-browser", days=visiting.DAYS_AWAY))
    context.say(html(*lines), [[download_button], [command(context.texts, "forget")]])


def download(context: ChatContext) -> None:
    service.note_download(context)
    file_name, data = context.result_of(export_personal_data, context.player.id)
    context.send_file(file_name, data, context.texts("my-data"), [context.command_keys("help")])


@slow_call
async def export_personal_data(tools: Tools, user_id: int) -> tuple[str, bytes]:
    stored = [each.user_data for each in tools.features]
    return await tools.read(lambda db: _as_file(user_id, personal_data.of(stored, db, user_id)))


def _as_file(user_id: int, found: dict[str, list[personal_data.Row]]) -> tuple[str, bytes]:
    data = json.dumps({"telegram_id": user_id, **found}, ensure_ascii=False, indent=1).encode()
    if len(data) <= _LARGEST_UNZIPPED:
        return f"{_FILE}.json", data
    with zipfile.ZipFile(zipped := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{_FILE}.json", data)
    return f"{_FILE}.zip", zipped.getvalue()


def ask_to_forget(context: ChatContext) -> None:
    texts = context.texts
    user_id = context.player.id
    if user_id <= 0:
        raise NotAllowed("error-anonymous")
    yes = FORGET(texts("button-forget-sure"), user_id, True) | DANGER
    no = FORGET(texts("button-cancel"), user_id, False)
    extra = context.features.extras(Page.FORGET, context)
    context.say(html(texts("forget-sure"), *extra.lines), [*extra.rows, [no, yes]])


def forget(context: ChatContext, user_id: int, is_sure: bool) -> None:
    if user_id != context.player.id:
        raise NotAllowed("error-not-yours")
    if not is_sure:
        return playing.cancel(context)
    people.forget(context)
    # The private games are gone, so their boards lose their buttons, and their ids are dropped.
    context.job.replies += [removal(queue_of(user_id), key) for key in service.open_boards(context)]
    return context.show(context.texts("forgotten"), [[command(context.texts, "new")]], is_done=True)
