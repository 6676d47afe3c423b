"""Whatever people have done, a chat can get to a new game."""

from contextlib import suppress
from random import Random

import pytest

from bot.game.errors import Refusal
from bot.play import challenges, modes, moves, parking, privacy, starting

GROUPS, PEOPLE = (-5, -6), (1, 2, 3)


def do_anything(random, seat, requests):
    request, game = random.choice(requests), seat.running_game()
    acts = [lambda: starting.start(seat, request)] * 4
    if game:
        acts += [
            lambda: moves.play_guess(seat, game, random.choice("cakezebr")),
            lambda: moves.play_guess(seat, game, game.session.entry.text),
            lambda: moves.play_hint(seat, game, None),
            lambda: moves.play_give_up(seat, game),
            lambda: starting.switch(seat, game, request),
        ]
    if random.random() < 0.02:
        acts = [lambda: privacy.forget(seat)]
    with suppress(Refusal), seat.db.savepoint():
        random.choice(acts)()


def reaches_a_new_game(seat):
    before = seat.running_game()
    seat.db.run("SAVEPOINT trial")
    if before:
        starting.switch(seat, before, "new")
    else:
        for _ in parking.waiting(seat):
            moves.play_give_up(seat, starting.start(seat).game)
        starting.start(seat)
    after = seat.running_game()
    seat.db.run("ROLLBACK TO trial")
    return after and after != before and not after.session.moves


@pytest.mark.parametrize("seed", range(4))
def test_anyone_can_get_to_a_new_game_once_the_running_one_lies_idle(table, seed):
    random, requests = Random(seed), [rules.command for rules in modes.ALL]
    for step in range(150):
        if step % 30 == 0:
            made = challenges.create(table.seat(random.choice(PEOPLE)), "zebra a horse", "en")
            requests += [f"challenge_{made.token}"] * 6
        person = random.choice(PEOPLE)
        place = random.choice([person, *GROUPS])
        do_anything(random, table.seat(person, place), requests)
        table.now += moves.IDLE_MINUTES * 60
        for member in [place] if place > 0 else PEOPLE:
            assert reaches_a_new_game(table.seat(member, place))
