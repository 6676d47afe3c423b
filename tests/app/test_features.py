"""A feature is one folder and one line in the list. Everything else follows from that line."""

import re
import shutil

import pytest

from tests.support.monkey import WORDS, Monkey
from tests.support.world import GROUP, ROOT, until

FEATURES = sorted(path.parent.name for path in ROOT.glob("bot/features/*/__init__.py"))
APPLAUSE = """
from bot.core.chat.button import Button
from bot.core.feature import Command, Feature, Menu, even_if_late
from bot.core.people import UserData

CLAP = Button[int]("clap")

def ask(context):
    context.say(context.texts("applause"), [[CLAP("Twice", 2)]])

def clap(context, times):
    sql = "INSERT INTO claps (user_id, times) VALUES (:user, :times)"
    context.db.run(sql, user=context.player.id, times=times + 1)
    context.set_timer("bow", context.now)

FEATURE = Feature(
    commands={"clap": Command(ask, in_private=Menu.IN_TELEGRAM | Menu.MORE, has_link=True)},
    buttons=[CLAP.route(clap)],
    timers={"bow": even_if_late(lambda context, subject: context.say("Thank you!"))},
    user_data=UserData(tables={"claps": "user_id"}),
)
"""
MIGRATION = """
from alembic import op

revision = "0999"
down_revision = "{last}"

def upgrade():
    op.execute("CREATE TABLE claps (user_id BIGINT, times INTEGER)")
"""
MESSAGES = "applause = Clap?\nbutton-clap = Clap\ncommand-clap = A round of applause\n"


@pytest.fixture
def bot(world):
    """A copy of the package, which a bot that is spawned in the world's folder runs."""
    return shutil.copytree(ROOT / "bot", world.folder / "bot")


def edit(path, pattern, new):
    path.write_text(re.sub(pattern, new, path.read_text("utf-8")), "utf-8")


@pytest.mark.slow
async def test_a_new_feature_has_its_command_button_timer_and_table(world, bot):
    (bot / "features/applause").mkdir()
    (bot / "features/applause/__init__.py").write_text(APPLAUSE)
    edit(bot / "app/features.py", "    menu,\n", "    menu,\n    applause,\n")
    edit(bot / "app/features.py", "menu.FEATURE,", "menu.FEATURE, applause.FEATURE,")
    for language in bot.glob("view/locales/*/"):
        (language / "applause.ftl").write_text(MESSAGES)
    versions = bot / "storage/migrations/versions"
    last = max(versions.glob("0*.py")).name[:4]
    (versions / "0999_claps.py").write_text(MIGRATION.format(last=last))
    await world.spawn()
    ann = world.person(1)
    assert (await ann.clicks(await ann.says("/clap"), "Twice")).text == "Thank you!"
    assert world.rows("SELECT * FROM claps") == [(1, 3)] and "Clap?" in await ann.says(
        "/start clap"
    )
    more = await ann.clicks(await ann.says("/help"), "More")
    assert "/clap – A round of applause" in more and "Clap?" in await ann.clicks(more, "Clap")
    assert b'"times": 3' in (await ann.clicks(await ann.says("/privacy"), "Download")).file.data
    await ann.clicks(await ann.says("/forget"), "Yes")
    assert not world.count("claps")
    await until(lambda: "A round of applause" in str(world.server.profile))


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("name", FEATURES)
@pytest.mark.slow
async def test_without_any_one_feature_the_bot_still_plays(world, bot, name):
    shutil.rmtree(bot / "features" / name)
    for messages in bot.glob(f"view/locales/*/{name}.ftl"):
        messages.unlink()
    edit(bot / "app/features.py", rf" +{name}(\.FEATURE)?,\n", "")
    world.write_words(WORDS)
    process = await world.spawn(owner_ids="1")
    ann, bob = world.person(1), world.person(2)
    await ann.says("/evil" if name == "solo" else "/new")
    assert "You won!" in await ann.says(world.secret(ann.id)) or "You gave up" in await ann.says(
        "/giveup"
    )
    monkey = Monkey(1, [ann, bob, ann.at(GROUP), bob.at(GROUP)], world.server)
    monkey.posts_inline = name != "inline"
    for _ in range(150):
        await monkey.act()
    assert not re.search("ERROR|WARNING", process.log)


def test_handlers_leave_the_database_to_services():
    said = [*ROOT.glob("bot/**/*handlers.py"), *ROOT.glob("bot/core/chat/*.py")]
    using = [path.name for path in said if re.search(r"(?<!storage)\.db", path.read_text("utf-8"))]
    assert using == ["chat_context.py"]
