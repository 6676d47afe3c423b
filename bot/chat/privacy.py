"""`/privacy`, the copy of a person's data, and `/forget`."""

import asyncio
import json
import zipfile
from io import BytesIO

from bot.chat import boards, info
from bot.chat.keyboards import button, command, link
from bot.chat.talk import Talk
from bot.play import privacy, sets
from bot.play.library import Library
from bot.play.seat import NotAllowed
from bot.storage import personal_data
from bot.storage.outbox import CURRENT, Kind

SLOW_CALL = "export_personal_data"
PAGE = "privacy"
_FILE = "hangman-data"
_LARGEST_UNZIPPED = 2**20


def show(talk: Talk) -> None:
    label = talk.texts("button-my-data")
    download_button = button(label, "my-data")
    if not talk.seat.place.is_private:
        download_button = link(label, talk.me.link(PAGE))
    talk.say(talk.texts("privacy"), [[download_button], [command(talk.texts, "forget")]])


def download(talk: Talk) -> None:
    privacy.note_download(talk.seat)
    file_name, data = talk.turn.ask(SLOW_CALL, talk.seat.player.id)
    talk.send_file(file_name, data, talk.texts("my-data"), [[command(talk.texts, "help")]])


async def export(library: Library, user_id: int) -> tuple[str, bytes]:
    return await asyncio.to_thread(_export, library, user_id)


def _export(library: Library, user_id: int) -> tuple[str, bytes]:
    with library.reading() as db:
        found = {"telegram_id": user_id, **personal_data.of(db, user_id)}
    data = json.dumps(found, ensure_ascii=False, indent=1).encode()
    if len(data) <= _LARGEST_UNZIPPED:
        return f"{_FILE}.json", data
    with zipfile.ZipFile(zipped := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{_FILE}.json", data)
    return f"{_FILE}.zip", zipped.getvalue()


def ask_to_forget(talk: Talk) -> None:
    texts = talk.texts
    user_id = talk.seat.player.id
    if user_id <= 0:
        raise NotAllowed("error-anonymous")
    yes = button(texts("button-forget-sure"), "forget", user_id, "yes") | {"style": "danger"}
    talk.say(texts("forget-sure"), [[button(texts("button-cancel"), "forget", user_id, "no"), yes]])


def forget(talk: Talk, user_id: str, answer: str) -> None:
    if int(user_id) != talk.seat.player.id:
        raise NotAllowed("error-not-yours")
    if answer != "yes":
        return info.cancel(talk)
    privacy.forget(talk.seat)
    return talk.show(talk.texts("forgotten"), [[command(talk.texts, "new")]], is_done=True)


def tell_of_erased_set(talk: Talk, token: str) -> None:
    text = talk.texts("set-erased")
    if talk.seat.place.is_private:
        sets.drop_games(talk.seat, token)
        return talk.say(text, [boards.way_on(talk)])
    keyboard = [[command(talk.texts, "race")]]
    return talk.say(
        text, keyboard, kind=Kind.FINAL, message_key=f"set:{token}", live=True, message_id=CURRENT
    )
