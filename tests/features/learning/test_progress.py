"""What lasts between sessions: cards, the progress on each list, practice and the reminder."""

import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from random import Random

import fsrs
import pytest

from bot.core import moves, starting
from bot.core.starting import NothingToPlay
from bot.features.learning import service
from bot.features.stats import badges
from bot.storage.schema import open_database
from bot.util.days import DAY
from tests.support.dumps import DUMPS, restore_into
from tests.support.learner import SPANISH, Learner, list_key
from tests.support.world import GROUP, NOON

PETS = "el perro - dog\nel gato - cat"


@pytest.fixture
async def ann(clock, world):
    await world.start("## Food\n- cake — baked for birthdays")
    return Learner(world, 1)


async def test_learn_is_on_the_reply_to_an_import_and_on_the_page_of_anyone_with_the_list(ann):
    saved = await ann.says(f"/addwords {PETS}")
    assert len(saved.buttons) <= 8 and "Learning" in await ann.clicks(saved, "Learn")
    bob = Learner(ann.world, 2)
    await bob.opens(saved.button("Play in a group")["url"])
    assert "Learning" in await bob.clicks(await bob.says("/lists"), "My words", "Learn")


async def test_a_shipped_list_is_offered_and_stays_until_it_is_stopped(ann):
    board = await ann.clicks(await ann.says("/learn"), "Ready-made", "🌱 Español")
    assert "0 of 10 done" in board and re.search(
        r"0 of \d{3} known", (await ann.says("/learn")).text
    )
    await ann.says("perro")
    page = await ann.clicks(await ann.goes_on(), "Finish later", "Stop learning")
    assert "Español" not in page and ann.world.count("practice") == 1


async def test_progress_is_shown_and_follows_the_word_through_edits_and_lists(ann, clock):
    await ann.begins(SPANISH)
    await ann.finishes(slips=1)
    assert "🟨" * 9 + "⬜\n0 of 12 known" in await ann.says("/learn")
    clock.advance(days=3)
    assert "0 of 12 known · 10 due" in await ann.says("/learn")
    await ann.learns()
    await ann.finishes()
    assert "Now known: +10" in ann.last
    assert "🟩" * 8 + "🟨⬜\n10 of 12 known" in await ann.says("/learn")
    await ann.clicks(await ann.says("/lists"), "My words", "Replace words")
    await ann.says("el perro - hound\nel pato - duck\nla vaca - cow")
    await ann.says("/addwords # Pets\n- el gato - cat\n- el pez - fish")
    page = await ann.says("/learn")
    assert "2 of 3 known" in page and "1 of 2 known" in page


async def test_another_persons_list_cannot_take_away_what_was_learned_from_ones_own(ann, world):
    await ann.begins(PETS)
    await ann.finishes()
    bob = Learner(world, 2)
    await ann.opens((await bob.sends("/challenge el perro - dog"))[-1].text.split()[-1])
    await ann.sends("/giveup")
    await bob.clicks(await bob.says("/forget"), "Yes")
    assert world.count("practice") == 2


async def test_a_list_of_translations_shows_the_clue_unless_its_owner_says_no(ann, world):
    await ann.says(f"/addwords {PETS}")
    bob, link = Learner(world, 2), f"/start list_{list_key(world)}"
    assert "Clue: " in await bob.says(link) and "Clue: " in await bob.plays("/giveup", "/new")
    page = await ann.clicks(await ann.says("/lists"), "My words")
    assert "[ERROR]" in (await bob.taps(bob.last, data=page.button("Clue:")["callback_data"])).toast
    assert (await ann.clicks(page, "Clue: shown")).button("Clue: costs a life")
    assert "Clue: " not in await bob.plays("/giveup", "/new")


async def test_a_list_of_riddles_hides_the_clue_unless_its_owner_shows_it(ann):
    saved = await ann.says("/addwords kettle - it sings on the stove")
    assert "Clue: " not in await ann.clicks(saved, "Play these")
    await ann.clicks(await ann.says("/lists"), "My words", "Clue: costs")
    assert "Clue: it sings" in await ann.plays("/giveup", "/new")


