"""Whatever people have done, a chat can get to a new game."""

from contextlib import suppress
from random import Random

import pytest

from bot.app.features import FEATURES
from bot.core import moves, parking, people, starting
from bot.features.challenges import service as challenges
from bot.game.errors import Refusal

GROUPS, PEOPLE = (-5, -6), (1, 2, 3)


def do_anything(random, context, requests):
    request, game = random.choice(requests), context.running_game()
    acts = [lambda: starting.start(context, request)] * 4
    if game:
        acts += [
            lambda: moves.play_guess(context, game, random.choice("cakezebr")),
            lambda: moves.play_guess(context, game, game.session.entry.text),
            lambda: moves.play_hint(context, game, None),
            lambda: moves.play_give_up(context, game),
            lambda: starting.switch(context, game, request),
        ]
    if random.random() < 0.02:
        acts = [lambda: people.forget(context)]
    with suppress(Refusal), context.db.savepoint():
        random.choice(acts)()


def reaches_a_new_game(context):
    before = context.running_game()
    context.db.run("SAVEPOINT trial")
    if before:
        starting.switch(context, before, "new")
    else:
        for _ in parking.waiting(context):
            moves.play_give_up(context, starting.start(context).game)
        starting.start(context)
    after = context.running_game()
    context.db.run("ROLLBACK TO trial")
    return after and after != before and not after.session.moves


@pytest.mark.parametrize("seed", range(4))
def test_anyone_can_get_to_a_new_game_once_the_running_one_lies_idle(table, seed):
    random, requests = Random(seed), [mode.request for mode in FEATURES.modes.values()]
    for step in range(150):
        if step % 30 == 0:
            made = challenges.create(table.context(random.choice(PEOPLE)), "zebra a horse", "en")
            requests += [f"challenge_{made.token}"] * 6
        person = random.choice(PEOPLE)
        place = random.choice([person, *GROUPS])
        do_anything(random, table.context(person, place), requests)
        table.now += moves.IDLE_MINUTES * 60
        for member in [place] if place > 0 else PEOPLE:
            assert reaches_a_new_game(table.context(member, place))
