"""The languages of `languages.toml`, which is the only place that lists them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

DEFAULT = "en"
"""The language of `words.md`, of the logs, and of players whose own language we lack."""


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    number: int
    rows: list[str]
    by_frequency: str
    letters: str
    form: Literal["NFC", "NFD"] = "NFC"


_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
ALL = {code: Language(code, **fields) for code, fields in _TABLE.items()}
