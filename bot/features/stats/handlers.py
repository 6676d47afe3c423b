"""`/stats` and `/top`, and the streak and the badges that an ending announces."""

import time

from bot.core import access, points
from bot.core.chat import boards
from bot.core.chat.button import Button
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.slow_calls import Tools, slow_call
from bot.core.feature import Extra, Page
from bot.core.queries import scores
from bot.core.queries.games import Game
from bot.features.stats import badges, queries, service, usage, usage_view, view
from bot.features.stats.figures import Usage
from bot.view.markup import bold, html, spaced

OWN_STATS = Button[()]("stats")
_TOP = 10


def stats(context: ChatContext) -> None:
    if context.place.is_private and access.is_owner(context):
        return _owners_stats(context)
    return own_stats(context)


def _owners_stats(context: ChatContext) -> None:
    text = usage_view.message(context.texts, context.result_of(read_usage))
    extra = context.features.extras(Page.OWNERS_STATISTICS, context)
    context.say(text, [*extra.rows, [OWN_STATS(context.texts("button-own-stats"))]])


@slow_call
async def read_usage(tools: Tools) -> Usage:
    """Counting a million games would hold up everyone's moves."""
    return await tools.read(lambda db: usage.read(db, time.time()))


def own_stats(context: ChatContext) -> None:
    texts = context.texts
    classic = service.record_of(context, queries.CLASSIC)
    evil = service.record_of(context, queries.EVIL)
    keyboard = [context.command_keys("new")]
    if context.place.is_group:
        return context.say(view.stats(texts, texts("stats-group"), classic, evil), keyboard)
    extra = context.features.extras(Page.OWN_STATISTICS, context)
    figures = view.stats(texts, texts("stats-own"), classic, evil, extra.lines)
    earned = view.badge_list(texts, badges.so_far(context).counts)
    return context.say(html(figures, *earned), [*keyboard, *extra.rows])


def top(context: ChatContext) -> None:
    texts = context.texts
    if context.place.is_private:
        return context.say(texts("top-private"), boards.with_friends(context))
    week = points.leaders(context, context.week, _TOP)
    all_time = points.leaders(context, scores.ALL_TIME, _TOP)
    tables = {"top-week": week, "top-all-time": all_time}
    if week == all_time:
        tables = {"top-both": week}
    text = html(*(html(view.leaders(texts, texts(key), *tables[key]), "") for key in tables))
    return context.say(text.rstrip(), [context.command_keys("new", "match")])


def praise(context: ChatContext, game: Game) -> Extra:
    texts = boards.texts_of(context, game)
    lines = []
    # A mode that only adds to another's record has its own things to say.
    has_own_record = context.mode_of(game).counts_as == game.mode
    if has_own_record and (streak := service.record_of(context, game.mode).streak):
        lines.append(texts("win-streak", wins=streak))
    if not (context.place.is_private and (new := badges.announced_by(context, game))):
        return Extra(lines)
    title = texts("badges-earlier")
    if game.session.won:
        title = texts("badges-new", count=len(new))
    return Extra([*lines, spaced(bold(title), view.in_one_line(texts, new))])
