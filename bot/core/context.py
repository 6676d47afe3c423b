"""`GameContext`, the first argument of every action: the player, the place and the transaction."""

import hmac
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from bot.core.library import SMALL, Library
from bot.core.queries import chats, games, lists
from bot.core.queries.chats import Chat
from bot.core.queries.games import Game, Place
from bot.game.dictionary import Dictionary
from bot.game.errors import Refusal
from bot.storage import posts, timers
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.storage.timers import Timer
from bot.util import languages
from bot.util.days import DAY, day_at
from bot.words.file_lists import MAIN

if TYPE_CHECKING:
    from bot.core.feature import Features
    from bot.core.mode import Mode


class NotAllowed(Refusal):
    """The action is well formed, but not for this player, or not now."""


class AdminsOnly(NotAllowed):
    """An admin would be allowed."""


class OutOfTurn(NotAllowed):
    """It costs nothing, and is not worth one of a group's few messages."""


class Player(NamedTuple):
    id: int
    """Negative for a channel or an anonymous admin."""
    name: str


@dataclass(frozen=True)
class Services:
    """What all chats share: the features, the word lists, the owner's settings and randomness."""

    features: "Features"
    library: Library
    lives: int
    accept_capitals: bool
    random: Random
    insists_on_lowercase: bool = False
    """The owner has written ACCEPT_CAPITALS=false, rather than leaving the default."""
    owner_ids: tuple[int, ...] = ()
    by_invitation: bool = False
    is_paced: bool = False
    """False under RATE_LIMIT=off."""
    secret: bytes = field(default=b"", repr=False)
    """The key of `GameContext.mark`. It is not stored, so a stolen database unmasks nobody."""
    web_url: str = ""
    """The address of the page, if it is served. It has no closing slash."""
    is_trial: bool = False
    """Under `hangman web`, where every visitor is the owner, or someone whom the owner plays."""


@dataclass
class GameContext:
    services: Services
    db: Db
    now: float
    place: Place
    player: Player
    chat: Chat
    language: str = languages.DEFAULT
    """That of the player's app. The chat's own choice, if it has one, comes before it."""
    account: str = ""
    """The player's @username, or else the full name."""
    comments_of: int = 0
    """The first message of the thread of comments in which the player acts, if any."""
    waited: float = 0
    """Seconds since the player acted, which is long only after an outage."""

    @property
    def sent_at(self) -> float:
        """The time by which a move is judged against a deadline."""
        return self.now - self.waited

    @property
    def features(self) -> "Features":
        return self.services.features

    @property
    def zone(self) -> ZoneInfo:
        """The chat's time zone. `core/chat/time_zone.py` asks for it."""
        return self.chat.zone

    @property
    def today(self) -> int:
        """The chat's day when the player acted."""
        return day_at(self.sent_at, self.zone)

    @property
    def week(self) -> int:
        """Weeks begin on Monday in UTC, and 1970 began on a Thursday."""
        return (int(self.now // DAY) + 3) // 7

    @property
    def chat_language(self) -> str:
        """The one that the bot speaks here."""
        return self.chat.language or self.language

    @property
    def lives(self) -> int:
        return self.chat.lives or self.services.lives

    @property
    def accepts_capitals(self) -> bool:
        """And a closing mark. Phones add both by themselves."""
        if self.chat.capitals is None:
            return not self.services.insists_on_lowercase
        return bool(self.chat.capitals)

    @property
    def accepts_capitals_in_ordinary_game(self) -> bool:
        """The rules refuse them in the game that `/start` deals in private, and only there."""
        if self.place.is_private and self.chat.capitals is None:
            return self.services.accept_capitals
        return self.accepts_capitals

    @property
    def list_key(self) -> str:
        """The chosen list, or the main one if that is gone."""
        if self.chat.list_key and self.has_list(self.chat.list_key):
            return self.chat.list_key
        return MAIN

    def mode_of(self, game: Game) -> "Mode":
        return self.features.mode(game.mode)

    def is_admin(self) -> bool:
        """Only a `ChatContext` can ask Telegram."""
        return False

    def prepare(self, list_key: str, study: bool) -> Dictionary | None:
        """Loads or studies a list. A `ChatContext` does so outside the transaction."""
        self.services.library.prepare(list_key, study)
        return None

    def mark(self, subject: str) -> str:
        return self.mark_of(self.player.id, subject)

    def mark_of(self, user_id: int, subject: str) -> str:
        """Stands for this person in this one matter. It cannot be turned back into an id."""
        message = f"{user_id} {subject}".encode()
        return hmac.digest(self.services.secret, message, "sha256")[:16].hex()

    def has_list(self, key: str) -> bool:
        return key in self.services.library.files.lists or lists.find(self.db, key) is not None

    def running_game(self) -> Game | None:
        return games.running(self.db, self.place)

    def drop_game(self, game: Game) -> None:
        """Deletes an unfinished game without an ending."""
        games.remove(self.db, game.id)
        self.close_board(game)

    def close_board(self, game: Game) -> None:
        """A `ChatContext` also takes the buttons off a private one."""
        posts.close(self.db, queue_of(self.place.chat_id), game.message_key)

    def dictionary(self, key: str, *, study: bool = False) -> Dictionary:
        """A list that is ready to play, with its solvers and levels if `study` asks for them."""
        library = self.services.library
        if key not in library.files.lists:
            return self._own_dictionary(key, study)
        if not library.is_ready(key, library.files.lists[key], study):
            self.prepare(key, study)
        return library.files.lists[key]

    def _own_dictionary(self, key: str, study: bool) -> Dictionary:
        library = self.services.library
        own = lists.find(self.db, key)
        if not own:
            raise NotAllowed("error-list-gone")
        found = library.in_memory(own)
        if found and library.is_ready(key, found, study):
            return found
        # The slow call hands the list over itself, since the library may have dropped it by now.
        if own.size > SMALL and (prepared := self.prepare(key, study)):
            return prepared
        found = library.find(self.db, key)
        assert found
        if study:
            found.study()
        return found

    def remember(self, changed: Chat) -> None:
        self.chat = changed
        chats.save(self.db, changed)

    def await_answer(self, question: str) -> None:
        """The chat's next text then answers it. "" ends the wait."""
        self.remember(self.chat._replace(awaiting=question))

    def set_timer(self, kind: str, due_at: float, subject: str = "") -> None:
        """Has the action `kind` run here at that time. An earlier timer of that name is moved."""
        chat_id, thread_id, inline_id = self.place
        assert not inline_id, "an inline message has no chat for a timer to run in"
        timers.put(self.db, Timer(chat_id, thread_id, kind, subject, self.language, due_at))

    def timers_here(self, kind: str) -> list[Timer]:
        """Those of this topic, and not of the chat's others."""
        found = timers.of_kind(self.db, self.place.chat_id, kind)
        return [timer for timer in found if timer.thread_id == self.place.thread_id]

    def cancel_timer(self, kind: str, subject: str = "") -> None:
        timers.cancel(self.db, self.place.chat_id, self.place.thread_id, kind, subject)
