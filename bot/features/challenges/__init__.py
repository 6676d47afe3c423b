"""`/challenge`: a word that one player sets for friends, by a link."""

from bot.core.chat.refusals import offering
from bot.core.feature import Command, Feature, Menu, Question
from bot.core.items import ItemKind
from bot.core.people import UserData
from bot.features.challenges import handlers, service

FEATURE = Feature(
    modes={service.ChallengeMode(): handlers.ChallengeScreens()},
    commands={
        "challenge": Command(
            handlers.create,
            with_text=handlers.create,
            in_private=Menu.IN_TELEGRAM | Menu.WITH_FRIENDS,
            private_only=True,
            has_link=True,
        ),
    },
    buttons=[
        handlers.PEEK.route(handlers.peek),
        handlers.JOIN.route(handlers.join),
        handlers.CLOSE.route(handlers.close),
        handlers.ASK_BACK.route(handlers.ask_back),
        handlers.SEND_BACK.route(handlers.send_back),
        handlers.CLOSE_OLDEST.route(handlers.close_oldest),
    ],
    questions={"challenge": Question(handlers.take_word, may_be_a_guess=True)},
    chores=[service.prune],
    user_data=UserData(tables={"challenges": "setter_id"}),
    items={"challenge": ItemKind(service.find_item, service.take_down)},
    under_refusals={
        "error-challenge-gone": offering("new"),
        "error-too-many-challenges": handlers.offer_to_close_oldest,
    },
    before_forget=service.keep_spent_tries,
)
