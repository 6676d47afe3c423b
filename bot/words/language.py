"""What a list's header says about its alphabet, weighed against the words under it."""

from collections.abc import Sequence

from bot.game.alphabet import BY_CODE, tidy
from bot.game.sounds import script
from bot.util import languages
from bot.words import shipped
from bot.words.cells.traits import main_script, share


def if_fitting(code: str, words: Sequence[str]) -> str:
    """A Ukrainian header may stand over English words, and then says nothing about them."""
    if code in BY_CODE and script(BY_CODE[code].keys) == main_script(words):
        return code
    return ""


def shows(code: str, words: Sequence[str]) -> bool:
    """Whether the words have this language's letters or articles, or its shipped list has them."""
    language = languages.ALL[code]
    own = [text for word in words if (text := tidy(word[:200].lower())) not in language.loanwords]
    has_letters = not set(language.accents).isdisjoint("".join(own))
    has_articles = share(lambda text: text.startswith(language.article_prefixes), own) >= 0.25
    return has_letters or has_articles or shipped.known(own, code) > max(0.5, shipped.known(own))
