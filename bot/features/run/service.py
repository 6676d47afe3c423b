"""A run is a series of games. Scores are compared, so no player's own rules or words apply."""

from typing import NamedTuple

from bot.core.context import GameContext, NotAllowed
from bot.core.mode import Mode, Proposal
from bot.core.queries import chats
from bot.core.queries.games import Game
from bot.features.run import queries, rules
from bot.features.run.queries import Best, Latest, Leader
from bot.features.run.rules import Run
from bot.words.file_lists import MAIN

MODE = "run"
_LEADERS = 10


class RunMode(Mode):
    name = request = link = MODE
    private_only = True
    asks_for_words = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        """`token` is the list for a new run. One that is under way goes on first."""
        current = _under_way(context) or _new(context, token or _list_for(context))
        dictionary = context.dictionary(current.list_key, study=True)
        session = rules.next_word(current.run, dictionary, context.services.random)
        return Proposal(Game(session, self.name, current.list_key))

    def after_begin(self, context: GameContext, game: Game) -> None:
        chats.meet(context.db, context.place.chat_id, game.session.entry.text)
        if not _under_way(context):
            queries.save(context.db, context.player.id, _new(context, game.list_key))

    def record(self, context: GameContext, game: Game) -> None:
        before = latest(context)
        run = before.run.after(game.session)
        queries.save(context.db, context.player.id, before._replace(run=run))
        # The score counts as it grows, since a run may never be finished.
        if game.session.won:
            _count_score(context, before.list_key, run.score)

    def request_again(self, context: GameContext, game: Game) -> str:
        return request_for(game.list_key)

    def request_next(self, context: GameContext, game: Game) -> str:
        if current := _under_way(context):
            return request_for(current.list_key)
        return ""


def give_up(context: GameContext) -> None:
    """Between two words."""
    before = latest(context)
    queries.save(context.db, context.player.id, before._replace(run=before.run.ended()))


def request_for(list_key: str) -> str:
    return f"{MODE}_{list_key}"


def has_list(context: GameContext, list_key: str) -> bool:
    """Runs are played only on the bot's own lists, each of which has its own table."""
    return list_key in context.services.library.files.lists


def check_list(context: GameContext, list_key: str) -> None:
    if not has_list(context, list_key):
        raise NotAllowed("error-run-list")


def _list_for(context: GameContext) -> str:
    """The chosen list. For a player's own, the bot's list in that language stands in."""
    if has_list(context, context.list_key):
        return context.list_key
    language = context.dictionary(context.list_key).alphabet.name
    if has_list(context, language):
        return language
    return MAIN


def _new(context: GameContext, list_key: str) -> Latest:
    check_list(context, list_key)
    return Latest(Run(), list_key, best(context, list_key))


def _under_way(context: GameContext) -> Latest | None:
    found = queries.latest(context.db, context.player.id)
    if found and not found.run.is_over and has_list(context, found.list_key):
        return found
    return None


def latest(context: GameContext) -> Latest:
    """For a player who has a game of a run."""
    found = queries.latest(context.db, context.player.id)
    assert found
    return found


def last_list(context: GameContext) -> str | None:
    """That of the player's latest run, if there has been one."""
    found = queries.latest(context.db, context.player.id)
    if found and has_list(context, found.list_key):
        return found.list_key
    return None


def best(context: GameContext, list_key: str) -> int:
    return queries.best(context.db, context.player.id, list_key).ever


def _best_of_week(context: GameContext, list_key: str) -> int:
    stored = queries.best(context.db, context.player.id, list_key)
    if stored.week == context.week:
        return stored.of_week
    return 0


def _count_score(context: GameContext, list_key: str, score: int) -> None:
    ever = max(score, best(context, list_key))
    of_week = max(score, _best_of_week(context, list_key))
    queries.save_best(context.db, context.player.id, list_key, Best(ever, context.week, of_week))


class Standing(NamedTuple):
    place: int
    players: int
    score: int


def standing(context: GameContext, list_key: str) -> Standing | None:
    """The player's in this week's table. Equal scores share a place."""
    if not (score := _best_of_week(context, list_key)):
        return None
    ahead = queries.count_above(context.db, list_key, context.week, score)
    return Standing(ahead + 1, queries.count_above(context.db, list_key, context.week, 0), score)


def leaders(context: GameContext, list_key: str) -> list[Leader]:
    return queries.leaders(context.db, list_key, context.week, _LEADERS)


def shown_name(context: GameContext) -> str | None:
    return queries.shown_name(context.db, context.player.id)


def show_name(context: GameContext, is_wanted: bool) -> None:
    if is_wanted:
        return queries.show_name(context.db, context.player.id, context.player.name)
    return queries.hide_name(context.db, context.player.id)
