"""Making a class and changing it, and who teaches it."""

import secrets

from bot.core import access, own_lists
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item, Takedown
from bot.core.queries import admissions, marks
from bot.features.teaching.classes import names, queries
from bot.features.teaching.classes.queries import Class, Teacher
from bot.features.teaching.homework import changes
from bot.storage.db import Db

KIND = "class"
"""The name of its links, and its kind as an item."""
MAX_CLASSES = 50


def _new_code() -> str:
    return secrets.token_urlsafe(12)


def in_order(classes: list[Class]) -> list[Class]:
    return sorted(classes, key=lambda each: (each.is_archived, names.order(each.name)))


def taught(context: GameContext) -> list[Class]:
    return in_order(queries.taught_by(context.db, context.player.id))


def check_room(context: GameContext) -> None:
    """For one more class that the player teaches."""
    access.check_may_publish(context)
    if len(taught(context)) >= MAX_CLASSES:
        raise NotAllowed("error-too-many-classes", most=MAX_CLASSES)


def create(context: GameContext, text: str) -> Class:
    check_room(context)
    name = own_lists.unused_name(names.checked(text), {each.name for each in taught(context)})
    class_ = Class(secrets.token_urlsafe(6), name, _new_code(), context.now)
    queries.save(context.db, class_)
    _add_teacher(context, class_, is_first=True)
    return class_


def _add_teacher(context: GameContext, class_: Class, is_first: bool) -> None:
    name = " ".join(filter(None, [context.player.name, _username(context)]))
    teacher = Teacher(class_.token, context.player.id, name, context.chat_language, int(is_first))
    queries.save_teacher(context.db, teacher)


def _username(context: GameContext) -> str:
    if context.account.startswith("@"):
        return context.account
    return context.account.removeprefix(context.player.name).strip()


def find(context: GameContext, token: str) -> Class:
    if found := queries.find(context.db, token):
        return found
    raise NotAllowed("error-class-gone")


def teachers(context: GameContext, token: str) -> list[Teacher]:
    return queries.teachers(context.db, token)


def teaches(context: GameContext, token: str) -> bool:
    return any(each.user_id == context.player.id for each in teachers(context, token))


def mine(context: GameContext, token: str) -> Class:
    class_ = find(context, token)
    if not teaches(context, token):
        raise NotAllowed("error-not-class-teacher")
    return class_


def to_change(context: GameContext, token: str) -> Class:
    queries.lock(context.db, token)
    return mine(context, token)


def active(context: GameContext, token: str) -> Class:
    class_ = to_change(context, token)
    if class_.is_archived:
        raise NotAllowed("error-class-archived")
    return class_


def _as_first_teacher(context: GameContext, token: str) -> Class:
    class_ = to_change(context, token)
    if teachers(context, token)[0].user_id != context.player.id:
        raise NotAllowed("error-not-first-teacher")
    return class_


def rename(context: GameContext, token: str, text: str) -> None:
    others = {each.name for each in taught(context) if each.token != token}
    name = own_lists.unused_name(names.checked(text), others)
    queries.save(context.db, to_change(context, token)._replace(name=name))


def set_joinable(context: GameContext, token: str, is_joinable: bool) -> None:
    queries.save(context.db, to_change(context, token)._replace(is_joinable=int(is_joinable)))


def renew_link(context: GameContext, token: str) -> None:
    class_ = to_change(context, token)
    marks.clear(context.db, class_.code)
    queries.save(context.db, class_._replace(code=_new_code(), teacher_code=""))


def archive(context: GameContext, token: str) -> None:
    """Its homework then stands still, so no mark changes."""
    queries.save(context.db, active(context, token)._replace(archived_at=context.now))


def restore(context: GameContext, token: str) -> int:
    """Returns how many deadlines it has lifted."""
    class_ = to_change(context, token)
    lifted = changes.lift_passed_deadlines(context, token)
    queries.save(context.db, class_._replace(archived_at=0))
    changes.watch_deadlines(context, token)
    return lifted


def delete(context: GameContext, token: str) -> None:
    _erase(context.db, _as_first_teacher(context, token))


