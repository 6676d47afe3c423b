"""The contents page: which command, message or button leads to which action."""

from collections.abc import Callable
from functools import partial

from bot.chat import challenges, info, inline, own_lists, playing, preferences, starting
from bot.chat.talk import Talk
from bot.words.shelf import SHIPPED

Action = Callable[..., None]
"""Takes the `Talk`, then the strings that its route picked out of the update."""


def _private(payload: str, action: Action, in_group: Action | None = None) -> Action:
    def guarded(talk: Talk, *arguments: str) -> None:
        if talk.seat.place.is_private:
            return action(talk, *arguments)
        if in_group:
            return in_group(talk)
        return starting.point_to_private(talk, payload)

    return guarded


# These get the text after the command.
COMMANDS_WITH_TEXT: dict[str, Action] = {
    "start": starting.opened,
    "guess": playing.guess,
    "challenge": _private("challenge", challenges.create),
    "addwords": _private("addwords", own_lists.add),
}
COMMANDS: dict[str, Action] = COMMANDS_WITH_TEXT | {
    "new": starting.start,
    "daily": partial(starting.start, wish="daily"),
    "evil": partial(starting.start, wish="evil"),
    "practice": partial(starting.start, wish="practice"),
    "hint": playing.hint,
    "giveup": playing.give_up,
    "review": info.review,
    "lists": _private("lists", own_lists.overview, in_group=preferences.pick_list),
    "settings": preferences.overview,
    "stats": info.stats,
    "top": info.top,
    "help": info.show_help,
    "privacy": info.privacy,
    "forget": info.ask_to_forget,
    "cancel": _private("help", info.cancel, in_group=lambda talk: None),
}


def _do(talk: Talk, command: str) -> None:
    COMMANDS[command](talk)


_ID = "([0-9]{1,18})"
_WORD = "([A-Za-z0-9_-]+)"
# Giving up and hints have buttons of their own, which name their game.
_DOABLE = "|".join(COMMANDS.keys() - {"giveup", "hint", "guess"})

# Patterns of button data. An inline message has no chat, so only these make sense there.
BOARD_BUTTONS: dict[str, Action] = {
    f"key:{_ID}:(.)": playing.tap_key,
    f"letters:{_ID}": playing.show_letters,
    f"hint:{_ID}:(category|clue)": playing.hint,
    f"quit:{_ID}": playing.ask_to_give_up,
    f"giveup:{_ID}": playing.give_up,
    f"review:{_ID}": info.review,
    f"{inline.PREFIX}(.)(.+)": inline.first_tap,
}
CHAT_BUTTONS: dict[str, Action] = {
    f"start:{_WORD}": starting.start,
    f"switch:{_ID}:{_WORD}": starting.switch,
    f"words:({'|'.join(SHIPPED)})": starting.take_offer,
    f"lower:{_ID}:(.+)": playing.play_lowered,
    f"capitals:{_ID}:(.+)": playing.accept_capitals,
    f"do:({_DOABLE})": _do,
    f"set:{_WORD}:{_WORD}": preferences.change,
    "page:(main|lists|categories):([0-9]{1,6})": preferences.turn_page,
    f"forget:{_ID}:(yes|no)": info.forget,
    "cancel": info.cancel,
}
PRIVATE_BUTTONS: dict[str, Action] = {
    f"peek:{_WORD}": challenges.peek,
    "close": challenges.close_oldest,
    "lists": own_lists.back,
    f"list:{_WORD}": own_lists.page,
    f"extend:{_WORD}": own_lists.extend,
    f"delete:{_WORD}": own_lists.ask_to_delete,
    f"erase:{_WORD}": own_lists.delete,
    f"leave:{_WORD}": own_lists.leave,
}
