"""The buttons that hold a whole plan for a link to hangman, as all of the last release's did."""

from bot.core.chat.button import PRIMARY, Key, page_of, rows, ticked
from bot.core.chat.chat_context import ChatContext
from bot.core.codes import short_code
from bot.features.teaching.planning import buttons, handlers, making, service
from bot.features.teaching.planning.queries import Plan
from bot.util.days import days_later
from bot.view.markup import name

_CATEGORIES_A_PAGE = 20
Fields = tuple[str, str, int, int, str, int]


def _plan(context: ChatContext, *fields: *Fields) -> Plan:
    key, words, days, lives, picture, shows_clue = fields
    plan = service.with_list(context, service.new(context), key)
    if words != buttons.EVERY_WORD:
        plan = plan._replace(categories=words)
    if days:
        plan = plan._replace(ends_at=days_later(context.now, days, context.zone))
    return plan._replace(lives=lives, picture=picture, shows_clue=shows_clue)


def show(context: ChatContext, *fields: *Fields) -> None:
    texts = context.texts
    text, _ = handlers.screen(context, _plan(context, *fields))
    key, words, chosen, lives, picture, shows_clue = fields

    def option(days: int) -> Key:
        label = texts("option-days", days=days)
        changed = buttons.SHOW_SHORT(label, key, words, days, lives, picture, shows_clue)
        return ticked(changed, days == chosen)

    keys = list(map(option, buttons.DAYS_AHEAD))
    create_key = buttons.CREATE_SHORT(texts("button-create-link"), *fields) | PRIMARY
    context.show(
        text, [*rows(keys), [buttons.EXPAND_SHORT(texts("button-more"), *fields)], [create_key]]
    )


def expand(context: ChatContext, *fields: *Fields) -> None:
    context.show(*handlers.screen(context, service.add(context, _plan(context, *fields))))


def create(context: ChatContext, *fields: *Fields) -> None:
    if context.tapped_id and making.was_made_on(context, context.tapped_id):
        context.toast = context.texts("homework-made-already")
        return
    made = making.set_homework(context, _plan(context, *fields), context.tapped_id or 0)
    handlers.show_made(context, made)


def show_categories(context: ChatContext, *fields: *tuple[*Fields, int]) -> None:
    key, rest = fields[0], fields[2:6]
    codes = {name(each): short_code(each) for each in service.categories(context, key)}
    codes = {context.texts("scope-all"): buttons.EVERY_WORD} | codes
    keys = [buttons.SHOW_SHORT(label, key, code, *rest) for label, code in codes.items()]
    shown, turn = page_of(
        keys,
        _CATEGORIES_A_PAGE,
        fields[6],
        lambda label, to: buttons.SCOPE_SHORT(label, *fields[:6], to),
    )
    keyboard = [*rows(shown), turn]
    context.show(context.texts("plan-pick-words"), keyboard)
