"""A register as teachers paste it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.context import NotAllowed
from bot.features.teaching.classes import names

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


def test_a_line_that_is_too_long_is_named():
    with pytest.raises(NotAllowed, match="error-register-line"):
        names.read_register(f"Anna\n{'Bob ' * 20}", HEADINGS)


@given(
    st.lists(st.from_regex(r"[A-ZА-Я][a-zé]{3,9} [A-Z]", fullmatch=True), min_size=2, max_size=9)
)
def test_numbering_a_register_changes_nothing(register):
    numbered = "\n".join(f"{number}. {name}" for number, name in enumerate(register, 1))
    assert names.read_register(numbered, HEADINGS) == register
