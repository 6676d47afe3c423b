"""A duel: its link, its result side by side, and the rematch."""

from bot.contests import handlers as contest_pages
from bot.contests import service as contests
from bot.core import access, drawing
from bot.core.chat import boards, new_games
from bot.core.chat.button import PRIMARY, Button
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import share
from bot.features.race import duels, service
from bot.features.race.duels import Outcome
from bot.view import standings
from bot.view.markup import address, bold, html, monospace, name, width
from bot.view.texts import ChatTexts, Texts

REMATCH = Button[str]("reduel")
NEW_LINK = "newduel"
"""Its token is the number of words."""


def command_given(context: ChatContext, text: str = "") -> None:
    count = drawing.read_count(text, service.USUAL_WORDS, service.MAX_WORDS, duels.KIND)
    if not context.place.is_private:
        return new_games.point_to_private(context, f"{NEW_LINK}_{count}")
    return create(context, count)


def link_opened(context: ChatContext, count: str) -> None:
    new_games.run_command(context, "duel", count)


def create(context: ChatContext, count: int) -> None:
    texts = context.texts
    access.check_may_publish(context)
    duel = duels.create(context, count)
    url = context.me.link(f"duel_{duel.token}")
    play = contest_pages.play_button(texts("button-play-duel"), duel)
    invite = share(texts, url, texts("duel-invite", count=duel.size))
    context.say(html(texts("duel-ready", count=duel.size), address(url)), [[invite], [play]])


def join(context: ChatContext, token: str) -> None:
    if context.place.is_private:
        duel = duels.join(context, token)
        if duel.owner_id != context.player.id and not _has_begun(context, token):
            rows = contests.table(context, duel)
            rival = next(name(r.entrant.name) for r in rows if r.entrant.user_id == duel.owner_id)
            context.say(context.texts("duel-joined", name=rival, count=duel.size))
    new_games.start(context, f"duel_{token}")


def _has_begun(context: ChatContext, token: str) -> bool:
    entrant = contests.own_row(context, token)
    return entrant is not None and entrant.joined_at < context.now


def rematch(context: ChatContext, token: str) -> None:
    duel, rival = duels.rematch(context, token)
    if rival:
        theirs = ChatTexts(rival.entrant.language)
        news = theirs("duel-rematch", name=name(context.player.name))
        play = contest_pages.play_button(theirs("button-play-duel"), duel)
        context.tell(rival.entrant.user_id, news, [[play]])
    new_games.start(context, f"duel_{duel.token}")


def tell_result(context: ChatContext, token: str) -> None:
    contests.drop_games(context, token)
    texts = context.texts
    outcome = duels.outcome(context, token)
    if not outcome:
        return
    if len(outcome.rows) < 2 or not all(row.entrant.score.played for row in outcome.rows):
        context.say(texts("duel-not-played"), [boards.way_on(context)])
        return
    (own, rival) = outcome.rows
    (won, lost) = outcome.wins
    running = texts("duel-running-score", name=name(rival.entrant.name), won=won, lost=lost)
    totals = [
        f"{name(row.label)}: {standings.ranked_result(texts, row.entrant.score)}"
        for row in (own, rival)
    ]
    again = REMATCH(texts("button-rematch"), token) | PRIMARY
    text = html(
        bold(_verdict(texts, outcome)), _side_by_side(context, outcome), *totals, "", running
    )
    context.say(text, [[again], boards.way_on(context)])


def _verdict(texts: Texts, outcome: Outcome) -> str:
    own, rival = outcome.rows
    if own.place == rival.place:
        return texts("duel-draw")
    if own.place < rival.place:
        return texts("duel-won")
    return texts("duel-lost", name=name(rival.entrant.name))


def _side_by_side(context: ChatContext, outcome: Outcome) -> str:
    """For each word, each player's square and mistakes."""
    words = [name(entry.spelling, 16) for entry in contests.words(context, outcome.duel)]
    columns = [
        [name(row.entrant.name, 6), *map(standings.cell, row.entrant.results)]
        for row in outcome.rows
    ]
    room = max(map(width, words)) + 1
    lines = [
        word + " " * (room - width(word)) + own + " " * (7 - width(own)) + rival
        for word, own, rival in zip(["⚔️", *words], *columns, strict=True)
    ]
    return monospace("\n".join(lines))
