"""Words that are pasted or uploaded go into a list, and can then be read another way."""

import json
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from bot.core import access, own_lists
from bot.core.context import GameContext, NotAllowed
from bot.core.library import SMALL
from bot.core.queries import lists
from bot.core.queries.lists import OwnList
from bot.features.lists import drafts, service, targets
from bot.features.lists.drafts import Draft
from bot.features.lists.service import MAX_WORDS
from bot.features.lists.targets import Target
from bot.game.alphabet import BY_CODE
from bot.storage.db import Db
from bot.util import languages
from bot.util.days import DAY
from bot.words import reader
from bot.words.changes import merging
from bot.words.changes.merging import Change, Merged
from bot.words.changes.rewrites import Rewrite
from bot.words.collector import Reading
from bot.words.file_lists import MAIN
from bot.words.formats import ways
from bot.words.parts import Choices

ADD = "add"
REPLACE = "replace"
OFFER = "offer"
EDIT = "edit"
MAX_COLUMNS = 20
"""So many are offered on buttons."""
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
_LATIN_CODES = {code for code, alphabet in BY_CODE.items() if alphabet.has_key("a")}


class Imported(NamedTuple):
    draft: Draft
    reading: Reading
    own: OwnList | None = None
    """None if the reading has no word, and so changed nothing."""
    change: Change = Change()


def blank_draft(context: GameContext, purpose: str) -> Draft:
    return Draft(secrets.token_urlsafe(9), context.player.id, context.now, purpose)


def new_draft(context: GameContext, purpose: str, into: str = "") -> Draft:
    """It is not stored yet. Whatever can be refused before any reading is refused here."""
    access.check_may_publish(context)
    draft = blank_draft(context, purpose)
    if not into:
        service.check_room(context)
        return draft
    own = own_lists.mine(context, into)
    draft = draft._replace(list_key=into, version=own.version)
    if purpose == REPLACE:
        return draft
    return choose(draft, alphabet=own.alphabet)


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


def being_pasted(context: GameContext, sent_at: float) -> Draft | None:
    draft = drafts.continued_at(context.db, context.player.id, sent_at)
    if draft and (game := context.running_game()) and game.moved_at > draft.made_at:
        # Its sender has gone on to play, so the paste was complete.
        return None
    return draft


def find(context: GameContext, token: str) -> Draft:
    draft = drafts.find(context.db, context.player.id, token)
    if draft and draft.purpose != EDIT:
        return draft
    raise NotAllowed("error-draft-gone")


def store(context: GameContext, draft: Draft) -> None:
    drafts.save(context.db, draft)
    drafts.keep_newest(context.db, context.player.id, _MAX_DRAFTS)


def prune(db: Db, now: float) -> None:
    drafts.prune(db, made_before=now - DAY)


def is_small(context: GameContext, draft: Draft) -> bool:
    """Whether reading it and merging it into its list cost less than a slow call would."""
    own = unchanged_list(context, draft)
    if own and own.size > SMALL:
        return False
    return len(draft.pasted) + len(draft.source) <= _READ_ON_THE_SPOT


def unchanged_list(context: GameContext, draft: Draft) -> OwnList | None:
    if not draft.list_key:
        return None
    own = own_lists.mine(context, draft.list_key)
    if own.version != draft.version:
        raise NotAllowed("error-draft-gone")
    return own


def target_of(draft: Draft) -> Target:
    """Of a draft that is not stored yet."""
    return Target(draft.list_key, draft.version, draft.purpose == REPLACE)


def for_slow_call(context: GameContext, draft: Draft) -> tuple[str, Target]:
    """The pasted text that is not stored yet, and where a slow call finds everything else."""
    stored = drafts.find(context.db, draft.user_id, draft.token)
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
    return partial(reader.read_text, pasted, most=MAX_WORDS, choices=chosen)


def file_reader(data: bytes, name: str, choices: str) -> Callable[[], Reading]:
    chosen = _choices(choices)
    return partial(reader.read_bytes, data, name, most=MAX_WORDS, choices=chosen)


def _choices(stored: str) -> Choices:
    fields = json.loads(stored)
    fields.pop("asked", None)
    choices = Choices(**fields)
    return replace(choices, columns=tuple(choices.columns))


def choose(draft: Draft, **changes: str | bool | list[str]) -> Draft:
    return draft._replace(choices=json.dumps(json.loads(draft.choices) | changes))


def asked_about(draft: Draft) -> list[str]:
    """The doubts that its sender has had as a question, and need not be told of again."""
    return list(json.loads(draft.choices).get("asked", []))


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


def pick_words(draft: Draft, column: int) -> Draft:
    """The other columns lose their roles until they are asked about, but a list that is saved
    already keeps its categories."""
    roles = [""] * _width(draft)
    if draft.reversal:
        roles = _without(draft, "word", "clue")
    return _with_role(draft, roles, column, "word")


def pick_spaced_words(draft: Draft, column: int) -> Draft:
    """Its lines are cut into columns, whose number shows only when they are read."""
    if column >= MAX_COLUMNS:
        raise NotAllowed("error-outdated")
    return choose(draft, lines=ways.COLUMNS, columns=[*[""] * column, "word"])


