"""Words that are pasted or uploaded go into a list at once, and can then be read another way."""

import json
import secrets
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import NamedTuple

from bot.game.alphabet import BY_CODE
from bot.play import own_lists, targets
from bot.play.library import SMALL
from bot.play.own_lists import MAX_WORDS
from bot.play.seat import NotAllowed, Seat
from bot.play.targets import Target
from bot.storage import drafts, lists
from bot.storage.database import Db
from bot.storage.drafts import Draft
from bot.storage.lists import OwnList
from bot.util import languages
from bot.util.days import DAY
from bot.words import reader
from bot.words.changes import merging, undoing
from bot.words.changes.merging import Change, Merged
from bot.words.reader import Choices, Reading

ADD = "add"
REPLACE = "replace"
OFFER = "offer"
_MAX_DRAFTS = 5
_MAX_PASTED = 1_000_000
# Telegram's apps cut a long text into messages of at most 4,096 characters, usually at a line's
# end, and send them one after another.
_LONGEST_PART = 4096
_SHORTEST_CUT_PART = 2000
_SECONDS_BETWEEN_PARTS = 4
_LONG_LINE = 500
_READ_ON_THE_SPOT = 1500
"""Characters. More are read by a slow call."""
_WORDS_COMPARED = 200
_MIN_LEAD = 0.1


class Imported(NamedTuple):
    draft: Draft
    reading: Reading
    own: OwnList | None = None
    """None if the reading has no word, and so changed nothing."""
    added: int = 0
    corrected: int = 0


def new_draft(seat: Seat, purpose: str, into: str = "", name: str = "") -> Draft:
    """It is not stored yet. Whatever can be refused before any reading is refused here."""
    draft = Draft(secrets.token_urlsafe(9), seat.player.id, seat.now, purpose, name=name)
    if not into:
        own_lists.check_room(seat)
        return draft
    own = own_lists.mine(seat, into)
    draft = draft._replace(list_key=into, version=own.version)
    if purpose == REPLACE:
        return draft
    return choose(draft._replace(earlier=undoing.to_first(own.size)), alphabet=own.alphabet)


def with_part(draft: Draft, text: str, whole_message: str, sent_at: float) -> Draft:
    """Adds one message of a paste. `text` is the message without any command."""
    pasted = draft.pasted + text
    until = 0.0
    if len(pasted) > _MAX_PASTED:
        raise NotAllowed("reading-too-big", most=reader.MAX_UPLOAD_MB)
    if len(whole_message) >= _SHORTEST_CUT_PART:
        until = sent_at + _SECONDS_BETWEEN_PARTS
    # A part of the greatest length was cut wherever it had got to, even within a word.
    if len(whole_message) < _LONGEST_PART:
        pasted += _lost_at_the_cut(text)
    return draft._replace(pasted=pasted, continues_until=until)


def _lost_at_the_cut(part: str) -> str:
    """An app cuts at a line's end if there is one near, and else at a space."""
    if len(part.rpartition("\n")[2]) > _LONG_LINE:
        return " "
    return "\n"


def being_pasted(seat: Seat, sent_at: float) -> Draft | None:
    draft = drafts.continued_at(seat.db, seat.player.id, sent_at)
    if draft and (game := seat.running_game()) and game.moved_at > draft.made_at:
        # Its sender has gone on to play, so the paste was complete.
        return None
    return draft


def find(seat: Seat, token: str) -> Draft:
    if draft := drafts.find(seat.db, seat.player.id, token):
        return draft
    raise NotAllowed("error-draft-gone")


def store(seat: Seat, draft: Draft) -> None:
    drafts.save(seat.db, draft)
    drafts.keep_newest(seat.db, seat.player.id, _MAX_DRAFTS)


def prune(db: Db, now: float) -> None:
    drafts.prune(db, made_before=now - DAY)


def is_small(seat: Seat, draft: Draft) -> bool:
    """Whether reading it and merging it into its list cost less than a slow call would."""
    own = _unchanged_list(seat, draft)
    if own and own.size > SMALL:
        return False
    return len(draft.pasted) + len(draft.source) <= _READ_ON_THE_SPOT


def _unchanged_list(seat: Seat, draft: Draft) -> OwnList | None:
    if not draft.list_key:
        return None
    own = own_lists.mine(seat, draft.list_key)
    if own.version != draft.version:
        raise NotAllowed("error-draft-gone")
    return own


def target_of(draft: Draft) -> Target:
    """Of a draft that is not stored yet."""
    return Target(draft.list_key, draft.version, draft.purpose == REPLACE)


