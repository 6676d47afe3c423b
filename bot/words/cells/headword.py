"""The cleaner of headwords: `(to) run`, `ladder (n.)` and `sofa/couch` give the word to play."""

import re

from bot.game.sounds import IPA_WORD, NOTE
from bot.util.languages import ARTICLES
from bot.words.cells.traits import PLACEHOLDER, length
from bot.words.cells.vocabulary import FUNCTION_WORDS, PREPOSITIONS, any_of, key
from bot.words.rows import clean

_MAX_FORMS = 6
_WRAPPING = ' *_`"«»“”'
_NOTED = re.compile(r"[(\[/,;.ɐ-ʯˈˌː]")
_OPTIONAL = re.compile(r"(?<=\w)\(-?(\w{1,3})\)|^\((\w{1,3})\)(?= )|(?<= )\((\w{1,5})\)$")
_SPEECH = re.compile(rf"(?:,? {any_of('speech')}\.,?)+$")
_TWO_ARTICLES = re.compile(r"(\w++) ?/ ?(\w++) (.+)")
_ENDING = re.compile(r"-\w{1,4}|[aoe]s?|s|in|ora|esa")
# In `word/ending`: the slash, and the last letters of the word that the ending replaces.
_REPLACED = re.compile(r"(?:[oe]s?(?=/as?$)|..(?=/(?:or|es|[aoi]n)a$)|[ыио]й(?=/[ая]я$))?/")
_ARTICLE = "|".join(each for each in sorted(ARTICLES) if not _ENDING.fullmatch(each))
_LAST = rf"^(?!(?:{_ARTICLE}|[a-z]{{1,3}}),)([^,]++), ?((?:/?(?:{_ARTICLE})\b)++)(?=,|$| \()"
ARTICLE_LAST = re.compile(_LAST)  # `Katze, die`, but not `ich, du`, nor the ending in `amigo, a`.
# Dictionaries number the words that are spelled alike.
_HOMOGRAPH = re.compile(r"(?<=[가-힣])\d\d?$|(?<=\w)[¹²³⁴]$")


def forms_of(cell: str) -> list[str]:
    """The form to play, then the others."""
    written = _without_placeholders(clean(cell).strip(_WRAPPING))
    written = _HOMOGRAPH.sub("", written).replace("_", " ")
    if not _NOTED.search(written) or "://" in written:
        return [written]
    forms = _choices(_without_notes(re.sub(r"(?<=\w)\(-?\w{1,3}\)", "", written)))
    if not forms[0]:
        return [written.strip("[]")]
    if _OPTIONAL.search(written):
        forms.append(_choices(_without_notes(_OPTIONAL.sub(_spelled_out, written)))[-1])
    return list(dict.fromkeys(filter(None, forms)))[:_MAX_FORMS]


def _without_placeholders(written: str) -> str:
    if " " in written and (rest := PLACEHOLDER.sub("", written).split()):
        return " ".join(rest)
    return written


def _without_notes(written: str) -> str:
    return _SPEECH.sub("", " ".join(IPA_WORD.sub("", NOTE.sub(" ", written)).split()))


def _spelled_out(found: re.Match[str]) -> str:
    """`colo(u)r`, `(to) run` and `rely (on)`. In `amigo(a)` the letter replaces another."""
    if found[1] in ("a", "as"):
        return f"/{found[1]}"
    if found[1] or key(found[2] or "") in ARTICLES or found[3] in PREPOSITIONS:
        return found[0].strip("(-)")
    return ""


def _choices(text: str) -> list[str]:
    """In `el / la estudiante`, the slash parts only the articles."""
    text = ARTICLE_LAST.sub(r"\2 \1", text)
    found = _TWO_ARTICLES.fullmatch(text)
    if found and key(found[1]) in ARTICLES and key(found[2]) in ARTICLES:
        nouns = _choices(found[3])
        return [f"{found[1]} {nouns[0]}", f"{found[2]} {nouns[-1]}"]
    pieces = (form for piece in re.split("[/;]", text) for form in _at_commas(piece))
    first, *others = map(_trimmed, pieces)
    return [first, *(_with_ending(first, other) for other in others)]


def _at_commas(text: str) -> list[str]:
    """`go, went, gone` is three forms. `yes, please` and `easy come, easy go` are one."""
    pieces = text.split(",")
    spoken = any(key(token) in FUNCTION_WORDS for piece in pieces for token in piece.split())
    is_closed = text.endswith(("?", "!")) or (text[:1].isupper() and text.endswith("."))
    if spoken or is_closed or all(length(piece.strip()) > 1 for piece in pieces):
        return [text]
    return pieces


def _trimmed(form: str) -> str:
    form = re.sub(r" (?=[?!]$)", "", form).strip(_WRAPPING)
    if form.count(".") == 1 and form.count(" ") < 2:
        return form.removesuffix(".")
    return form


def _with_ending(first: str, other: str) -> str:
    """`bonito/a` stands for bonita, `inglés, -esa` for inglesa, and `Lehrer/in` for Lehrerin."""
    if not _ENDING.fullmatch(other):
        return other
    # In German, both the plural and the feminine take die.
    return re.sub("^(?:der|das) ", "die ", _REPLACED.sub("", f"{first}/{other.lstrip('-')}"))
