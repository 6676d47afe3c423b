"""Telling a mistaken name of one of our settings from the name of another program's."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher
from os.path import commonprefix

from bot.util.plain_text import printable

# What other programs call a setting, where that is too unlike our name to be found by its spelling.
_OTHER_NAMES = {
    "telegram_bot_token": (
        "token", "bot_token", "api_token", "telegram_token", "telegram_api_token",
        "telegram_bot_api_token", "telegram_bot_key",
    ),
    "telegram_api_url": ("telegram_api", "telegram_url", "telegram_bot_api_url"),
    "telegram_proxy": (
        "proxy", "proxy_url", "socks_proxy", "all_proxy", "telegram_proxy_url",
        "telegram_bot_proxy", "telegram_proxies",
    ),
    "database_url": ("database", "db_url", "database_file", "database_path"),
    "max_mistakes": ("lives",),
    "owner_ids": ("owner", "owners", "admin_id", "admin_ids"),
    "access": ("access_mode", "invite_only"),
    "keep_games_days": ("keep_days", "keep_games"),
    "webhook_secret": ("webhook_secret_token",),
}  # fmt: skip
_COMMON = re.compile(
    r"(api_)?token|database(_file|_path)?|owners?|((http|ftp|all|socks)_)?proxy(_url)?"
)
_OUR_PREFIX = re.compile("^(hangman|bot)_")
_NEAR = 0.8
_LOOK_ALIKES = str.maketrans("авсенікмортух", "abcehikmoptyx")
"""Cyrillic letters whose capitals pass for Latin ones."""


def is_common(name: str) -> bool:
    """Whether other programs, which share the environment, are likely to have this name."""
    return bool(_COMMON.fullmatch(name.lower()))


def meant_by(name: str, settings: Collection[str]) -> str:
    """The setting that the name narrowly misses, if there is one."""
    if name.lower() in settings:
        return ""
    name = printable(name).lower().translate(_LOOK_ALIKES)
    # Anything else may be a pasted secret, which a message must not repeat.
    if not re.fullmatch(r"[\w .-]+", name):
        return ""
    name = _OUR_PREFIX.sub("", "_".join(re.findall(r"[^\W_]+", name.lower())))
    name = re.sub("^tg_", "telegram_", name)
    for setting in settings:
        if name in _OTHER_NAMES.get(setting, ()) or _is_misspelled(name, setting):
            return setting
    return ""


def _is_misspelled(name: str, setting: str) -> bool:
    """Word by word, since DATABASE_USER has most letters of DATABASE_URL and is something else."""
    words = name.split("_")
    ours = setting.split("_")
    if sorted(words) == sorted(ours) or _within_a_slip("".join(words), "".join(ours)):
        return True
    return len(words) == len(ours) and all(map(_is_like, words, ours))


def _is_like(word: str, ours: str) -> bool:
    if _within_a_slip(word, ours) or sorted(word) == sorted(ours):
        return True
    # Two letters more make another word of a short one, as in PGHOST.
    is_comparable = len(ours) > 4 and abs(len(word) - len(ours)) <= 2
    return is_comparable and SequenceMatcher(None, word, ours).ratio() >= _NEAR


def _within_a_slip(one: str, other: str) -> bool:
    """One letter is missing, extra or wrong, or two neighbours have changed places."""
    same = len(commonprefix([one, other]))  # noqa: RUF071
    one = one[same:]
    other = other[same:]
    return one in (other[1:], other[1::-1] + other[2:]) or one[1:] in (other, other[1:])
