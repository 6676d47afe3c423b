"""A match as lines of a message."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.game.match import BY_PLAYERS, Match, Member
from bot.game.standings import labels, places_by
from bot.view.markup import bold, countdown, italic, mention, spaced
from bot.view.standings import label, medal
from bot.view.texts import Texts


def names(match: Match) -> dict[int, str]:
    """By each member's number."""
    told_apart = labels([(each.name, each.account) for each in match.members])
    return {each.number: label(text) for each, text in zip(match.members, told_apart, strict=True)}


def call(match: Match, number: int) -> Markup:
    """The member's name, as a mention."""
    called = [each for each in match.members if each.number == number]
    return spaced(*(mention(each.user_id, names(match)[number]) for each in called))


def time_left(texts: Texts, key: str, at: float, seconds: int) -> Markup:
    return spaced(texts(key), countdown(at, texts("match-in-seconds", seconds=seconds)))


def lobby(texts: Texts, match: Match, about_language: Sequence[str] = ()) -> list[str]:
    lines = [bold(texts("match-title")), texts("match-rules")]
    lines.append(texts("match-lobby", count=match.size, seconds=match.seconds))
    if match.words == BY_PLAYERS:
        lines.append(texts("match-by-players"))
    if match.own_words:
        lines.append(texts("match-own-words"))
    else:
        lines += about_language
    called = list(names(match).values())
    called[:1] = [texts("label-for-starter", label=starter) for starter in called[:1]]
    joined = texts("race-joined", count=len(called), names=", ".join(called))
    return [*lines, "", joined]


def standings(texts: Texts, match: Match, gains: Mapping[int, int]) -> list[str]:
    """`gains` has what the last word earned, by user."""
    now = _places(match.members)
    before = _places(
        [each._replace(points=each.points - gains.get(each.user_id, 0)) for each in match.members]
    )
    rows = []
    for member, line in _rows(match):
        if member.user_id in gains:
            line += f" ({gains[member.user_id]:+})"
        if match.dealt > 1 and now[member.number] != before[member.number]:
            line += _arrow(before[member.number], now[member.number])
        rows.append(f"{now[member.number]}. {line}")
    return _parted(texts, match, rows)


def podium(texts: Texts, match: Match) -> list[str]:
    places = _places(match.members)
    rows = [f"{_mark(each, places[each.number])} {line}" for each, line in _rows(match)]
    return _parted(texts, match, rows)


def _mark(member: Member, place: int) -> str:
    if member.is_out:
        return f"{place}."
    return medal(place, member.points)


def _parted(texts: Texts, match: Match, rows: list[str]) -> list[str]:
    """Those who are out get a heading, since their points may be above the winner's."""
    stayed = len(match.players)
    if stayed == len(rows):
        return rows
    return [*rows[:stayed], italic(texts("match-out")), *rows[stayed:]]


def _rows(match: Match) -> list[tuple[Member, str]]:
    called = names(match)
    places = _places(match.members)
    return [
        (each, f"{called[each.number]}: {each.points}")
        for each in sorted(match.members, key=lambda each: places[each.number])
    ]


def _places(members: Sequence[Member]) -> dict[int, int]:
    """By points, but whoever is out comes after all who stayed."""
    places = places_by([(each.is_out, -each.points) for each in members])
    return {each.number: place for each, place in zip(members, places, strict=True)}


def _arrow(before: int, now: int) -> str:
    if now < before:
        return " ⬆️"
    return " ⬇️"
