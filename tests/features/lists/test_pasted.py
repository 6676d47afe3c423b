"""A message that came without a command is offered for saving only if it is a list."""

import pytest

from bot.features.lists.pasted import looks_like_list


@pytest.mark.parametrize(
    "text",
    [
        "oak\nelm",
        "oak, elm, sweet pea",
        "oak - дуб\nelm - вяз",
        "1. дуб\n2. вяз\n3. r2",
        "a1\tb\noak\tдуб\nelm\tвяз",
    ],
)
def test_a_pasted_list_is_recognised(text):
    assert looks_like_list(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "oak",
        "sweet pea",
        "oak - a tree",
        "good morning everyone",
        "hello, friend",
        "Well, yes, I think so",
        "ну, ладно, давай",
        "I like oaks, elms, and firs.",
        "Привет!\nКак дела?",
        "Good game.\nSee you tomorrow.",
        "1\n2\n3",
    ],
)
def test_talk_is_no_list(text):
    assert not looks_like_list(text)
