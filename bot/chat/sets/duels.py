"""A duel: its link, its result side by side, and the rematch."""

from bot.chat import boards, starting
from bot.chat.keyboards import button, share
from bot.chat.sets import set_boards
from bot.chat.talk import Talk
from bot.play import duels, sets
from bot.play.duels import Outcome
from bot.view import standings
from bot.view.markup import address, bold, html, monospace, name, width
from bot.view.texts import ChatTexts, Texts


def create(talk: Talk, count: int) -> None:
    texts = talk.texts
    duel = duels.create(talk.seat, count)
    url = talk.me.link(f"duel_{duel.token}")
    play = set_boards.play_button(texts("button-play-duel"), duel)
    invite = share(texts, url, texts("duel-invite", count=duel.size))
    talk.say(html(texts("duel-ready", count=duel.size), address(url)), [[invite], [play]])


def join(talk: Talk, token: str) -> None:
    if talk.seat.place.is_private:
        duel = duels.join(talk.seat, token)
        if duel.owner_id != talk.seat.player.id and not _has_begun(talk, token):
            rows = sets.table(talk.seat, duel)
            rival = next(name(r.entrant.name) for r in rows if r.entrant.user_id == duel.owner_id)
            talk.say(talk.texts("duel-joined", name=rival, count=duel.size))
    starting.start(talk, f"duel_{token}")


def _has_begun(talk: Talk, token: str) -> bool:
    entrant = sets.own_row(talk.seat, token)
    return entrant is not None and entrant.joined_at < talk.seat.now


def rematch(talk: Talk, token: str) -> None:
    duel, rival = duels.rematch(talk.seat, token)
    if rival:
        theirs = ChatTexts(rival.entrant.language)
        news = theirs("duel-rematch", name=name(talk.seat.player.name))
        play = set_boards.play_button(theirs("button-play-duel"), duel)
        talk.tell(rival.entrant.user_id, news, [[play]])
    starting.start(talk, f"duel_{duel.token}")


def on_clock(talk: Talk, token: str) -> None:
    duels.finish_if_due(talk.seat, token)


def tell_result(talk: Talk, token: str) -> None:
    sets.drop_games(talk.seat, token)
    texts = talk.texts
    outcome = duels.outcome(talk.seat, token)
    if not outcome:
        return
    if len(outcome.rows) < 2 or not all(row.entrant.score.played for row in outcome.rows):
        talk.say(texts("duel-not-played"), [boards.way_on(talk)])
        return
    (own, rival) = outcome.rows
    (won, lost) = outcome.wins
    running = texts("duel-running-score", name=name(rival.entrant.name), won=won, lost=lost)
    totals = [f"{name(r.label)}: {standings.result(texts, r.entrant.score)}" for r in (own, rival)]
    again = button(texts("button-rematch"), "reduel", token) | {"style": "primary"}
    text = html(bold(_verdict(texts, outcome)), _side_by_side(talk, outcome), *totals, "", running)
    talk.say(text, [[again], boards.way_on(talk)])


def _verdict(texts: Texts, outcome: Outcome) -> str:
    own, rival = outcome.rows
    if own.place == rival.place:
        return texts("duel-draw")
    if own.place < rival.place:
        return texts("duel-won")
    return texts("duel-lost", name=name(rival.entrant.name))


def _side_by_side(talk: Talk, outcome: Outcome) -> str:
    """For each word, each player's square and mistakes."""
    words = [name(entry.spelling, 16) for entry in sets.words(talk.seat, outcome.duel)]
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
