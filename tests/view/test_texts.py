"""The catalogues: complete, in step with each other and with the code."""

import itertools
import re

import pytest
from fluent.syntax import ast, parse

from bot.view.texts import LANGUAGES, LOCALES, Texts

SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in LOCALES.parents[1].rglob("*.py"))
# Ids that the code puts together from a prefix and a name.
COMPOSED = ("button-", "command-", "option-", "note-", "badge-", "friends-", "card-every-day-")
CHOICES = {"alphabet": list(LANGUAGES), "outcome": ["won", "lost", "gave-up"]}


def catalogue(language):
    """Each message's id, with the arguments that it takes."""
    messages = {}
    for path in (LOCALES / language).glob("*.ftl"):
        source = path.read_text(encoding="utf-8")
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in messages
                text = source[entry.value.span.start : entry.value.span.end]
                used = [messages[other] for other in re.findall(r"{ ([a-z-]+) }", text)]
                messages[entry.id.name] = set(re.findall(r"\$(\w+)", text)).union(*used)
    return messages


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_renders_in_every_language(language):
    english, texts = catalogue("en"), Texts(language)
    # Korean alone names the attempts in its win.
    english["won"].add("attempts")
    english["won-jamo"].add("attempts")
    assert catalogue(language).keys() == english.keys()
    for key, names in english.items():
        for values in itertools.product(*(CHOICES.get(name, [0, 1, 3]) for name in sorted(names))):
            text = texts(key, **dict(zip(sorted(names), values, strict=True)))
            assert text.strip() and "{" not in text, key
            assert len(text) <= 190 or not key.startswith("error-"), "an error must fit a toast"


def test_every_message_is_used():
    unused = [key for key in catalogue("en") if f'"{key}"' not in SOURCE.replace("'", '"')]
    assert [key for key in unused if not key.startswith(COMPOSED)] == []


def test_every_message_that_the_code_names_exists():
    named = re.findall(r"""(?:texts|\.error)\(\s*["']([a-z-]+)["']""", SOURCE)
    named += re.findall(r'"((?:error|word|reading|note)-[a-z-]+)"', SOURCE)
    assert len(named) > 150
    assert set(named) - catalogue("en").keys() == set()
