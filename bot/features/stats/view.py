"""Statistics, badges and leaders as messages."""

import math
from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from bot.game import badges
from bot.game.badges import Badge
from bot.game.scoring import Record
from bot.view.lines import percent
from bot.view.markup import bold, html, monospace
from bot.view.standings import label, medal
from bot.view.texts import Texts

Standing = tuple[int, str, int]
"""A place, a name and points."""

_LONGEST_BAR = 14
_NEXT_BADGES = 3


def stats(
    texts: Texts, title: str, record: Record, evil: Record, more: Sequence[str] = ()
) -> Markup:
    """What has not been played yet is left out, rather than shown as zeros."""
    lines = []
    if record.games:
        lines.append(_wins(texts, "stats-games", record))
        lines.append(texts("stats-streak", streak=record.streak, best=record.best_streak))
    if evil.games:
        lines.append(_wins(texts, "stats-evil", evil))
    if not (lines or more):
        lines.append(texts("stats-none"))
    if record.wins:
        more = [*more, "", texts("stats-chart"), monospace(_chart(record.wins_by_mistakes))]
    return html(bold(title), *lines, *more)


def _wins(texts: Texts, key: str, record: Record) -> str:
    return texts(
        key, games=record.games, wins=record.wins, share=percent(record.wins / record.games)
    )


def badge_list(texts: Texts, counts: Counter[str]) -> list[str]:
    earned = badges.earned(counts)
    lines = []
    if earned:
        lines += ["", bold(texts("badges-earned", count=len(earned), all=len(badges.ALL)))]
        lines += [badge_line(texts, badge) for badge in earned]
    if coming := badges.up_next(counts, _NEXT_BADGES):
        lines += ["", bold(texts("badges-next"))]
        lines += [badge_line(texts, badge) + _way_to(badge, counts) for badge in coming]
    return lines


def badge_line(texts: Texts, badge: Badge) -> str:
    return f"{badge.icon} {texts(f'badge-{badge.name}')}"


def in_one_line(texts: Texts, earned: Sequence[Badge]) -> str:
    """Several have only their names, which stand before the colon."""
    if len(earned) == 1:
        return badge_line(texts, earned[0])
    return ", ".join(badge_line(texts, badge).partition(":")[0] for badge in earned)


def _way_to(badge: Badge, counts: Counter[str]) -> str:
    done = counts[badge.counter]
    if not done:
        return ""
    if badge.counter.endswith("percent"):
        return f" ({done}%)"
    return f" ({done}/{badge.goal})"


def _chart(wins: Sequence[int]) -> str:
    labels = [*map(str, range(len(wins) - 1)), f"{len(wins) - 1}+"]
    bars = ["█" * math.ceil(count * _LONGEST_BAR / max(1, *wins)) for count in wins]
    return "\n".join(f"{a:<2}|{b} {c}" for a, b, c in zip(labels, bars, wins, strict=True))


def leaders(texts: Texts, title: str, top: Sequence[Standing], own: Standing | None) -> Markup:
    rows = [f"{medal(place, points)} {label(who)}: {points}" for place, who, points in top]
    if not rows:
        return html(bold(title), texts("top-empty"))
    if not own:
        return html(bold(title), *rows, texts("top-unplaced"))
    return html(bold(title), *rows, texts("top-own", place=own[0], points=own[2]))
