"""What the page may send, and reading it within bounds."""

import asyncio
from http import HTTPStatus
from typing import Annotated, TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from bot.util import languages
from bot.view.texts import LANGUAGES
from bot.web import limits
from bot.web.refusal import Refused, malformed

_SECONDS_TO_SEND = 120

Number = Annotated[int, Field(ge=0, lt=2**53)]
Payload = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{0,64}$")]


class Opening(BaseModel):
    start: Payload = ""
    visitor: Number = 0
    """The pretend person whom the tab has chosen, if any."""


class Entering(BaseModel):
    start: Payload = ""
    name: str = ""
    zone: str = ""
    """The browser's time zone, such as `Asia/Seoul`."""


class SigningIn(BaseModel):
    code: str


class InChat(BaseModel):
    visitor: Number
    """Whom the tab takes itself for. On a shared device, someone else may have signed in since."""
    in_group: bool = False
    version: Number = 0
    """The last one of the chat that the tab has shown."""


class OnMessage(InChat):
    message: Number


class Move(InChat):
    """Either a text, or a tap on a message's button."""

    text: str = ""
    message: Number = 0
    data: str = ""


class Upload(InChat):
    name: Annotated[str, Field(max_length=255)]


Model = TypeVar("Model", bound=BaseModel)


def from_query(model: type[Model], request: web.Request) -> Model:
    try:
        return model.model_validate(dict(request.query))
    except ValidationError:
        raise malformed() from None


async def from_body(model: type[Model], request: web.Request) -> Model:
    data = await read(request, limits.MAX_REQUEST_BYTES, too_long())
    try:
        return model.model_validate_json(data)
    except ValidationError:
        raise malformed() from None


def too_long() -> Refused:
    return Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "error-web-too-long", most=limits.MAX_TEXT)


async def read(request: web.Request, most: int, too_large: Refused) -> bytes:
    if (request.content_length or 0) > most:
        raise too_large
    # The page compresses nothing, and a few compressed bytes can unpack to very many.
    if "Content-Encoding" in request.headers:
        raise malformed()
    data = bytearray()
    async with asyncio.timeout(_SECONDS_TO_SEND):
        while len(data) <= most and (chunk := await request.content.readany()):
            data += chunk
    if len(data) > most:
        raise too_large
    return bytes(data)


def language_of(request: web.Request) -> str:
    """The browser's first language that we speak, or else its very first."""
    wanted = request.headers.get("Accept-Language", "").lower().split(",")
    codes = [each.partition(";")[0].partition("-")[0].strip() for each in wanted]
    for code in codes:
        if code in LANGUAGES:
            return code
    if codes[0].isascii() and codes[0].isalpha():
        return codes[0][:3]
    return languages.DEFAULT
