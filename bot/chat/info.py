"""Commands that tell rather than play: help, statistics, the review."""

from bot.chat import boards, menu, modes
from bot.chat.keyboards import command
from bot.chat.owner import moderation, usage
from bot.chat.talk import Talk
from bot.play import access, badges, daily, reviews, tallies
from bot.play.moderation import item_of
from bot.play.seat import NotAllowed
from bot.storage import scores
from bot.storage.games import Mode
from bot.view import lines, reports
from bot.view import reviews as view_reviews
from bot.view.markup import html

TOP = 10


def show_help(talk: Talk) -> None:
    talk.say(*menu.first_page(talk))


def stats(talk: Talk) -> None:
    if talk.seat.place.is_private and access.is_owner(talk.seat):
        return usage.show(talk)
    return own_stats(talk)


def own_stats(talk: Talk) -> None:
    seat = talk.seat
    texts = talk.texts
    classic, evil = (tallies.stats(seat, line) for line in (Mode.CLASSIC, Mode.EVIL))
    keyboard = [[command(texts, "new")]]
    if seat.place.is_group:
        return talk.say(reports.stats(texts, texts("stats-group"), classic, evil), keyboard)
    habit = daily.habit(seat)
    days = []
    if habit.streak:
        days = [texts("daily-streak", days=habit.streak)]
    if not habit.is_played:
        keyboard.append([boards.daily_button(texts, habit)])
    figures = reports.stats(texts, texts("stats-own"), classic, evil, days)
    return talk.say(html(figures, *reports.badge_list(texts, badges.so_far(seat).counts)), keyboard)


def top(talk: Talk) -> None:
    seat = talk.seat
    texts = talk.texts
    if seat.place.is_private:
        return talk.say(texts("top-private"), menu.with_friends(talk))
    week, all_time = (tallies.leaders(seat, each, TOP) for each in (seat.week, scores.ALL_TIME))
    tables = {"top-week": week, "top-all-time": all_time}
    if week == all_time:
        tables = {"top-both": week}
    text = html(*(html(reports.leaders(texts, texts(key), *tables[key]), "") for key in tables))
    return talk.say(text.rstrip(), [[command(texts, "new"), command(texts, "match")]])


def review(talk: Talk, game_id: str = "") -> None:
    game = reviews.finished(talk.seat, game_id)
    texts = boards.texts_of(talk, game)
    text = view_reviews.review(texts, game.session, reviews.review_of(talk.seat, game))
    if talk.seat.place.inline_id:
        # There the review takes the place of the ending.
        text = html(*lines.ending(texts, game.session), "", text)
    talk.say(text, [[boards.again(talk, game)]])
    moderation.note_shown(talk, item_of(talk.seat, game))


def cancel(talk: Talk) -> None:
    if own_way := modes.cancel_of(talk.awaited):
        return own_way(talk, talk.awaited.split(":")[1])
    texts = talk.texts
    return talk.show(texts("cancelled"), [[command(texts, "new"), command(texts, "help")]])


def unknown_command(talk: Talk) -> None:
    raise NotAllowed("error-unknown-command")


def not_text(talk: Talk) -> None:
    raise NotAllowed("error-not-text")


def outdated(talk: Talk) -> None:
    raise NotAllowed("error-outdated")
