"""The spreadsheet of an assignment. It is made in a worker process, from plain values."""

from collections.abc import Sequence

from bot.view import gradebook
from bot.view.gradebook import Pupil
from bot.view.texts import Texts
from bot.words import results


def to_xlsx(language: str, words: Sequence[str], pupils: Sequence[Pupil]) -> bytes:
    texts = Texts(language)
    return results.to_xlsx(texts("button-results"), gradebook.rows(texts, words, pupils))
