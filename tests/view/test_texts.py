"""The catalogues: complete, in step with each other and with the code."""

import itertools
import re
import unicodedata

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse

from bot.view.texts import LANGUAGES, LOCALES, Texts

SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in LOCALES.parents[1].rglob("*.py"))
# Ids that the code puts together from a prefix and a name.
COMPOSED = (
    "button-",
    "command-",
    "option-",
    "setting-",
    "pick-",
    "page-",
    "note-",
    "mode-",
    "badge-",
    "friends-",
    "list-first-row-",
    "list-how-",
    "card-every-day-",
)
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


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.thorough
def test_a_message_parsed_alone_reads_as_in_its_whole_catalogue(language):
    whole = FluentBundle([language], use_isolating=False)
    for path in (LOCALES / language).glob("*.ftl"):
        whole.add_resource(parse(path.read_text(encoding="utf-8"), with_spans=False))
    for key, names in catalogue(language).items():
        details = dict.fromkeys(names, 2)
        text, _ = whole.format_pattern(whole.get_message(key).value, details)
        assert Texts(language)(key, **details) == text


def test_every_message_is_used():
    unused = [key for key in catalogue("en") if f'"{key}"' not in SOURCE.replace("'", '"')]
    assert [key for key in unused if not key.startswith(COMPOSED)] == []


def test_every_message_that_the_code_names_exists():
    named = re.findall(r"""(?:texts|\.error)\(\s*["']([a-z-]+)["']""", SOURCE)
    named += re.findall(r'"((?:error|word|reading|note)-[a-z-]+)"', SOURCE)
    assert len(named) > 150
    assert set(named) - catalogue("en").keys() == set()


# These take one form after a vowel and another after a consonant. 가지 and 라운드 are counters.
_VARYING = "은|는|이|가(?!지)|을|를|과|와|으|로|나|랑|라(?!운드)|며|든|였|예요|여|야|아"
_ALONE = "은|는|가|을|를|과|와|으로|로"
PARTICLE_AFTER_A_VARIABLE = re.compile(
    rf"}}[’”'\")»」]*(?:{_VARYING})|(?:}}[’”)]*|/[a-z]+) (?:{_ALONE})(?![가-힣])"
)


def korean_lines():
    files = (LOCALES / "ko").glob("*.ftl")
    return [line for path in files for line in path.read_text(encoding="utf-8").splitlines()]


def test_no_korean_particle_depends_on_the_last_sound_of_a_variable():
    for slip in (
        "{ $name }이 이겼습니다",
        "‘{ $word }’를",
        "({ $title })로",
        "{ $name } 은",
        "/new 로",
    ):
        assert PARTICLE_AFTER_A_VARIABLE.search(slip), slip
    assert list(filter(PARTICLE_AFTER_A_VARIABLE.search, korean_lines())) == []


def test_a_korean_particle_agrees_with_the_syllable_before_it():
    def last_consonant(syllable):
        return unicodedata.normalize("NFD", syllable)[2:]

    text = "\n".join(korean_lines())
    vowel_or_rieul = ("", "\N{HANGUL JONGSEONG RIEUL}")
    assert [
        s for s in re.findall("([가-힣])으로", text) if last_consonant(s) in vowel_or_rieul
    ] == []
    assert [s for s in re.findall(r"([가-힣])[’”]?를\b", text) if last_consonant(s)] == []
