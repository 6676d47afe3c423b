"""The owner's figures: for a phone, for the terminal, and as JSON."""

import json
import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.features.stats.figures import Counts, Return, Usage
from bot.view.markup import bold, html, monospace, width
from bot.view.texts import Texts

# Monospace columns on a narrow phone.
_LINE = 29
_LONGEST_BAR = 14


class _Section(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    table: str = ""


def message(texts: Texts, usage: Usage) -> Markup:
    lines: list[str] = []
    for section in _sections(texts, usage):
        lines += [bold(section.title), *section.lines]
        if section.table:
            lines.append(monospace(section.table))
        lines.append("")
    return html(*lines, texts("usage-days"))


def plain(texts: Texts, usage: Usage) -> str:
    parts = []
    for section in _sections(texts, usage):
        parts += ["\n".join([section.title, *section.lines]), section.table]
    return "\n\n".join(filter(None, [*parts, texts("usage-days")]))


def as_json(usage: Usage) -> str:
    figures = {
        "day": str(usage.day),
        "players": usage.players._asdict(),
        "after_a_day": usage.after_a_day._asdict(),
        "after_a_week": usage.after_a_week._asdict(),
        "groups": usage.groups._asdict(),
        "lists": {"total": usage.lists, "words": usage.words_in_lists},
        "games": usage.games._asdict(),
        "games_by_mode": {mode: each._asdict() for mode, each in usage.games_by_mode.items()},
        "players_by_day": {str(day): count for day, count in usage.players_by_day.items()},
    }
    return json.dumps(figures, indent=2)


def _sections(texts: Texts, usage: Usage) -> list[_Section]:
    returns = [
        texts("usage-after-day", share=_share(texts, usage.after_a_day)),
        texts("usage-after-week", share=_share(texts, usage.after_a_week)),
    ]
    lists = texts("usage-list-count", lists=usage.lists, words=usage.words_in_lists)
    return [
        _Section(texts("usage-players"), _periods(texts, usage.players)),
        _Section(texts("usage-chart"), table=_chart(usage)),
        _Section(texts("usage-returns"), returns),
        _Section(texts("usage-groups"), _periods(texts, usage.groups)),
        _Section(texts("usage-lists"), [lists]),
        _Section(texts("usage-games"), _periods(texts, usage.games), _modes(texts, usage)),
    ]


def _periods(texts: Texts, counts: Counts) -> list[str]:
    return texts("usage-periods", **counts._asdict()).splitlines()


def _share(texts: Texts, share: Return) -> str:
    if not share.out_of:
        return texts("usage-too-early")
    percent = round(100 * share.came_back / share.out_of)
    return texts("usage-share", percent=percent, back=share.came_back, all=share.out_of)


def _chart(usage: Usage) -> str:
    most = max(1, *usage.players_by_day.values())
    return "\n".join(
        f"{day:%m-%d}|{'█' * math.ceil(count * _LONGEST_BAR / most)} {count}"
        for day, count in usage.players_by_day.items()
    )


def _modes(texts: Texts, usage: Usage) -> str:
    if not usage.games_by_mode:
        return ""
    rows = [(texts("usage-column-mode"), texts("usage-column-month"), texts("usage-column-total"))]
    for mode, counts in usage.games_by_mode.items():
        rows.append((_name_of(texts, mode), str(counts.month), str(counts.total)))
    names, months, totals = (max(map(width, column)) for column in zip(*rows, strict=True))
    gap = " " * max(1, min(2, (_LINE - names - months - totals) // 2))
    return "\n".join(
        gap.join([name + _fill(name, names), _fill(a, months) + a, _fill(b, totals) + b])
        for name, a, b in rows
    )


def _name_of(texts: Texts, mode: str) -> str:
    """Games may outlast their feature, and with it the name."""
    if texts.has(f"mode-{mode}"):
        return texts(f"mode-{mode}")
    return mode


def _fill(text: str, columns: int) -> str:
    return " " * (columns - width(text))
