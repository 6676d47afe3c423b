"""Someone who has never played is welcomed, whatever the greeting."""

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "Hola, buenas tardes, amigo",
        "Amigo, buenos días, jugamos",
        "Oi, tudo bem, amigo",
        "Здравствуйте, уважаемый бот, поиграем",
        "Good morning, dear bot, nice day",
        "안녕하십니까, 친구, 반가워요",
        "네",
    ],
)
async def test_a_greeting_is_neither_a_list_nor_a_letter(ann, text):
    assert (await ann.says(text)).text.startswith("👋")


@pytest.mark.parametrize(
    "text", ["hill, history, heyday", "hola\namigo\ncasa", "hola - greeting\ncasa - house"]
)
async def test_a_list_is_still_offered(ann, text):
    assert (await ann.says(text)).button("Save")


async def test_a_korean_letter_is_a_guess(ann):
    assert "[ERROR] No game" in await ann.says("ㄱ")
