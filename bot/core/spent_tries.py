"""One try stays one try after `/forget`, by a mark that tells nothing else about the player."""

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import games, marks


def check(context: GameContext, subject: str, refusal: str = "error-tried-before-forget") -> None:
    """`subject` is a try key, or a token that stands for several."""
    if marks.has(context.db, subject, context.mark(subject)):
        raise NotAllowed(refusal)


def among(context: GameContext, subject: str, user_ids: list[int]) -> set[int]:
    """Those of these people who have come back, and whom `check` would refuse."""
    if not (user_ids and (stored := marks.of(context.db, subject))):
        return set()
    return {each for each in user_ids if context.mark_of(each, subject) in stored}


def keep(context: GameContext, subject: str, until: float | None) -> None:
    marks.add(context.db, subject, context.mark(subject), until)


def used(context: GameContext, kind: str) -> list[str]:
    """The player's try keys that begin with this word."""
    try_keys = games.try_keys_of(context.db, context.player.id)
    return [each for each in try_keys if each.startswith(f"{kind}:")]
