"""What a teacher hands out: a link with its QR code, and a message to each of her pupils."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from bot.core.chat.button import Key, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching.homework.notices import Recipient
from bot.util.days import DAY
from bot.view import qr
from bot.view.markup import address, html
from bot.view.texts import ChatTexts, Texts

Message = Callable[[Texts], tuple[str, Keyboard]]


def send_link(
    context: ChatContext,
    payload: str,
    lines: Sequence[str],
    keys: list[Key],
    *,
    admits: bool = True,
) -> None:
    """`admits` is whether the link lets newcomers into a private bot."""
    url = context.me.link(payload)
    caption = html(*lines, context.texts("homework-link"), address(url))
    if not admits:
        caption = html(caption, "", context.texts("homework-members-only"))
    file_name = f"{payload.partition('_')[0]}.png"
    context.send_file(file_name, qr.png(url), caption, [keys], kind="photo")


def tell(
    context: ChatContext,
    people: Iterable[Recipient],
    topic: str,
    message: Message,
    lasts: float = DAY,
) -> None:
    """In bulk, so that no move waits for it. It replaces a waiting message on the same topic."""
    in_language = cache(lambda language: message(ChatTexts(language)))
    for user_id, language in people:
        text, keyboard = in_language(language)
        context.say_in_bulk(text, keyboard, topic, context.now + lasts, to=user_id)
