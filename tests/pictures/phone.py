"""Draws a chat of the test server as a phone would, with headless Chromium.

It is a rendering with Telegram's sizes, not Telegram: fonts and spacing differ a little by app.
"""

import base64
import html
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

WIDTH, MAX_HEIGHT = 360, 4000
STYLE = f"""
body {{ margin: 0; width: {WIDTH}px; background: #fff; font: 16px/1.3 Roboto, sans-serif; }}
main {{ background: #cfdfbf; padding: 8px; display: flow-root; }}
.message {{ margin: 0 0 8px; max-width: 312px; width: fit-content; }}
.keyed {{ width: 312px; }}
.own {{ margin-left: auto; }}
.bubble {{ background: #fff; border-radius: 14px; padding: 6px 11px; white-space: pre-wrap;
           overflow-wrap: anywhere; }}
.own .bubble {{ background: #e5fdd0; }}
.who {{ color: #2a7ab8; font-weight: 500; font-size: 14px; }}
pre, code {{ font: 14px/1.2 "DejaVu Sans Mono", "Noto Sans Mono CJK KR", monospace; }}
code {{ color: #1c5f96; font-size: 15px; }}
pre {{ margin: 3px 0; padding: 4px 8px; background: #edf3f8; border-left: 3px solid #4a90c8;
       border-radius: 4px; white-space: pre-wrap; }}
.row {{ display: flex; gap: 3px; margin-top: 3px; }}
.key {{ flex: 1; min-width: 0; padding: 10px 2px; border-radius: 7px; background: #6f8f62;
        color: #fff; font: 500 14px Roboto, sans-serif; text-align: center; white-space: nowrap;
        overflow: hidden; text-overflow: ellipsis; }}
.success {{ background: #2e9e4f; }} .danger {{ background: #d1483f; }}
.primary {{ background: #3389d1; }}
"""


def bot_message(shown):
    rows = "".join(f'<div class="row">{"".join(map(key, row))}</div>' for row in shown.keyboard)
    text = shown.html.replace("\n<pre>", "<pre>").replace("</pre>\n", "</pre>")
    if shown.file:
        text = f"{attachment(shown.file)}\n{text}"
    kind = "keyed" if shown.keyboard else ""
    return f'<div class="message {kind}"><div class="bubble">{text}</div>{rows}</div>'


def attachment(file):
    if not file.name.endswith(".png"):
        return f"📄 {html.escape(file.name)}"
    return f'<img width="200" src="data:image/png;base64,{base64.b64encode(file.data).decode()}">'


def key(button):
    return f'<div class="key {button.get("style", "")}">{html.escape(button["text"])}</div>'


def own_message(message):
    text = html.escape(message.get("text") or f"📎 {message.get('document', {}).get('file_name')}")
    if message["chat"]["id"] < 0:
        text = f'<div class="who">{html.escape(message["from"]["first_name"])}</div>{text}'
    return f'<div class="message own"><div class="bubble">{text}</div></div>'


def chat(server, chat_id, last=None):
    """The chat as it stands now, or its last few messages, as HTML."""
    parts = {n: own_message(each) for (at, n), each in server.said.items() if at == chat_id}
    parts |= {n: bot_message(each) for (at, n), each in server.messages.items() if at == chat_id}
    return "".join([parts[number] for number in sorted(parts)][-(last or 0) :])


def draw(chats, path, scale=1):
    """Saves the chats side by side as one picture."""
    columns = "".join(f'<div style="width:{WIDTH}px"><main>{each}</main></div>' for each in chats)
    width = len(chats) * (WIDTH + 12)
    page = f'<div style="display:flex;gap:12px;width:{width}px">{columns}</div>'
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "chat.html")
        source.write_text(f'<meta charset="utf-8"><style>{STYLE}</style>{page}', encoding="utf-8")
        options = [f"--window-size={max(width, 500)},{MAX_HEIGHT}", f"--screenshot={path}"]
        options += [f"--user-data-dir={folder}", f"--force-device-scale-factor={scale}"]
        subprocess.run([*browser(), *options, source.as_uri()], check=True, capture_output=True)
    picture = Image.open(path).convert("RGB")
    content = ImageChops.difference(picture, Image.new("RGB", picture.size, "white")).getbbox()
    picture.crop(content).save(path, optimize=True)


def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    if not found:
        raise SystemExit("[ERROR] Install Chromium, and the Roboto, Noto CJK and emoji fonts.")
    command = [found, "--headless", "--disable-gpu", "--hide-scrollbars", "--no-first-run"]
    command += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    return command
