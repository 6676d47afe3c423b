"""The command menus and descriptions, which Telegram lets a bot set only now and then."""

from bot.app import profile
from bot.app.features import FEATURES
from bot.delivery.transport import make_bot
from bot.view import texts
from bot.view.texts import LANGUAGES, Texts
from tests.support.markup import ApiError
from tests.support.server import TOKEN

EVERYTHING = 4 * len(LANGUAGES)


async def introduce(world):
    before, bot = len(world.server.profile), make_bot(TOKEN, world.server.url)
    async with bot:
        await profile.introduce(bot, FEATURES)
    return world.server.profile[before:]


async def test_only_what_has_changed_is_set(world):
    assert len(await introduce(world)) == EVERYTHING
    assert not await introduce(world)
    world.server.profile_now["default", "ko"].pop()
    assert len(await introduce(world)) == 1


async def test_what_an_earlier_release_set_for_english_is_kept_up_to_date(world):
    now = world.server.profile_now
    now["default", "en"] = [{"command": "old", "description": "Gone"}]
    assert len(await introduce(world)) == EVERYTHING + 1
    assert now["default", "en"] == now["default", None]


async def test_it_speaks_every_language_and_keeps_no_catalogue(world):
    texts._format.cache_clear()
    texts._catalogue.cache_clear()
    await introduce(world)
    assert texts._catalogue.cache_info().currsize == 0
    for code in list(LANGUAGES)[1:]:
        assert world.server.profile_now["description", code] == Texts(code)("description")


async def test_after_a_429_it_goes_on_where_it_was(world):
    flood = ApiError(429, "Too Many Requests", retry_after=1)
    world.server.fail("setMyShortDescription", error=flood)
    assert len(await introduce(world)) == EVERYTHING
    assert world.server.calls["getMyCommands"] == 2 * (1 + len(LANGUAGES))


async def test_the_owners_description_stays_and_is_not_hidden_by_ours(world):
    await introduce(world)
    now = world.server.profile_now
    now["description", None], now["short_description", "ru"] = "Class 5b", "Наш бот"
    await introduce(world)
    assert [now.get(("description", code), "") for code in (None, "en", "ru")] == [
        "Class 5b",
        "",
        "",
    ]
    assert now["short_description", "ru"] == "Наш бот" and now["short_description", "ko"]


def test_a_later_release_can_tell_our_descriptions_from_the_owners():
    ours = [Texts(code)(key) for code in LANGUAGES for key in ("description", "short-description")]
    assert set(map(profile._checksum, ours)) - profile._OURS == set()
