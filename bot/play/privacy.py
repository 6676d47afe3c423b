"""`/forget`, and how often someone may download their data."""

from bot.play import modes, sets, spent_tries
from bot.play.seat import NotAllowed, Seat
from bot.storage import people, timers
from bot.storage import sets as stored_sets

DOWNLOADED = "data-downloaded"
ERASED = "set-erased"
MINUTES_BETWEEN_DOWNLOADS = 10


def forget(seat: Seat) -> None:
    # Asked in a group, this changes the player's private chat as well.
    seat.db.lock([seat.player.id])
    for rules in modes.ALL:
        rules.before_forgetting(seat)
    _call_off_sets_on_own_words(seat)
    spent_tries.keep_marks(seat)
    people.erase_user(seat.db, seat.player.id)


def _call_off_sets_on_own_words(seat: Seat) -> None:
    """Other people's races and duels on the player's list are erased with it."""
    for contest in stored_sets.written_by(seat.db, seat.player.id):
        if contest.state == stored_sets.OVER or contest.chat_id == seat.player.id:
            continue
        sets.tell_each(seat, stored_sets.entrants(seat.db, contest.token), ERASED)
        timers.put(seat.db, sets.timer_at_home(contest, ERASED, seat.now))


def note_download(seat: Seat) -> None:
    if any(timer.lasts_past(seat.now) for timer in seat.timers_here(DOWNLOADED)):
        raise NotAllowed("error-just-downloaded", minutes=MINUTES_BETWEEN_DOWNLOADS)
    seat.set_timer(DOWNLOADED, seat.now + 60 * MINUTES_BETWEEN_DOWNLOADS)
