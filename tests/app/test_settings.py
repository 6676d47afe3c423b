"""Settings, from the environment and from `.env` as people save it."""

import re

import pytest

from bot.app.settings import Settings, SettingsError, load_settings, near_misses
from tests.support.world import ROOT

_MISSES = {
    "ACCESS": "ACCES ACESS ACCCESS ACSESS ACECSS АCCESS acces ACCESS_MODE INVITE_ONLY BOT_ACCESS"
    " АССЕSS ACCESS\u200b",
    "DATABASE_URL": "DATABASE_URI DATABSE_URL DATABASE_ULR DATABASEURL DATA_BASE_URL DB_URL",
    "TELEGRAM_PROXY": "TELEGRAMPROXY TELEGRAMM_PROXI TELEGRAM_PROXY_URL TG_PROXY PROXY_TELEGRAM",
}
VITAL = [(written, meant) for meant, misses in _MISSES.items() for written in misses.split()]


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_works(env_file, encoding):
    lines = ['TELEGRAM_BOT_TOKEN = " 1:a-b " ', "", "  MAX_MISTAKES='5'", "PORT=", 'HOST=""']
    lines += ["log_level=debug # chatty", "RATE_LIMIT=off\t", "SOMETHING_ELSE=1"]
    env_file.write_bytes("\r\n".join(lines).encode(encoding))
    settings = load_settings()
    assert settings.telegram_bot_token.get_secret_value() == "1:a-b"
    assert (settings.max_mistakes, settings.port, settings.log_level) == (5, None, "DEBUG")
    assert not settings.rate_limit and "1:a-b" not in repr(settings)


def test_a_comment_in_a_code_page_and_a_dollar_in_a_password_do_no_harm(env_file):
    env_file.write_bytes("# База\nDATABASE_URL=postgresql://a:p${x}w@h/db".encode("cp1251"))
    assert load_settings().database_url.get_secret_value() == "postgresql://a:p${x}w@h/db"


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("MAX_MISTAKES=5\nPORT=81\n")
    monkeypatch.setenv("MAX_MISTAKES", "6")
    monkeypatch.setenv("PORT", "")
    assert (load_settings().max_mistakes, load_settings().port) == (6, 81)


@pytest.mark.parametrize(
    "line",
    [
        "MAX_MISTAKES=0",
        "ACCEPT_CAPITALS=perhaps",
        "PORT=99999",
        "LOG_LEVEL=loud",
        "WEBHOOK_URL=example.org/hook",
        "WEBHOOK_SECRET=not allowed!",
        "TELEGRAM_API_URL=http://host:sesame",
        "TELEGRAM_PROXY=ftp://host:sesame",
        "OWNER_IDS=@someone",
        "OWNER_IDS=7,-100123",
        "ACCESS=private",
        "KEEP_GAMES_DAYS=0",
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(env_file, line):
    name, value = line.split("=")
    env_file.write_text(line)
    with pytest.raises(SettingsError, match=name) as error:
        load_settings()
    assert value.rpartition(":")[2] not in str(error.value)


def test_owners_and_access(env_file, monkeypatch):
    assert (load_settings().owner_ids, load_settings().access) == ((), "open")
    env_file.write_text("OWNER_IDS=7, 8,7,\nACCESS=Invite")
    assert (load_settings().owner_ids, load_settings().access) == ((7, 8), "invite")
    assert Settings(owner_ids=(5, 6)).owner_ids == (5, 6)
    monkeypatch.setenv("OWNER_IDS", "9")
    assert load_settings().owner_ids == (9,)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("MAX_MISTAKE", "MAX_MISTAKES"),
        ("max-mistakes", "MAX_MISTAKES"),
        ("OWNER_ID", "OWNER_IDS"),
        ("BOT_TOKEN", "TELEGRAM_BOT_TOKEN"),
        ("HTTP_PROXY", "HTTPS_PROXY"),
        ("KEEP_GAME_DAYS", "KEEP_GAMES_DAYS"),
        ("HANGMAN_PORT", "PORT"),
        ("PROT", "PORT"),
        ("WORD_FILE", "WORDS_FILE"),
        ("LOGLEVEL", "LOG_LEVEL"),
        ("TELEGRAM_TOKEN_BOT", "TELEGRAM_BOT_TOKEN"),
        *VITAL,
    ],
)
def test_a_near_miss_in_the_file_stops_the_start_and_its_value_is_not_quoted(
    env_file, written, meant
):
    env_file.write_text(f"{written}=sesame", encoding="utf-8")
    with pytest.raises(SettingsError, match=rf"^{written} in \.env .* {meant},") as error:
        load_settings()
    assert "sesame" not in str(error.value)


