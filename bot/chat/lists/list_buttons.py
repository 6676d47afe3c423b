"""The buttons that an import's reply and a list's page share."""

from bot.chat.keyboards import Button, Keyboard, button, link, share
from bot.chat.talk import Talk
from bot.play.own_lists import public_code
from bot.storage.lists import OwnList


def ways_to_play(talk: Talk, own: OwnList) -> Keyboard:
    texts = talk.texts
    payload = f"list_{own.key}"
    invite = share(texts, talk.me.link(payload), texts("list-invite", name=own.name))
    return [
        [button(texts("button-play-list"), "start", payload) | {"style": "primary"}],
        [invite, link(texts("button-group"), talk.me.link(payload, "startgroup"))],
        _for_a_class(talk, own),
    ]


def _for_a_class(talk: Talk, own: OwnList) -> list[Button]:
    if own.owner_id != talk.seat.player.id:
        return []
    payload = f"classrace_{public_code(own.key)}"
    race = link(talk.texts("button-class-race"), talk.me.link(payload, "startgroup"))
    return [button(talk.texts("button-set-homework"), "assign", own.key), race]
