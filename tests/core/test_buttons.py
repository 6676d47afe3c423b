"""One declaration both builds and parses a button's data."""

from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.chat.button import AnyText, Button, OnOff, one_of
from bot.core.feature import Command, Feature, Features

SAMPLE = Button[int, Annotated[str, one_of(["a", "b"])], OnOff, AnyText]("try")


@given(
    st.integers(0, 10**18 - 1), st.sampled_from("ab"), st.booleans(), st.text("x:é1", min_size=1)
)
def test_what_is_built_is_parsed_back(number, choice, is_on, text):
    values = (number, choice, is_on, text)
    assert SAMPLE.parse(SAMPLE("Label", *values)["callback_data"]) == values


@pytest.mark.parametrize(
    "data",
    ["try", "try:1:a:on", "try:-1:a:on:x", "try:1:c:on:x", "try:1:a:yes:x", f"try:{10**18}:a:on:x"],
)
def test_other_data_is_not_the_buttons(data):
    assert SAMPLE.parse(data) is None


def test_two_features_cannot_share_a_name():
    with pytest.raises(ValueError, match="declare new"):
        Features([Feature(commands={"new": Command(print)})] * 2)
