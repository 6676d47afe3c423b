"""Files: fetching one that someone sent to the bot, and storing one that the bot will send."""

import asyncio
import base64
import re
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from telegram import Bot, InputFile
from telegram.error import NetworkError

from bot.delivery.job import Json
from bot.delivery.transport import call

_ONLY_FOR_TEXT = ("text", "link_preview_options")


class NoFile(Exception):
    """The file cannot be had, and another try would not help. The message is for the log."""


async def download(bot: Bot, file_id: str, most_bytes: int) -> bytes:
    """A file that is too large comes back cut off, but still longer than `most_bytes`.

    PTB's own download is not used, because it takes any 404 for a revoked token.
    """
    file = await call(bot, "getFile", {"file_id": file_id})
    if not (where := file.get("file_path")):
        raise NoFile("Telegram gave no path")
    if where.startswith("/") or Path(where).is_absolute():
        return await asyncio.to_thread(_read_local, Path(where), most_bytes)
    status, data = await bot.request.do_request(f"{bot.base_file_url}/{quote(where)}", "GET")
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise NetworkError(f"HTTP {status} for a file")
    if status != HTTPStatus.OK:
        raise NoFile(f"HTTP {status}. If the Bot API server is self-hosted, it needs --local")
    # A web filter can answer with a page of its own, which would be read as the player's words.
    if (size := file.get("file_size")) and size != len(data):
        raise NoFile(f"{len(data)} bytes came instead of {size}. A proxy may have changed the file")
    return data


def _read_local(path: Path, most_bytes: int) -> bytes:
    """A self-hosted server with `--local` gives a path on its own disk."""
    try:
        if not path.is_file():
            raise NoFile("the Bot API server's folder is not at the same path for the bot")
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise NoFile(f"cannot read the Bot API server's folder: {error.strerror}") from None


def attach(message: Json, kind: str, name: str, data: bytes) -> Json:
    """Makes a message's body one that the outbox can keep as a file, with the text as caption."""
    name = re.sub(r"[^\w .()-]", "_", name).lstrip(". ")
    file = {"kind": kind, "name": name, "data": base64.b64encode(data).decode()}
    rest = {key: value for key, value in message.items() if key not in _ONLY_FOR_TEXT}
    return rest | {"caption": message["text"], "file": file}


def as_call(body: Json) -> tuple[str, Json]:
    """The method that sends a stored body, and its arguments."""
    if not (file := body.get("file")):
        return "sendMessage", body
    content = InputFile(base64.b64decode(file["data"]), file["name"])
    return f"send{file['kind'].title()}", body | {"file": None, file["kind"]: content}
