"""`hangman doctor`: each problem is one line that says what to do, and nothing is disturbed."""

import pytest

from bot.cli.doctor import word_lists
from bot.words.file_lists import ALL_SHIPPED
from tests.support.dumps import DUMPS, restore_into
from tests.support.markup import ApiError
from tests.support.server import TOKEN
from tests.support.world import GROUP

HOOK = "https://bot.example/hidden-path"


@pytest.fixture(autouse=True)
def one_shipped_list(monkeypatch):
    """Reading all ten would take most of each test's time."""
    monkeypatch.setattr(word_lists, "ALL_SHIPPED", {"basic-en": ALL_SHIPPED["basic-en"]})


async def test_a_running_bot_is_found_sound_and_is_left_alone(ann, world, hangman):
    await ann.plays("/new", "c")
    before, calls = world.dump() | {"lanes": None}, world.server.calls.copy()
    report = await hangman("doctor", owner_ids="1")
    assert report.code == 0 and "holds 1 chat, 1 game" in report and "@HangmanTestBot" in report
    assert set(world.server.calls - calls) == {"getMe", "getWebhookInfo", "getChat"}
    assert world.dump() | {"lanes": None} == before and "cake" not in report


async def test_before_the_first_start_it_creates_nothing(world, hangman):
    report = await hangman("doctor")
    assert report.code == 0 and "first start will" in report and "--chat" in report
    assert [path.name for path in world.folder.iterdir()] == ["words.md"]
    assert world.database.path or not world.dump()


async def test_an_older_database_is_not_migrated(world, hangman):
    restore_into(world, DUMPS["0001"])
    before = world.dump()
    report = await hangman("doctor")
    assert report.code == 0 and "older release" in report and world.dump() == before


async def test_a_newer_database_is_a_problem(database, hangman):
    with database.transaction() as db:
        db.run("UPDATE alembic_version SET version_num = '9999'")
    assert "upgrade the bot" in (await hangman("doctor")).problem


