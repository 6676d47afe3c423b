"""Changes to stored homework. Whoever calls them has checked the player's rights."""

from bot.contests import queries as stored_contests
from bot.contests.queries import OPEN, OVER
from bot.core import lessons
from bot.core.context import GameContext
from bot.core.items import Item, Leftovers, Takedown
from bot.core.queries import games
from bot.features.teaching.classes import queries as stored_classes
from bot.features.teaching.homework import queries
from bot.features.teaching.homework.queries import KIND, LEARN, Homework
from bot.storage import timers
from bot.storage.db import Db
from bot.storage.timers import Timer

DEADLINE = "homework-deadline"
STUDY = "study"
"""The mode of the games of homework to learn."""


def request_for(work: Homework) -> str:
    """The request for its next game."""
    if work.form == LEARN:
        return f"{STUDY}_{work.token}"
    return f"{KIND}_{work.token}"


def tell_teachers(context: GameContext, work: Homework, kind: str, due_at: float) -> None:
    """Has that action run in the chat of each teacher of the homework."""
    languages = {work.owner_id: stored_contests.language_of(context.db, work.token)}
    for teacher in stored_classes.teachers(context.db, work.class_token):
        languages[teacher.user_id] = teacher.language
    for user_id, language in languages.items():
        timers.put(context.db, Timer(user_id, 0, kind, work.token, language, due_at))


def watch_deadline(context: GameContext, work: Homework) -> None:
    if work.is_open and work.ends_at > context.now:
        tell_teachers(context, work, DEADLINE, work.ends_at)


def watch_deadlines(context: GameContext, class_token: str) -> None:
    for work in queries.of_class(context.db, class_token):
        watch_deadline(context, work)


def close(context: GameContext, work: Homework) -> None:
    if work.is_open:
        queries.save(context.db, work._replace(state=OVER, closed_at=context.now))


def reopen(context: GameContext, work: Homework) -> None:
    queries.save(context.db, work := work._replace(state=OPEN, closed_at=0))
    watch_deadline(context, work)


def lift_passed_deadlines(context: GameContext, class_token: str) -> int:
    """Those that passed while the class was archived, when nobody could meet them."""
    works = queries.of_class(context.db, class_token)
    passed = [
        work
        for work in works
        if not work.is_closed and 0 < work.archived_at < work.ends_at <= context.now
    ]
    for work in passed:
        queries.save(context.db, work := work._replace(ends_at=0))
        queries.judge_lateness(context.db, work)
    return len(passed)


def erase(db: Db, works: list[Homework]) -> None:
    for work in works:
        timers.cancel(db, work.owner_id, 0, DEADLINE, work.token)
        if work.form == LEARN:
            lessons.drop(db, request_for(work))
    stored_contests.remove(db, [work.token for work in works])


def erase_all(db: Db, class_token: str) -> None:
    erase(db, queries.of_class(db, class_token))


def end_games(db: Db, class_token: str) -> None:
    for work in queries.of_class(db, class_token):
        games.drop_unfinished_tries(db, f"set:{work.token}")


def pass_on(db: Db, class_token: str, leaver_id: int, other_id: int) -> None:
    """The other teacher then answers for the leaver's homework, and `/forget` leaves it alone."""
    tokens = [
        each.token for each in queries.of_class(db, class_token) if each.owner_id == leaver_id
    ]
    queries.pass_on(db, tokens, other_id)
    games.give_to_author(db, [f"set:{token}" for token in tokens], leaver_id, other_id)


def item_of(work: Homework) -> Item:
    return Item(KIND, work.token, work.owner_id, work.name)


def find_item(db: Db, token: str) -> Item | None:
    if work := queries.find(db, token):
        return item_of(work)
    return None


def take_down(db: Db, token: str) -> Takedown:
    takedown = Takedown(try_key=f"set:{token}", words=[])
    if not (work := queries.find(db, token)):
        return takedown
    words = [each.text for each in stored_contests.words(db, token)]
    erase(db, [work])
    return takedown._replace(list_key=work.list_key, words=words)


def follow_takedown(db: Db, takedown: Takedown, leftovers: Leftovers) -> None:
    """Homework that has words of several lists goes with any of them."""
    if not takedown.list_key or takedown.words is not None:
        return
    for token in queries.mixed_from(db, takedown.list_key):
        take_down(db, token)
        games.drop_unfinished_tries(db, f"set:{token}")
        leftovers.items.append(Item(KIND, token))
