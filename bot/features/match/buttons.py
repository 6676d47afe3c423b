"""A match's buttons. The first field of most is the match's token."""

from typing import Annotated

from bot.core.chat.button import Button, Where, one_of
from bot.game.match import BY_PLAYERS, CLOCKS, MAX_WORDS

Seconds = Annotated[int, one_of(CLOCKS)]
Words = Annotated[int, one_of([BY_PLAYERS, *range(1, MAX_WORDS + 1)])]
OwnWords = Annotated[int, one_of([0, 1])]

JOIN = Button[str]("match-join", Where.ANY_CHAT)
LEAVE = Button[str]("match-leave", Where.ANY_CHAT)
SET_CLOCK = Button[str, Seconds]("match-clock", Where.ANY_CHAT)
SET_OWN_WORDS = Button[str, OwnWords]("match-words", Where.ANY_CHAT)
SET_SIZE = Button[str, Words]("match-size", Where.ANY_CHAT)
SET_LIST = Button[str, str]("match-list", Where.ANY_CHAT)
BEGIN = Button[str]("match-go", Where.ANY_CHAT)
END = Button[str]("match-end", Where.ANY_CHAT)
CONFIRM_WORD = Button[str]("match-word")
PASS = Button[str]("match-pass")

REMATCH = Button[Words, Seconds, OwnWords]("rematch", Where.ANY_CHAT, starts_game=True)
INSTEAD_OF_GAME = Button[Words, Seconds, OwnWords, int]("rematch", Where.ANY_CHAT, starts_game=True)
