"""The screen of a plan, and the tap that carries it out."""

from collections.abc import Sequence

from bot.contests import service as contests
from bot.contests.queries import LOBBY, Contest
from bot.core.chat.button import PRIMARY, Key, Keyboard, link, rows, ticked
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.features.teaching import messages, view
from bot.features.teaching.classes import buttons as class_buttons
from bot.features.teaching.classes import roster
from bot.features.teaching.homework import buttons as homework_buttons
from bot.features.teaching.homework import handlers as homework_pages
from bot.features.teaching.homework import notices
from bot.features.teaching.homework.overview_handlers import class_name
from bot.features.teaching.homework.queries import FORMS, HANGMAN, TEST, Homework
from bot.features.teaching.planning import buttons, making, service
from bot.features.teaching.planning.queries import RACE, Plan
from bot.game import recall
from bot.game.word import Entry
from bot.view import pictures, standings
from bot.view.markup import bold, html, name
from bot.view.texts import Texts

_CLASSES_SHOWN = 10


def show(context: ChatContext, token: str) -> None:
    context.show(*screen(context, service.find(context, token)))


def change(context: ChatContext, plan: Plan) -> None:
    context.show(*screen(context, service.save(context, plan)))


def screen(context: ChatContext, plan: Plan) -> tuple[str, Keyboard]:
    texts = context.texts
    words = service.words_of(context, plan)
    usable = len(making.usable(plan, words.pool))
    lines = [
        bold(texts("homework-title", form=plan.form, name=words.name)),
        *_audience(context, plan),
    ]
    lines += ["", view.rules(texts, plan.form, plan.accents_count)]
    if plan.form == TEST and plan.accents_count and (spare := recall.other_spellings(words.pool)):
        pairs = ", ".join(f"{letter} = {typed}" for letter, typed in spare.items())
        lines.append(texts("plan-other-spellings", pairs=pairs))
    if left_out := len(words.pool) - usable:
        lines.append(texts("plan-without-clues", count=left_out))
    if usable > plan.most_words:
        lines.append(texts("plan-too-many-words", most=plan.most_words))
    label = texts("button-plan-words", count=min(usable, plan.most_words))
    pick_words = [buttons.CATEGORIES(label, plan.token, 0)]
    if plan.form == RACE:
        return html(*lines), [pick_words, *_of_race(texts, plan)]
    first_row = _class_keys(context, plan) + pick_words
    return html(*lines), [first_row, *_of_homework(context, plan, words.pool)]


def _audience(context: ChatContext, plan: Plan) -> list[str]:
    texts = context.texts
    found = [name(each.name) for each in service.classes_of(context, plan)]
    lines = [texts("plan-for", count=len(found), names=", ".join(found))]
    if plan.form != RACE:
        lines.append(view.deadline(texts, plan.ends_at, context.zone, context.now))
    return lines


def _class_keys(context: ChatContext, plan: Plan) -> list[Key]:
    if not (plan.classes or service.classes_on_offer(context)):
        return []
    return [buttons.CLASSES(context.texts("button-plan-classes"), plan.token, 0)]


def _of_race(texts: Texts, plan: Plan) -> Keyboard:
    sizes = [
        ticked(buttons.RACE_SIZE(str(size), plan.token, size), size == plan.most_words)
        for size in buttons.RACE_SIZES
    ]
    go = buttons.CREATE(texts("button-open-race"), plan.token) | PRIMARY
    return [sizes, [go], _way_back(texts, plan)]


def _way_back(texts: Texts, plan: Plan) -> list[Key]:
    return [class_buttons.PAGE(texts("button-back"), each) for each in plan.classes.split()[:1]]


def _of_homework(context: ChatContext, plan: Plan, pool: Sequence[Entry]) -> Keyboard:
    texts = context.texts
    token = plan.token
    forms = [
        ticked(buttons.FORM(texts("homework-form", form=form), token, form), form == plan.form)
        for form in FORMS
    ]
    options = [buttons.DEADLINE(texts("button-plan-deadline"), "plan", token)]
    if plan.form == HANGMAN:
        options.append(buttons.BOARD(texts("button-plan-board"), token))
    create = [_create_key(texts, plan) | PRIMARY]
    return [forms, _accent_keys(texts, plan, pool), options, create, _way_back(texts, plan)]


def _accent_keys(texts: Texts, plan: Plan, pool: Sequence[Entry]) -> list[Key]:
    if plan.form != TEST or not any(map(recall.has_accents, pool)):
        return []
    keys = {
        each: buttons.ACCENTS(texts(f"option-accents-{each}"), plan.token, each) for each in (1, 0)
    }
    return [ticked(key, each == plan.accents_count) for each, key in keys.items()]


