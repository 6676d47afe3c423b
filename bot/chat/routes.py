"""The contents page: which command, message or button leads to which action.

The modes add theirs at the end.
"""

from functools import partial

from bot.chat import info, menu, modes, own_lists, playing, preferences, privacy, starting, watchers
from bot.chat.keyboards import ID, NUMBER, WORD, one_of
from bot.chat.lists import imports
from bot.chat.modes.screens import ONLY_EXPIRES, Screens, TimerAction, even_if_late
from bot.chat.modes.screens import Action as Action
from bot.chat.owner import moderation
from bot.chat.talk import Talk
from bot.game.alphabet import BY_CODE
from bot.play import allowance, groups, panels
from bot.play.moderation import KINDS
from bot.play.modes.rules import Rules
from bot.play.own_lists import COPY
from bot.play.privacy import DOWNLOADED, ERASED
from bot.play.reports import DIGEST
from bot.view import pictures
from bot.words.file_lists import SHIPPED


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
    "settings": preferences.overview,
    "addwords": _private("addwords", own_lists.add),
}
COMMANDS: dict[str, Action] = COMMANDS_WITH_TEXT | {
    "hint": playing.hint,
    "giveup": playing.give_up,
    "review": info.review,
    "lists": _private("lists", own_lists.overview, in_group=preferences.pick_list),
    "stats": info.stats,
    "top": info.top,
    "help": info.show_help,
    "privacy": privacy.show,
    "forget": privacy.ask_to_forget,
    "cancel": _private("help", info.cancel, in_group=lambda talk: None),
}


def _do(talk: Talk, command: str) -> None:
    # Giving up and hints have buttons of their own, which name their game.
    if command not in COMMANDS or command in ("giveup", "hint", "guess"):
        return info.outdated(talk)
    return COMMANDS[command](talk)


_ITEM = f"{one_of(KINDS)}:{WORD}"
# Patterns of button data. An inline message has no chat, so only these make sense there.
BOARD_BUTTONS: dict[str, Action] = {
    f"key:{ID}:(.)": playing.tap_key,
    f"letters:{ID}": playing.show_letters,
    f"hint:{ID}:(category|clue)": playing.hint,
    f"quit:{ID}": playing.ask_to_give_up,
    f"giveup:{ID}": playing.give_up,
    f"review:{ID}": info.review,
    f"report:{ID}": moderation.report,
}
CHAT_BUTTONS: dict[str, Action] = {
    f"start:{WORD}": starting.start,
    f"switch:{ID}:{WORD}": starting.switch,
    f"words:{one_of(SHIPPED)}": starting.take_offer,
    f"lower:{ID}:(.+)": playing.play_lowered,
    f"capitals:{ID}:(.+)": playing.accept_capitals,
    "do:([a-z0-9_]+)": _do,
    f"set:{WORD}:{WORD}": preferences.change,
    f"page:(main|lists|categories):{NUMBER}": preferences.turn_page,
    f"forget:{ID}:(yes|no)": privacy.forget,
    "menu:(main|play|more)": menu.turn_page,
    "cancel": info.cancel,
    "watch": watchers.toggle,
    f"report-homework:{WORD}": moderation.report_homework,
}
PRIVATE_BUTTONS: dict[str, Action] = {
    "stats": info.own_stats,
    "my-data": privacy.download,
    f"reports:{ID}": moderation.show_waiting,
    f"dismiss:{ID}": moderation.dismiss,
    f"remove:{_ITEM}": moderation.remove,
    f"ban:{_ITEM}:{ID}": moderation.ban,
    f"unban:{ID}": moderation.unban,
    "lists": own_lists.back,
    f"list:{WORD}": own_lists.page,
    f"extend:{WORD}": own_lists.extend,
    f"delete:{WORD}": own_lists.ask_to_delete,
    f"erase:{WORD}": own_lists.delete,
    f"picture:{WORD}:{one_of(('own', *pictures.NAMES))}": own_lists.set_picture,
    f"leave:{WORD}": own_lists.leave,
    f"lists:{NUMBER}": own_lists.back,
    f"show:{WORD}": own_lists.show_words,
    f"show:{WORD}:{NUMBER}": own_lists.show_words,
    f"trim:{WORD}:{NUMBER}": partial(own_lists.show_words, to_remove=True),
    f"unword:{WORD}:{WORD}:{NUMBER}": own_lists.remove_word,
    f"rename:{WORD}": own_lists.rename,
    f"replace:{WORD}": own_lists.ask_to_replace,
    f"copy:{WORD}": own_lists.copy,
    f"download:{WORD}": own_lists.download,
    f"keep:{WORD}": imports.keep,
    f"swap:{WORD}": imports.swap,
    f"allwords:{WORD}": imports.all_words,
    f"role:{WORD}:{NUMBER}:(word|clue|category|none)": imports.give_role,
    f"first:{WORD}:(drop|keep)": imports.first_row,
    f"alphabets:{WORD}": imports.show_alphabets,
    f"alphabet:{WORD}:{one_of(BY_CODE)}": imports.pick_alphabet,
}
TIMERS: dict[str, TimerAction] = {
    panels.OPEN: even_if_late(lambda talk, message_key: panels.close(talk.seat, message_key)),
    panels.SHOWN: ONLY_EXPIRES,
    groups.ADMIN_CODE: ONLY_EXPIRES,
    allowance.SPENT: ONLY_EXPIRES,
    allowance.TOLD: ONLY_EXPIRES,
    DOWNLOADED: ONLY_EXPIRES,
    COPY: even_if_late(own_lists.copy_on),
    DIGEST: even_if_late(moderation.digest),
    ERASED: even_if_late(privacy.tell_of_erased_set),
}
"""By the kind of timer. Each takes the timer's subject."""


def _add_mode(rules: Rules, screens: Screens) -> None:
    BOARD_BUTTONS.update(screens.board_buttons)
    CHAT_BUTTONS.update(screens.chat_buttons)
    PRIVATE_BUTTONS.update(screens.private_buttons)
    TIMERS.update(screens.timers)
    if not rules.command:
        return
    action = screens.command or partial(starting.start, request=rules.command)
    if screens.private_command:
        action = _private(rules.command, action)
    COMMANDS[rules.command] = action
    if screens.command:
        COMMANDS_WITH_TEXT[rules.command] = action


for _mode in modes.every():
    _add_mode(*_mode)