async def test_a_lost_word_is_practised_with_its_meaning_and_never_retired(ann, world, clock):
    assert "Nothing to practice" in await ann.says("/practice")
    await ann.plays("/new", "/giveup")
    board = await ann.clicks(await ann.says("/learn"), "Practice · 1 due")
    assert "Practice" in board and "baked for birthdays" in board
    waits = []
    for _ in range(5):
        await ann.finishes()
        assert "Nothing is due" in await ann.says("/practice")
        ((wait,),) = world.rows("SELECT due_at - reviewed_at FROM practice")
        waits.append(wait / DAY)
        clock.advance(seconds=wait + 1)
        assert "❓" in await ann.says("/practice")
    assert waits[0] <= 1 and all(one < other for one, other in pairwise(waits))


async def test_switching_to_a_lesson_with_nothing_due_gives_no_game_up(ann, world):
    await ann.begins(PETS)
    await ann.finishes()
    board = await ann.says("/new")
    game_id = board.buttons[0]["callback_data"].split(":")[1]
    tap = await ann.taps(board, data=f"switch:{game_id}:learn_{list_key(world)}")
    assert "none is due" in tap.message and "You won!" in await ann.says("cake")


async def test_losing_a_known_word_with_its_meaning_hidden_only_makes_it_due(ann):
    await ann.clicks(await ann.says("/learn"), "Ready-made", "Main")
    await ann.finishes()
    await ann.plays("/new", "/giveup")
    assert "1 of 1 known · 1 due" in await ann.says("/learn")


async def test_released_practice_rows_keep_their_times_and_wins(clock, world):
    restore_into(world, DUMPS["0008"])
    with world.database.transaction() as db:
        db.run("UPDATE practice SET wins = 2, due_at = :at WHERE user_id = 1", at=NOON + 3 * DAY)
    open_database(world.settings["database_url"]).disconnect()
    with world.database.transaction() as db:
        db.run("DELETE FROM outbox")
    world.server.next_update_id = 5000
    await (await world.start()).settle()
    ann, bob = Learner(world, 1), Learner(world, 2)
    assert "comes back in 3 days" in await ann.says("/practice")
    await world.waits(clock, days=3, minutes=1)
    assert "_ _" in await bob.says("/practice") and "❓" in await ann.says("/practice")
    assert "Now known: +1" in await ann.says("cake")
    assert world.rows("SELECT wins FROM practice WHERE user_id = 1") == [(3,)]


async def test_a_practice_game_that_was_running_in_the_release_goes_on_as_a_lesson(clock, world):
    restore_into(world, DUMPS["0008"])
    with world.database.transaction() as db:
        db.run("DELETE FROM outbox")
        db.run("""UPDATE games SET mode = 'practice', ticket = '', finished = 0, moves = 'c'
                  WHERE id = (SELECT min(id) FROM games WHERE chat_id = 1 AND word = 'cake')""")
    world.server.next_update_id = 5000
    ann = Learner(await world.start(), 1)
    assert "You won!" in await ann.says("cake") and "❓ baked" in await ann.goes_on()


async def test_a_learner_is_reminded_only_of_due_words_however_long_the_wait(ann, world, clock):
    await ann.begins(PETS)
    await ann.finishes()
    await ann.clicks(ann.last, "Remind me")
    days = [await world.waits(clock, days=1) for _ in range(20)]
    first = next(day for day, said in enumerate(days) if said)
    assert first >= 7 and list(map(len, days[first:]))[:9] in ([1] * 7 + [0, 0], [1] * 8 + [0])
    (reminder,) = days[first]
    assert reminder.text == "📖 2 words are due for review."
    assert "last reminder" in [said for said in days if said][-1][0]
    assert "❓" in await ann.clicks(reminder, "Review words")


async def test_one_reminder_has_both_the_daily_word_and_the_reviews(ann, world, clock):
    await ann.plays("/daily", "cake")
    await ann.begins(PETS)
    await ann.finishes(slips=1)
    await ann.clicks(await ann.says("/learn"), "Remind me")
    (first,) = await world.waits(clock, days=1, minutes=1)
    (second,) = await world.waits(clock, days=1)
    assert "due" not in first and "Today’s word" in second and "2 words are due" in second
    await world.waits(clock, hours=20)
    await ann.plays("/daily", "cake")
    (third,) = await world.waits(clock, hours=4)
    assert "Today’s word" not in third and "2 words are due" in third