async def test_the_first_start_points_to_it_until_someone_has_played(world, caplog):
    caplog.set_level("INFO", "bot")
    await (await world.start()).person().plays("/new", "c")
    await world.start()
    assert caplog.text.count(" doctor`") == 1


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
class TestWithOneDatabase:
    @pytest.mark.parametrize(
        ("settings", "advice"),
        [
            ({"telegram_bot_token": ""}, "Token: There is none. Ask @BotFather"),
            ({"telegram_bot_token": "sesame"}, "should look like"),
            ({"telegram_bot_token": "4242:sesame"}, "wrong or revoked"),
            ({"access": "invite"}, "OWNER_IDS"),
            ({"words_file": "missing.md"}, "change WORDS_FILE"),
            ({"words_file": "empty.md"}, "change WORDS_FILE"),
            ({"database_url": "sqlite:///words.md"}, "restore it from a backup"),
            ({"database_url": "sqlite:///words.md/x.db"}, "cannot be created"),
            ({"database_url": "mysql://me:sesame@127.0.0.1/x"}, "DATABASE_URL should be"),
            ({"telegram_proxy": "me:sesame@proxy"}, "TELEGRAM_PROXY should read"),
            ({"port": 9000, "metrics_port": 9000}, "Change one"),
            ({"webhook_url": HOOK}, "Start the bot, which sets it"),
        ],
    )
    async def test_a_problem_is_one_line_with_advice(self, world, hangman, settings, advice):
        (world.folder / "empty.md").touch()
        report = await hangman("doctor", **settings)
        assert advice in report.problem and "sesame" not in report

    async def test_a_missing_list_for_beginners_is_a_problem(self, world, hangman, monkeypatch):
        monkeypatch.setitem(word_lists.ALL_SHIPPED, "basic-en", world.folder / "missing.md")
        assert "Install the bot again" in (await hangman("doctor")).problem

    async def test_all_bad_settings_are_listed_and_no_default_is_tried(self, world, hangman):
        report = await hangman("doctor", max_mistakes="many", owner_ids="@me")
        assert len(report.lines("ERROR")) == 2 and not world.server.calls

    async def test_what_the_bot_can_run_with_is_only_a_warning(self, world, hangman):
        (world.folder / ".env").write_text("MAX_MISTAKES=5\n")
        (world.folder / ".env").chmod(0o644)
        world.write_words("cake\nr2d2\nsoup")
        world.server.switches = {"supports_inline_queries": False, "can_join_groups": False}
        report = await hangman("doctor", max_mistake=5)
        warnings = "\n".join(report.lines("WARNING"))
        for advice in ("MAX_MISTAKES?", "chmod 600", "words check", "/setinline", "/setjoingroups"):
            assert warnings.count(advice) == 1
        assert report.code == 0 and "/setprivacy" in report and "r2d2" not in report

    async def test_an_unreachable_telegram_suggests_a_proxy(self, world, hangman):
        await world.server.stop()
        assert "set TELEGRAM_PROXY" in (await hangman("doctor")).problem

    async def test_an_owner_who_never_started_the_bot_is_named(self, world, hangman):
        world.server.strangers.add(8)
        problem = (await hangman("doctor", owner_ids="7,8", access="invite")).problem
        assert "Owner 8" in problem and "send /start" in problem

    @pytest.mark.parametrize("wanted", ["", "https://bot.example/other"])
    async def test_a_webhook_that_is_not_ours_is_a_problem(self, world, hangman, wanted):
        world.server.set_webhook(HOOK)
        problem = (await hangman("doctor", webhook_url=wanted)).problem
        assert "bot.example" in problem and "hidden-path" not in problem
        assert world.server.webhook

    async def test_a_webhooks_last_error_is_a_problem_while_updates_wait(self, world, hangman):
        world.server.set_webhook(HOOK)
        assert (await hangman("doctor", webhook_url=HOOK)).code == 0
        said = f"Wrong response from the webhook: 403 Forbidden {TOKEN}"
        world.server.webhook_state = {"last_error_message": said, "last_error_date": 86400}
        passed = await hangman("doctor", webhook_url=HOOK)
        assert passed.code == 0 and "1970-01-02 at 00:00 UTC: Wrong response" in passed
        world.person().post("/start")
        assert "same WEBHOOK_SECRET" in (await hangman("doctor", webhook_url=HOOK)).problem
        assert len(world.server.queue) == 1

    @pytest.mark.parametrize("chat", [1, GROUP])
    async def test_a_chat_gets_one_of_every_kind_of_call(self, world, hangman, chat):
        report = await hangman("doctor", "--chat", chat)
        assert report.code == 0 and "not tried" not in report
        assert set(world.server.calls) >= {
            "sendMessage", "editMessageText", "editMessageReplyMarkup", "deleteMessage",
            "sendDocument", "sendPhoto", "getFile", "download",
        }  # fmt: skip
        assert bool(world.server.calls["getChatAdministrators"]) == (chat == GROUP)
        sent = str([(shown.html, shown.keyboard) for shown in world.server.shown_in(chat)])
        for piece in ("<pre>", "<tg-time", "tg://user", "success", "danger", "primary", "share/"):
            assert piece in sent

    async def test_its_keys_touch_no_real_game(self, ann, world, hangman):
        await ann.says("/new")
        await hangman("doctor", "--chat", ann.id)
        assert "out of date" in (await ann.taps(world.server.log[1], "c")).toast

    async def test_a_refusal_is_quoted_and_the_rest_is_still_tried(self, world, hangman):
        world.server.fail("editMessageText", error=ApiError(400, "BUTTON_STYLE_INVALID"))
        report = await hangman("doctor", "--chat", 1)
        assert "coloured keys: Telegram refused it (Button_style_invalid)" in report.problem
        assert "[OK] Chat: A picture." in report

    async def test_a_file_that_cannot_be_downloaded_is_a_problem(self, world, hangman):
        world.server.fail("download", page=(404, "Not Found"))
        assert "--local" in (await hangman("doctor", "--chat", 1)).problem

    async def test_a_429_is_waited_out(self, world, hangman):
        world.server.fail("sendPhoto", error=ApiError(429, "Too Many Requests", retry_after=0.01))
        assert (await hangman("doctor", "--chat", 1)).code == 0

    @pytest.mark.parametrize(
        ("error", "advice"),
        [
            (ApiError(400, "chat not found"), "/start"),
            (ApiError(403, "bot was blocked by the user"), "/start"),
            (ApiError(400, "upgraded", migrate_to_chat_id=GROUP), f"--chat {GROUP}"),
        ],
    )
    async def test_a_closed_chat_is_tried_once(self, world, hangman, error, advice):
        world.server.fail("sendMessage", times=99, error=error)
        assert advice in (await hangman("doctor", "--chat", -5)).problem
        assert world.server.calls["sendMessage"] == 1
