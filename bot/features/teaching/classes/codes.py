"""The personal codes of a class's pupils who play in a browser."""

from typing import NamedTuple

from bot.core import visiting
from bot.core.context import GameContext, NotAllowed
from bot.features.teaching.classes import roster, service
from bot.features.teaching.classes.queries import Pupil
from bot.storage.visitors import Visitor


class Holder(NamedTuple):
    pupil: Pupil
    visitor: Visitor


def among(context: GameContext, pupils: list[Pupil]) -> list[Holder]:
    """Those whose codes a teacher looks after."""
    by_id = {each.user_id: each for each in pupils if each.user_id and not each.is_removed}
    guests = {each.id: each for each in visiting.guests_among(context, list(by_id))}
    return [Holder(by_id[each], guests[each]) for each in by_id if each in guests]


def of_class(context: GameContext, token: str) -> list[Holder]:
    service.mine(context, token)
    if not (found := among(context, roster.pupils(context, token))):
        raise NotAllowed("error-pupil-gone")
    return found


def of_pupil(context: GameContext, token: str) -> Holder:
    if not (found := among(context, [roster.of_mine(context, token)])):
        raise NotAllowed("error-pupil-gone")
    return found[0]


def renew(context: GameContext, holders: list[Holder]) -> None:
    for visitor_id in sorted(each.visitor.id for each in holders):
        visiting.renew_code(context, visitor_id)
