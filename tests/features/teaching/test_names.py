"""A register as teachers paste it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.context import NotAllowed
from bot.features.teaching.classes import names
from bot.view.texts import Texts

HEADINGS = {"no", "name", "фио"}


@pytest.mark.parametrize(
    "pasted",
    [
        "Anna Lee\nBo Kim",
        "1. Anna Lee\n\n2) Bo   Kim\n3.\n",
        "No Name\n1 Anna Lee\n02 - Bo Kim",
        "№ ФИО\n№1 Anna Lee\n#2 Bo Kim",
        "- Anna Lee,\r\n• Bo Kim;",
        "1,Anna Lee\n2번 Bo Kim",
        "Anna Lee, Bo Kim",
        "Anna Lee; Bo Kim;",
        "\ufeff1.Anna\u00a0Lee\n2.Bo Kim\u200b",
    ],
)
def test_numbers_bullets_blanks_and_a_heading_are_no_names(pasted):
    assert names.read_register(pasted, HEADINGS) == ["Anna Lee", "Bo Kim"]


@pytest.mark.parametrize(
    "name", ["Lee, Anna", "Anna 2", "=SUM(A1)", "<b>", "김민수", "O'Neil-Smith Jr."]
)
def test_a_name_stays_as_it_is(name):
    assert names.read_register(name, HEADINGS) == [name]


@pytest.mark.parametrize(
    "heading", ["№ з/п ПІБ", "П.І.Б. учня", "Прізвище та ім’я", "Прізвище, імʼя, по батькові"]
)
def test_a_ukrainian_heading_is_no_name(heading):
    headings = Texts("uk")("register-headings").split()
    assert names.read_register(f"{heading}\n1. Яна Бойко", headings) == ["Яна Бойко"]


def test_ukrainian_names_are_in_the_order_of_their_alphabet():
    ordered = "Гуцул Ґудзь Дар’я Даша Ема Єва Жанна Зоя Іван Ія Їжак Йосип Катря Яна".split()
    assert sorted(ordered, key=names.order) == ordered


def test_a_name_is_the_same_whichever_apostrophe_a_keyboard_types():
    assert len({names.key(f"Мар{mark}яна") for mark in "'’ʼ"}) == 1
    assert names.resembles("мар'яна", "Бойко Марʼяна")


def test_a_line_that_is_too_long_is_named():
    with pytest.raises(NotAllowed, match="error-register-line"):
        names.read_register(f"Anna\n{'Bob ' * 20}", HEADINGS)


@given(
    st.lists(st.from_regex(r"[A-ZА-Я][a-zé]{3,9} [A-Z]", fullmatch=True), min_size=2, max_size=9)
)
def test_numbering_a_register_changes_nothing(register):
    numbered = "\n".join(f"{number}. {name}" for number, name in enumerate(register, 1))
    assert names.read_register(numbered, HEADINGS) == register
