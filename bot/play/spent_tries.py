"""One try stays one try after `/forget`, by a mark that tells nothing else about the player."""

from bot.play.seat import NotAllowed, Seat
from bot.storage import challenges, games, sets, spent_tries
from bot.util.days import DAY


def check(seat: Seat, subject: str, refusal: str = "error-tried-before-forget") -> None:
    """`subject` is the try key of a daily word or a challenge, or the token of a set."""
    if spent_tries.has(seat.db, subject, seat.mark(subject)):
        raise NotAllowed(refusal)


def keep_marks(seat: Seat) -> None:
    """For each of the player's tries that could otherwise be had again."""
    try_keys = games.try_keys_of(seat.db, seat.player.id)
    until: dict[str, float | None] = {}
    for try_key in try_keys:
        if try_key.startswith("daily:") and try_key.endswith(f":{seat.today}"):
            until[try_key] = (seat.today + 1) * DAY
    for token, closes_at in challenges.closing_times(
        seat.db, _tokens(try_keys, "challenge")
    ).items():
        if closes_at > seat.now:
            until[f"challenge:{token}"] = closes_at
    until |= dict.fromkeys(sets.still_playable(seat.db, _tokens(try_keys, "set")))
    for subject, kept_until in until.items():
        spent_tries.add(seat.db, subject, seat.mark(subject), kept_until)


def _tokens(try_keys: list[str], kind: str) -> list[str]:
    return list({try_key.split(":")[1] for try_key in try_keys if try_key.startswith(f"{kind}:")})


def count(seat: Seat, subject: str) -> int:
    return spent_tries.count(seat.db, subject)
