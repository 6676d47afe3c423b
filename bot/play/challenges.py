"""A word that one player sets for friends."""

import re
import secrets

from bot.game.alphabet import ALPHABETS, BY_CODE, detect
from bot.game.errors import Refusal
from bot.game.session import FULL_LIVES, Session
from bot.game.word import MAX_CLUE, Entry, Word, make_entry, spelling_of
from bot.play.seat import NotAllowed, Seat
from bot.storage import challenges, games
from bot.storage.challenges import Challenge
from bot.storage.database import Db
from bot.storage.games import Game, Mode
from bot.util import languages
from bot.util.days import DAY
from bot.util.plain_text import one_line
from bot.words.file_lists import BASIC, MAIN

MAX_OPEN = 100
OPEN_DAYS = 30
CLOSED_AT_ONCE = 10
_TRY_KEY = "challenge:"
_BACK = "challenge-back:"
_DASH = re.compile(r" [-–—|] |\n")


def create(
    seat: Seat, text: str, language: str, *, signed: bool = False, answers: str = ""
) -> Challenge:
    """`signed` says that the author is being told that friends will see the name."""
    entry = in_own_alphabet(seat, read(text))
    if challenges.count_open(seat.db, seat.player.id, seat.now) >= MAX_OPEN:
        raise NotAllowed("error-too-many-challenges", most=MAX_OPEN)
    token = secrets.token_urlsafe(12)
    closes_at = seat.now + OPEN_DAYS * DAY
    challenge = Challenge(
        token, seat.player.id, language, entry.text, entry.clue, closes_at, entry.written,
        entry.alphabet,
        answers=answers,
    )  # fmt: skip
    if signed:
        challenge = challenge._replace(setter_name=seat.player.name)
    challenges.add(seat.db, challenge)
    return challenge


def read(text: str, *, one_word: bool = True) -> Entry:
    """A dash ends the secret. Without one it is the first word, or else the whole text."""
    word, *rest = _DASH.split(text.strip(), maxsplit=1)
    if one_word and word and not rest:
        word, *rest = word.split(maxsplit=1)
    word = word.rstrip(":,")
    clue = one_line("".join(rest))
    if " " not in word:
        word = word.rstrip(".")
    parsed = Word.parse(word, alphabet := detect([word]))
    if len(clue) > MAX_CLUE:
        raise NotAllowed("reading-clue-too-long", most=MAX_CLUE)
    return make_entry(parsed.text, "", clue, spelling_of(word), alphabet)


def in_own_alphabet(seat: Seat, entry: Entry) -> Entry:
    """Letters alone make `perro` English. From someone who plays or reads Spanish it is Spanish,
    unless only the English list has it."""
    files = seat.services.library.files.lists
    code = seat.chat.list_key.removeprefix(BASIC)
    if code not in files or code == MAIN:
        code = seat.chat.language or seat.language
    if entry.alphabet or code not in files or BY_CODE[code] in ALPHABETS:
        return entry
    english = files.get(languages.DEFAULT, files[MAIN])
    if entry.text in english.by_text and entry.text not in files[code].by_text:
        return entry
    if Word.parse(entry.text, code).alphabet.name != code:
        return entry
    return make_entry(entry.text, entry.category, entry.clue, entry.spelling, code)


def as_one_phrase(challenge: Challenge) -> Entry | None:
    """Its word and its clue together, if they could be one secret, as in New York."""
    if not challenge.clue:
        return None
    try:
        return read(f"{challenge.entry.spelling} {challenge.clue}", one_word=False)
    except Refusal:
        return None


def has_dash(text: str) -> bool:
    return bool(_DASH.search(text.strip()))


def join(seat: Seat, token: str) -> Challenge:
    """Makes the word and the clue one phrase. The link stays."""
    challenge = _open_and_own(seat, token)
    if not (whole := as_one_phrase(challenge)):
        raise NotAllowed("error-outdated")
    whole = in_own_alphabet(seat, whole)
    challenge = challenge._replace(
        word=whole.text, spelling=whole.spelling, alphabet=whole.alphabet, clue=whole.clue
    )
    challenges.save(seat.db, challenge)
    return challenge


def close(seat: Seat, token: str) -> None:
    """Games that have begun go on."""
    challenges.save(seat.db, _open_and_own(seat, token)._replace(closes_at=seat.now))


def _open_and_own(seat: Seat, token: str) -> Challenge:
    challenge = own(seat, token)
    if challenge.closes_at <= seat.now:
        raise NotAllowed("error-challenge-closed")
    return challenge


def answered_by(seat: Seat, challenge: Challenge) -> Challenge | None:
    """The challenge to whose author the bot may deliver this one.

    That author has given their name, and gets one challenge back from each player.
    """
    first = challenges.find(seat.db, challenge.answers)
    if not (first and first.setter_name):
        return None
    has_played = games.tried_in(seat.db, seat.player.id, _TRY_KEY + first.token)
    if not has_played or games.tried_in(seat.db, seat.player.id, _BACK + first.token):
        return None
    return first


def send_back(seat: Seat, token: str) -> Challenge:
    """Returns the first challenge, whose author should now be told."""
    challenge = _open_and_own(seat, token)
    if not (first := answered_by(seat, challenge)):
        raise NotAllowed("error-outdated")
    # A try is the mark that something was done once. Any id but 0 will do for its game.
    games.spend_try(
        seat.db, seat.player.id, Game(Session(challenge.entry), try_key=_BACK + first.token, id=-1)
    )
    return first


def close_oldest(seat: Seat) -> int:
    return challenges.close_oldest(seat.db, seat.player.id, seat.now, CLOSED_AT_ONCE)


def game_of(seat: Seat, token: str) -> Game:
    found = challenges.find(seat.db, token)
    if not found or found.closes_at <= seat.sent_at:
        raise NotAllowed("error-challenge-gone")
    if found.setter_id == seat.place.chat_id:
        raise NotAllowed("error-own-word")
    session = Session(found.entry, FULL_LIVES)
    return Game(session, Mode.CHALLENGE, try_key=_TRY_KEY + token, setter_id=found.setter_id)


def own(seat: Seat, token: str) -> Challenge:
    found = challenges.find(seat.db, token)
    if not found or found.setter_id != seat.player.id:
        raise NotAllowed("error-challenge-gone")
    return found


def behind(seat: Seat, game: Game) -> Challenge | None:
    """None once its setter has asked to be forgotten."""
    return challenges.find(seat.db, game.try_key.removeprefix(_TRY_KEY))


def prune(db: Db, now: float) -> None:
    """A closed challenge is kept a while, so that its setter hears of games still running."""
    challenges.prune(db, closed_before=now - 7 * DAY)
