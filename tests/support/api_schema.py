"""Checks a request against aiogram's models: a description of the Bot API that we did not write."""

from aiogram import methods
from pydantic import BaseModel, ValidationError

from tests.support.markup import Malformed


def check(method, body):
    model = getattr(methods, method[0].upper() + method[1:])
    files = {name: "attached" for name, value in body.items() if isinstance(value, tuple)}
    try:
        request = model.model_validate(body | files)
    except ValidationError as error:
        raise Malformed(f"not in the Bot API: {error}") from None
    if unknown := list(unknown_fields(request)):
        raise Malformed(f"not in the Bot API: {unknown}")


def unknown_fields(value):
    """aiogram keeps fields that it does not know, where Telegram would silently ignore them."""
    if isinstance(value, BaseModel):
        yield from value.model_extra or ()
        value = list(vars(value).values())
    if isinstance(value, list):
        for each in value:
            yield from unknown_fields(each)
