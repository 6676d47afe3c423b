"""A word that one player sets for friends."""

import secrets

from bot.core import items, secret_words, spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item, Takedown
from bot.core.mode import Mode, Proposal
from bot.core.queries import games
from bot.core.queries.games import NOBODY, Game
from bot.features.challenges import queries
from bot.features.challenges.queries import Challenge
from bot.game.errors import Refusal
from bot.game.session import FULL_LIVES, Session
from bot.game.word import Entry
from bot.storage.db import Db
from bot.util.days import DAY

MODE = "challenge"
MAX_OPEN = 100
OPEN_DAYS = 30
CLOSED_AT_ONCE = 10
_TRY_KEY = "challenge:"
_BACK = "challenge-back:"


def create(
    context: GameContext, text: str, language: str, *, signed: bool = False, answers: str = ""
) -> Challenge:
    """`signed` says that the author is being told that friends will see the name."""
    entry = secret_words.in_own_alphabet(context, secret_words.read(text))
    if queries.count_open(context.db, context.player.id, context.now) >= MAX_OPEN:
        raise NotAllowed("error-too-many-challenges", most=MAX_OPEN)
    token = secrets.token_urlsafe(12)
    closes_at = context.now + OPEN_DAYS * DAY
    challenge = Challenge(
        token, context.player.id, language, entry.text, entry.clue, closes_at, entry.written,
        entry.alphabet,
        answers=answers,
    )  # fmt: skip
    if signed:
        challenge = challenge._replace(setter_name=context.player.name)
    queries.add(context.db, challenge)
    return challenge


def as_one_phrase(challenge: Challenge) -> Entry | None:
    """Its word and its clue together, if they could be one secret, as in New York."""
    if not challenge.clue:
        return None
    try:
        return secret_words.read(f"{challenge.entry.spelling} {challenge.clue}", one_word=False)
    except Refusal:
        return None


def join(context: GameContext, token: str) -> Challenge:
    """Makes the word and the clue one phrase. The link stays."""
    challenge = _open_and_own(context, token)
    if not (whole := as_one_phrase(challenge)):
        raise NotAllowed("error-outdated")
    whole = secret_words.in_own_alphabet(context, whole)
    challenge = challenge._replace(
        word=whole.text, spelling=whole.spelling, alphabet=whole.alphabet, clue=whole.clue
    )
    queries.save(context.db, challenge)
    return challenge


def close(context: GameContext, token: str) -> None:
    """Games that have begun go on."""
    queries.save(context.db, _open_and_own(context, token)._replace(closes_at=context.now))


def _open_and_own(context: GameContext, token: str) -> Challenge:
    challenge = own(context, token)
    if challenge.closes_at <= context.now:
        raise NotAllowed("error-challenge-closed")
    return challenge


def answered_by(context: GameContext, challenge: Challenge) -> Challenge | None:
    """The challenge to whose author the bot may deliver this one.

    That author has given their name, and gets one challenge back from each player.
    """
    first = queries.find(context.db, challenge.answers)
    if not (first and first.setter_name):
        return None
    has_played = games.tried_in(context.db, context.player.id, _TRY_KEY + first.token)
    if not has_played or games.tried_in(context.db, context.player.id, _BACK + first.token):
        return None
    return first


def send_back(context: GameContext, token: str) -> Challenge:
    """Returns the first challenge, whose author should now be told."""
    challenge = _open_and_own(context, token)
    if not (first := answered_by(context, challenge)):
        raise NotAllowed("error-outdated")
    # A try is the mark that something was done once. Any id but 0 will do for its game.
    games.spend_try(
        context.db,
        context.player.id,
        Game(Session(challenge.entry), try_key=_BACK + first.token, id=-1),
    )
    return first


def close_oldest(context: GameContext) -> int:
    return queries.close_oldest(context.db, context.player.id, context.now, CLOSED_AT_ONCE)


def game_of(context: GameContext, token: str) -> Game:
    found = queries.find(context.db, token)
    if not found or found.closes_at <= context.sent_at:
        raise NotAllowed("error-challenge-gone")
    if found.setter_id == context.place.chat_id:
        raise NotAllowed("error-own-word")
    session = Session(found.entry, FULL_LIVES)
    return Game(session, MODE, try_key=_TRY_KEY + token, setter_id=found.setter_id)


def own(context: GameContext, token: str) -> Challenge:
    found = queries.find(context.db, token)
    if not found or found.setter_id != context.player.id:
        raise NotAllowed("error-challenge-gone")
    return found


def behind(context: GameContext, game: Game) -> Challenge | None:
    """None once its setter has asked to be forgotten."""
    return queries.find(context.db, game.try_key.removeprefix(_TRY_KEY))


def prune(db: Db, now: float) -> None:
    """A closed challenge is kept a while, so that its setter hears of games still running."""
    queries.prune(db, closed_before=now - 7 * DAY)


def keep_spent_tries(context: GameContext) -> None:
    tokens = [each.removeprefix(_TRY_KEY) for each in spent_tries.used(context, MODE)]
    for token, closes_at in queries.closing_times(context.db, tokens).items():
        if closes_at > context.now:
            spent_tries.keep(context, _TRY_KEY + token, until=closes_at)


def find_item(db: Db, token: str) -> Item | None:
    if setter_id := queries.setter_of(db, token):
        return Item(MODE, token, setter_id)
    return None


def take_down(db: Db, token: str) -> Takedown:
    return Takedown(list_key="", words=queries.remove(db, token), try_key=_TRY_KEY + token)


class ChallengeMode(Mode):
    """It has one try, adds to no statistics and earns no points."""

    name = link = MODE

    def propose(self, context: GameContext, token: str) -> Proposal:
        return Proposal(game_of(context, token))

    def item_of(self, context: GameContext, game: Game) -> Item:
        if challenge := behind(context, game):
            return Item(MODE, challenge.token, challenge.setter_id)
        return Item(items.GAME, str(game.id), game.author_id or NOBODY)
