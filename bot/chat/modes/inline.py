"""An inline board has no chat, so playing again means posting another."""

from typing import ClassVar

from bot.chat import inline
from bot.chat.keyboards import Button
from bot.chat.modes.screens import Routes, Screens
from bot.chat.talk import Talk
from bot.storage.games import Game


class _Inline(Screens):
    board_buttons: ClassVar[Routes] = {f"{inline.PREFIX}(.)(.+)": inline.first_tap}

    def again(self, talk: Talk, game: Game, label: str) -> Button:
        # The board may be in a channel, which takes no `switch_inline_query_current_chat`.
        return {"text": label, "switch_inline_query": ""}


SCREENS = _Inline()
