"""What `/forget` would do to the player's classes, said before they confirm it."""

from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Extra
from bot.features.teaching.classes import names, roster, service
from bot.features.teaching.classes.queries import Class
from bot.view.markup import name
from bot.view.texts import Texts

_SHOWN = 10


def warnings(context: ChatContext) -> Extra:
    texts = context.texts
    taught = service.taught(context)
    attended = roster.attended(context)
    if (taught or attended) and not context.place.is_private:
        # Which classes someone has is no business of a group's.
        return Extra(["", texts("forget-classes-in-group")])
    alone = [each for each in taught if len(service.teachers(context, each.token)) == 1]
    shared = [_line(each) for each in taught if each not in alone]
    lines = [
        *_paragraph(texts, "forget-own-classes", [_with_size(context, each) for each in alone]),
        *_paragraph(texts, "forget-shared-classes", shared),
        *_paragraph(texts, "forget-attended-classes", list(map(_line, attended))),
    ]
    if alone:
        return Extra(lines, rows=[context.command_keys("classes")])
    return Extra(lines)


def _line(class_: Class) -> str:
    return f"• {name(class_.name, names.MAX_NAME)}"


def _with_size(context: ChatContext, class_: Class) -> str:
    count = sum(each.has_joined for each in roster.pupils(context, class_.token))
    return f"{_line(class_)} – {context.texts('forget-class-size', count=count)}"


def _paragraph(texts: Texts, heading: str, lines: list[str]) -> list[str]:
    if not lines:
        return []
    shown = ["", texts(heading), *lines[:_SHOWN]]
    if more := len(lines[_SHOWN:]):
        shown.append(texts("list-and-more", count=more))
    return shown
