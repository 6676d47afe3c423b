"""A session, from its first board to what was gained."""

import json

import pytest

from tests.support.learner import SPANISH, Learner, list_key
from tests.support.people import hearts
from tests.support.world import GROUP


@pytest.fixture
async def ann(clock, world):
    await world.start()
    return Learner(world, 1)


async def test_a_word_climbs_from_a_board_to_typing_and_the_session_says_what_was_gained(ann):
    board = await ann.begins("el perro - dog\nel gato - cat")
    assert "0 of 2 done" in board and "Clue: dog" in board and hearts(7, 7) in board
    assert "You won!" in await ann.plays("z", "El perro")
    assert "Clue: cat" in await ann.goes_on()
    await ann.says("el gato")
    question = await ann.goes_on()
    assert "❓ dog" in question and "_" not in question and "perro" not in str(question)
    verdict, question = await ann.sends("El perro.")
    assert "Right!" in verdict and "1 of 2 done" in question and "❓ cat" in question
    ending = await ann.says("el gato")
    assert "Session complete" in ending and "New words: 2" in ending and "Now known: +1" in ending
    assert "1 of 2 known" in ending and "Next review in 2 days" in ending
    assert "comes back in 2 days" in await ann.learns()


async def test_a_session_is_ten_words_with_the_due_ones_first(ann, clock):
    await ann.begins(SPANISH)
    first = await ann.finishes(slips=1)
    clock.advance(days=3)
    await ann.learns()
    assert set(await ann.finishes()) == set(first) and len(first) == 20
    await ann.learns()
    assert len(new := set(await ann.finishes())) == 2 and not new & set(first)


async def test_a_miss_shows_the_word_which_returns_on_a_board(ann):
    await ann.reaches_typing("el perro - dog\nel gato - cat")
    verdict, _ = await ann.sends("la perro")
    assert "Not quite. It takes another article." in verdict and "Correct: el perro" in verdict
    assert "[ERROR] That was the previous word" in await ann.says("el perro")
    _, board = await ann.sends("el gato")
    assert "Clue: dog" in board and "_ _" in board
    ending = await ann.says("el perro")
    question = await ann.goes_on()
    assert question.id == ending.id and "perro" not in question
    assert "Missed, then got right: 1" in await ann.says("el perro")


@pytest.mark.parametrize(
    ("typed", "remark", "marked"),
    [
        ("el arbol", "accents", "el <u><b>á</b></u>rbol"),
        ("árbol", "article is missing", "<u><b>el </b></u>árbol"),
        ("el árbo", "spelling", "el árbo<u><b>l</b></u>"),
    ],
)
async def test_almost_shows_the_difference_and_counts_as_hard(ann, world, typed, remark, marked):
    await ann.reaches_typing("el árbol - tree\nel gato - cat")
    verdict, _ = await ann.sends(typed)
    assert "Almost!" in verdict and remark in verdict and marked in verdict.html
    assert "Session complete" in await ann.says("el gato")
    hardest = world.rows("SELECT word FROM practice ORDER BY difficulty DESC, word DESC")
    assert hardest == [("el árbol",), ("el gato",)]
    assert len(set(world.rows("SELECT difficulty FROM practice"))) == 2


@pytest.mark.parametrize(
    ("typed", "verdict"), [("Straße", "Right!"), ("strasse", "Right!"), ("Strase", "Almost!")]
)
async def test_a_german_noun_is_typed_in_any_case_and_shown_with_its_capital(ann, typed, verdict):
    await ann.reaches_typing("Straße - street")
    said = await ann.says(typed)
    assert verdict in said and "Straße" in said and "straße" not in said


async def test_a_synonym_and_what_is_no_answer_cost_nothing(ann, world):
    await ann.reaches_typing("el perro - dog\nel can - dog")
    before = world.rows("SELECT * FROM practice")
    again = await ann.says("El can")
    assert "means that too" in again and "[ERROR]" not in again and "❓ dog" in again
    for text in ("p", "?", "зуккщ"):
        assert (await ann.says(text)).text.startswith("[ERROR]")
    assert world.rows("SELECT * FROM practice") == before
    assert "Right!" in (await ann.sends("el perro"))[0]


async def test_a_slip_that_spells_a_shipped_word_is_a_miss(ann):
    await ann.reaches_typing("house - дом")
    assert "Not quite" in await ann.says("horse")


@pytest.mark.parametrize("how", ["button", "command"])
async def test_show_letters_drops_to_the_board_and_the_word_is_typed_again(ann, how):
    question = await ann.reaches_typing("el perro - dog")
    board = await (ann.clicks(question, "Show letters") if how == "button" else ann.says("/hint"))
    assert "Clue: dog" in board and hearts(7, 7) in board
    assert "You won!" in await ann.clicks(board, *"elpro")
    assert "❓ dog" in await ann.goes_on()


async def test_i_do_not_know_shows_every_form(ann):
    question = await ann.reaches_typing("sofa / couch - диван")
    shown = await ann.clicks(question, "I don’t know")
    assert "sofa / couch — диван" in shown and "come back" in shown


async def test_a_word_without_a_clue_stays_on_boards(ann, clock):
    await ann.begins("kettle\nladder")
    for _ in range(2):
        assert "_ _ _" in ann.last and len(await ann.finishes()) == 2
        clock.advance(days=30)
        await ann.learns()


