"""Beginning a plan, and choosing its classes and its words."""

from bot.core.chat.button import Key, Keyboard, page_of, rows, rows_that_fit, ticked
from bot.core.chat.chat_context import ChatContext
from bot.core.codes import short_code
from bot.core.context import NotAllowed
from bot.core.queries.lists import OwnList
from bot.features.teaching.classes import buttons as class_buttons
from bot.features.teaching.classes import service as classes
from bot.features.teaching.homework import service as homework
from bot.features.teaching.planning import buttons, handlers, making, service
from bot.features.teaching.planning.queries import RACE, Plan
from bot.features.teaching.results import slow_calls
from bot.view import standings
from bot.view.markup import html

_CLASSES_A_PAGE = 10
_LISTS_A_PAGE = 8
_CATEGORIES_A_PAGE = 16
_HAD = "📨"


def on_list_page(context: ChatContext, own: OwnList) -> Key:
    return buttons.FROM_LIST(context.texts("button-set-homework"), own.key)


def from_list(context: ChatContext, key: str) -> None:
    plan = service.add(context, service.with_list(context, service.new(context), key))
    if service.classes_on_offer(context):
        return context.say(*_classes(context, plan, 0))
    return context.say(*handlers.screen(context, plan))


def _for_class(context: ChatContext, token: str) -> Plan:
    return service.new(context)._replace(classes=classes.active(context, token).token)


def for_class(context: ChatContext, token: str) -> None:
    show_lists(context, service.add(context, _for_class(context, token)).token, 0)


def race(context: ChatContext, token: str) -> None:
    if going := making.race_on(context, token):
        return handlers.show_race(context, going)
    plan = _for_class(context, token)._replace(form=RACE, most_words=buttons.RACE_SIZES[0])
    return show_lists(context, service.add(context, plan).token, 0)


def from_missed(context: ChatContext, token: str) -> None:
    use_missed(context, service.add(context, _for_class(context, token)).token)


def set_again(context: ChatContext, token: str) -> None:
    work = homework.mine(context, token)
    if work.class_token:
        plan = service.add(context, service.like(context, work))
        return context.show(*_classes(context, plan, 0))
    if made := making.set_link_again(context, work):
        return handlers.show_made(context, [made])
    context.toast = context.texts("homework-made-already")
    return None


def show_classes(context: ChatContext, token: str, number: int) -> None:
    context.show(*_classes(context, service.find(context, token), number))


def _classes(context: ChatContext, plan: Plan, number: int) -> tuple[str, Keyboard]:
    texts = context.texts
    token = plan.token
    found = service.classes_on_offer(context)
    shown, turn = page_of(
        found, _CLASSES_A_PAGE, number, lambda label, to: buttons.CLASSES(label, token, to)
    )
    keys = [
        ticked(
            buttons.TICK_CLASS(standings.label(each.name, 34), token, each.token, number),
            each.token in plan.classes.split(),
        )
        for each in shown
    ]
    way_on = buttons.LINK_ONLY(texts("button-link-only"), token)
    if service.classes_of(context, plan):
        way_on = handlers.done_key(texts, plan)
    return texts("plan-pick-classes"), [*rows_that_fit(keys), turn, [way_on]]


def _set_classes(context: ChatContext, plan: Plan, tokens: str) -> Plan:
    """Any that is not hers to set homework for drops out."""
    if plan.form == RACE:
        raise NotAllowed("error-outdated")
    found = service.classes_of(context, plan._replace(classes=tokens))
    return service.save(context, plan._replace(classes=" ".join(each.token for each in found)))


def tick_class(context: ChatContext, token: str, class_token: str, number: int) -> None:
    plan = service.find(context, token)
    plan = _set_classes(context, plan, service.toggled(plan.classes, class_token))
    context.show(*_classes(context, plan, number))


def link_only(context: ChatContext, token: str) -> None:
    handlers.change(context, _set_classes(context, service.find(context, token), ""))


def show_lists(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    plan = service.find(context, token)
    found = service.lists_on_offer(context)
    shown, turn = page_of(
        found, _LISTS_A_PAGE, number, lambda label, to: buttons.LISTS(label, token, to)
    )
    keys = [
        buttons.USE_LIST(f"{standings.label(own.name, 30)} · {own.size}", token, own.key)
        for own in shown
    ]
    back = buttons.SHOW(texts("button-back"), token)
    if not (plan.list_key or plan.picks):
        back = class_buttons.PAGE(texts("button-back"), plan.classes.partition(" ")[0])
    last_row = [back, *context.command_keys("addwords")]
    keyboard = [*rows(keys, 1), turn, _missed_keys(context, plan), last_row]
    context.show(texts("plan-pick-list", count=len(found)), keyboard)


def _missed_keys(context: ChatContext, plan: Plan) -> list[Key]:
    chosen = service.classes_of(context, plan)
    if len(chosen) == 1 and homework.of_class(context, chosen[0].token):
        return [buttons.USE_MISSED(context.texts("button-plan-missed"), plan.token)]
    return []


def use_list(context: ChatContext, token: str, key: str) -> None:
    plan = service.save(context, service.with_list(context, service.find(context, token), key))
    if len(service.categories(context, key)) > 1:
        return show_categories(context, token, 0)
    return handlers.change(context, plan)


def use_missed(context: ChatContext, token: str) -> None:
    plan = service.find(context, token)
    missed = context.result_of(slow_calls.find_missed, classes.mine(context, plan.classes).token)
    handlers.change(context, service.with_missed(plan, context.texts("plan-missed-name"), missed))


def show_categories(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    plan = service.find(context, token)
    if not (plan.list_key and (found := service.categories(context, plan.list_key))):
        return show_lists(context, token, 0)
    shown, turn = page_of(
        found,
        _CATEGORIES_A_PAGE,
        number,
        lambda label, to: buttons.CATEGORIES(label, token, to),
    )
    had = set(service.categories_set(context, plan)).intersection(shown)
    keys = [_category_key(context, plan, each, number, each in had) for each in shown]
    lines = [texts("plan-pick-words")]
    if had:
        lines.append(f"{_HAD} {texts('plan-had')}")
    everything = [ticked(buttons.ALL_WORDS(texts("scope-all"), token), not plan.categories)]
    last_row = [buttons.LISTS(texts("button-other-list"), token, 0), handlers.done_key(texts, plan)]
    keyboard = [everything, *rows_that_fit(keys), turn, _missed_keys(context, plan), last_row]
    return context.show(html(*lines), keyboard)


def _category_key(
    context: ChatContext, plan: Plan, category: str, number: int, was_set: bool
) -> Key:
    code = short_code(category)
    label = standings.label(service.category_name(context, category), 32)
    if was_set:
        label = f"{label} {_HAD}"
    key = buttons.TICK_CATEGORY(label, plan.token, code, number)
    return ticked(key, code in plan.categories.split())


def tick_category(context: ChatContext, token: str, code: str, number: int) -> None:
    plan = service.find(context, token)
    known = set(map(short_code, service.categories(context, plan.list_key)))
    chosen = known.intersection(service.toggled(plan.categories, code).split())
    service.save(context, plan._replace(categories=" ".join(sorted(chosen))))
    show_categories(context, token, number)


def all_words(context: ChatContext, token: str) -> None:
    handlers.change(context, service.find(context, token)._replace(categories=""))
