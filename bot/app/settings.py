"""Typed settings, read once: from the environment, then from `.env` in the working directory."""

import codecs
import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import Binding, Original, parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from bot.app import setting_names
from bot.game.lives import MAX_LIVES
from bot.game.session import FULL_LIVES
from bot.util import languages, networks, program, proxies
from bot.util.errors import OwnerError
from bot.words import file_lists

ENV_FILE = Path(".env")
TOKEN = re.compile(r"\d+:[A-Za-z0-9_-]+")
USUAL_PORT = 8080
_USER_ID = re.compile("[1-9][0-9]{0,17}")
# Without one of these the bot lets everyone in, uses another database, or goes around the proxy.
_VITAL = ("access", "database_url", "telegram_proxy")
_PROXIES = {"telegram_proxy", "https_proxy"}


class SettingsError(OwnerError):
    """A setting cannot be used. The message names it and never quotes its value."""

    def __init__(self, problem: str, *others: str) -> None:
        super().__init__(problem)
        self.problems = (problem, *others)


def _http_url(value: str) -> str:
    with suppress(ValueError):
        if (url := URL(value)).scheme in ("http", "https") and url.host:
            return value
    raise ValueError("should be an address that begins with https:// or http://")


def _web_url(value: str) -> str:
    url = URL(_http_url(value))
    if url.path != "/" or url.query or url.fragment or url.user:
        raise ValueError(
            "should have nothing after the host's name, as in https://play.example.org"
        )
    if url.scheme == "http" and not networks.is_local(url.host or ""):
        raise ValueError(
            "should begin with https://, unless it is on this machine or a private network"
        )
    return str(url.origin())


def _webhook_secret(value: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", value.get_secret_value()):
        raise ValueError("should be 1 to 256 of the characters A-Z, a-z, 0-9, _ and -")
    return value


def _proxy(value: SecretStr) -> SecretStr:
    proxies.parse(value.get_secret_value())
    return value


def _user_ids(value: object) -> tuple[int, ...]:
    if isinstance(value, list | tuple):
        value = ",".join(map(str, value))
    ids = str(value).replace(",", " ").split()
    if not all(map(_USER_ID.fullmatch, ids)):
        raise ValueError(
            "should be people's numeric Telegram ids with commas between them, "
            "and not @names or groups"
        )
    return tuple(dict.fromkeys(map(int, ids)))


def _revealed(secret: SecretStr | None) -> str:
    if not secret:
        return ""
    return secret.get_secret_value().strip()


def _data_folder() -> Path:
    return user_data_path("hangman", appauthor=False)


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{_data_folder() / 'hangman.db'}")


Url = Annotated[str, AfterValidator(_http_url)]
Port = Annotated[int, Field(ge=1, le=65535)]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: Url = "https://api.telegram.org"
    telegram_proxy: Annotated[SecretStr, AfterValidator(_proxy)] | None = None
    # It is checked only when it is used, since the environment may have set it for other programs.
    https_proxy: SecretStr | None = None
    owner_ids: Annotated[tuple[int, ...], NoDecode, BeforeValidator(_user_ids)] = ()
    access: Annotated[Literal["open", "invite"], BeforeValidator(str.lower)] = "open"
    database_url: SecretStr = Field(default_factory=_default_database)
    keep_games_days: Annotated[int, Field(ge=1, le=36500)] | None = None
    words_file: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: file_lists.owners_list(_data_folder())
    )
    max_mistakes: Annotated[int, Field(ge=1, le=MAX_LIVES)] = FULL_LIVES
    accept_capitals: bool = False
    rate_limit: bool = True
    webhook_url: Url | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    web_url: Annotated[str, AfterValidator(_web_url)] | None = None
    host: str = "0.0.0.0"
    port: Port | None = None
    metrics_port: Port | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"

    @property
    def token(self) -> str:
        return _revealed(self.telegram_bot_token)

    @property
    def stand_in(self) -> Path | None:
        """The shipped list, which an installed copy plays until the owner has one of their own."""
        if "words_file" in self.model_fields_set:
            return None
        return file_lists.SHIPPED.get(languages.DEFAULT)

    @property
    def words_in_play(self) -> Path:
        return file_lists.in_play(self.words_file, self.stand_in)

    @property
    def served_port(self) -> int | None:
        if self.port or not (self.web_url or self.webhook_url):
            return self.port
        # No proxy stands before an http:// page, so its address names the very port.
        if self.web_url and (url := URL(self.web_url)).scheme == "http" and url.explicit_port:
            return url.explicit_port
        return USUAL_PORT

    @property
    def trial_database_url(self) -> str:
        """For `hangman web`, whose pretend people must never get into the real bot's database."""
        url = self.database_url.get_secret_value()
        if not url.startswith("sqlite:///"):
            url = _default_database().get_secret_value()
        return f"{url.removesuffix('.db')}-web.db"

    @property
    def served_host(self) -> str:
        """A page whose address is this machine's own is not served to the network."""
        is_for_here = self.web_url and URL(self.web_url).host in ("localhost", "127.0.0.1")
        if is_for_here and not (self.webhook_url or "host" in self.model_fields_set):
            return "127.0.0.1"
        return self.host

    @property
    def metrics_host(self) -> str:
        """Metrics have no password, so other machines reach them only if HOST says so."""
        if "host" in self.model_fields_set:
            return self.host
        return "127.0.0.1"

    def proxy(self) -> proxies.Proxy | None:
        named = _revealed(self.telegram_proxy), _revealed(self.https_proxy)
        return proxies.choose(self.telegram_api_url, *named)

    def secrets(self, token: str) -> list[str]:
        """What no output may hold. The token may have been typed in, and so be in no setting."""
        found = [token, token.replace(":", "%3A"), _revealed(self.webhook_secret)]
        with suppress(OwnerError):
            if proxy := self.proxy():
                found += proxy.secrets
        return [each for each in found if each]


