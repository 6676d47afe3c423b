"""`/lists`: players' own word lists. Importing, editing, copying and downloading them."""

from functools import partial

from bot.core import items
from bot.core.chat.refusals import offering
from bot.core.feature import Command, Feature, Menu, Question, even_if_late
from bot.core.items import ItemKind
from bot.core.people import UserData
from bot.features.lists import buttons, handlers, import_handlers, imports, service, slow_calls
from bot.storage import erasures
from bot.storage.erasures import Rows

FEATURE = Feature(
    commands={
        "lists": Command(handlers.overview, in_private=Menu.IN_TELEGRAM | Menu.HELP, has_link=True),
        "addwords": Command(
            handlers.add,
            with_text=handlers.add,
            in_private=Menu.MORE,
            private_only=True,
            has_link=True,
        ),
    },
    buttons=[
        buttons.OVERVIEW.route(handlers.back),
        buttons.OVERVIEW_PAGE.route(handlers.back),
        buttons.PAGE.route(handlers.page),
        buttons.SHOW.route(handlers.show_words),
        buttons.SHOW_PAGE.route(handlers.show_words),
        buttons.TRIM_PAGE.route(partial(handlers.show_words, mode=buttons.TRIM_PAGE)),
        buttons.FIX_PAGE.route(partial(handlers.show_words, mode=buttons.FIX_PAGE)),
        buttons.FIX_CLUE.route(handlers.ask_for_clue),
        buttons.DROP_CLUE.route(handlers.set_clue),
        buttons.UNDO.route(handlers.undo),
        buttons.REMOVE_WORD.route(handlers.remove_word),
        buttons.EXTEND.route(handlers.extend),
        buttons.RENAME.route(handlers.rename),
        buttons.REPLACE.route(handlers.ask_to_replace),
        buttons.COPY.route(handlers.copy),
        buttons.DOWNLOAD.route(handlers.download),
        buttons.PICTURE.route(handlers.set_picture),
        buttons.SHOW_CLUE.route(handlers.set_shows_clue),
        buttons.ASK_TO_DELETE.route(handlers.ask_to_delete),
        buttons.DELETE.route(handlers.delete),
        buttons.LEAVE.route(handlers.leave),
        buttons.KEEP.route(import_handlers.keep),
        buttons.ACCEPT.route(import_handlers.accept),
        buttons.REREAD.route(import_handlers.reread),
        buttons.WORD_COLUMN.route(import_handlers.pick_words),
        buttons.EVERY_COLUMN.route(import_handlers.pick_every_column),
        buttons.SIDE_BY_SIDE.route(import_handlers.pair_columns),
        buttons.HINT_COLUMN.route(import_handlers.pick_hint),
        buttons.NO_HINT.route(import_handlers.pick_hint),
        buttons.SPACES.route(import_handlers.settle_spaces),
        buttons.START_OVER.route(import_handlers.start_over),
        buttons.DROP_ODD.route(import_handlers.drop_odd),
        buttons.SPACED_COLUMN.route(import_handlers.pick_spaced_words),
        buttons.CATEGORIES.route(import_handlers.ask_for_categories),
        buttons.SWAP.route(import_handlers.swap),
        buttons.ALL_WORDS.route(partial(import_handlers.pick_every_column, first="same")),
        buttons.ROLE.route(import_handlers.give_role),
        buttons.FIRST_ROW.route(import_handlers.first_row),
        buttons.ALPHABETS.route(import_handlers.show_alphabets),
        buttons.ALPHABET.route(import_handlers.pick_alphabet),
    ],
    questions={
        "words": import_handlers.answer_to("words"),
        "replace": import_handlers.answer_to("replace"),
        "rename": Question(handlers.rename),
        "clues": Question(handlers.take_word_and_clue, may_be_a_guess=True),
        "clue": Question(handlers.take_clue, may_be_a_guess=True),
    },
    timers={service.COPY: even_if_late(handlers.copy_on)},
    slow_calls=[slow_calls.read_upload, slow_calls.read_draft, slow_calls.export_list],
    chores=[imports.prune],
    user_data=UserData(tables={"drafts": "user_id"}),
    dependent_rows=[Rows(erasures.LIST, "drafts", "list_key", "token")],
    items={items.LIST: ItemKind(items.find_list, service.take_down)},
    under_refusals={
        "error-too-many-lists": offering("lists"),
        "error-too-many-words": offering("lists"),
        "error-draft-gone": offering("lists"),
    },
    takes_text=import_handlers.paste_unasked,
    takes_files=import_handlers.upload,
    on_game_end=service.count_game,
)
