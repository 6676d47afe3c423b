"""Changing a plan, and the words that it stands for."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from bot.core import own_lists
from bot.core.codes import short_code
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import lists
from bot.core.queries.lists import OwnList
from bot.features.teaching.classes import service as classes
from bot.features.teaching.classes.queries import Class
from bot.features.teaching.homework import queries as stored_homework
from bot.features.teaching.homework import service as homework
from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.planning import queries
from bot.features.teaching.planning.queries import Plan
from bot.features.teaching.results.marks import Trouble
from bot.game.word import Entry
from bot.view import pictures
from bot.view.texts import Texts

MISSED_WORDS = 20
"""So many of the words that a class missed are taught again."""
_LONGEST_NAME = 100


class Words(NamedTuple):
    name: str
    pool: Sequence[Entry]
    list_keys: Sequence[str]
    """Of the lists that they came from."""


def new(context: GameContext) -> Plan:
    """It is not stored yet."""
    picture = context.chat.picture or pictures.GALLOWS
    return Plan(secrets.token_urlsafe(6), context.player.id, context.now, picture=picture)


def add(context: GameContext, plan: Plan) -> Plan:
    queries.make_room(context.db, plan.user_id)
    return save(context, plan)


def save(context: GameContext, plan: Plan) -> Plan:
    queries.save(context.db, plan)
    return plan


def find(context: GameContext, token: str) -> Plan:
    if plan := queries.find(context.db, token, context.player.id):
        return plan
    raise NotAllowed("error-plan-gone")


def toggled(several: str, one: str) -> str:
    chosen = several.split()
    if one in chosen:
        return " ".join(each for each in chosen if each != one)
    return " ".join([*chosen, one])


def classes_on_offer(context: GameContext) -> list[Class]:
    return [each for each in classes.taught(context) if not each.is_archived]


def classes_of(context: GameContext, plan: Plan) -> list[Class]:
    return [each for each in classes_on_offer(context) if each.token in plan.classes.split()]


def lists_on_offer(context: GameContext) -> list[OwnList]:
    return lists.owned(context.db, context.player.id)


def with_list(context: GameContext, plan: Plan, list_key: str) -> Plan:
    picture = own_lists.mine(context, list_key).picture or plan.picture
    return plan._replace(list_key=list_key, categories="", picks="", name="", picture=picture)


def with_missed(plan: Plan, name: str, missed: Sequence[Trouble]) -> Plan:
    if not missed:
        raise NotAllowed("error-nothing-missed")
    picks = " ".join(f"{each.token}:{each.place}" for each in missed[:MISSED_WORDS])
    return plan._replace(list_key="", categories="", picks=picks, name=name)


def like(context: GameContext, work: Homework) -> Plan:
    """The same words and rules, even if the list has changed or is gone."""
    contest = homework.contest_of(context, work)
    return new(context)._replace(
        form=work.form,
        picks=" ".join(f"{work.token}:{place}" for place in range(work.size)),
        name=work.name,
        accents_count=work.accents_count,
        lives=contest.lives,
        picture=contest.picture,
        shows_clue=contest.shows_clue,
    )


def categories(context: GameContext, list_key: str) -> list[str]:
    return list(context.dictionary(own_lists.mine(context, list_key).key).categories)


def categories_set(context: GameContext, plan: Plan) -> list[str]:
    tokens = [each.token for each in classes_of(context, plan)]
    return stored_homework.categories_set(context.db, tokens, plan.list_key)


def category_name(context: GameContext, category: str) -> str:
    """A sheet's column of weeks often has bare numbers."""
    if category.isdecimal():
        return Texts(context.chat_language)("plan-week", number=category)
    return category


def words_of(context: GameContext, plan: Plan) -> Words:
    if plan.picks:
        return _picked(context, plan)
    name = own_lists.mine(context, plan.list_key).name
    dictionary = context.dictionary(plan.list_key)
    if not plan.categories:
        return Words(name, dictionary.entries, [plan.list_key])
    chosen = [each for each in dictionary.categories if short_code(each) in plan.categories.split()]
    if not chosen:
        raise NotAllowed("error-words-gone")
    pool = [entry for each in chosen for entry in dictionary.categories[each]]
    parts = ", ".join(category_name(context, each) for each in chosen)
    return Words(f"{name}: {parts}"[:_LONGEST_NAME], pool, [plan.list_key])


def _picked(context: GameContext, plan: Plan) -> Words:
    """Without those of homework that is gone, or is no longer the player's."""
    picks = [each.split(":") for each in plan.picks.split()]
    found = (homework.stored(context, token) for token in {token for token, _ in picks})
    works = [work for work in found if work and homework.teaches(context, work)]
    words = stored_homework.words(context.db, [work.token for work in works])
    pool = [words[token][int(place)] for token, place in picks if token in words]
    if not pool:
        raise NotAllowed("error-words-gone")
    keys = {key for work in works for key in (work.list_key, *work.other_lists.split()) if key}
    return Words(plan.name, pool, sorted(keys))
