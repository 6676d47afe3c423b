"""The one table of languages, and the files that go with it."""

import pytest

from bot.util import languages
from bot.view.texts import LANGUAGES, LOCALES
from bot.words.file_lists import ALL_SHIPPED, BASIC, SHIPPED
from tests.support.world import ROOT

LISTS = ROOT / "bot/words/lists"


@pytest.mark.parametrize("language", languages.ALL.values(), ids=languages.ALL)
def test_a_keyboard_fits_a_phone_and_ranks_each_of_its_keys(language):
    assert max(map(len, language.rows)) <= 8
    assert sorted("".join(language.rows)) == sorted(set(language.by_frequency))


def test_each_language_has_its_own_number_that_fits_a_sealed_button():
    numbers = [each.number for each in languages.ALL.values() if each.code in LANGUAGES]
    assert len(set(numbers)) == len(numbers) and set(numbers) <= set(range(8))


def test_no_catalogue_or_list_lacks_its_language():
    found = {path.stem for path in [*LOCALES.glob("*/"), *LISTS.rglob("*.md")]}
    assert found <= languages.ALL.keys()


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() | SHIPPED.keys()))
def test_a_language_with_messages_or_words_has_all_its_parts(code):
    parts = {
        f"bot/view/locales/{code}/{path.name}": (LOCALES / code / path.name).exists()
        for path in (LOCALES / languages.DEFAULT).iterdir()
    }
    parts[f"bot/words/lists/{code}.md"] = code in SHIPPED
    parts[f"bot/words/lists/basic/{code}.md"] = BASIC + code in ALL_SHIPPED
    parts[f"`number` under [{code}] in bot/util/languages.toml"] = languages.ALL[code].number >= 0
    assert [name for name, is_there in parts.items() if not is_there] == []


def test_the_numbers_of_the_alphabets_never_change():
    numbers = {code: each.alphabet_number for code, each in languages.ALL.items()}
    sent = ["en", "ru", "ko", "es", "de", "fr", "pt", "it", "uk", "tr", "pl"]
    assert [numbers[code] for code in sent] == list(range(len(sent)))
    assert len(set(numbers.values())) == len(numbers) and set(numbers.values()) <= set(range(64))


def test_a_name_is_in_lower_case_and_means_one_language():
    names = [name for each in languages.ALL.values() for name in (each.code, *each.names)]
    assert len(set(names)) == len(names) and all(name == name.lower() for name in names)
