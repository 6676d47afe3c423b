"""Nothing that a player writes becomes a command, or makes a message too long."""

from hypothesis import given
from hypothesis import strategies as st

from bot.core.chat.bodies import message_body
from bot.view.markup import html, inert, name
from tests.features.race.test_races import lobby_of
from tests.features.teaching.test_homework import begin
from tests.support.markup import visible_text
from tests.support.matches import gather
from tests.support.server import Shown
from tests.support.world import GROUP


async def test_no_name_title_category_or_clue_is_a_command(ann, world):
    mal = world.person(2, "/trap")
    saved = await mal.says("/addwords # /trap\n## /trap\n- kettle - tap /trap\n- 7 /trap")
    await mal.clicks(saved, "Open the list", "Show words")
    await mal.clicks(await mal.says("/lists"), "trap", "Delete")
    _, picture = (await mal.taps(await mal.clicks(saved, "Set as homework"), "Create")).shown
    await begin(world.person(3, "/trap"), picture.text.split()[-1])
    await mal.clicks(await mal.says("/homework"), "trap")
    await ann.opens(saved.button("Play in a group")["url"])
    await ann.plays("/hint", "/hint", "/giveup", "/review")
    await ann.opens((await mal.sends("/challenge zebra /trap"))[-1].text.split()[-1])
    await mal.at(GROUP).plays("/new", "/guess c")
    await mal.at(GROUP).sends("/guess cake")
    await mal.at(GROUP).says("/top")
    await mal.taps(await lobby_of(mal, mal, ann), "Start")
    _, lobby = await gather(world, 1, chat_id=GROUP - 1)
    await ann.taps(await mal.clicks(lobby, "Join"), "Start")
    mentions = [each for each in world.server.log if "trap" in each]
    assert len(mentions) > 15 and not [each for each in mentions if "/trap" in each.commands]
    assert (await ann.says("/nonsense")).commands == ["/help"]


async def test_a_page_of_dotted_names_and_clues_still_fits(ann):
    rows = [f"- {'.'.join(letter * 29)} - {'a.' * 60}" for letter in "bcdefghijklmnopqrstu"]
    saved = await ann.says("/addwords ## " + "a." * 25 + "\n" + "\n".join(rows))
    page = await ann.clicks(saved, "Open the list", "Show words")
    assert page.text.count("—") == 21 and "a.a" not in page


pieces = st.sampled_from([*"a_1 /.:@я\n", "/giveup", "\u030a"])


@given(st.lists(pieces, min_size=1, max_size=12).map("".join), st.integers(1, 4000))
def test_whatever_fits_before_it_is_defused_fits_afterwards(piece, length):
    text = (piece * 4000)[:length]
    source = message_body(html("x", inert(text), name(piece)), None)["text"]
    sent = Shown(1, 1, visible_text(source, "HTML"), source.replace("\u030a", ""), [])
    assert not sent.commands
