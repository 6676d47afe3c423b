"""What a list's header says about its alphabet, weighed against the words under it."""

from collections.abc import Sequence

from bot.game.alphabet import BY_CODE, detect, tidy
from bot.game.sounds import script
from bot.util import languages
from bot.words.cells.traits import main_script, share


def if_fitting(code: str, words: Sequence[str]) -> str:
    """A Ukrainian header may stand over English words, and then says nothing about them."""
    if code in BY_CODE and script(BY_CODE[code].keys) == main_script(words):
        return code
    return ""


def shows(code: str, texts: Sequence[str]) -> bool:
    """Whether the texts have a letter of this language, or a habit of its articles."""
    language = languages.ALL[code]
    own = [text for text in _lowered(texts) if text not in language.loanwords]
    if set(language.accents) & set("".join(own)):
        return True
    return share(lambda text: text.startswith(language.article_prefixes), own) >= 0.25


def guessed(code: str, words: Sequence[str], clues: Sequence[str]) -> str:
    """For words that show nothing of the header's language, which may be that of the clues."""
    if detected := detect(words):
        return detected
    own = fit(code, words)
    if (own <= 0 and shows(code, clues)) or own < min(0, fit(code, clues)):
        return ""
    return code


def fit(code: str, texts: Sequence[str]) -> float:
    """From -1 to 1, how much the spelling is like the language's."""
    language = languages.ALL[code]
    lowered = _lowered(texts)
    typical = languages.any_of(language.typical)
    unlike = languages.any_of(language.unlike)
    return share(typical.search, lowered) - share(unlike.search, lowered)


def _lowered(texts: Sequence[str]) -> list[str]:
    return [tidy(text[:200].lower()) for text in texts if text]
