"""A word that a player types for others to guess, with its clue."""

import re

from bot.core.context import GameContext, NotAllowed
from bot.game.alphabet import ALPHABETS, BY_CODE, detect
from bot.game.word import MAX_CLUE, Entry, Word, make_entry, spelling_of
from bot.util import languages
from bot.util.plain_text import one_line
from bot.words.file_lists import BASIC, MAIN

_DASH = re.compile(r" [-–—|] |\n")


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


def has_dash(text: str) -> bool:
    return bool(_DASH.search(text.strip()))


def in_own_alphabet(context: GameContext, entry: Entry) -> Entry:
    """Letters alone make `perro` English. From someone who plays or reads Spanish it is Spanish,
    unless only the English list has it."""
    files = context.services.library.files.lists
    code = context.chat.list_key.removeprefix(BASIC)
    if code not in files or code == MAIN:
        code = context.chat.language or context.language
    if entry.alphabet or code not in files or BY_CODE[code] in ALPHABETS:
        return entry
    english = files.get(languages.DEFAULT, files[MAIN])
    if entry.text in english.by_text and entry.text not in files[code].by_text:
        return entry
    if Word.parse(entry.text, code).alphabet.name != code:
        return entry
    return entry._replace(alphabet=code)