def pair_columns(draft: Draft, bits: int) -> Draft:
    """The columns that have a bit are by turns words and their clues."""
    roles = [""] * _width(draft)
    places = [place for place in range(len(roles)) if bits >> place & 1]
    if not places:
        raise NotAllowed("error-outdated")
    for place, role in zip(places, cycle(("word", "clue"))):
        roles[place] = role
    return _with_roles(draft, roles)


def pick_hint(draft: Draft, column: int | None, role: str) -> Draft:
    """With no column, the list is to have no hints of that kind."""
    roles = _without(draft, role)
    if column is None:
        return _with_roles(draft, roles)
    if roles[column : column + 1] == ["word"]:
        raise NotAllowed("error-outdated")
    return _with_role(draft, roles, column, role)


def _with_role(draft: Draft, roles: list[str], column: int, role: str) -> Draft:
    if column >= len(roles):
        raise NotAllowed("error-outdated")
    return _with_roles(draft, [*roles[:column], role, *roles[column + 1 :]])


def _with_roles(draft: Draft, roles: list[str]) -> Draft:
    return choose(draft._replace(roles=json.dumps(roles)), columns=roles)


def _without(draft: Draft, *dropped: str) -> list[str]:
    roles: list[str] = json.loads(draft.roles)
    for place, role in enumerate(roles):
        if role in dropped:
            roles[place] = ""
    return roles


def without_last_columns(draft: Draft) -> Draft:
    """Unused columns at the end get no role at all, so a clue with commas can go on over them."""
    roles: list[str] = json.loads(draft.roles)
    while roles and not roles[-1]:
        roles.pop()
    return choose(draft, columns=roles)


def with_first_row(draft: Draft, choice: str) -> Draft:
    """The columns keep their roles, which were judged well enough to be left alone."""
    if _width(draft) > 1:
        draft = choose(draft, columns=json.loads(draft.roles))
    return choose(draft, first_row=choice)


def _width(draft: Draft) -> int:
    return len(json.loads(draft.roles))


def has_chosen_first_row(draft: Draft) -> bool:
    return bool(_choices(draft.choices).first_row)


def is_reshaped(draft: Draft) -> bool:
    """Whether its sender has chosen how to read the lines, or which to leave out."""
    choices = _choices(draft.choices)
    return bool(choices.lines) or choices.drops_odd


def all_words(draft: Draft) -> Draft:
    return choose(draft, columns=["word"] * _width(draft))


def apply(context: GameContext, draft: Draft, reading: Reading, unnamed: str) -> Imported:
    """Puts a reading into the draft's list, in place of whatever the draft put there before.

    One that a slow call has merged for this draft is only written. Any other is merged on the spot.
    """
    own = unchanged_list(context, draft)
    if not reading.entries:
        return Imported(hold(context, draft, reading), reading)
    change = _change(context, draft, reading)
    if own and not draft.reversal and change.rewrite == Rewrite([], [], own.alphabet, own.size):
        # Words that were all there already must not take the place of the last real change.
        return Imported(hold(context, draft, reading), reading, own, change)
    own = write(context, own or service.create(context, draft.name or unnamed), change.rewrite)
    draft = draft._replace(list_key=own.key, version=own.version, reversal=change.reversal)
    return Imported(hold(context, draft, reading), reading, own, change)


def hold(context: GameContext, draft: Draft, reading: Reading) -> Draft:
    """Stores the draft with what its buttons need of the reading."""
    draft = draft._replace(roles=json.dumps(reading.layout.columns))
    if not draft.pasted:
        draft = draft._replace(source=reading.source)
    store(context, draft)
    return draft


def likelier_alphabet(context: GameContext, done: Imported) -> str:
    """Words without accents pass for English. This is the code of a shipped list that knows more
    of them than the English one does, or ""."""
    if not done.own or done.own.alphabet or _choices(done.draft.choices).alphabet:
        return ""
    words = [entry.text for entry in done.reading.entries[:_WORDS_COMPARED]]
    files = context.services.library.files.lists
    known = {
        code: sum(word in files[code].by_text for word in words if word.isascii())
        for code in files.keys() & _LATIN_CODES
    }
    # By default the English list is the main one, and has no key of its own.
    english = files.get(languages.DEFAULT, files[MAIN]).by_text
    best = max(sorted(known), key=known.__getitem__, default="")
    if best and known[best] > sum(word in english for word in words) + len(words) * _MIN_LEAD:
        return best
    return ""


def _change(context: GameContext, draft: Draft, reading: Reading) -> Change:
    if isinstance(reading, Merged):
        return reading.change
    base = targets.base_of(context.db, target_of(draft), draft.choices)
    return merging.change_of(reading, base._replace(reversal=draft.reversal))


def write(context: GameContext, own: OwnList, rewrite: Rewrite) -> OwnList:
    move_on(context, own, rewrite.size, rewrite.alphabet)
    lists.remove_words(context.db, own.key, rewrite.removed)
    lists.save_placed(context.db, own.key, rewrite.saved)
    return own_lists.mine(context, own.key)


def move_on(context: GameContext, own: OwnList, size: int, alphabet: str) -> None:
    """Every change begins so. It locks the list's own row first, and so two cannot deadlock."""
    service.check_quota(context, size - own.size)
    if not lists.set_changed(context.db, own, size, alphabet):
        raise NotAllowed("error-draft-gone")
