"""Telegram's checks on a message's text and keyboard."""

import html
import re

TAGS = {
    "b",
    "strong",
    "i",
    "em",
    "u",
    "ins",
    "s",
    "strike",
    "del",
    "a",
    "code",
    "pre",
    "blockquote",
    "tg-time",
}
TAG = re.compile(r"<(/?)([a-z-]*)[^<>]*>|<")
ENTITY = re.compile(r"&(lt|gt|amp|quot|#\d+|#x[0-9a-f]+);")


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        prefix = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}.get(status, "")
        super().__init__(prefix + description)
        self.status, self.parameters = status, parameters


class Malformed(ApiError):
    """A call that no correct bot makes."""

    def __init__(self, description):
        super().__init__(400, description)


def visible_text(source, parse_mode):
    """The text as a user sees it."""
    if len(source.encode()) > 32768:
        raise Malformed("message is too long")
    text = source
    if parse_mode == "HTML":
        check_tags(source)
        text = ENTITY.sub(lambda found: html.unescape(found[0]), TAG.sub("", source))
    if not text.strip():
        raise Malformed("message text is empty")
    if len(text) > 4096:
        raise Malformed("message is too long")
    return text.rstrip()


def check_tags(source):
    opened = []
    for tag in TAG.finditer(source):
        if tag[2] not in TAGS:
            raise Malformed(f'can\'t parse entities: Unsupported start tag "{tag[2]}"')
        if not tag[1]:
            opened.append(tag[2])
        elif not opened or opened.pop() != tag[2]:
            raise Malformed("can't parse entities: Unmatched end tag")
    if opened:
        raise Malformed("can't parse entities: Can't find end tag")


def checked_keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    if len(buttons) > 100 or any(len(row) > 8 for row in rows):
        raise Malformed("reply markup is too long")
    for button in buttons:
        if len(button.keys() - {"text", "style"}) != 1 or not button["text"]:
            raise Malformed("text buttons are unallowed in the inline keyboard")
        if not 1 <= len(button.get("callback_data", "-").encode()) <= 64:
            raise Malformed("BUTTON_DATA_INVALID")
    return rows
