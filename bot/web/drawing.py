"""A stored message, as plain data for the page. No markup reaches the browser, so none can run."""

import json
import re
from html.parser import HTMLParser

from yarl import URL

from bot.delivery.job import Json
from bot.storage.transcripts import Message

# As in Telegram, a word joiner after the slash keeps a player's text from being one.
_COMMAND = re.compile(r"((?<![\w/<])/[a-z]+\b(?![/.]\w))")
_WORD_JOINER = "\u2060"
_KEPT_WHOLE = {"pre", "code", "a"}


def draw(message: Message, has_group: bool) -> Json:
    body = json.loads(message.body)
    lines = _Lines()
    lines.feed(body.get("text") or body.get("caption", ""))
    lines.close()
    drawn = {"id": message.message_id, "turn": message.turn, "isNews": bool(message.is_news)}
    drawn_rows = [_row(row, has_group) for row in keyboard_of(body)["inline_keyboard"]]
    parts: Json = {"lines": lines.lines, "rows": [row for row in drawn_rows if row]}
    if file := body.get("file"):
        parts["file"] = {"name": file["name"], "isPicture": file["kind"] == "photo"}
    return drawn | parts


def keyboard_of(body: Json) -> Json:
    return body.get("reply_markup") or {"inline_keyboard": []}


def draw_answer(stored: str) -> Json:
    answer = json.loads(stored)
    text = answer.get("text", "").replace(_WORD_JOINER, "")
    return {"text": text, "start": URL(answer.get("url", "")).query.get("start")}


def _row(row: list[Json], has_group: bool) -> list[Json]:
    """Without the buttons that only Telegram could follow."""
    drawn = []
    for button in row:
        if action := _action(button, has_group):
            label = button["text"].replace(_WORD_JOINER, "")
            drawn.append({"label": label, "style": button.get("style", "")} | action)
    return drawn


def _action(button: Json, has_group: bool) -> Json:
    if "callback_data" in button:
        return {"data": button["callback_data"]}
    url = URL(button.get("url", ""))
    if "start" in url.query:
        return {"start": url.query["start"]}
    if "sign-in" in url.query:
        return {"signIn": True}
    if "startgroup" in url.query and has_group:
        return {"start": url.query["startgroup"], "inGroup": True}
    if url.path == "/share/url":
        text = url.query.get("text", "").replace(_WORD_JOINER, "")
        return {"share": {"url": url.query["url"], "text": text}}
    return {}


class _Lines(HTMLParser):
    """Telegram's HTML as lines of spans. A span has its text, and a key for each tag around it."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[Json]] = [[]]
        self._open: Json = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        self._open[tag] = values.get("href") or values.get("unix") or True

    def handle_endtag(self, tag: str) -> None:
        self._open.pop(tag, None)

    def handle_data(self, data: str) -> None:
        if self._open.keys() & _KEPT_WHOLE:
            self._add(data)
            return
        first, *others = data.split("\n")
        self._add_prose(first)
        for line in others:
            self.lines.append([])
            self._add_prose(line)

    def _add_prose(self, text: str) -> None:
        for place, part in enumerate(_COMMAND.split(text)):
            if place % 2:
                self._add(part, command=True)
            else:
                self._add(part)

    def _add(self, text: str, **marks: bool) -> None:
        if text := text.replace(_WORD_JOINER, ""):
            self.lines[-1].append({"text": text} | self._open | marks)
