"""The JSON of a message, whichever chat it goes to."""

from typing import Any

from markupsafe import escape

from bot.core.chat.button import Keyboard
from bot.view.markup import unpinged, within

MAX_IN_A_MESSAGE = 4096
MAX_IN_A_CAPTION = 1024


def message_body(text: str, keyboard: Keyboard | None) -> dict[str, Any]:
    text = within(MAX_IN_A_MESSAGE, unpinged(str(escape(text))))
    body: dict[str, Any] = {"text": text, "parse_mode": "HTML"}
    body["link_preview_options"] = {"is_disabled": True}
    if keyboard is not None:
        body["reply_markup"] = {"inline_keyboard": [row for row in keyboard if row]}
    return body


def quote(message_id: int) -> dict[str, Any]:
    """The `reply_parameters` of a message that replies to this one."""
    return {"message_id": message_id, "allow_sending_without_reply": True}
