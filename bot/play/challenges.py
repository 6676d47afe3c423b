"""A word that one player sets for friends."""

import re
import secrets

from bot.game.session import FULL_LIVES, Session
from bot.game.word import MAX_CLUE, Entry, Word
from bot.play.seat import DAY, NotAllowed, Seat
from bot.storage import challenges
from bot.storage.challenges import Challenge
from bot.storage.database import Db
from bot.storage.games import Game, Mode

MOST_OPEN = 100
OPEN_DAYS = 30
CLOSED_AT_ONCE = 10
_TICKET = "challenge:"
_DASH = re.compile(r" [-–—|] |\n")


def create(seat: Seat, text: str, language: str) -> Challenge:
    word, clue = _word_and_clue(text.strip())
    if len(clue) > MAX_CLUE:
        raise NotAllowed("reading-clue-too-long", most=MAX_CLUE)
    if challenges.count_open(seat.db, seat.player.id, seat.now) >= MOST_OPEN:
        raise NotAllowed("error-too-many-challenges", most=MOST_OPEN)
    token, closes_at = secrets.token_urlsafe(12), seat.now + OPEN_DAYS * DAY
    challenge = Challenge(token, seat.player.id, language, word.text, clue, closes_at)
    challenges.add(seat.db, challenge)
    return challenge


def _word_and_clue(text: str) -> tuple[Word, str]:
    """The first word is the secret, unless a dash shows where a longer one ends."""
    word, *rest = text.split(maxsplit=1) or [""]
    if _DASH.search(text):
        word, *rest = _DASH.split(text, maxsplit=1)
    clue = " ".join("".join(rest).split())
    return Word.parse(word.rstrip(":,")), "".join(filter(str.isprintable, clue))


def close_oldest(seat: Seat) -> int:
    return challenges.close_oldest(seat.db, seat.player.id, seat.now, CLOSED_AT_ONCE)


def game_of(seat: Seat, token: str) -> Game:
    found = challenges.find(seat.db, token)
    if not found or found.closes_at <= seat.now:
        raise NotAllowed("error-challenge-gone")
    if found.setter_id == seat.place.chat_id:
        raise NotAllowed("error-own-word")
    session = Session(Entry(found.word, clue=found.clue), FULL_LIVES)
    return Game(session, Mode.CHALLENGE, ticket=_TICKET + token, setter_id=found.setter_id)


def own(seat: Seat, token: str) -> Challenge:
    found = challenges.find(seat.db, token)
    if not found or found.setter_id != seat.player.id:
        raise NotAllowed("error-challenge-gone")
    return found


def behind(seat: Seat, game: Game) -> Challenge | None:
    """None once its setter has asked to be forgotten."""
    return challenges.find(seat.db, game.ticket.removeprefix(_TICKET))


def prune(db: Db, now: float) -> None:
    """A closed challenge is kept a while, so that its setter hears of games still running."""
    challenges.prune(db, closed_before=now - 7 * DAY)
