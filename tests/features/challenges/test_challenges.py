"""A word for friends, by link."""

import pytest

from tests.support.world import GROUP


@pytest.fixture
def bob(ann, world):
    return world.person(2, "Bob <3")


async def link_to(setter, text):
    return (await setter.sends(f"/challenge {text}"))[-1].text.split()[-1]


async def test_a_friend_gets_one_try_and_the_setter_hears_of_it(ann, bob):
    as_read, ready = await ann.sends("/challenge Zebra <striped> & fast")
    assert "Your word: Zebra\nClue: <striped> & fast" in as_read and "from Ann" in as_read
    assert "zebra" not in (ready.html + str(ready.keyboard)).lower()
    link = ready.text.split()[-1]
    assert "You set this word" in await ann.opens(link)
    assert "A challenge from Ann" in await bob.opens(link)
    assert "Clue: <striped> & fast" in await bob.plays("x", "/hint", "/hint")
    told = {each.chat_id: each for each in await bob.sends("zebra")}
    assert "You won!" in told[bob.id]
    assert told[ann.id].text == "Bob <3 solved your word “Zebra”. Attempts: 2, mistakes: 2."
    assert "one try" in await bob.opens(link)
    assert "Nothing to count" in await bob.says("/stats")


async def test_the_same_word_gets_a_different_link_each_time(ann):
    assert await link_to(ann, "zebra") != await link_to(ann, "zebra")


async def test_the_button_asks_for_the_word_and_a_dash_ends_a_phrase(ann, bob):
    await ann.clicks(await ann.says("/help"), "Play with friends", "Challenge")
    assert "digits" in await ann.says("r2d2")
    link = (await ann.sends("ice cream - a cold dessert"))[-1].text.split()[-1]
    assert "The word: _ _ _   _ _ _ _ _" in await bob.opens(link)
    assert "Tap New game" in await ann.says("cake")


async def test_an_unplayable_word_is_refused_with_its_reason(ann):
    reasons = {
        "x": "at least 2",
        "a" * 31: "at most 30",
        "сaхар": "mixes",
        "ok " + "x" * 201: "clue",
    }
    for text, reason in reasons.items():
        reply = await ann.says(f"/challenge {text}")
        assert reply.text.startswith("[ERROR]") and reason in reply


async def test_a_group_plays_a_challenge_without_its_setter_or_points(ann, bob, world):
    link, eve = await link_to(ann, "zebra"), world.person(3, "Eve")
    await eve.opens(link)
    board = await ann.at(GROUP).opens(link)
    assert "You set this word" in (await ann.taps(board, "z")).toast
    assert "one try" in (await eve.taps(board, "z")).toast
    told = {each.chat_id: each for each in reversed(await bob.at(GROUP).sends("/guess zebra"))}
    assert "Points" not in told[GROUP] and "A group solved" in told[ann.id]
    assert "one try" in await bob.opens(link)


async def test_a_hundred_open_challenges_are_the_limit(clock, ann, bob, world):
    oldest = await link_to(ann, "first")
    clock.advance(minutes=1)
    await world.after(lambda: [ann.post("/challenge word") for _ in range(99)])
    refusal = await ann.says("/challenge word")
    assert refusal.text.startswith("[ERROR] You have 100")
    await ann.clicks(refusal, "Close")
    assert "closed" in await bob.opens(oldest)
    newest = await link_to(ann, "last")
    clock.advance(days=30)
    assert "closed" in await bob.opens(newest)


async def test_one_tap_makes_the_whole_text_the_word_and_only_its_author_may(ann, bob):
    as_read, ready = await ann.sends("/challenge New York")
    assert "Your word: New\nClue: York" in as_read
    for data in (as_read.buttons[0]["callback_data"], as_read.buttons[1]["callback_data"]):
        assert (await bob.taps(await bob.says("/help"), data=data)).toast.startswith("[ERROR]")
    joined, again = (await ann.taps(as_read, "Use “New York” as the word")).shown
    assert "Your word: New York" in joined and "Clue" not in joined and "7 letters" in again
    await bob.opens(ready.text.split()[-1])
    assert any("The word was: New York" in each for each in await bob.sends("new york"))
    assert len((await ann.sends("/challenge cake - sweet"))[0].buttons) == 1


async def test_its_author_can_close_a_challenge_and_a_game_that_has_begun_goes_on(ann, bob, world):
    as_read, ready = await ann.sends("/challenge zebra")
    await bob.opens(link := ready.text.split()[-1])
    assert "is closed" in await ann.clicks(as_read, "Close")
    assert "closed" in await world.person(3).opens(link)
    assert any("You won!" in each for each in await bob.sends("zebra"))


async def test_a_challenge_back_reaches_the_first_author_once(ann, bob):
    await bob.opens(await link_to(ann, "zebra"))
    ending = next(each for each in await bob.sends("zebra") if each.chat_id == bob.id)
    await bob.clicks(ending, "Challenge back")
    ready = (await bob.sends("otter"))[-1]
    news = next(s for s in (await bob.taps(ready, "Send it to Ann")).shown if s.chat_id == ann.id)
    assert "A challenge from Bob <3" in await ann.clicks(news, "Play the challenge")
    assert "[ERROR]" in (await bob.taps(ready, "Send it to Ann")).toast


async def test_giving_up_in_a_group_does_not_show_the_word_of_ones_own_try(ann, bob):
    link = await link_to(ann, "zebra")
    await bob.opens(link)
    await bob.at(GROUP).opens(link)
    refusal = await bob.at(GROUP).says("/giveup")
    assert "still guessing this word" in refusal
    board = await bob.clicks(refusal, "Skip")
    assert "4 letters" in board and "zebra" not in str(bob.server.shown_in(GROUP))
    assert "zebra" not in await bob.at(GROUP).says("/review")
    assert any("You won!" in each for each in await bob.sends("zebra"))


async def test_friends_who_all_solved_a_challenge_can_leave_it_in_their_group(ann, bob):
    link = await link_to(ann, "zebra")
    await bob.opens(link)
    await bob.sends("zebra")
    await bob.at(GROUP).opens(link)
    refusal = await bob.at(GROUP).says("/guess z")
    assert "one try" in refusal and refusal.button("Skip")
    assert any("Bob <3 gave up." in each for each in await bob.at(GROUP).sends("/giveup"))
    assert "4 letters" in await bob.at(GROUP).says("/new")


async def test_a_hinted_challenge_on_a_listed_word_can_be_reviewed(world):
    ann, bob = (await world.start("## Fruit\n- apple\n- ample")).person(), world.person(2)
    await bob.opens(await link_to(ann, "apple a fruit"))
    await bob.says("/hint")
    await bob.sends("apple")
    assert "Review: apple" in await bob.says("/review")


async def test_an_open_question_swallows_no_guess(ann):
    await ann.plays("/new", "/challenge")
    await ann.clicks(await ann.says("cake"), "Cancel")
    assert "Hit!" in await ann.plays("/challenge", "c")
    await ann.says("/challenge")
    assert "challenge is ready" in (await ann.sends("lake - still water"))[-1]
    assert "Attempts: 2" in await ann.says("cake")


async def test_a_refused_guess_in_a_group_does_not_spend_the_try(ann, bob):
    link = await link_to(ann, "zebra")
    await ann.at(GROUP).opens(link)
    assert "[ERROR]" in await bob.at(GROUP).says("/guess Z7")
    assert "[ERROR]" in await bob.at(GROUP).says("/guess ze")
    assert "5 letters" in await bob.opens(link)
