"""Setting a list as homework: one screen, whose buttons each carry the whole plan."""

from bot.core import own_lists
from bot.core.chat.button import PRIMARY, Key, pager, rows, ticked
from bot.core.chat.chat_context import ChatContext
from bot.core.codes import short_code
from bot.core.queries.lists import OwnList
from bot.features.teaching import buttons, handlers, service
from bot.features.teaching.service import ALL_WORDS, MAX_WORDS, Plan
from bot.view import pictures
from bot.view.markup import bold, html, name

_CATEGORIES_A_PAGE = 20


PlanFields = tuple[str, str, int, int, str, int]


def on_list_page(context: ChatContext, own: OwnList) -> Key:
    return buttons.ASSIGN(context.texts("button-set-homework"), own.key)


def begin(context: ChatContext, key: str) -> None:
    picture = own_lists.mine(context, key).picture or context.chat.picture or pictures.GALLOWS
    context.say(*_screen(context, Plan(key, picture=picture)))


def show(context: ChatContext, *fields: *PlanFields) -> None:
    context.show(*_screen(context, Plan(*fields)))


def _screen(context: ChatContext, plan: Plan) -> tuple[str, list[list[Key]]]:
    texts = context.texts
    own = own_lists.mine(context, plan.list_key)
    category, size = service.scope(context, plan)
    lines = [bold(texts("homework-title", name=own.name)), texts("homework-plan")]
    if size > MAX_WORDS:
        lines.append(texts("homework-too-many-words", most=MAX_WORDS))
    words = texts(
        "button-scope", name=name(category or texts("scope-all")), count=min(size, MAX_WORDS)
    )
    deadlines = [
        _option(texts("option-days", days=days), plan, plan._replace(days=days))
        for days in buttons.DAYS
    ]
    return html(*lines), [
        [buttons.SCOPE(words, *plan, 0)],
        # In a row of four, a phone would cut the first label short.
        *rows(deadlines, 2),
        [_option(f"❤️ {lives}", plan, plan._replace(lives=lives)) for lives in buttons.LIVES],
        [
            _option(texts(f"option-picture-{each}"), plan, plan._replace(picture=each))
            for each in pictures.NAMES
        ],
        [
            _option(texts(f"option-clue-{each}"), plan, plan._replace(shows_clue=each))
            for each in (1, 0)
        ],
        [buttons.CREATE(texts("button-create-link"), *plan) | PRIMARY],
    ]


def _option(label: str, plan: Plan, changed: Plan) -> Key:
    return ticked(buttons.PLAN(label, *changed), changed == plan)


def show_categories(context: ChatContext, *fields: *tuple[*PlanFields, int]) -> None:
    plan = Plan(*fields[:-1])
    texts = context.texts
    names = service.categories(context, plan.list_key)
    first, turn = pager(
        len(names),
        _CATEGORIES_A_PAGE,
        fields[-1],
        lambda label, to: buttons.SCOPE(label, *plan, to),
    )
    options = [
        _option(name(each), plan, plan._replace(words=short_code(each)))
        for each in names[first : first + _CATEGORIES_A_PAGE]
    ]
    everything = [_option(texts("scope-all"), plan, plan._replace(words=ALL_WORDS))]
    context.show(texts("homework-pick-words", count=len(names)), [everything, *rows(options), turn])


def create(context: ChatContext, *fields: *PlanFields) -> None:
    if context.tapped_id and service.made_on(context, context.tapped_id):
        context.toast = context.texts("homework-made-already")
        return
    made = service.create(context, Plan(*fields), context.tapped_id or 0)
    handlers.page(context, made.token)
    handlers.send_link(context, made.token)
