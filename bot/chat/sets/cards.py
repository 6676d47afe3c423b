"""A group's daily card."""

from bot.chat import starting
from bot.chat.keyboards import button, link
from bot.chat.sets import set_boards
from bot.chat.talk import Talk
from bot.play import cards, rights
from bot.play.cards import Card
from bot.play.sets import Row
from bot.util.days import DAY, date_of_day
from bot.view import standings
from bot.view.markup import bold, name

_MAX_ROWS = 30
_MAX_SQUARES = 30


def daily(talk: Talk, text: str = "") -> None:
    """`/daily`: the word in private, and the card in a group."""
    if talk.seat.place.is_private:
        return starting.start(talk, "daily")
    if talk.incoming.tap and cards.of_day(talk.seat, talk.seat.today):
        talk.toast = talk.texts("card-is-posted")
        return None
    if not cards.of_day(talk.seat, talk.seat.today):
        rights.take_start(talk.seat)
    return _show(talk, cards.todays(talk.seat), anew=True)


def join(talk: Talk, token: str) -> None:
    if not talk.seat.place.is_private:
        return starting.point_to_private(talk, f"card_{token}")
    return starting.start(talk, f"daily_{cards.join(talk.seat, token).list_key}")


def update(talk: Talk, token: str) -> None:
    if card := cards.find(talk.seat, token):
        _show(talk, card)


def switch(talk: Talk, state: str) -> None:
    cards.post_every_day(talk.seat, state == "on")
    talk.toast = talk.texts(f"card-every-day-{state}")
    _show(talk, cards.todays(talk.seat))


def post_again(talk: Talk, subject: str) -> None:
    if not cards.goes_on(talk.seat, subject):
        return talk.say(
            talk.texts("card-stopped"), [[button(talk.texts("button-daily"), "do", "daily")]]
        )
    return _show(talk, cards.todays(talk.seat), anew=True)


def post_late(talk: Talk, subject: str) -> None:
    """Posts today's card only if its time of day has passed, so that it does not come twice."""
    seat = talk.seat
    seat.restart_daily_timer(cards.EVERY_DAY, subject)
    if int(subject) % DAY <= seat.now % DAY:
        _show(talk, cards.todays(seat), anew=True)


def _show(talk: Talk, card: Card, anew: bool = False) -> None:
    texts = talk.texts
    contest = card.contest
    date = date_of_day(contest.day)
    lines = [bold(texts("card-title", date=str(date))), *_yesterdays_best(talk, card)]
    if card.streak:
        lines.append(texts("card-streak", days=card.streak))
    if card.rows:
        lines += ["", *(_row(talk, row) for row in card.rows[:_MAX_ROWS])]
    if more := len(card.rows[_MAX_ROWS:]):
        lines.append(texts("list-and-more", count=more))
    play = link(texts("button-play-card"), talk.me.link(f"card_{contest.token}"))
    state = "on"
    if card.is_daily:
        state = "off"
    keyboard = [
        [play | {"style": "primary"}],
        [button(texts(f"button-card-{state}"), "cards", state)],
    ]
    set_boards.show_in_group(talk, contest, [*lines, "", texts("card-how")], keyboard, anew=anew)


def _yesterdays_best(talk: Talk, card: Card) -> list[str]:
    before = cards.of_day(talk.seat, card.contest.day - 1)
    if not before:
        return []
    best = [row for row in before.rows if row.place == 1 and row.entrant.score.solved]
    if not best:
        return []
    return [talk.texts("card-best", names=", ".join(name(row.label) for row in best[:5]))]


def _row(talk: Talk, row: Row) -> str:
    score = row.entrant.score
    label = standings.label(row.label)
    if not score.played:
        return talk.texts("card-playing", name=label)
    place = standings.place(row.place, score, is_final=True)
    return f"{place} {label} {row.entrant.squares[:_MAX_SQUARES]}"
