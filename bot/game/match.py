"""A match: several words on one board, guessed in turns. It knows no clock and no word list.

Whoever runs it calls `deal` when a word is ready, `after_move` for each move at that word, and
`time_out` when a lobby, a setter or a turn has had its time.
"""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from bot.game.errors import Refusal
from bot.game.scoring import SOLVE_POINTS, points
from bot.game.session import Session

_MIN_PLAYERS = 2
_MAX_PLAYERS = 20
BY_PLAYERS = 0
"""As a lobby's number of words, it lets that follow the number of players."""
_FEWEST_USUAL_WORDS = 3
MAX_WORDS = 20
CLOCKS = (15, 30, 60)
_USUAL_SECONDS = 30
_SILENCES_TO_DROP = 2
NO_ONE = 0
"""The number of no player."""


class Phase(StrEnum):
    LOBBY = "lobby"
    CHOOSING = "choosing"
    """The next word is wanted: from the setter, or from the bot if there is none."""
    GUESSING = "guessing"
    OVER = "over"


class Member(NamedTuple):
    user_id: int
    name: str = ""
    account: str = ""
    number: int = NO_ONE
    """The place in the order of turns. It never changes, whoever leaves."""
    points: int = 0
    silences: int = 0
    """Turns in a row that ran out."""
    is_out: int = 0