def for_slow_call(seat: Seat, draft: Draft) -> tuple[str, Target]:
    """The pasted text that is not stored yet, and where a slow call finds everything else."""
    stored = drafts.find(seat.db, draft.user_id, draft.token)
    if not stored:
        return draft.pasted, target_of(draft)
    target = target_of(draft)._replace(user_id=draft.user_id, token=draft.token)
    return draft.pasted[len(stored.pasted) :], target


def read(pasted: str, source: str, choices: str) -> Reading:
    """Takes a draft's fields. It is slow for a large one, and touches no database."""
    return draft_reader(pasted, source, choices)()


def draft_reader(pasted: str, source: str, choices: str) -> Callable[[], Reading]:
    """It names nothing of this module, so a worker starts without loading the database's code."""
    chosen = _choices(choices)
    if source:
        return partial(reader.reread, source, chosen, most=MAX_WORDS)
    return partial(reader.read_text, pasted, most=MAX_WORDS, choices=chosen, lenient=True)


def file_reader(data: bytes, name: str, choices: str) -> Callable[[], Reading]:
    chosen = _choices(choices)
    return partial(reader.read_bytes, data, name, most=MAX_WORDS, choices=chosen, lenient=True)


def _choices(stored: str) -> Choices:
    choices = Choices(**json.loads(stored))
    return replace(choices, columns=tuple(choices.columns))


def choose(draft: Draft, **changes: str | list[str]) -> Draft:
    return draft._replace(choices=json.dumps(asdict(_choices(draft.choices)) | changes))


def swap(draft: Draft) -> Draft:
    other = {"word": "clue", "clue": "word", "category": "category", "": ""}
    return choose(draft, columns=[other[role] for role in json.loads(draft.roles)])


def give_role(draft: Draft, column: int, role: str) -> Draft:
    """This column alone gets the role. If one other had it, the two change roles, so that one tap
    mends a mix-up."""
    roles: list[str] = json.loads(draft.roles)
    if column >= len(roles):
        raise NotAllowed("error-outdated")
    holders = [place for place, held in enumerate(roles) if role and held == role]
    for place in holders:
        roles[place] = ""
    if len(holders) == 1 and roles[column] not in roles[:column] + roles[column + 1 :]:
        roles[holders[0]] = roles[column]
    roles[column] = role
    return choose(draft, columns=roles)


def all_words(draft: Draft) -> Draft:
    return choose(draft, columns=["word"] * len(json.loads(draft.roles)))


def apply(seat: Seat, draft: Draft, reading: Reading, unnamed: str) -> Imported:
    """Puts a reading into the draft's list, in place of whatever the draft put there before.

    One that a slow call has merged for this draft is only written. Any other is merged on the spot.
    """
    own = _unchanged_list(seat, draft)
    draft = draft._replace(roles=json.dumps(reading.layout.columns))
    if not draft.pasted:
        draft = draft._replace(source=reading.source)
    if not reading.entries:
        store(seat, draft)
        return Imported(draft, reading)
    change = _change(seat, draft, reading)
    own = _write(seat, own or own_lists.create(seat, draft.name or unnamed), change)
    draft = draft._replace(list_key=own.key, version=own.version, earlier=change.undo)
    store(seat, draft)
    return Imported(draft, reading, own, change.added, change.corrected)


def likelier_alphabet(seat: Seat, done: Imported) -> str:
    """Words without accents pass for English. This is the code of a shipped list that knows more
    of them than the English one does, or ""."""
    if not done.own or done.own.alphabet or _choices(done.draft.choices).alphabet:
        return ""
    words = [entry.text for entry in done.reading.entries[:_WORDS_COMPARED]]
    files = seat.services.library.files.lists
    known = {
        code: sum(word in files[code].by_text for word in words if word.isascii())
        for code in files.keys() & BY_CODE.keys()
    }
    best = max(sorted(known), key=known.__getitem__, default="")
    if best and known[best] > known.get(languages.DEFAULT, 0) + len(words) * _MIN_LEAD:
        return best
    return ""


def _change(seat: Seat, draft: Draft, reading: Reading) -> Change:
    if isinstance(reading, Merged):
        return reading.change
    base = targets.base_of(seat.db, target_of(draft), draft.choices)
    return merging.change_of(reading, base._replace(undo=draft.earlier))


def _write(seat: Seat, own: OwnList, change: Change) -> OwnList:
    own_lists.check_quota(seat, change.size - own.size)
    if not lists.set_changed(seat.db, own, change.size, change.alphabet):
        raise NotAllowed("error-draft-gone")
    lists.remove_words(seat.db, own.key, change.removed)
    lists.save_placed(seat.db, own.key, change.saved)
    return own_lists.mine(seat, own.key)
