"""A group's daily card."""

from bot.contests import handlers as contest_pages
from bot.contests.service import Row
from bot.core import rights
from bot.core.chat import group_words, keyboards, new_games
from bot.core.chat.button import PRIMARY, link
from bot.core.chat.chat_context import ChatContext
from bot.features.daily import buttons, cards, schedule, service
from bot.features.daily.cards import Card
from bot.view import standings
from bot.view.markup import bold, name

_MAX_ROWS = 30
_MAX_SQUARES = 30


def word_or_card(context: ChatContext) -> None:
    """`/daily`: the word in private, and the card in a group."""
    if context.place.is_private:
        return new_games.start(context, "daily")
    card = cards.of_day(context, cards.today(context))
    if card and context.incoming.tap:
        context.toast = context.texts("card-is-posted")
        return None
    if not card:
        rights.take_start(context)
        card = cards.todays(context)
    return _show(context, card, anew=True)


def join(context: ChatContext, token: str) -> None:
    if not context.place.is_private:
        return new_games.point_to_private(context, f"card_{token}")
    card = cards.join(context, token)
    list_token = service.token_for(context, service.list_for(context, card.list_key))
    return new_games.start(context, service.request_for_day(list_token, card.day))


def update(context: ChatContext, token: str) -> None:
    if card := cards.find(context, token):
        _show(context, card)


def switch(context: ChatContext, is_on: bool) -> None:
    cards.post_every_day(context, is_on)
    context.toast = context.texts("card-every-day-off")
    if is_on:
        context.toast = context.texts("card-every-day-on")
    _show(context, cards.todays(context))


def take_offer(context: ChatContext, list_key: str) -> None:
    card = cards.change_words(context, list_key)
    context.toast = context.texts("saved")
    if card and card.contest.list_key != list_key:
        context.toast = context.texts("card-words-tomorrow")
    if card:
        _show(context, card)


def post_again(context: ChatContext, subject: str) -> None:
    if not cards.goes_on(context, subject):
        return context.say(
            context.texts("card-stopped"),
            [[keyboards.command(context.texts, "daily")]],
        )
    return _show(context, cards.todays(context), anew=True)


def post_late(context: ChatContext, subject: str) -> None:
    """Posts today's card only if its time of day has passed, so that it does not come twice."""
    schedule.restart(context, cards.EVERY_DAY, subject)
    if schedule.time_on(context, int(subject), context.today) <= context.now:
        _show(context, cards.todays(context), anew=True)


def _show(context: ChatContext, card: Card, anew: bool = False) -> None:
    texts = context.texts
    contest = card.contest
    number = service.number_of(contest.day)
    lines = [bold(texts("card-title", number=number)), *_yesterdays_best(context, card)]
    if card.streak:
        lines.append(texts("card-streak", days=card.streak))
    if card.rows:
        lines += ["", *(_row(context, row) for row in card.rows[:_MAX_ROWS])]
    if more := len(card.rows[_MAX_ROWS:]):
        lines.append(texts("list-and-more", count=more))
    play = link(texts("button-play-card"), context.me.chat_link(f"card_{contest.token}"))
    label = texts("button-card-on")
    if card.is_daily:
        label = texts("button-card-off")
    keyboard = [
        [play | PRIMARY],
        group_words.offer(context, contest.list_key, rights.hosts(context), buttons.CARD_LIST),
        [buttons.POST_CARDS(label, not card.is_daily)],
    ]
    lines += ["", texts("card-how"), *group_words.note(context, contest.list_key)]
    contest_pages.show_in_group(context, contest, lines, keyboard, anew=anew)


def _yesterdays_best(context: ChatContext, card: Card) -> list[str]:
    before = cards.of_day(context, card.contest.day - 1)
    if not before:
        return []
    best = [row for row in before.rows if row.place == 1 and row.entrant.score.solved]
    if not best:
        return []
    return [context.texts("card-best", names=", ".join(name(row.label) for row in best[:5]))]


def _row(context: ChatContext, row: Row) -> str:
    score = row.entrant.score
    label = standings.label(row.label)
    if not score.played:
        return context.texts("card-playing", name=label)
    place = standings.place(row.place, score, is_final=True)
    return f"{place} {label} {row.entrant.squares[:_MAX_SQUARES]}"