def load_settings() -> Settings:
    in_file = list(_read_env_file())
    in_environment = {name.lower() for name, value in os.environ.items() if value}
    values = {name.lower(): value for name, value in in_file if value}
    problems = list(_fatal_near_misses(dict(in_file), {*values, *in_environment}))
    wanted = Settings.model_fields.keys() - in_environment
    values = {name: value for name, value in values.items() if name in wanted}
    try:
        settings = Settings(**values)  # type: ignore[arg-type]
    except ValidationError as error:
        problems += [_problem(str(each["loc"][0]), each["msg"]) for each in error.errors()]
    if problems:
        raise SettingsError(*problems)
    return settings


def _problem(name: str, message: str) -> str:
    cause = message.removeprefix("Value error, ").removeprefix("Input ")
    return f"The setting {name.upper()} {cause}. `{program.command()} settings` explains it."


def env_file_text() -> str:
    """`.env` as any editor may have saved it."""
    if not ENV_FILE.is_file():
        return ""
    try:
        data = ENV_FILE.read_bytes()
    except OSError as error:
        raise SettingsError(f"Cannot read .env: {error.strerror}.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    return data.decode("utf-8", "surrogateescape").replace("\ufeff", "")


def near_misses() -> list[str]:
    """A warning for each near miss in the environment that the bot can run with."""
    return [
        f"{name} in the environment is no setting, and is ignored. Did you mean {meant.upper()}?"
        for name, meant in _near_misses_in_the_environment()
        if meant not in _VITAL
    ]


def _fatal_near_misses(in_file: Iterable[str], given: set[str]) -> Iterator[str]:
    if given & _PROXIES:
        given |= _PROXIES
    for name, meant in _near_misses_in_the_file(in_file, given):
        yield f"{name} in .env is no setting. Rename it to {meant.upper()}, or remove it."
    for name, meant in _near_misses_in_the_environment():
        if meant in _VITAL:
            advice = f"Rename it to {meant.upper()}, or unset it for the bot."
            yield f"{name} in the environment is no setting. {advice}"


def _near_misses_in_the_file(names: Iterable[str], given: set[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        meant = setting_names.meant_by(name, Settings.model_fields)
        # HTTP_PROXY beside HTTPS_PROXY is for another program that shares the file.
        if meant and not (meant in given and setting_names.is_common(name)):
            yield name, meant


def _near_misses_in_the_environment() -> Iterator[tuple[str, str]]:
    for name in os.environ:
        meant = setting_names.meant_by(name, Settings.model_fields)
        if meant and not setting_names.is_common(name):
            yield name, meant


def _read_env_file() -> Iterator[tuple[str, str]]:
    """pydantic-settings' `env_file` fails on UTF-16 and on a comment in a code page, starts without
    a mistyped line, spoils a quoted Windows path, and drops `${x}` from a password."""
    for line in parse_stream(io.StringIO(env_file_text())):
        if line.error or (line.key and line.value is None):
            raise SettingsError(f"Line {_number(line.original)} of .env should read NAME=value.")
        if line.key:
            yield line.key, _value(line).strip().strip("“”‘’")


def _value(line: Binding) -> str:
    """In quotes a backslash is an escape, which would spoil a Windows path such as "C:\\new". No
    setting needs a control character, so unless they are doubled, backslashes stay as typed."""
    quoted = re.search(r"""=\s*(["'])(.*)\1\s*(#.*)?$""", line.original.string.strip())
    if quoted and "\\" in re.sub(r"""\\[\\"']""", "", quoted[2]):
        return quoted[2]
    return line.value or ""


def _number(statement: Original) -> int:
    """The parser counts a statement from the empty lines before it."""
    text = statement.string
    return statement.line + text.count("\n") - text.lstrip().count("\n")
