"""`/challenge`: setting a word for friends."""

from bot.core import access, secret_words
from bot.core.chat import keyboards
from bot.core.chat.button import PRIMARY, Button, Key, Keyboard, link
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import command, share
from bot.core.chat.screens import Screens
from bot.core.queries.games import Game
from bot.features.challenges import service
from bot.features.challenges.queries import Challenge
from bot.game.word import Word
from bot.view.markup import address, html, name
from bot.view.texts import ChatTexts, Texts

# Their field is a challenge's token.
PEEK = Button[str]("peek")
JOIN = Button[str]("join")
CLOSE = Button[str]("shut")
ASK_BACK = Button[str]("back")
SEND_BACK = Button[str]("send")
CLOSE_OLDEST = Button[()]("close")


def create(context: ChatContext, text: str = "", answers: str = "") -> None:
    """`answers` is the token of a friend's challenge, if this is the challenge back."""
    access.check_may_publish(context)
    texts = context.texts
    if not text:
        context.await_answer(f"challenge:{answers}".removesuffix(":"))
        return context.say(texts("challenge-ask"), keyboards.cancel(texts))
    made = service.create(context, text, texts.language, signed=True, answers=answers)
    context.say(*_as_read(context, made, may_join=not secret_words.has_dash(text)))
    return _invitation(context, made)


def take_word(context: ChatContext, answers: str, text: str) -> None:
    create(context, text, answers)


def ask_back(context: ChatContext, token: str) -> None:
    create(context, answers=token)


def _as_read(context: ChatContext, made: Challenge, may_join: bool) -> tuple[str, Keyboard]:
    """For the author alone. The link has a message of its own, since that gets forwarded."""
    texts = context.texts
    keyboard = [[CLOSE(texts("button-close-challenge"), made.token)]]
    if may_join and (whole := service.as_one_phrase(made)):
        keyboard.insert(0, [JOIN(texts("button-join", text=whole.spelling), made.token)])
    signed = texts("challenge-signed", name=name(made.setter_name))
    return html(*_word_and_clue(texts, made), signed), keyboard


def _word_and_clue(texts: Texts, made: Challenge) -> list[str]:
    lines = [texts("challenge-word", word=made.entry.spelling)]
    if made.clue:
        lines.append(texts("clue", clue=made.clue))
    return lines


def _invitation(context: ChatContext, made: Challenge) -> None:
    texts = context.texts
    payload = f"challenge_{made.token}"
    word = Word.of(made.entry)
    size = texts("size", length=len(word.plain), alphabet=word.alphabet.name)
    ready = texts("challenge-ready", size=size, clue=len(made.clue), days=service.OPEN_DAYS)
    invite = share(texts, context.me.link(payload), texts("challenge-invite"))
    keyboard = [[invite, link(texts("button-group"), context.me.link(payload, "startgroup"))]]
    if first := service.answered_by(context, made):
        label = texts("button-send-back", name=name(first.setter_name))
        keyboard.insert(0, [SEND_BACK(label, made.token) | PRIMARY])
    context.say(html(ready, address(context.me.link(payload))), keyboard)


def join(context: ChatContext, token: str) -> None:
    made = service.join(context, token)
    context.show(*_as_read(context, made, may_join=False))
    _invitation(context, made)


def close(context: ChatContext, token: str) -> None:
    service.close(context, token)
    context.show(context.texts("challenge-closed"), [[command(context.texts, "challenge")]])


def send_back(context: ChatContext, token: str) -> None:
    first = service.send_back(context, token)
    theirs = ChatTexts(first.language)
    play = keyboards.START(theirs("button-accept"), f"challenge_{token}") | PRIMARY
    context.tell(
        first.setter_id, theirs("challenged-back", name=name(context.player.name)), [[play]]
    )
    sent = context.texts("challenge-sent", name=name(first.setter_name))
    context.say(sent, [[command(context.texts, "new")]])


def peek(context: ChatContext, token: str) -> None:
    context.toast = "\n".join(_word_and_clue(context.texts, service.own(context, token)))


def close_oldest(context: ChatContext) -> None:
    closed = service.close_oldest(context)
    again = command(context.texts, "challenge")
    context.show(context.texts("challenges-closed", count=closed), [[again]])


class ChallengeScreens(Screens):
    def note(self, context: ChatContext, game: Game) -> list[str]:
        challenge = service.behind(context, game)
        if challenge and challenge.setter_name:
            return [context.texts("note-challenge-from", name=name(challenge.setter_name))]
        return [context.texts("note-challenge")]

    def last_buttons(self, context: ChatContext, game: Game) -> list[Key]:
        if not context.place.is_private or access.is_guest(context):
            return []
        if challenge := service.behind(context, game):
            return [ASK_BACK(context.texts("button-challenge-back"), challenge.token)]
        return [command(context.texts, "challenge")]

    def after_ending(self, context: ChatContext, game: Game) -> None:
        challenge = service.behind(context, game)
        if not challenge:
            return
        texts = ChatTexts(challenge.language)
        session = game.session
        who = texts("challenge-a-group")
        if context.place.is_private:
            who = name(context.player.name)
        news = texts(
            "challenge-news", name=who, word=session.entry.spelling, outcome=session.outcome,
            attempts=session.attempts, mistakes=session.mistakes,
        )  # fmt: skip
        context.tell(challenge.setter_id, news, [[command(texts, "challenge")]])


def offer_to_close_oldest(context: ChatContext) -> Keyboard:
    return [[CLOSE_OLDEST(context.texts("button-close-oldest", count=service.CLOSED_AT_ONCE))]]