def _create_key(texts: Texts, plan: Plan) -> Key:
    """A plan that fits a button travels in it, and then works however late it is tapped."""
    if plan.classes:
        return buttons.CREATE(texts("button-plan-send"), plan.token)
    label = texts("button-create-link")
    if plan.form != HANGMAN or plan.picks or plan.categories or plan.ends_at:
        return buttons.CREATE(label, plan.token)
    board = (plan.lives, plan.picture, plan.shows_clue)
    return buttons.CREATE_SHORT(label, plan.list_key, buttons.EVERY_WORD, 0, *board)


def _of_homework_only(context: ChatContext, token: str) -> Plan:
    plan = service.find(context, token)
    if plan.form == RACE:
        raise NotAllowed("error-outdated")
    return plan


def set_form(context: ChatContext, token: str, form: str) -> None:
    change(context, _of_homework_only(context, token)._replace(form=form))


def set_accents(context: ChatContext, token: str, accents_count: int) -> None:
    change(context, service.find(context, token)._replace(accents_count=accents_count))


def set_race_size(context: ChatContext, token: str, size: int) -> None:
    change(context, service.find(context, token)._replace(most_words=size))


def set_board(context: ChatContext, token: str, lives: int, picture: str, shows_clue: int) -> None:
    plan = service.find(context, token)
    service.save(context, plan._replace(lives=lives, picture=picture, shows_clue=shows_clue))
    show_board(context, token)


def show_board(context: ChatContext, token: str) -> None:
    texts = context.texts
    plan = service.find(context, token)

    def option(label: str, changed: Plan) -> Key:
        key = buttons.SET_BOARD(label, token, changed.lives, changed.picture, changed.shows_clue)
        return ticked(key, changed == plan)

    keyboard = [
        [option(f"❤️ {lives}", plan._replace(lives=lives)) for lives in buttons.LIVES],
        [
            option(texts(f"option-picture-{each}"), plan._replace(picture=each))
            for each in pictures.NAMES
        ],
        [option(texts(f"option-clue-{each}"), plan._replace(shows_clue=each)) for each in (1, 0)],
        [done_key(texts, plan)],
    ]
    context.show(texts("plan-board"), keyboard)


def done_key(texts: Texts, plan: Plan) -> Key:
    return buttons.SHOW(texts("button-plan-done"), plan.token) | PRIMARY


def create(context: ChatContext, token: str) -> None:
    plan = service.find(context, token)
    if plan.form == RACE:
        return _open_race(context, plan)
    return show_made(context, making.set_homework(context, plan))


def show_made(context: ChatContext, made: list[Homework]) -> None:
    texts = context.texts
    first = made[0]
    if not first.class_token:
        homework_pages.page(context, first.token)
        return homework_pages.send_link(context, first.token)
    if len(made) == 1:
        return homework_pages.page(context, first.token, note=texts("plan-sent"))
    labels = sorted((standings.label(class_name(context, work), 32), work.token) for work in made)
    keys = [homework_buttons.RESULTS(f"📋 {label}", token, 0) for label, token in labels]
    keyboard = [*rows(keys[:_CLASSES_SHOWN], 1), context.command_keys("classes", "homework")]
    return context.show(
        html(texts("plan-sent"), "", *view.facts(texts, first, "", context.now)), keyboard
    )


def _open_race(context: ChatContext, plan: Plan) -> None:
    race = making.open_race(context, plan)
    payload = f"{contests.RACE}_{race.token}"

    def invitation(texts: Texts) -> tuple[str, Keyboard]:
        join = link(texts("button-join-race"), context.me.chat_link(payload)) | PRIMARY
        return texts("race-invitation", name=race.name), [[join]]

    people = notices.reachable(context, roster.pupils(context, plan.classes))
    messages.tell(context, people, f"race:{plan.classes}", invitation, contests.ROOM_LOBBY_SECONDS)
    back = class_buttons.PAGE(context.texts("button-back"), plan.classes)
    context.show(context.texts("race-invited", count=len(people)), [[back]])
    show_race(context, race)


def show_race(context: ChatContext, race: Contest) -> None:
    if not (run := context.features.runs_races):
        raise NotAllowed("error-outdated")
    if race.state == LOBBY:
        title = bold(f"🏁 {name(race.name, 48)}")
        messages.send_link(context, f"{contests.RACE}_{race.token}", [title], [])
    run(context, race.token)