@dataclass(frozen=True)
class Match:
    words: int = BY_PLAYERS
    seconds: int = _USUAL_SECONDS
    own_words: int = 0
    """Whether the players set the words for each other."""
    phase: str = Phase.LOBBY
    dealt: int = 0
    """How many words have been put on the board."""
    opener: int = NO_ONE
    """This and the next two are numbers of members."""
    setter: int = NO_ONE
    on_turn: int = NO_ONE
    step: int = 0
    """Grows whenever a new clock begins, so that a time-out can name the clock that it ends."""
    members: tuple[Member, ...] = ()

    @property
    def players(self) -> list[Member]:
        """The members who are still in."""
        return [each for each in self.members if not each.is_out]

    @property
    def size(self) -> int:
        """How many words it has, or would have if it began now."""
        if self.words == BY_PLAYERS:
            return self.usual_words
        return self.words

    @property
    def usual_words(self) -> int:
        return _evened_out(_FEWEST_USUAL_WORDS, len(self.members))

    @property
    def fair_words(self) -> int:
        return _evened_out(self.size, len(self.members))

    @property
    def rematch_words(self) -> int:
        """A usual number follows the players again, since others may join."""
        if self.words == self.usual_words:
            return BY_PLAYERS
        return self.words

    @property
    def awaited(self) -> Member | None:
        """The player for whose guess or word the match waits."""
        number = self.on_turn
        if self.phase == Phase.CHOOSING:
            number = self.setter
        return next((each for each in self.players if each.number == number), None)

    def member(self, user_id: int) -> Member | None:
        return next((each for each in self.members if each.user_id == user_id), None)

    def has_number(self, user_id: int, number: int) -> bool:
        return any((each.user_id, each.number) == (user_id, number) for each in self.players)

    def is_led_by(self, user_id: int) -> bool:
        """By its starter, and once that one is out, by the first who is still in."""
        if self.members and self.members[0].user_id == user_id:
            return True
        return bool(self.players) and self.players[0].user_id == user_id

    def join(self, member: Member) -> Self:
        self._check_lobby()
        if self.member(member.user_id):
            raise Refusal("error-match-joined")
        if len(self.members) >= _MAX_PLAYERS:
            raise Refusal("error-match-full", most=_MAX_PLAYERS)
        number = max((each.number for each in self.members), default=NO_ONE) + 1
        return replace(self, members=(*self.members, member._replace(number=number)))

    def leave(self, user_id: int) -> Self:
        member = self.member(user_id)
        if not member or member.is_out:
            raise Refusal("error-match-not-in")
        if self.phase != Phase.LOBBY:
            return self._with(member.number, is_out=1).settled()
        if self.members == (member,):
            return replace(self, members=()).end()
        return replace(self, members=tuple(each for each in self.members if each != member))

    def with_options(self, **options: Any) -> Self:
        self._check_lobby()
        return replace(self, **options)

    def begin(self) -> Self:
        self._check_lobby()
        if len(self.members) < _MIN_PLAYERS:
            raise Refusal("error-match-too-few")
        return replace(self, words=self.size)._next_word()

    def deal(self) -> Self:
        assert self.phase == Phase.CHOOSING
        guessing = replace(self, phase=Phase.GUESSING, dealt=self.dealt + 1)
        return guessing._give_turn(guessing._guesser_after(self.opener - 1))

    def after_move(self, session: Session) -> Self:
        """The last move of `session` was that of the player on turn, unless it was giving up."""
        if session.gave_up:
            return self.end()
        moved = self._credit(self.on_turn, points(session)[-1])._with(self.on_turn, silences=0)
        if session.over:
            return moved._credit(self.setter, setters_points(session))._next_word()
        if session.moves[-1] in session.misses:
            return moved._give_turn(self._guesser_after(self.on_turn))
        return moved._give_turn(self.on_turn)

    def time_out(self) -> Self:
        if self.phase == Phase.LOBBY and len(self.members) >= _MIN_PLAYERS:
            return self.begin()
        if self.phase == Phase.CHOOSING:
            return replace(self, setter=NO_ONE)
        if self.phase == Phase.GUESSING:
            return self._after_silence()
        return self.end()

    def with_new_clock(self) -> Self:
        return replace(self, step=self.step + 1)

    def end(self) -> Self:
        return replace(self, phase=Phase.OVER, on_turn=NO_ONE).with_new_clock()

    def settled(self) -> Self:
        """Goes on without those who are out, or who are no longer among the members at all."""
        present = [each.number for each in self.players]
        if self.phase in (Phase.LOBBY, Phase.OVER):
            return self
        if len(present) < _MIN_PLAYERS:
            return self.end()
        if self.phase == Phase.CHOOSING and self.setter not in present:
            return replace(self, setter=NO_ONE)
        if self.phase == Phase.GUESSING and self.on_turn not in present:
            return self._give_turn(self._guesser_after(self.on_turn))
        return self

    def _check_lobby(self) -> None:
        if self.phase != Phase.LOBBY:
            raise Refusal("error-match-begun")

    def _after_silence(self) -> Self:
        silences = 1 + sum(each.silences for each in self.members if each.number == self.on_turn)
        is_out = int(silences >= _SILENCES_TO_DROP)
        silent = self._with(self.on_turn, silences=silences, is_out=is_out)
        return silent._give_turn(silent._guesser_after(self.on_turn)).settled()

    def _next_word(self) -> Self:
        """The setter is the player before the opener, so both roles go round together."""
        numbers = [each.number for each in self.players]
        if self.dealt >= self.words or len(numbers) < _MIN_PLAYERS:
            return self.end()
        opener = _following(numbers, self.opener)
        setter = NO_ONE
        if self.own_words:
            setter = numbers[numbers.index(opener) - 1]
        choosing = replace(self, phase=Phase.CHOOSING, opener=opener, setter=setter)
        return choosing._give_turn(NO_ONE)

    def _guesser_after(self, number: int) -> int:
        guessers = [each.number for each in self.players if each.number != self.setter]
        return _following(guessers, number)

    def _give_turn(self, number: int) -> Self:
        return replace(self, on_turn=number).with_new_clock()

    def _credit(self, number: int, earned: int) -> Self:
        before = sum(each.points for each in self.members if each.number == number)
        return self._with(number, points=before + earned)

    def _with(self, number: int, **changes: Any) -> Self:
        members = {each.number: each for each in self.members}
        if number in members:
            members[number] = members[number]._replace(**changes)
        return replace(self, members=tuple(members.values()))


def _evened_out(words: int, players: int) -> int:
    """Rounded so that everyone opens equally many: up, unless that is past the limit."""
    players = max(players, 1)
    return min(math.ceil(words / players), MAX_WORDS // players) * players


def _following(numbers: list[int], number: int) -> int:
    """The next in the circle, whether or not `number` is in it."""
    return min(numbers, key=lambda each: (each <= number, each), default=NO_ONE)


def setters_points(session: Session) -> int:
    """A word that survives earns its setter what solving it would have earned."""
    if session.won or session.gave_up:
        return 0
    return SOLVE_POINTS + sum(key not in session.opened for key in session.word.keys)