def play(context, request, answer):
    """One step of a lesson. None gives up."""
    game = starting.start(context, request).game
    if (texts := answer(game.session)) is None:
        return moves.play_give_up(context, game)
    for text in texts:
        game = moves.play_guess(context, game, text)
    return game


@pytest.mark.parametrize(
    ("steps", "ratings"),
    [
        ([["cake"], ["cake"]], "- Easy"),
        ([["cake"], ["caake"]], "- Hard"),
        ([["z", "cake"], ["the cake"]], "Good Good"),
        ([[*"xyz", "cake"], ["caake"]], "Hard Hard"),
        ([None, ["cake"], ["pie"]], "Again Good Again"),
    ],
)
def test_a_card_is_what_fsrs_makes_of_what_happened_by_the_bots_clock(table, steps, ratings):
    scheduler, card = fsrs.Scheduler(enable_fuzzing=False), fsrs.Card()
    for texts, rating in zip(steps, ratings.split(), strict=True):
        table.now += 2 * DAY
        play(table.context(1), "learn_main", lambda session, texts=texts: texts)
        moment = datetime.fromtimestamp(table.now, UTC)
        if rating != "-":
            card, _ = scheduler.review_card(card, fsrs.Rating[rating], moment)
    ((due_at, *memory),) = table.db.run("SELECT due_at, stability, difficulty FROM practice")
    assert memory == [card.stability, card.difficulty]
    assert (
        table.now < due_at <= card.due.timestamp() and due_at // DAY == card.due.timestamp() // DAY
    )


def test_a_review_counts_the_same_at_any_hour_of_its_day(table):
    for user, hours in ((1, -11), (2, 11)):
        table.now = NOON
        for texts in (["z", "cake"], ["cake"]):
            play(table.context(user), "learn_main", lambda session, texts=texts: texts)
        table.now += 2 * DAY + hours * 3600
        play(table.context(user), "learn_main", lambda session: ["cake"])
    ((stability,),) = table.db.run("SELECT DISTINCT stability FROM practice")
    assert stability > 7


def test_lessons_earn_no_badge(table):
    ann = table.context(1)
    for _ in range(30):
        game = play(ann, "learn_basic-es", lambda session: [session.entry.text])
        assert not badges.announced_by(ann, game)
    assert not badges.so_far(ann).counts["category-percent"]


def test_a_month_of_a_learners_life(table, tmp_path):
    """She studies until nothing is left on most days, forgets now and then, always misses one word
    at first, and is away for five days."""
    words = [f"pa{one}{other}ra" for one in "bcdfgh" for other in "aeiou"]
    files = table.services.library.files
    (tmp_path / "words.md").write_text(
        "\n".join(f"- {w} — nº {n}" for n, w in enumerate(words)), "utf-8"
    )
    files.refresh()
    random, asked, known = Random(26), Counter(), []
    for day in range(30):
        table.now, seen = NOON + day * DAY + random.randrange(3600), set()

        def answer(session, seen=seen):
            word = session.entry.text
            is_first = word not in seen
            seen.add(word)
            if is_first and (word == words[0] or random.random() < 0.1):
                return None
            return [word] if session.is_typed else ["z", word]

        with suppress(NothingToPlay):
            while not 12 <= day < 17:
                table.now += 10
                play(table.context(1), "learn_main", answer)
        asked.update(seen)
        progress = service.progress(table.context(1), "main")
        known.append(progress.known)
        assert progress.met == 30 and (not progress.due or 12 <= day < 17)
        assert progress.due or day != 16
    assert known[0] == 0 and known[5] >= 20 and 25 <= known[-1] < 30
    assert asked[words[0]] >= 12 and sorted(asked.values())[15] <= 4


async def test_a_word_that_a_group_lost_is_practised_by_those_who_played_it(ann, world):
    bob, eve = world.person(2, "Bob"), world.person(3, "Eve")
    await ann.at(GROUP).sends("/new")
    await bob.at(GROUP).sends("/guess z")
    await ann.at(GROUP).sends("/giveup")
    assert "You won!" in await bob.plays("/practice", "cake")
    assert "Nothing to practice" in await eve.says("/practice")
