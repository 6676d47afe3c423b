"""Words that are pasted or uploaded go into a list at once, and can then be read another way."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import NamedTuple

from bot.game.alphabet import detect
from bot.game.errors import Refusal
from bot.game.word import Entry, Word, make_entry
from bot.play import own_lists
from bot.play.own_lists import MOST_WORDS
from bot.play.seat import DAY, NotAllowed, Seat
from bot.storage import drafts, lists
from bot.storage.database import Db
from bot.storage.drafts import Draft
from bot.storage.lists import OwnList
from bot.words import reader
from bot.words.reader import Choices, Reading

ADD, REPLACE, OFFER = "add", "replace", "offer"
MOST_DRAFTS = 5
_MOST_PASTED = 1_000_000
# Telegram's apps cut a long text into messages of at most 4,096 characters, usually at a line's
# end, and send them one after another.
_LONGEST_PART, _SHORTEST_CUT_PART, _SECONDS_BETWEEN_PARTS = 4096, 2000, 4
_LONG_LINE = 500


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
    earlier = [[*entry, *entry.details] for entry in lists.entries(seat.db, into)]
    return choose(draft._replace(earlier=json.dumps(earlier)), alphabet=own.alphabet)


def with_part(draft: Draft, text: str, whole_message: str, sent_at: float) -> Draft:
    """Adds one message of a paste. `text` is the message without any command."""
    pasted, until = draft.pasted + text, 0.0
    if len(pasted) > _MOST_PASTED:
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
    drafts.keep_newest(seat.db, seat.player.id, MOST_DRAFTS)


def prune(db: Db, now: float) -> None:
    drafts.prune(db, made_before=now - DAY)


def read(pasted: str, source: str, choices: str) -> Reading:
    """Takes a draft's fields. It is slow for a large one, and touches no database."""
    if source:
        return reader.reread(source, _choices(choices), most=MOST_WORDS)
    return reader.read_text(pasted, most=MOST_WORDS, choices=_choices(choices), lenient=True)


def read_file(data: bytes, name: str, choices: str) -> Reading:
    return reader.read_bytes(data, name, most=MOST_WORDS, choices=_choices(choices), lenient=True)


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
    """Puts a reading into the draft's list, in place of whatever the draft put there before."""
    if draft.list_key and own_lists.mine(seat, draft.list_key).version != draft.version:
        raise NotAllowed("error-draft-gone")
    draft = draft._replace(roles=json.dumps(reading.layout.columns))
    if not draft.pasted:
        draft = draft._replace(source=reading.source)
    if not reading.entries:
        store(seat, draft)
        return Imported(draft, reading)
    if not draft.list_key:
        draft = draft._replace(list_key=own_lists.create(seat, draft.name or unnamed).key)
    return _fill(seat, draft, reading)


def _fill(seat: Seat, draft: Draft, reading: Reading) -> Imported:
    earlier = [make_entry(*fields) for fields in json.loads(draft.earlier)]
    alphabet = _alphabet_of_both(earlier, reading, _choices(draft.choices))
    if draft.purpose == REPLACE and not (alphabet or _choices(draft.choices).alphabet):
        alphabet = _if_all_fit(own_lists.mine(seat, draft.list_key).alphabet, reading.entries)
    entries, corrected = _merged(_in(alphabet, earlier), _in(alphabet, reading.entries))
    if len(entries) > MOST_WORDS:
        raise NotAllowed("reading-too-many-words", most=MOST_WORDS)
    lists.set_words(seat.db, draft.list_key, entries, alphabet)
    own = own_lists.mine(seat, draft.list_key)
    store(seat, draft := draft._replace(version=own.version))
    return Imported(draft, reading, own, len(entries) - len(earlier), corrected)


def _alphabet_of_both(earlier: Sequence[Entry], reading: Reading, choices: Choices) -> str:
    """One word with an accent does not change the alphabet of the list that it joins."""
    if choices.alphabet or not (earlier and reading.alphabet):
        return reading.alphabet
    return detect([entry.text for entry in (*earlier, *reading.entries)])


def _if_all_fit(alphabet: str, entries: Sequence[Entry]) -> str:
    """A list keeps its alphabet when its new words call for no other."""
    if alphabet and all(Word.parse(e.text, alphabet).alphabet.name == alphabet for e in entries):
        return alphabet
    return ""


def _in(alphabet: str, entries: Sequence[Entry]) -> list[Entry]:
    return [_one_in(alphabet, entry) for entry in entries]


def _one_in(alphabet: str, entry: Entry) -> Entry:
    """A word that cannot be played in that alphabet keeps its own."""
    if entry.alphabet == alphabet:
        return entry
    with suppress(Refusal):
        text = Word.parse(entry.spelling, alphabet).text
        return make_entry(text, entry.category, entry.clue, entry.spelling, alphabet)
    return entry


def _merged(earlier: Sequence[Entry], new: Sequence[Entry]) -> tuple[list[Entry], int]:
    """Also counts the known words whose clue or category the new ones corrected."""
    if not earlier:
        return list(new), 0
    merged, corrected = {Word.of(entry).identity: entry for entry in earlier}, 0
    if len(merged) < len(earlier):
        raise NotAllowed("error-alphabet-merges")
    for entry in new:
        old = merged.setdefault(identity := Word.of(entry).identity, entry)
        category, clue = entry.category or old.category, entry.clue or old.clue
        if (category, clue) != (old.category, old.clue):
            merged[identity] = make_entry(old.text, category, clue, *old.details)
            corrected += 1
    return list(merged.values()), corrected
