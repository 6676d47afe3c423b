"""Commands that tell rather than play: help, statistics, the review, privacy."""

from bot.chat import boards, modes
from bot.chat.keyboards import Keyboard, button, command, link, rows
from bot.chat.talk import Talk
from bot.game.scoring import MISS_POINTS, SOLVE_POINTS
from bot.play import privacy as erasing
from bot.play import reviews, tallies
from bot.play.seat import NotAllowed
from bot.storage import scores
from bot.storage.games import Mode
from bot.view import lines, reports
from bot.view.markup import html

TOP = 10


def show_help(talk: Talk) -> None:
    texts = talk.texts
    points = texts("help-points", solve=SOLVE_POINTS, miss=-MISS_POINTS)
    if not talk.seat.place.is_private:
        names = [*modes.commands(in_group=True), "top", "stats", "settings", "privacy"]
        menu = rows([command(texts, name) for name in names], 3)
        return talk.say(html(texts("help-group"), "", points), menu)
    names = [*modes.commands(in_group=False), "lists", "stats", "settings", "privacy"]
    menu = rows([command(texts, name) for name in names], 3)
    return talk.say(html(texts("help"), "", points), [*menu, *_with_friends(talk)])


def _with_friends(talk: Talk) -> Keyboard:
    row = [link(talk.texts("button-group"), talk.me.link("new", "startgroup"))]
    if talk.me.has_inline_mode:
        row.append({"text": talk.texts("button-inline"), "switch_inline_query": ""})
    return [row]


def stats(talk: Talk) -> None:
    place, texts = talk.seat.place, talk.texts
    title = texts("stats-own")
    if place.is_group:
        title = texts("stats-group")
    classic, evil = (tallies.stats(talk.seat, line) for line in (Mode.CLASSIC, Mode.EVIL))
    talk.say(reports.stats(texts, title, classic, evil), [[command(texts, "new")]])


def top(talk: Talk) -> None:
    seat, texts = talk.seat, talk.texts
    if seat.place.is_private:
        return talk.say(texts("top-private"), _with_friends(talk))
    week, all_time = (
        reports.leaders(texts, texts(title), *tallies.leaders(seat, period, TOP))
        for title, period in (("top-week", seat.week), ("top-all-time", scores.ALL_TIME))
    )
    return talk.say(html(week, "", all_time), [[command(texts, "new")]])


def review(talk: Talk, game_id: str = "") -> None:
    game = reviews.finished(talk.seat, game_id)
    texts = boards.texts_of(talk, game)
    text = reports.review(texts, game.session, reviews.review_of(talk.seat, game))
    if talk.seat.place.inline_id:
        # There the review takes the place of the ending.
        text = html(*lines.ending(texts, game.session), "", text)
    talk.say(text, [[boards.again(talk, game)]])


def privacy(talk: Talk) -> None:
    talk.say(talk.texts("privacy"), [[command(talk.texts, "forget")]])


def ask_to_forget(talk: Talk) -> None:
    texts, user_id = talk.texts, talk.seat.player.id
    if user_id <= 0:
        raise NotAllowed("error-anonymous")
    yes = button(texts("button-forget-sure"), "forget", user_id, "yes") | {"style": "danger"}
    talk.say(texts("forget-sure"), [[button(texts("button-cancel"), "forget", user_id, "no"), yes]])


def forget(talk: Talk, user_id: str, answer: str) -> None:
    if int(user_id) != talk.seat.player.id:
        raise NotAllowed("error-not-yours")
    if answer != "yes":
        return cancel(talk)
    erasing.forget(talk.seat)
    return talk.show(talk.texts("forgotten"), [[command(talk.texts, "new")]])


def cancel(talk: Talk) -> None:
    texts = talk.texts
    talk.show(texts("cancelled"), [[command(texts, "new"), command(texts, "help")]])


def unknown_command(talk: Talk) -> None:
    raise NotAllowed("error-unknown-command")


def not_text(talk: Talk) -> None:
    raise NotAllowed("error-not-text")


def outdated(talk: Talk) -> None:
    raise NotAllowed("error-outdated")
