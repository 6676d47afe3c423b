"""Showing a game: which message carries the board, and what an ending adds to it."""

from collections.abc import Sequence

from prometheus_client import Counter

from bot.chat import keyboards
from bot.chat.keyboards import Keyboard, button, command
from bot.chat.talk import Talk
from bot.play import challenges, daily, endings, practice, preferences
from bot.storage import games, lists
from bot.storage.games import Game, Mode
from bot.storage.outbox import Kind
from bot.view import board, reports
from bot.view.markup import name
from bot.view.texts import Texts

GAMES = Counter("hangman_games", "Finished games", ["outcome"])
# After this many messages a group's board is out of sight, and the next tap brings it down.
BURIED_AFTER = 6


def slot_of(game: Game) -> str:
    return f"game:{game.id}"


def texts_of(talk: Talk, game: Game) -> Texts:
    return Texts(game.language or talk.texts.language)


def show(
    talk: Talk,
    game: Game,
    notes: Sequence[str] = (),
    keyboard: Keyboard | None = None,
    *,
    anew: bool = False,
) -> None:
    """The board of a running game: in place of the tapped message, unless `anew`."""
    texts = texts_of(talk, game)
    if keyboard is None:
        keyboard = keyboards.full(texts, game)
        if anew and not game.session.moves and game.mode == Mode.CLASSIC:
            keyboard.append(offer(talk))
    text = board.board(texts, game.session, game.mover_name, notes)
    _post(talk, game, text, keyboard, Kind.NOTICE, anew)


def show_move(talk: Talk, game: Game, *, with_letters: bool) -> None:
    if game.session.over:
        return _end(talk, game)
    if with_letters or not talk.seat.place.is_private:
        return show(talk, game)
    return show(talk, game, keyboard=keyboards.short(talk.texts, game))


def _post(talk: Talk, game: Game, text: str, keyboard: Keyboard, kind: Kind, anew: bool) -> None:
    message_id = talk.tapped_id
    if anew or game.buried >= BURIED_AFTER:
        message_id = None
    if game.buried and not message_id:
        games.bury(talk.seat.db, game.id, 0)
    live = talk.seat.place.is_group
    talk.say(text, keyboard, kind=kind, message_id=message_id, slot=slot_of(game), live=live)


def _end(talk: Talk, game: Game) -> None:
    notes, keyboard = _epilogue(talk, game, endings.record(talk.seat, game))
    text = board.ending(texts_of(talk, game), game.session, game.mover_name, notes)
    _post(talk, game, text, keyboard, Kind.FINAL, anew=False)
    if game.mode == Mode.CHALLENGE:
        _tell_setter(talk, game)
    talk.turn.after_commit.append(GAMES.labels(game.session.outcome).inc)


def _epilogue(talk: Talk, game: Game, ending: endings.Ending) -> tuple[list[str], Keyboard]:
    if game.mode == Mode.DAILY:
        return daily_result(talk, game)
    notes = reports.earnings(talk.texts, ending.earned)
    if game.mode == Mode.PRACTICE:
        wins, most = ending.practice_wins, practice.WINS_NEEDED
        notes = ["", talk.texts("practice-progress", wins=wins, most=most)]
    return notes, _next_steps(talk, game)


def again(talk: Talk, game: Game) -> keyboards.Button:
    label = texts_of(talk, game)("button-again")
    if talk.seat.place.inline_id:
        return {"text": label, "switch_inline_query_current_chat": ""}
    return button(label, "start", _same_again(talk, game)) | {"style": "primary"}


def _next_steps(talk: Talk, game: Game) -> Keyboard:
    texts, place = texts_of(talk, game), talk.seat.place
    first = [again(talk, game), button(texts("button-review"), "review", game.id)]
    if place.inline_id:
        return [first]
    extra = []
    if game.mode == Mode.PRACTICE and practice.is_any_due(talk.seat):
        extra = [button(texts("button-practice-next"), "start", "practice")]
    if game.mode == Mode.CHALLENGE and place.is_private:
        extra = [command(texts, "challenge")]
    return [[*first, command(texts, "help")], extra, offer(talk)]


def _same_again(talk: Talk, game: Game) -> str:
    if game.mode == Mode.EVIL:
        return "evil"
    # A member who is no admin brought this list, so it did not become the group's setting.
    borrowed = game.list_key not in (talk.seat.chat.list_key, *talk.seat.house.library.shelf.lists)
    if game.mode == Mode.CLASSIC and talk.seat.place.is_group and borrowed:
        return f"list_{game.list_key}"
    return "new"


def offer(talk: Talk) -> list[keyboards.Button]:
    if key := preferences.list_to_offer(talk.seat, talk.texts.language):
        return [button(talk.texts("button-native-words"), "words", key)]
    return []


def list_note(talk: Talk, game: Game) -> list[str]:
    """Names a player's own list, which a link may have chosen long ago."""
    if game.list_key in talk.seat.house.library.shelf.lists:
        return []
    if own := lists.find(talk.seat.db, game.list_key):
        return [talk.texts("note-list", name=name(own.name))]
    return []


def daily_result(talk: Talk, game: Game) -> tuple[list[str], Keyboard]:
    texts, summary = talk.texts, daily.summary(talk.seat, game)
    card = "\n".join(
        [reports.daily_card(texts, game.session, summary.date), *list_note(talk, game)]
    )
    average = round(summary.average_mistakes, 1)
    crowd = texts("daily-crowd", players=summary.players, winners=summary.winners, average=average)
    notes = ["", card, texts("daily-streak", days=summary.streak), crowd]
    share = keyboards.share(texts, talk.me.link("daily"), card)
    if summary.seconds_to_next <= 0:
        next_word = command(texts, "daily")
        return [*notes, texts("daily-ready")], [[share, next_word], *_next_steps(talk, game)]
    wait = texts("daily-next", time=reports.duration(texts, summary.seconds_to_next))
    return [*notes, wait], [[share], *_next_steps(talk, game)]


def _tell_setter(talk: Talk, game: Game) -> None:
    challenge = challenges.behind(talk.seat, game)
    if not challenge:
        return
    texts, session = Texts(challenge.language), game.session
    who = texts("challenge-a-group")
    if talk.seat.place.is_private:
        who = name(talk.seat.player.name)
    news = texts(
        "challenge-news", name=who, word=session.entry.text, outcome=game.session.outcome,
        attempts=session.attempts, mistakes=session.mistakes,
    )  # fmt: skip
    talk.tell(challenge.setter_id, news, [[command(texts, "challenge")]])
