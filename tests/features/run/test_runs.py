"""`/run` in a chat, and the week's best. The only word is `cake`."""

from urllib.parse import unquote

import pytest

from bot.core import moves, starting
from bot.core.queries import admissions
from bot.features.run import rules, service
from tests.support.people import hearts
from tests.support.world import GROUP


@pytest.fixture
async def ann(clock, world):
    return (await world.start()).person()


async def run_of(player, words):
    """Solves so many words without a mistake, and gives the next one up."""
    return await player.plays(*["/run", "cake"] * words, "/run", "/giveup")


async def table_for(player):
    return await player.clicks(await player.says("/stats"), "best runs")


async def test_lives_and_score_carry_from_word_to_word_until_the_lives_run_out(ann, world):
    board = await ann.says("/run")
    assert "Word 1 · Easy · Score: 0" in board and hearts(10, 10) in board
    solved = await ann.plays(*"bdfghij", "Cake")
    assert "Score: 3 (+3)" in solved and "Lives: 6 (+3)" in solved
    await world.start()
    board = await ann.clicks(solved, "Next word")
    assert "Word 2 · Easy · Score: 3" in board and hearts(6, 6) in board
    ending = await ann.plays(*"bdfghi")
    assert "The word was: cake" in ending and "Run over: 3 points, 1 word" in ending
    shared = unquote(ending.button("Share")["url"])
    assert "3 points, 1 word\n🟩🟥" in shared and "start=run_main" in shared
    assert "Word 1 · Easy · Score: 0" in await ann.clicks(ending, "New run")


async def test_asking_again_deals_no_other_word_and_other_games_do_not_disturb_it(ann, world):
    await ann.plays("/run", "cake", "/new", "/giveup", "/run", "z", "/daily", "/giveup")
    for request in ("/run", "/start run_es"):
        board = await ann.says(request)
        assert "Word 2" in board and "Wrong: z" in board
    assert world.count("games WHERE mode = 'run'") == 2


async def test_the_personal_best_stays_and_the_week_begins_anew(ann, clock):
    assert "best" not in await run_of(ann, 0)
    assert "new personal best" in await run_of(ann, 2)
    worse = await run_of(ann, 1)
    assert "Your best run: 20" in worse and "place 1 of 1, with 20" in worse
    clock.advance(days=5)
    assert "Nobody has scored" in await table_for(ann)
    assert "with 10" in await run_of(ann, 1) and "Your best run: 20" in await ann.says("/stats")


async def test_a_name_shows_only_while_its_owner_wants_it_to(ann, world):
    bob, eve = world.person(2, "<b>Bob"), world.person(3, "Zoe")
    for player, words in [(bob, 2), (eve, 2), (ann, 1)]:
        ending = await run_of(player, words)
    assert "place 3 of 3" in ending and "Bob" not in str(world.dump())
    assert "🥇 Anonymous: 20\n🥇 Anonymous: 20\n🥉 You: 10" in await table_for(ann)
    page = await bob.clicks(await table_for(bob), "Show my name")
    assert "🥇 <b>Bob: 20\n🥇 Anonymous" in await table_for(ann)
    await bob.clicks(page, "Hide my name")
    assert "Bob" not in await table_for(ann)


async def test_whoever_is_forgotten_or_banned_leaves_the_table(ann, world):
    bob, eve = world.person(2, "Bob"), world.person(3, "Zoe")
    for player, words in [(bob, 2), (eve, 2), (ann, 1)]:
        await player.clicks(await run_of(player, words), "best runs", "Show my name")
    await bob.clicks(await bob.says("/forget"), "Yes")
    with world.database.transaction() as db:
        admissions.ban(db, eve.id)
    page = await table_for(ann)
    assert "place 1 of 1" in page and "Bob" not in page and "Zoe" not in page
    assert not any(world.count(f"{name} WHERE user_id = 2") for name in ("runs", "run_names"))


async def test_a_list_of_ones_own_is_never_played(ann, world):
    saved = await ann.says("/addwords кошка, собака")
    await ann.opens(saved.button("Play in a group")["url"])
    ((key,),) = world.rows("SELECT list_key FROM lists")
    assert "only on my own word lists" in await ann.says(f"/start run_{key}")
    board = await ann.says("/run")
    assert "Words for this run: Русский" in board
    assert "only on my own" in (await ann.taps(board, data=f"run-week:{key}")).toast


def test_no_setting_changes_a_run(table):
    def first_word(user_id, **settings):
        context = table.context(user_id)
        context.remember(context.chat._replace(list_key="es", **settings))
        context.services.random.seed(1)
        return starting.start(context, "run").game.session

    category = next(iter(table.services.library.files.lists["es"].categories))
    assert first_word(1) == first_word(2, lives=5, difficulty="hard", category=category)


def test_a_run_keeps_its_list_and_scores_only_there(table):
    ann = table.context(1)
    for _ in range(rules.MOST_WORDS):
        moves.play_guess(ann, starting.start(ann, "run").game, "cake")
        ann.remember(ann.chat._replace(list_key="basic-en"))
    assert service.standing(ann, "main") == (1, 1, 1410) and not service.standing(ann, "basic-en")


async def test_a_first_run_asks_which_words(ann, world):
    luz = world.person(2, language="es")
    tapped = await luz.taps(await luz.says("/run"), "Español")
    assert "Palabra 1" in tapped.shown[-1] and "ñ" in tapped.shown[-1].labels


async def test_a_group_is_pointed_to_the_private_chat(ann):
    pointer = await ann.at(GROUP).says("/run")
    assert "Word 1" in await ann.opens(pointer.button("private")["url"])


async def test_giving_up_between_words_ends_the_run_with_its_score(ann):
    ending = await ann.plays("/run", "cake", "/giveup")
    assert ending.text.startswith("🏁 Run over: 10 points, 1 word") and "with 10 points" in ending
    assert "Word 1" in await ann.clicks(ending, "New run")


async def test_a_run_that_is_left_between_words_keeps_its_score(ann):
    page = await ann.plays("/run", "cake", "/stats")
    assert "Your best run: 10 points" in page and "Nothing to count" not in page
    assert "🥇 You: 10" in await table_for(ann)


async def test_the_last_ending_leads_with_the_result_and_no_word_greets(ann):
    board = await ann.plays("/run", "cake", "/run")
    assert "The word has 4 letters" in board and "Let’s play" not in board
    ending = await ann.plays(*"bdfghijlmn")
    assert ending.text.startswith("🏁 Run over: 10 points, 1 word\n🎉 A new personal best!")
    assert all(line in ending for line in ("You lost!", "The word was: cake", "Attempts: 10"))