@pytest.mark.parametrize(("written", "meant"), [*VITAL, ("ACCESS ", "ACCESS")])
def test_so_does_one_of_a_vital_setting_in_the_environment(env_file, monkeypatch, written, meant):
    monkeypatch.setenv(written, "sesame")
    # Docker's image has a DATABASE_URL of its own, which a misspelled one was meant to replace.
    monkeypatch.setenv("DATABASE_URL", "sqlite:///hangman.db")
    with pytest.raises(SettingsError, match=f"^{written} in the environment .* {meant},") as error:
        load_settings()
    assert "sesame" not in str(error.value) and near_misses() == []


def test_another_near_miss_in_the_environment_is_a_warning(env_file, monkeypatch):
    monkeypatch.setenv("OWNER_ID", "sesame")
    (warning,) = near_misses()
    assert warning.startswith("OWNER_ID in the environment") and warning.endswith(" OWNER_IDS?")
    assert "sesame" not in warning and load_settings()


def test_the_names_of_other_programs_pass_in_both_places(env_file, monkeypatch):
    names = """POSTGRES_PASSWORD TZ DB_HOST NO_PROXY max_mistakes PYTHONPATH ACCESS_TOKEN ACCESS_KEY
        ACCESS_ID ACCESS_LOG ACCESSKEY AWS_ACCESS_KEY_ID SUCCESS PROCESS ADDRESS DATABASE_USER
        DATABASE_HOST DATABASE_NAME DATABASE_PORT DATABASE_SSL DATABASE_DIR DATABASE_USR
        TEST_DATABASE_URL DATABASE_URL_UNPOOLED TELEGRAM_API_ID TELEGRAM_API_HASH TELEGRAM_PORT
        TELEGRAM_PHONE TELEGRAM_CHAT_ID TELEGRAM_BOT_NAME PGHOST PGPORT HOME LOG_FILE REDIS_URL
        GOPROXY SLACK_WEBHOOK_URL"""
    env_file.write_text("".join(f"{name}=1\n" for name in names.split()))
    for name in names.split():
        monkeypatch.setenv(name, "1")
    assert load_settings() and near_misses() == []


def test_a_common_name_in_the_file_passes_beside_the_setting_itself(env_file):
    lines = ["HTTP_PROXY=http://h", "ALL_PROXY=http://h", "HTTPS_PROXY=http://h"]
    env_file.write_text("\n".join([*lines, "API_TOKEN=theirs", "TELEGRAM_BOT_TOKEN=1:a"]))
    assert load_settings().token == "1:a"


def test_what_the_environment_holds_for_other_programs_gets_no_warning(env_file, monkeypatch):
    for name in ("HTTP_PROXY", "ftp_proxy", "ALL_PROXY", "TOKEN", "HOSTNAME", "LOGNAME", "OWNER"):
        monkeypatch.setenv(name, "1")
    assert load_settings() and near_misses() == []


def test_a_line_that_is_no_setting_is_named_by_its_number(env_file):
    env_file.write_text("PORT=81\n\n\n123456:pasted-token\n")
    with pytest.raises(SettingsError, match=r"^Line 4 of \.env"):
        load_settings()


def test_the_example_has_every_setting_and_changes_none(env_file):
    defaults, example = load_settings(), (ROOT / ".env.example").read_text()
    env_file.write_text(example)
    assert load_settings() == defaults
    explained = re.findall(r"^#.*\n(\w+)=", example, re.MULTILINE)
    assert explained == [name.upper() for name in Settings.model_fields]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"C:\Users\anna\new.txt"', r"C:\Users\anna\new.txt"),
        (r'"C:\\Users\\anna\\new.txt"  # doubled', r"C:\Users\anna\new.txt"),
        (r"'\\server\term\a.txt'", r"\\server\term\a.txt"),
        (r"C:\new\a.txt", r"C:\new\a.txt"),
    ],
)
def test_a_windows_path_keeps_its_backslashes(written, meant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(f"WORDS_FILE={written}\n")
    assert str(load_settings().words_file) == meant


@pytest.mark.parametrize(
    ("given", "host"),
    [
        ({"web_url": "http://localhost:8000"}, "127.0.0.1"),
        ({"web_url": "http://127.0.0.1:8000", "host": "0.0.0.0"}, "0.0.0.0"),
        ({"web_url": "http://192.168.1.20:8000"}, "0.0.0.0"),
        ({"web_url": "http://localhost", "webhook_url": "https://example.org/in"}, "0.0.0.0"),
    ],
)
def test_a_page_for_this_machine_is_not_served_to_the_network(given, host):
    assert Settings(**given).served_host == host