async def test_a_clue_never_gives_its_word_away_and_stays_text(ann):
    question = await ann.reaches_typing("kettle - put the kettle <b>on</b> /giveup now")
    assert "put the ___ <b>on</b>" in question and not question.commands
    assert "<i>x" in await ann.says("<i>x")


async def test_it_outlasts_another_game_a_question_and_a_restart(ann, world):
    question = await ann.reaches_typing("el perro - dog\nel gato - cat")
    await ann.plays("/evil", "/giveup", "/addwords")
    await world.start()
    assert "❓ dog" in await ann.says("/start")
    await ann.says("/addwords")
    assert "oak" in await ann.says("oak - roble")
    await ann.sends("el perro")
    assert "That game is over" in (await ann.taps(question, "Show letters")).toast
    assert "Session complete" in await ann.says("el gato")


async def test_finishing_later_keeps_the_moves_and_frees_the_chat(ann):
    await ann.begins("el perro - dog\nel gato - cat")
    paused = await ann.clicks(await ann.says("p"), "Finish later")
    assert "0 of 2 done" in paused
    assert "You won!" in await ann.plays("/new", "cake")
    board = await ann.clicks(await ann.says("/learn"), "Continue: My words")
    assert "p _ _ _ _" in board and "Clue: dog" in board


async def test_forged_buttons_answer_nothing(ann, world):
    question = await ann.reaches_typing("el perro - dog")
    (game_id,) = world.rows("SELECT id FROM games WHERE finished = 0")[0]
    await ann.says("/evil")
    for data in (f"key:{game_id}:4", f"pause:{game_id + 1}", "next:learn_gone", "start:learn_gone"):
        assert "[ERROR]" in (await ann.taps(question, data=data)).toast
    bob = Learner(world, 2)
    assert "[ERROR]" in (await bob.taps(await bob.says("/help"), data=f"pause:{game_id}")).toast


async def test_a_list_that_changes_in_the_middle(ann, clock):
    await ann.reaches_typing("el perro - dog\nel gato - cat\nla vaca - cow")
    await ann.clicks(await ann.says("/lists"), "My words", "Replace words")
    await ann.says("el perro - dog\nla vaca - cow, heifer")
    _, question = await ann.sends("el perro")
    assert "1 of 2 done" in question and "cow, heifer" in question
    await ann.clicks(await ann.says("/lists"), "My words", "Delete", "Yes")
    ending = await ann.says("el toro")
    assert "Correct: la vaca" in ending and "has been deleted" in ending
    assert "My words" not in await ann.says("/learn")
    clock.advance(minutes=10)
    assert "cow" in await ann.says("/practice")


@pytest.mark.parametrize("how", ["remove", "ban", "forget"])
async def test_words_that_are_taken_away_leave_no_card(ann, world, hangman, how):
    await ann.says("/addwords xyzzy - plugh\nfrotz - gnusto")
    bob = Learner(world, 2)
    await bob.plays(f"/start learn_{list_key(world)}", "xyzzy")
    await bob.goes_on()
    if how == "forget":
        await ann.clicks(await ann.says("/forget"), "Yes")
        assert "has been deleted" in await bob.says("frotz")
    else:
        await hangman(how, {"remove": f"list_{list_key(world)}", "ban": ann.id}[how])
    assert not world.count("practice") and not world.count("lesson_words")
    assert not world.count("games WHERE finished = 0") and "xyzzy" not in await bob.says("/learn")


async def test_the_copy_has_the_cards_but_no_open_answer_and_forget_erases_them(ann, world):
    await ann.says("/addwords xyzzy - plugh\nfrotz - gnusto")
    bob = Learner(world, 2)
    await bob.plays(f"/start learn_{list_key(world)}", "xyzzy")
    await bob.goes_on()
    data = (await bob.clicks(await bob.says("/privacy"), "Download")).file.data
    (card,) = json.loads(data)["practice"]
    assert card["word"] == "xyzzy" and card["due_at"] and b"frotz" not in data
    await bob.clicks(await bob.says("/forget"), "Yes")
    assert not world.count("practice") and not world.count("lesson_words")


@pytest.mark.parametrize("text", ["/learn", "/start learn_es"])
async def test_a_group_is_pointed_to_the_private_chat(ann, text):
    assert "?start=learn" in (await ann.at(GROUP).says(text)).button("private chat")["url"]


async def test_a_word_is_not_known_from_its_board_alone(ann):
    await ann.reaches_typing("el árbol - tree")
    ending = await ann.says("el arbol")
    assert "0 of 1 known" in ending and "Now known" not in ending


async def test_a_synonym_costs_no_life_on_a_board(ann):
    await ann.begins("el coche - the car\nel carro - car (LatAm)")
    again = await ann.says("el carro")
    assert "means that too" in again and hearts(7, 7) in again


@pytest.mark.parametrize("typed", ["acordarse", "acordarse de", "acordarse (de)"])
async def test_a_verb_may_be_typed_with_its_preposition(ann, typed):
    await ann.reaches_typing("acordarse (de) - to remember")
    assert "Right!" in await ann.says(typed)
