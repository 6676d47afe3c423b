"""Homework as a pupil meets it."""

from bot.contests import handlers as contest_pages
from bot.contests import service as contests
from bot.contests.handlers import ContestScreens
from bot.contests.queries import OPEN, Contest, Entrant
from bot.core import items, rights
from bot.core.chat import boards, keyboards, new_games, reporting
from bot.core.chat.button import PRIMARY, Keyboard, link
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.core.queries.games import Game
from bot.features.teaching import buttons, handlers, service
from bot.game.word import Entry
from bot.view import standings
from bot.view.markup import html, name


class HomeworkScreens(ContestScreens):
    """The pupil taps Next between words."""

    shows_clock = False

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        return after_word(context, contests.step_of(game).token)

    def after_ending(self, context: ChatContext, game: Game) -> None:
        pass


def report(context: ChatContext, token: str) -> None:
    work = contests.find(context, token, service.KIND)
    reporting.report(context, service.item_of(work), Entry(""))


def welcome(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = contests.find(context, token, service.KIND)
    items.check_author(context, work.owner_id)
    if not context.place.is_private:
        return _post_in_group(context, work)
    entrant = contests.own_row(context, token)
    if entrant and entrant.joined_at:
        lines, keyboard = _progress(context, work, entrant)
        rename = [buttons.GIVE_NAME(texts("button-pupil-name"), token)]
        return context.say(html(*handlers.facts(context, work), *lines), [*keyboard, rename])
    if work.state != OPEN:
        raise NotAllowed("error-set-closed")
    service.check_first_try(context, token)
    return _introduce(context, work, entrant)


def _post_in_group(context: ChatContext, work: Contest) -> None:
    rights.check_may_bring(context)
    play = link(context.texts("button-open-homework"), context.me.link(f"homework_{work.token}"))
    text = html(*handlers.facts(context, work), context.texts("homework-in-group"))
    item = service.item_of(work)
    keyboard = [[play]]
    if items.may_report(context, item):
        keyboard.append([buttons.REPORT(context.texts("button-report"), work.token)])
    context.say(text, keyboard)
    reporting.note_shown(context, item)


def _introduce(context: ChatContext, work: Contest, entrant: Entrant | None) -> None:
    texts = context.texts
    known_as = context.player.name
    if entrant:
        known_as = entrant.name
    notice = texts("homework-notice", name=name(known_as, service.MAX_NAME))
    if 0 < work.ends_at < context.now:
        notice += f" {texts('homework-will-be-late')}"
    start = buttons.BEGIN(texts("button-start"), work.token) | PRIMARY
    rename = buttons.GIVE_NAME(texts("button-pupil-name"), work.token)
    context.say(html(*handlers.facts(context, work), "", notice), [[start], [rename]])


def ask_name(context: ChatContext, token: str) -> None:
    contests.find(context, token, service.KIND)
    service.check_first_try(context, token)
    context.await_answer(f"pupil:{token}")
    context.say(context.texts("homework-ask-name"), keyboards.cancel(context.texts))


def take_name(context: ChatContext, token: str, text: str) -> None:
    service.give_name(context, token, text)
    welcome(context, token)


def begin(context: ChatContext, token: str) -> None:
    service.join(context, token)
    new_games.start(context, f"homework_{token}")


def after_word(context: ChatContext, token: str) -> tuple[list[str], Keyboard]:
    entrant = contests.own_row(context, token)
    if not entrant:
        return ["", context.texts("homework-closed")], [boards.way_on(context)]
    return _progress(context, contests.find(context, token, service.KIND), entrant)


def _progress(context: ChatContext, work: Contest, entrant: Entrant) -> tuple[list[str], Keyboard]:
    texts = context.texts
    score = entrant.score
    if work.state == OPEN and not score.is_complete:
        so_far = texts("homework-so-far", played=score.played, size=score.size)
        return ["", so_far], [[contest_pages.play_button(texts("button-next"), work)]]
    lines = ["", *contest_pages.done(texts, entrant)]
    practise = []
    if not score.is_complete:
        lines = ["", texts("homework-closed"), standings.result(texts, score)]
    if entrant.is_late:
        lines.append(texts("homework-was-late"))
    if score.solved < score.played and context.features.mode_for("practice"):
        practise = [keyboards.START(texts("button-practise-misses"), "practice")]
    return lines, [practise, boards.way_on(context)]


def remind(context: ChatContext, token: str) -> None:
    if not (unfinished := service.unfinished(context, token)):
        return
    texts = context.texts
    (work, entrant) = unfinished
    if work.ends_at <= context.now:
        return
    left = texts("homework-reminder", count=entrant.score.size - entrant.score.played)
    play = contest_pages.play_button(texts("button-next"), work)
    context.say_in_bulk(
        html(*handlers.facts(context, work), left), [[play]], service.REMINDER, work.ends_at
    )
