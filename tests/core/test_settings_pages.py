"""`/settings` is few buttons, each with its setting and its value."""

import pytest

from bot.view.markup import width
from bot.view.texts import LANGUAGES
from tests.support.world import GROUP


@pytest.mark.parametrize("chat_id", [1, GROUP])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.thorough
async def test_at_most_ten_buttons_that_all_work(ann, world, chat_id, language):
    world.server.members[GROUP, ann.id] = "administrator"
    player = world.person(ann.id, language=language).at(chat_id)
    page = await player.says("/settings")
    assert 9 <= len(page.labels) <= 10
    for label in page.labels:
        setting, value = label.split(": ")
        assert setting and value and width(label) <= 38
        tap = await player.taps(page, label)
        assert "[ERROR]" not in tap.toast and tap.message.labels != page.labels


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_pickers_of_languages_and_lists_are_short_rows_of_two(ann, language):
    ann.language = language
    page = await ann.says("/settings")
    for data in ("page:language:0", "page:lists:0", "learn-shipped"):
        picker = (await ann.taps(page, data=data)).message
        assert len(picker.keyboard) <= len(LANGUAGES) + 2
        assert max(map(len, picker.keyboard)) == 2 and max(map(width, picker.labels)) <= 22
    rows = [[key["text"] for key in row] for row in picker.keyboard[1:-1]]
    assert rows == [[name, f"🌱 {name}"] for name in LANGUAGES.values()]


@pytest.mark.parametrize(
    ("taps", "label"),
    [
        (["Language:", "Español"], "Idioma: Español"),
        (["List:", "🌱 English"], "List: First words (English)"),
        (["Difficulty: Any", "Hard"], "Difficulty: Hard"),
        (["Lives: 7"], "Lives: 5"),
        (["Lives: 7", "Lives: 5"], "Lives: 7"),
        (["Picture: Gallows", "Flower"], "Picture: 🌷 Flower"),
        (["Capitals:", "Accepted"], "Capitals: Accepted"),
        (["Category:", "from the start: No"], "Show it from the start: Yes"),
        (["reminder: Off"], "🔔 Daily reminder: On"),
    ],
)
async def test_a_change_shows_on_its_button(ann, taps, label):
    assert label in (await ann.clicks(await ann.says("/settings"), *taps)).labels


async def test_capitals_can_be_refused_everywhere_and_set_back(ann):
    page = await ann.clicks(await ann.says("/settings"), "Capitals: Refused in ordinary", "Refused")
    assert "[ERROR]" in await ann.plays("/evil", "Z")
    await ann.clicks(page, "Capitals: Refused", "Refused in ordinary games")
    assert "Missed" in await ann.says("Z")


async def test_the_owners_defaults_show_as_the_values(world):
    ann = (await world.start(accept_capitals=True, max_mistakes=5)).person()
    page = await ann.says("/settings")
    assert "Lives: 5" in page.labels
    page = await ann.clicks(page, "Capitals: Accepted")
    assert page.labels == ["✓ Accepted", "Refused", "‹ Back"]
