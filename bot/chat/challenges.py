"""`/challenge`: setting a word for friends."""

from bot.chat.keyboards import button, cancel, command, link, share
from bot.chat.talk import Talk
from bot.game.word import Word
from bot.play import challenges
from bot.view.markup import html


def create(talk: Talk, text: str = "") -> None:
    texts = talk.texts
    if not text:
        talk.seat.remember(awaiting="challenge")
        return talk.say(texts("challenge-ask"), cancel(texts))
    made = challenges.create(talk.seat, text, texts.language)
    payload, word = f"challenge_{made.token}", Word.parse(made.word)
    # This message gets forwarded, so it must not show the word.
    size = texts("size", length=len(word.plain), alphabet=word.alphabet.name)
    ready = texts("challenge-ready", size=size, clue=len(made.clue), days=challenges.OPEN_DAYS)
    invite = share(texts, talk.me.link(payload), texts("challenge-invite"))
    in_group = link(texts("button-group"), talk.me.link(payload, "startgroup"))
    check = button(texts("button-peek"), "peek", made.token)
    return talk.say(html(ready, talk.me.link(payload)), [[invite, in_group], [check]])


def peek(talk: Talk, token: str) -> None:
    made = challenges.own(talk.seat, token)
    talk.toast = talk.texts("word-was", word=made.word)
    if made.clue:
        talk.toast += f"\n{talk.texts('clue', clue=made.clue)}"


def close_oldest(talk: Talk) -> None:
    closed = challenges.close_oldest(talk.seat)
    again = command(talk.texts, "challenge")
    talk.show(talk.texts("challenges-closed", count=closed), [[again]])
