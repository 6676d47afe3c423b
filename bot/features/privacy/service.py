"""What `/forget` must clear from a chat, and how often someone may download their data."""

from bot.core.context import GameContext, NotAllowed
from bot.storage import posts
from bot.storage.outbox import queue_of

DOWNLOADED = "data-downloaded"
MINUTES_BETWEEN_DOWNLOADS = 10


def open_boards(context: GameContext) -> list[str]:
    """The message keys of those in the player's private chat."""
    return posts.keys_in(context.db, queue_of(context.player.id))


def note_download(context: GameContext) -> None:
    if any(timer.lasts_past(context.now) for timer in context.timers_here(DOWNLOADED)):
        raise NotAllowed("error-just-downloaded", minutes=MINUTES_BETWEEN_DOWNLOADS)
    context.set_timer(DOWNLOADED, context.now + 60 * MINUTES_BETWEEN_DOWNLOADS)
