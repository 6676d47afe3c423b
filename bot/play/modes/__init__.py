"""The modes. This list is their one registration; `bot.chat.modes` has what each of them says."""

from bot.play.modes import challenge, classic, daily, evil, inline, match, practice, sets
from bot.play.modes.rules import Rules
from bot.play.seat import NotAllowed
from bot.storage.games import Game

# In the order of the menus.
ALL: list[Rules] = [
    classic.Classic(),
    daily.Daily(),
    evil.Evil(),
    practice.Practice(),
    challenge.Challenge(),
    match.MatchWord(),
    sets.Race(),
    sets.Homework(),
    sets.Duel(),
    inline.Inline(),
]


def of(game: Game) -> Rules:
    return next(rules for rules in ALL if rules.name == game.mode)


def for_request(request: str) -> tuple[Rules, str]:
    """The mode that a request such as `daily` or `list_KEY` asks for, and its token."""
    for rules in ALL:
        if request and request in (rules.command, rules.link):
            return rules, ""
        if rules.link and request.startswith(f"{rules.link}_"):
            return rules, request.removeprefix(f"{rules.link}_")
    raise NotAllowed("error-outdated")
