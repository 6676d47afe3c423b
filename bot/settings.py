"""Typed settings, read once: from the environment, then from `.env` in the working directory."""

import codecs
import io
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import Binding, Original, parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict
from yarl import URL

from bot import languages
from bot.errors import OwnerError
from bot.game.session import FULL_LIVES, MAX_LIVES
from bot.words.shelf import SHIPPED

ENV_FILE = Path(".env")
TOKEN = re.compile(r"\d+:[A-Za-z0-9_-]+")


class SettingsError(OwnerError):
    """A setting cannot be used. The message names it and never quotes its value."""


def _http_url(value: str) -> str:
    with suppress(ValueError):
        if (url := URL(value)).scheme in ("http", "https") and url.host:
            return value
    raise ValueError("should be an address that begins with https:// or http://")


def _webhook_secret(value: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", value.get_secret_value()):
        raise ValueError("should be 1 to 256 of the characters A-Z, a-z, 0-9, _ and -")
    return value


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('hangman', appauthor=False) / 'hangman.db'}")


Url = Annotated[str, AfterValidator(_http_url)]
Port = Annotated[int, Field(ge=1, le=65535)]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: Url = "https://api.telegram.org"
    database_url: SecretStr = Field(default_factory=_default_database)
    words_file: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default=SHIPPED.get(languages.DEFAULT, Path("words.md"))
    )
    max_mistakes: Annotated[int, Field(ge=1, le=MAX_LIVES)] = FULL_LIVES
    accept_capitals: bool = False
    rate_limit: bool = True
    webhook_url: Url | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    host: str = "0.0.0.0"
    port: Port | None = None
    metrics_port: Port | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # `.env` comes in as arguments: the stock source skips bad lines and knows one encoding.
        return env_settings, init_settings


def load_settings() -> Settings:
    try:
        return Settings(**_read_env_file())  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        name = str(first["loc"][0]).upper()
        raise SettingsError(f"The setting {name} {cause}. See .env.example.") from None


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


def _read_env_file() -> dict[str, str]:
    values = {}
    for line in parse_stream(io.StringIO(env_file_text())):
        if line.error or (line.key and line.value is None):
            raise SettingsError(f"Line {_number(line.original)} of .env should read NAME=value.")
        if line.key and (value := _value(line).strip().strip("“”‘’")):
            values[line.key.lower()] = value
    return {name: value for name, value in values.items() if name in Settings.model_fields}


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
