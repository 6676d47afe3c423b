"""`/challenge`: setting a word for friends."""

from bot.chat.keyboards import Keyboard, button, cancel, command, link, share
from bot.chat.talk import Talk
from bot.game.word import Word
from bot.play import challenges
from bot.storage.challenges import Challenge
from bot.view.markup import address, html, name
from bot.view.texts import ChatTexts, Texts


def create(talk: Talk, text: str = "", answers: str = "") -> None:
    """`answers` is the token of a friend's challenge, if this is the challenge back."""
    texts = talk.texts
    if not text:
        talk.seat.remember(awaiting=f"challenge:{answers}".removesuffix(":"))
        return talk.say(texts("challenge-ask"), cancel(texts))
    made = challenges.create(talk.seat, text, texts.language, signed=True, answers=answers)
    talk.say(*_as_read(talk, made, may_join=not challenges.has_dash(text)))
    return _invitation(talk, made)


def ask_back(talk: Talk, token: str) -> None:
    create(talk, answers=token)


def _as_read(talk: Talk, made: Challenge, may_join: bool) -> tuple[str, Keyboard]:
    """For the author alone. The link has a message of its own, since that gets forwarded."""
    texts = talk.texts
    keyboard = [[button(texts("button-close-challenge"), "shut", made.token)]]
    if may_join and (whole := challenges.as_one_phrase(made)):
        keyboard.insert(0, [button(texts("button-join", text=whole.spelling), "join", made.token)])
    signed = texts("challenge-signed", name=name(made.setter_name))
    return html(*_word_and_clue(texts, made), signed), keyboard


def _word_and_clue(texts: Texts, made: Challenge) -> list[str]:
    lines = [texts("challenge-word", word=made.entry.spelling)]
    if made.clue:
        lines.append(texts("clue", clue=made.clue))
    return lines


def _invitation(talk: Talk, made: Challenge) -> None:
    texts = talk.texts
    payload = f"challenge_{made.token}"
    word = Word.of(made.entry)
    size = texts("size", length=len(word.plain), alphabet=word.alphabet.name)
    ready = texts("challenge-ready", size=size, clue=len(made.clue), days=challenges.OPEN_DAYS)
    invite = share(texts, talk.me.link(payload), texts("challenge-invite"))
    keyboard = [[invite, link(texts("button-group"), talk.me.link(payload, "startgroup"))]]
    if first := challenges.answered_by(talk.seat, made):
        label = texts("button-send-back", name=name(first.setter_name))
        keyboard.insert(0, [button(label, "send", made.token) | {"style": "primary"}])
    talk.say(html(ready, address(talk.me.link(payload))), keyboard)


def join(talk: Talk, token: str) -> None:
    made = challenges.join(talk.seat, token)
    talk.show(*_as_read(talk, made, may_join=False))
    _invitation(talk, made)


def close(talk: Talk, token: str) -> None:
    challenges.close(talk.seat, token)
    talk.show(talk.texts("challenge-closed"), [[command(talk.texts, "challenge")]])


def send_back(talk: Talk, token: str) -> None:
    first = challenges.send_back(talk.seat, token)
    theirs = ChatTexts(first.language)
    play = button(theirs("button-accept"), "start", f"challenge_{token}") | {"style": "primary"}
    talk.tell(
        first.setter_id, theirs("challenged-back", name=name(talk.seat.player.name)), [[play]]
    )
    sent = talk.texts("challenge-sent", name=name(first.setter_name))
    talk.say(sent, [[command(talk.texts, "new")]])


def peek(talk: Talk, token: str) -> None:
    talk.toast = "\n".join(_word_and_clue(talk.texts, challenges.own(talk.seat, token)))


def close_oldest(talk: Talk) -> None:
    closed = challenges.close_oldest(talk.seat)
    again = command(talk.texts, "challenge")
    talk.show(talk.texts("challenges-closed", count=closed), [[again]])
