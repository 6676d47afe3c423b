"""Coming in by a link or a personal code, and signing out."""

import re
import time
from functools import cache
from http import HTTPStatus

from aiohttp import web

from bot.delivery.job import Json
from bot.storage import transcripts, visitors
from bot.storage.db import Db
from bot.storage.visitors import PRETEND_GROUP, Visitor
from bot.util import languages
from bot.util.plain_text import one_line
from bot.view.texts import LOCALES, Texts, language_for
from bot.web import limits, requests
from bot.web.backend import Backend
from bot.web.policy import Entrance
from bot.web.refusal import Refused
from bot.web.requests import Entering, Opening, SigningIn


async def hello(backend: Backend, request: web.Request) -> web.Response:
    """All that the page needs to begin. It stores nothing, so a link's preview makes no visitor."""
    asked = requests.from_query(Opening, request)
    session = backend.guard.session(request)
    found = await backend.read(lambda db: _situation(backend, db, session, asked))
    language = language_for(found.pop("language") or requests.language_of(request))
    policy = backend.policy
    response = web.json_response(
        found
        | {"language": language, "texts": _texts(language), "places": policy.places}
        | {"isTrial": policy.is_trial, "maxUploadBytes": policy.max_upload_mb << 20}
        | {"telegram": policy.telegram_link(asked.start)}
    )
    if found["me"]:
        backend.guard.set_session(response, session)
    return response


def _situation(backend: Backend, db: Db, session: str, asked: Opening) -> Json:
    policy = backend.policy
    found: Json = {"me": None, "people": [], "language": None}
    found["entrance"] = policy.entrance(db, asked.start)
    if not (me := visitors.by_session(db, session)):
        return found
    if policy.is_trial:
        people = visitors.everyone(db)
        me = next((each for each in people if each.id == asked.visitor), people[0])
        found["people"] = [{"id": each.id, "name": each.name} for each in people]
    found["me"] = {"id": me.id, "name": me.name, "code": me.written_code}
    found["me"]["isGuest"] = policy.is_guest(db, me.id)
    if state := transcripts.state(db, me.id):
        found["language"] = state.language
    return found


@cache
def _texts(language: str) -> dict[str, str]:
    source = (LOCALES / languages.DEFAULT / "web.ftl").read_text(encoding="utf-8")
    names = re.findall("^page-([a-z-]+) =", source, re.MULTILINE)
    return {name: Texts(language)(f"page-{name}") for name in names}


async def enter(backend: Backend, request: web.Request) -> web.Response:
    asked = await requests.from_body(Entering, request)
    if backend.policy.is_trial:
        return await _enter_trial(backend, request, asked)
    entrance = await backend.read(lambda db: backend.policy.entrance(db, asked.start))
    if entrance is Entrance.CLOSED:
        raise Refused(HTTPStatus.FORBIDDEN, "error-web-link")
    name = ""
    if entrance is Entrance.NAMED:
        name = _checked(asked.name)
    backend.limits.new_visitors.spend(backend.guard.address(request))
    visitor = await backend.pump.change(lambda db: _add(backend, db, name, asked.zone))
    return await _signed_in(backend, request, visitor)


def _add(backend: Backend, db: Db, name: str, zone: str) -> Visitor:
    visitor = visitors.add(db, name, time.time())
    backend.policy.adopt_zone(db, visitor.id, zone)
    return visitor


def _checked(typed: str) -> str:
    name = one_line(typed)
    if len(name) > limits.MAX_NAME or not any(map(str.isalnum, name)):
        raise Refused(HTTPStatus.BAD_REQUEST, "error-web-name", most=limits.MAX_NAME)
    return name


async def _enter_trial(backend: Backend, request: web.Request, asked: Entering) -> web.Response:
    """Any browser on this machine is the same first person. A name adds a pretend one."""
    first_name = Texts(language_for(requests.language_of(request)))("web-first-person")

    def find_or_add(db: Db) -> Visitor:
        if not visitors.find(db, PRETEND_GROUP):
            visitors.add(db, "", time.time(), PRETEND_GROUP)
        people = visitors.everyone(db) or [_add(backend, db, first_name, asked.zone)]
        if not asked.name:
            return people[0]
        if len(people) >= limits.MAX_PRETEND_PEOPLE:
            raise Refused(HTTPStatus.CONFLICT, "error-web-too-many-people", most=len(people))
        return _add(backend, db, _checked(asked.name), asked.zone)

    return await _signed_in(backend, request, await backend.pump.change(find_or_add))


async def sign_in(backend: Backend, request: web.Request) -> web.Response:
    asked = await requests.from_body(SigningIn, request)
    address = backend.guard.address(request)
    # It is counted first, or many tries at once would all pass before any had failed.
    backend.limits.wrong_codes.spend(address)
    visitor = await backend.read(lambda db: visitors.by_code(db, asked.code))
    if not visitor:
        raise Refused(HTTPStatus.FORBIDDEN, "error-web-code")
    backend.limits.wrong_codes.give_back(address)
    return await _signed_in(backend, request, visitor)


async def _signed_in(backend: Backend, request: web.Request, visitor: Visitor) -> web.Response:
    """The token is always a new one, so nobody can have planted it."""
    earlier = backend.guard.session(request)

    def replace_session(db: Db) -> str:
        if not backend.policy.is_trial:
            visitors.close_session(db, earlier)
        return visitors.open_session(db, visitor.id, time.time())

    response = web.json_response({"id": visitor.id})
    backend.guard.set_session(response, await backend.pump.change(replace_session))
    return response


async def sign_out(backend: Backend, request: web.Request) -> web.Response:
    session = backend.guard.session(request)
    if await backend.read(lambda db: visitors.by_session(db, session)):
        await backend.pump.change(lambda db: visitors.close_session(db, session))
    response = web.json_response({})
    backend.guard.set_session(response, "")
    return response
