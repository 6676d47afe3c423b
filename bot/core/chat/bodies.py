"""The JSON of a message, whichever chat it goes to."""

from markupsafe import escape

from bot.core.chat.button import Keyboard
from bot.delivery.job import Json
from bot.view.markup import unpinged, within

MAX_IN_A_MESSAGE = 4096
MAX_IN_A_CAPTION = 1024


def message_body(text: str, keyboard: Keyboard | None) -> Json:
    text = within(MAX_IN_A_MESSAGE, unpinged(str(escape(text))))
    body: Json = {"text": text, "parse_mode": "HTML"}
    body["link_preview_options"] = {"is_disabled": True}
    if keyboard is not None:
        body["reply_markup"] = {"inline_keyboard": [row for row in keyboard if row]}
    return body


def quote(message_id: int) -> Json:
    """The `reply_parameters` of a message that replies to this one."""
    return {"message_id": message_id, "allow_sending_without_reply": True}
