"""Showing, printing and renewing pupils' personal codes."""

import asyncio

from bot.core.chat.button import DANGER, PRIMARY, Key
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.slow_calls import Tools, slow_call
from bot.features.teaching import view
from bot.features.teaching.classes import buttons, codes, handlers, service
from bot.features.teaching.classes.queries import Pupil
from bot.features.teaching.results import cells
from bot.view.markup import bold, code, html
from bot.view.spreadsheet import Sheet, to_xlsx
from bot.view.texts import Texts


def class_keys(context: ChatContext, token: str, pupils: list[Pupil]) -> list[Key]:
    if not codes.among(context, pupils):
        return []
    return [buttons.CODES(context.texts("button-codes"), token)]


def pupil_keys(context: ChatContext, pupil: Pupil) -> list[Key]:
    if not codes.among(context, [pupil]):
        return []
    return [buttons.CODE(context.texts("button-code"), pupil.token)]


def show_all(context: ChatContext, token: str) -> None:
    texts = context.texts
    count = len(codes.of_class(context, token))
    keyboard = [
        [buttons.PRINT_CODES(texts("button-print-codes"), token) | PRIMARY],
        [buttons.ASK_TO_RENEW_CODES(texts("button-renew-codes"), token)],
        [buttons.PUPILS(texts("button-back"), token, 0)],
    ]
    title = handlers.title(service.find(context, token))
    context.show(html(title, texts("codes", count=count)), keyboard)


def print_all(context: ChatContext, token: str) -> None:
    texts = context.texts
    rows = [[each.pupil.name, each.visitor.written_code] for each in codes.of_class(context, token)]
    data = context.result_of(export_codes, rows, context.services.web_url, texts.language)
    file_name = f"{service.find(context, token).name} - {texts('button-codes')}.xlsx"
    back = [[buttons.PUPILS(texts("button-back"), token, 0)]]
    context.send_file(file_name, data, texts("codes-file"), back)


@slow_call
async def export_codes(tools: Tools, rows: list[list[str]], address: str, language: str) -> bytes:
    """Each row is a slip that has all that its pupil needs, with room to cut around it."""
    texts = Texts(language)
    table = [[cells.heading(each) for each in texts("codes-columns").split(", ")]]
    for name, personal_code in rows:
        slip = [cells.text(name), cells.text(address), cells.text(personal_code, is_bold=True)]
        table += [[], slip, []]
    sheet = Sheet(texts("button-codes"), [44, 44, 20], table, "A2")
    return await asyncio.to_thread(to_xlsx, [sheet])


def ask_to_renew_all(context: ChatContext, token: str) -> None:
    texts = context.texts
    codes.of_class(context, token)
    yes = buttons.RENEW_CODES(texts("button-class-yes"), token) | DANGER
    context.show(texts("codes-renew-sure"), [[buttons.CODES(texts("button-cancel"), token), yes]])


def renew_all(context: ChatContext, token: str) -> None:
    codes.renew(context, codes.of_class(context, token))
    context.toast = context.texts("codes-renewed")
    show_all(context, token)


def show_one(context: ChatContext, token: str) -> None:
    texts = context.texts
    pupil, visitor = codes.of_pupil(context, token)
    back = buttons.PUPIL(texts("button-back"), token, 0)
    text = html(bold(view.pupil_name(pupil)), code(visitor.written_code), texts("code-of-pupil"))
    context.show(text, [[back, buttons.RENEW_CODE(texts("button-renew-code"), token)]])


def renew_one(context: ChatContext, token: str) -> None:
    codes.renew(context, [codes.of_pupil(context, token)])
    show_one(context, token)
