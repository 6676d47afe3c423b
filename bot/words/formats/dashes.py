"""Lines that set off the clue without a usual mark: `apple-яблоко`, `pencil 연필`."""

import re
from itertools import pairwise

from bot.game.sounds import IPA, IPA_WORD, NOTE, script
from bot.words import line
from bot.words.cells.traits import is_wordlike, masked, mixes_scripts, share
from bot.words.cells.vocabulary import is_speech
from bot.words.rows import sample_of

_OTHER_SCRIPT = {
    "latin": re.compile("[Ѐ-ԯ가-힣ᄀ-ᇿ぀-ヿ一-鿿]"),
    "cyrillic": re.compile("[A-Za-zÀ-ɏ가-힣ᄀ-ᇿ]"),
    "hangul": re.compile("[A-Za-zÀ-ɏЀ-ԯ]"),
}
ANY_MARK = re.compile(rf"[,;]| {{3}}|{line.CLUE_MARK.pattern}")
_LOPSIDED_DASH = re.compile(
    r"(?<=\S)[-–] | [-–](?=\S)|(?<=[^\s-])--(?=\w)|(?<=\w)  (?=\w+ \w)|\.{4,}+(?= ?\w)"
)
_ROW_NUMBER = re.compile(r"^\d{1,7} (?=[^\W\d_]|[¿¡(])")
_NUMBERED_RUN = re.compile(r"(?:\d++[.)] (?:[^\W\d]|[ ,;']|\b-)++){2,}+")
_EMOJI = r"(?:[\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]|\d\ufe0f?\u20e3)++"
_PICTURES = {
    re.compile(rf"^{_EMOJI} *(?=[\w¿¡(])"): "",
    re.compile(rf"^([\w '’]+?) ?({_EMOJI})$"): r"\1 — \2",
}


def undecorated(lines: list[str]) -> list[str]:
    """Without the row numbers or emoji that begin most lines. Emoji that end most are the clues."""
    sample = sample_of(lines)
    numbers = [int(found[0]) for found in map(_ROW_NUMBER.match, sample) if found]
    if sum(two == one + 1 for one, two in pairwise(numbers)) >= 0.4 * len(sample):
        lines = [_ROW_NUMBER.sub("", text) for text in lines]
    if share(_NUMBERED_RUN.fullmatch, sample) > 0.5:
        lines = [re.sub(r"(?<=\w)[,;]? ++\d++[.)] ", "; ", text) for text in lines]
    for pattern, replacement in _PICTURES.items():
        if share(pattern.search, [text[:300] for text in sample]) > 0.5:
            lines = [pattern.sub(replacement, text) for text in lines]
    return lines


def dashed(lines: list[str]) -> list[str]:
    """With a usual mark before each clue, where most lines set it off in some other way."""
    sample = [line.unbulleted(text) for text in sample_of(lines)]
    sample = [text for text in sample if not text.startswith(("#", "|"))]
    clued = [text for text in sample if line.CLUE_MARK.search(masked(text))]
    clues = {text: text[span[1] :] for text in sample if (span := _gap(text))}
    # A clue that changes its script again is more likely two cells that ran together.
    is_meant = clues and share(mixes_scripts, [*clues.values()]) < 0.6
    if is_meant and len({*clues, *clued}) > len(set(sample)) / 2:
        return list(map(_with_dash, lines))
    return lines


def _with_dash(text: str) -> str:
    body = line.unbulleted(text)
    if body.startswith(("#", "|")) or not (span := _gap(body)):
        return text
    return f"{text[: text.find(body)]}{body[: span[0]]} — {body[span[1] :]}"


def _gap(text: str) -> tuple[int, int] | None:
    """A change of script, a dash with a space on one side, or a note between two texts."""
    outside = ANY_MARK.split(masked(text[:300]), maxsplit=1)[0]
    if dash := _LOPSIDED_DASH.search(outside):
        return dash.span()
    other = _OTHER_SCRIPT.get(script(outside))
    if other and (found := other.search(IPA_WORD.sub(lambda sound: "\0" * len(sound[0]), outside))):
        head = outside[: found.start()].rstrip(" \xa0\u202f-–/~")
        if len(head) < found.start() and is_wordlike(IPA_WORD.sub("", text[: len(head)])):
            return len(head), found.start()
    return _after_note(text, outside)


def _after_note(text: str, outside: str) -> tuple[int, int] | None:
    for note in NOTE.finditer(text[: len(outside)]):
        telling = is_speech(note[0]) or IPA.search(note[0])
        before = outside[: note.start()]
        after = outside[note.end() :]
        if telling and before.endswith(" ") and script(before) and script(after):
            return note.end(), note.end()
    return None
