"""Who is in a class. No two of its pupils have one name, so no two can be mixed up."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from bot.core import access, own_lists, spent_tries, visiting
from bot.core.context import GameContext, NotAllowed
from bot.features.teaching.classes import names, queries, service
from bot.features.teaching.classes.queries import Class, Pupil
from bot.storage import visitors
from bot.storage.db import Db

MAX_PUPILS = 200
IN_A_BROWSER = "🌐"


class Added(NamedTuple):
    new: list[str]
    repeated: list[str]
    """Those that the paste has more than once."""
    known: int
    """How many the class had already."""


def read(db: Db, class_token: str, *, removed: bool = False) -> list[Pupil]:
    found = queries.pupils(db, class_token, removed=removed)
    return sorted(found, key=lambda each: names.order(each.name))


def pupils(context: GameContext, class_token: str, *, removed: bool = False) -> list[Pupil]:
    return read(context.db, class_token, removed=removed)


def free_names(context: GameContext, class_token: str) -> list[Pupil]:
    return [each for each in pupils(context, class_token) if not each.has_joined]


def _new(context: GameContext, class_token: str, name: str) -> Pupil:
    return Pupil(secrets.token_urlsafe(9), class_token, name, context.now)


def _named(context: GameContext, class_token: str, name: str) -> Pupil | None:
    same = (
        each for each in pupils(context, class_token) if names.key(each.name) == names.key(name)
    )
    return next(same, None)


def _check_room(context: GameContext, class_token: str, more: int, refusal: str) -> None:
    size = len(queries.pupils(context.db, class_token)) + more
    if size > MAX_PUPILS:
        raise NotAllowed(refusal, size=size, most=MAX_PUPILS)


def add_names(context: GameContext, class_token: str, given: Sequence[str]) -> Added:
    service.to_change(context, class_token)
    known = {names.key(each.name) for each in pupils(context, class_token)}
    first_of: dict[str, str] = {}
    repeated: dict[str, str] = {}
    for name in given:
        if (key := names.key(name)) in first_of:
            repeated[key] = first_of[key]
        first_of.setdefault(key, name)
    new = [name for key, name in first_of.items() if key not in known]
    _check_room(context, class_token, len(new), "error-register-full")
    listed = [_new(context, class_token, name)._replace(is_listed=1) for name in new]
    queries.save_pupils(context.db, *listed)
    return Added(new, list(repeated.values()), len(first_of) - len(new))


def of_mine(context: GameContext, token: str) -> Pupil:
    """A pupil of a class that the player teaches."""
    pupil = queries.pupil(context.db, token)
    if not pupil:
        raise NotAllowed("error-pupil-gone")
    service.mine(context, pupil.class_token)
    return pupil


def _to_change(context: GameContext, token: str) -> Pupil:
    queries.lock(context.db, of_mine(context, token).class_token)
    return of_mine(context, token)


def rename(context: GameContext, token: str, text: str) -> Pupil:
    """Given a free name of the register, the pupil moves to it and gives up their own."""
    pupil = _to_change(context, token)
    name = names.checked(text)
    other = _named(context, pupil.class_token, name)
    if not other or other.token == token or pupil.is_removed:
        renamed = pupil._replace(name=name)
    elif other.has_joined or not pupil.has_joined:
        raise NotAllowed("error-name-taken", name=other.name)
    else:
        _vacate(context.db, pupil)
        renamed = other._replace(
            user_id=pupil.user_id,
            account=pupil.account,
            language=pupil.language,
            excused=" ".join(sorted({*pupil.excused.split(), *other.excused.split()})),
        )
    queries.save_pupils(context.db, renamed)
    visiting.name_guest(context, renamed.user_id or 0, renamed.name)
    return renamed


def set_excused(context: GameContext, token: str, homework_token: str, is_excused: bool) -> None:
    """It goes with the name, so that someone who has yet to join can be excused."""
    pupil = _to_change(context, token)
    tokens = [each for each in pupil.excused.split() if each != homework_token]
    if is_excused:
        tokens.append(homework_token)
    queries.save_pupils(context.db, pupil._replace(excused=" ".join(tokens)))


def _vacate(db: Db, pupil: Pupil) -> None:
    """A name that a teacher wrote stays on her register."""
    if pupil.is_listed and not pupil.is_removed:
        queries.save_pupils(
            db, pupil._replace(user_id=None, account="", language="", has_blocked=0)
        )
    else:
        queries.remove_pupil(db, pupil.token)


def free_name(context: GameContext, token: str) -> Pupil:
    """Returns the pupil as they were."""
    pupil = _to_change(context, token)
    if pupil.is_removed or not (pupil.is_listed and pupil.has_joined):
        raise NotAllowed("error-pupil-gone")
    _vacate(context.db, pupil)
    return pupil


def remove(context: GameContext, token: str) -> Pupil:
    """Someone who has joined keeps their results, and stays out until they are let back in."""
    pupil = _to_change(context, token)
    if pupil.is_removed:
        raise NotAllowed("error-pupil-gone")
    if pupil.has_joined:
        queries.save_pupils(context.db, pupil._replace(is_removed=1))
    else:
        queries.remove_pupil(context.db, token)
    return pupil


def readmit(context: GameContext, token: str) -> Pupil:
    pupil = _to_change(context, token)
    ids = [each.user_id for each in service.teachers(context, pupil.class_token)]
    if not pupil.is_removed or pupil.user_id in ids:
        raise NotAllowed("error-pupil-gone")
    _check_room(context, pupil.class_token, 1, "error-class-full")
    if _named(context, pupil.class_token, pupil.name):
        taken = {pupil.name, *(each.name for each in pupils(context, pupil.class_token))}
        pupil = pupil._replace(name=own_lists.unused_name(pupil.name, taken))
    queries.save_pupils(context.db, pupil := pupil._replace(is_removed=0))
    return pupil


def attended(context: GameContext) -> list[Class]:
    return service.in_order(queries.attended_by(context.db, context.player.id))


def is_member(context: GameContext, class_token: str) -> bool:
    pupil = queries.pupil_of_user(context.db, class_token, context.player.id)
    return pupil is not None and not pupil.is_removed


def own_row(context: GameContext, class_token: str) -> Pupil:
    """The player, who is here and so can be reached again, in the language that they have now."""
    pupil = queries.pupil_of_user(context.db, class_token, context.player.id)
    if not pupil or pupil.is_removed:
        raise NotAllowed("error-not-in-class")
    present = pupil._replace(has_blocked=0, language=context.language)
    if present != pupil:
        queries.note_present(context.db, present)
    return present


def to_join(context: GameContext, code: str) -> Class:
    class_ = service.locked_by_code(context, code)
    if code != class_.code:
        raise NotAllowed("error-class-link")
    if service.teaches(context, class_.token) or is_member(context, class_.token):
        raise NotAllowed("error-in-class-already")
    if queries.pupil_of_user(context.db, class_.token, context.player.id):
        raise NotAllowed("error-removed-from-class")
    spent_tries.check(context, code, "error-removed-from-class")
    if class_.is_archived or not class_.is_joinable:
        raise NotAllowed("error-joining-closed")
    if not free_names(context, class_.token):
        _check_room(context, class_.token, 1, "error-class-full")
    return class_


def picked(context: GameContext, class_: Class, token: str) -> Pupil:
    for pupil in free_names(context, class_.token):
        if pupil.token == token:
            return pupil
    raise NotAllowed("error-name-just-taken")


def typed(context: GameContext, class_: Class, text: str) -> Pupil:
    """The free name of the register that was typed, or else a new one, which is not stored yet."""
    name = names.checked(text)
    same = _named(context, class_.token, name)
    if same and access.is_guest(context) and visitors.is_in_browser(same.user_id or 0):
        raise NotAllowed("error-name-has-code", name=same.name)
    if same and same.has_joined:
        raise NotAllowed("error-name-taken", name=same.name)
    return same or _new(context, class_.token, name)


def join(context: GameContext, pupil: Pupil) -> None:
    """Takes what `picked` or `typed` gave."""
    if not pupil.is_listed:
        _check_room(context, pupil.class_token, 1, "error-class-full")
    account = context.account or context.player.name
    if context.place.is_in_browser:
        account = f"{IN_A_BROWSER} {account or pupil.name}"
    visiting.name_guest(context, context.player.id, pupil.name)
    joined = pupil._replace(user_id=context.player.id, account=account, language=context.language)
    queries.save_pupils(context.db, joined)


def note_blocked(context: GameContext) -> None:
    queries.set_blocked(context.db, [context.player.id], True)


def leave_all(context: GameContext) -> None:
    """Before `/forget`, which is no way back into a class that has removed the player."""
    for pupil in queries.in_every_class(context.db, context.player.id):
        queries.lock(context.db, pupil.class_token)
        if pupil.is_removed:
            spent_tries.keep(context, service.find(context, pupil.class_token).code, until=None)
        _vacate(context.db, pupil)