def _erase(db: Db, class_: Class) -> None:
    changes.erase_all(db, class_.token)
    marks.clear(db, class_.code)
    queries.remove(db, class_.token)


def invite_teacher(context: GameContext, token: str) -> Class:
    """Any earlier invitation stops working."""
    class_ = _as_first_teacher(context, token)._replace(teacher_code=_new_code())
    if len(teachers(context, token)) > 1:
        raise NotAllowed("error-two-teachers")
    queries.save(context.db, class_)
    return class_


def by_code(context: GameContext, code: str) -> Class:
    """A banned teacher's class is out of reach, unless it has another."""
    class_ = queries.by_code(context.db, code)
    if not (class_ and _in_good_standing(context, class_)):
        raise NotAllowed("error-class-link")
    return class_


def locked_by_code(context: GameContext, code: str) -> Class:
    queries.lock(context.db, by_code(context, code).token)
    return by_code(context, code)


def _in_good_standing(context: GameContext, class_: Class) -> list[int]:
    ids = [each.user_id for each in teachers(context, class_.token)]
    return [each for each in ids if not admissions.is_banned(context.db, each)]


def become_teacher(context: GameContext, code: str) -> Class:
    class_ = locked_by_code(context, code)
    if code != class_.teacher_code or teaches(context, class_.token):
        raise NotAllowed("error-class-link")
    pupil = queries.pupil_of_user(context.db, class_.token, context.player.id)
    if pupil and not pupil.is_removed:
        raise NotAllowed("error-pupil-as-teacher")
    check_room(context)
    queries.save(context.db, class_._replace(teacher_code=""))
    _add_teacher(context, class_, is_first=False)
    changes.watch_deadlines(context, class_.token)
    return class_


def remove_second_teacher(context: GameContext, token: str) -> None:
    _as_first_teacher(context, token)
    first, *others = teachers(context, token)
    for each in others:
        _pass_on(context, each.user_id, first)


def leave(context: GameContext, token: str) -> None:
    to_change(context, token)
    if not (other := _other_teacher(context, token)):
        raise NotAllowed("error-only-teacher")
    _pass_on(context, context.player.id, other)


def _other_teacher(context: GameContext, token: str) -> Teacher | None:
    others = (each for each in teachers(context, token) if each.user_id != context.player.id)
    return next(others, None)


def _pass_on(context: GameContext, leaver_id: int, other: Teacher) -> None:
    queries.remove_teacher(context.db, other.class_token, leaver_id)
    queries.save_teacher(context.db, other._replace(is_first=1))
    changes.pass_on(context.db, other.class_token, leaver_id, other.user_id)


def leave_all(context: GameContext) -> None:
    """Before `/forget`. A class goes on with its other teacher, and without one it is erased."""
    for class_ in taught(context):
        queries.lock(context.db, class_.token)
        if other := _other_teacher(context, class_.token):
            _pass_on(context, context.player.id, other)
        else:
            _erase(context.db, class_)


def sponsor(context: GameContext, code: str) -> int | None:
    """The teacher through whom a link lets its opener into a private bot, if it does."""
    class_ = queries.by_code(context.db, code)
    if not class_ or (code == class_.code and (class_.is_archived or not class_.is_joinable)):
        return None
    ids = _in_good_standing(context, class_)
    return next((each for each in ids if access.may_admit(context, each)), None)


def item_of(context: GameContext, class_: Class) -> Item:
    return _item(context.db, class_)


def _item(db: Db, class_: Class) -> Item:
    return Item(KIND, class_.token, queries.teachers(db, class_.token)[0].user_id, class_.name)


def find_item(db: Db, code_or_token: str) -> Item | None:
    if class_ := queries.by_code(db, code_or_token) or queries.find(db, code_or_token):
        return _item(db, class_)
    return None


def take_down(db: Db, token: str) -> Takedown:
    if class_ := queries.find(db, token):
        changes.end_games(db, token)
        _erase(db, class_)
    return Takedown(try_key=f"{KIND}:{token}", words=[])
