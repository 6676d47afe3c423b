"""A teacher sees how her words were read, mends it, edits the list and takes it out again."""

import io
import itertools
import time

import openpyxl
import pytest

from bot.game.word import Word
from bot.words.file_lists import SHIPPED
from bot.words.reader import read_bytes
from tests.features.lists.test_own_lists import link_in, many_words


def stored(world):
    return world.rows("SELECT word, clue, category FROM list_words ORDER BY place")


async def open_list(person, name="My words"):
    return await person.clicks(await person.says("/lists"), name)


async def test_the_preview_shows_the_rows_and_one_tap_swaps_word_and_clue(ann, world):
    preview = await ann.uploads(
        "a.csv", "kettle,чайник\nladder,лестница".encode(), caption="Unit 3"
    )
    assert "to “Unit 3”" in preview and "kettle — чайник\nladder — лестница" in preview
    swapped = await ann.clicks(preview, "Read another way", "Swap")
    assert "чайник — kettle" in swapped and swapped.id == preview.id
    assert stored(world) == [("чайник", "kettle", ""), ("лестница", "ladder", "")]
    assert "я" in (await ann.clicks(swapped, "Play these")).labels and world.count("lists") == 1


async def test_the_first_row_can_be_dropped_and_kept_again(ann, world):
    preview = await ann.says("/addwords stuff\nriver\nstone")
    dropped = await ann.clicks(preview, "Read another way", "Drop the first row")
    assert [row[0] for row in stored(world)] == ["river", "stone"]
    await ann.clicks(dropped, "Keep the first row")
    assert len(stored(world)) == 3


async def test_a_list_is_played_in_the_alphabet_that_its_owner_picks(ann, world):
    preview = await ann.says("/addwords piñata")
    assert "ñ" not in (await ann.clicks(preview, "Play these")).labels
    await ann.clicks(preview, "Read another way", "Alphabet: English", "Español")
    assert "You won!" in await ann.says("pinata")
    assert "ñ" in (await ann.says("/new")).labels and "Missed" in await ann.says("pinata")
    assert "You won!" in await ann.clicks(await ann.posts_inline(""), *"piñat")


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("es", "el año"), ("de", "größe"), ("fr", "cœur"), ("pt", "coração"), ("it", "città"),
        ("uk", "м'ята"), ("tr", "Işık"), ("pl", "źdźbło"), ("en", "How are you?"),
    ],
)  # fmt: skip
@pytest.mark.thorough
async def test_every_alphabet_is_won_from_its_keys_in_every_mode(ann, world, code, word):
    preview = await ann.says(f"/addwords alphabet: {code}\n- {word} - a clue")
    keys = dict.fromkeys(Word.parse(word, code).keys)
    await ann.clicks(await ann.clicks(preview, "Play these"), "Give up", "Yes")
    boards = [await ann.says(command) for command in ("/practice", "/daily", "/evil")]
    for board in [*boards, await ann.posts_inline("")]:
        assert f"The word was: {word}" in await ann.clicks(board, *keys)


async def test_a_challenge_and_an_inline_word_find_their_alphabet(ann, world):
    bob = world.person(2)
    assert (
        "ї" in (await bob.opens((await ann.sends("/challenge їжак"))[-1].text.split()[-1])).labels
    )
    assert "You won!" in await bob.clicks(await ann.posts_inline("їжак"), *"їжак")


@pytest.mark.parametrize("cut", ["at a line's end", "anywhere"])
@pytest.mark.parametrize("command", ["/addwords ", ""])
async def test_a_paste_that_telegram_cut_is_one_list(ann, world, cut, command):
    text, parts = command + many_words(2000).decode().replace("q", "qu") + "\n", []
    while text:
        end = text.rindex("\n", 0, 4096) + 1 if cut != "anywhere" else 4096
        parts.append(text[:end].strip())
        text = text[end:]
    last = (await world.after(lambda: [ann.post(part) for part in parts]))[-1]
    if not command:
        assert not world.count("lists")
        await ann.clicks(last, "Save as a list")
    assert world.rows("SELECT size FROM lists") == [(2000,)]
    assert "Tap New game" in await ann.says("hello", date=int(time.time()) + 60)


async def test_a_list_pasted_during_a_game_costs_nothing_and_can_be_saved(ann):
    offer = await ann.plays("/new", "river - flows\nstone - hard")
    assert offer.text.startswith("[ERROR]") and "Attempts: 1" in await ann.says("cake")
    assert "Added 2 words" in await ann.clicks(offer, "Save as a list")


async def test_words_are_shown_in_pages_and_removed_but_never_the_last(ann, world):
    await ann.uploads("big.txt", many_words(45))
    last = await ann.clicks(await open_list(ann, "big"), "Show words", "‹")
    assert "3 / 3" in last.labels and "qabs" in last and "qaaa" not in last
    await ann.clicks(last, "Remove a word", "✕ qabs", "✕ qabr")
    assert len(stored(world)) == 43
    only = await ann.clicks(await ann.says("/addwords river"), "Open the list", "Show", "Remove")
    assert "at least one word" in (await ann.taps(only, "✕ river")).toast


async def test_replacing_keeps_the_link_and_its_players_get_the_new_words(ann, world):
    first, bob = await ann.says("/addwords river"), world.person(2)
    await bob.opens(link_in(first))
    await ann.clicks(await open_list(ann), "Replace words")
    assert link_in(await ann.uploads("new.txt", b"stone")) == link_in(first)
    assert "You won!" in await bob.plays("river", "/new", "stone")
    assert "can no longer" in (await ann.taps(first, "Read another way")).toast


async def test_a_list_is_renamed_and_copied(ann, world):
    await ann.says("/addwords river - flows")
    await ann.clicks(await open_list(ann), "Rename")
    copy = await ann.clicks(await ann.says("Week <1>"), "Copy")
    assert "Week <1> (2)" in copy and stored(world) == [("river", "flows", "")] * 2


async def test_the_download_reads_back_the_same_and_holds_no_formula(ann, world):
    rows = "alphabet: es\nWord\tClue\tCategory\nEspaña\t=1+1\t@país\nel año\t-2\t+x"
    await ann.uploads("a.tsv", rows.encode(), caption="=Día/1")
    sent = await ann.clicks(await open_list(ann, "Día"), "Download")
    assert sent.file.name == "_Día_1.xlsx"
    cells = itertools.chain(*openpyxl.load_workbook(io.BytesIO(sent.file.data)).active)
    assert "f" not in {cell.data_type for cell in cells}
    again = read_bytes(sent.file.data, sent.file.name)
    assert [(e.spelling, e.clue, e.category) for e in again.entries] == [
        ("España", "=1+1", "@país"), ("el año", "-2", "+x"),
    ]  # fmt: skip
    assert again.alphabet == "es" and "Día" in await ann.clicks(sent, "Open the list")


async def test_a_file_waits_in_the_outbox_like_any_reply(ann, world):
    page = await ann.clicks(await ann.says("/addwords river"), "Open the list")
    world.server.fail("sendDocument", times=2, page=(502, "Bad Gateway"))
    assert (await ann.clicks(page, "Download")).file


async def test_only_the_owner_sees_or_changes_a_list_and_her_games_are_not_counted(ann, world):
    preview, bob = await ann.says("/addwords rhythm - a beat"), world.person(2)
    await ann.clicks(preview, "Play these", "Give up", "Yes")
    page = await open_list(ann)
    assert "No word has been missed" in page
    theirs = await bob.says("/help")
    for button in [
        each for each in [*page.buttons[3:-2], *preview.buttons[3:-1]] if "url" not in each
    ]:
        tap = await bob.taps(theirs, data=button["callback_data"])
        assert tap.toast.startswith("[ERROR]") and not tap.shown, button


async def test_lists_come_in_pages(ann, world):
    await world.after(lambda: [ann.post(f"/addwords # List {n:02}\nriver") for n in range(35)])
    assert "List 34 · 1" in (await ann.clicks(await ann.says("/lists"), "‹")).labels
    assert "List 34" in (await ann.clicks(await ann.says("/lists"), "All word lists", "›")).labels


async def test_what_was_sent_is_kept_for_a_day_and_a_photo_is_told_what_to_do(ann, world, clock):
    preview = await ann.says("/addwords river - flows")
    await world.waits(clock, hours=25)
    assert "can no longer" in (
        await ann.taps(preview, "Read another way")
    ).toast and not world.count("drafts")
    photo = {"file_id": "f", "file_unique_id": "f", "width": 1, "height": 1}
    assert ".xlsx" in await ann.says(photo=[photo])


async def test_replacing_keeps_the_alphabet_and_takes_old_words_out_of_practice(ann, world):
    first, bob = await ann.says("/addwords alphabet: es\npero - dog"), world.person(2)
    await bob.opens(link_in(first))
    await bob.says("/giveup")
    await ann.clicks(await open_list(ann), "Replace words")
    ways = await ann.clicks(await ann.says("perro - dog"), "Read another way")
    assert "Alphabet: Español" in ways.labels
    assert "Nothing to practice" in await bob.says("/practice")


async def test_no_alphabet_may_swallow_an_earlier_word(ann, world):
    await ann.says("/addwords alphabet: de\nschön - nice\nschon - already")
    await ann.clicks(await open_list(ann), "Add words")
    picker = await ann.clicks(await ann.says("Haus - house"), "Read another way", "Alphabet")
    assert "would be the same" in (await ann.taps(picker, "English")).toast
    assert len(stored(world)) == 3


async def test_a_long_line_that_was_cut_inside_a_phrase_is_joined_again(ann, world):
    text = "/addwords " + ", ".join(f"ice {word}" for word in many_words(600).decode().split())
    cut = text.rindex("ice ", 0, 4090) + 3
    await world.after(lambda: [ann.post(part) for part in (text[:cut], text[cut + 1 :])])
    assert world.rows("SELECT count(*), max(clue) FROM list_words") == [(600, "")]


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("casa perro mesa gato ventana", "Español"),
        ("cachorro janela cadeira gato", "Português"),
        ("Hund Katze Haus Hand", "Deutsch"),
    ],
)
async def test_a_list_that_only_passes_for_english_is_mended_by_one_tap(ann, words, language):
    saved = await ann.says("/addwords " + "\n".join(words.split()))
    assert f"look like another language: {language}" in saved
    mended = await ann.clicks(saved, f"Read them as {language}")
    assert "⚠️" not in mended
    assert f"Alphabet: {language}" in (await ann.clicks(mended, "Read another way")).labels


async def test_words_that_english_shares_raise_no_doubt_where_it_is_the_main_list(world):
    ann = (await world.start(words_file=SHIPPED["en"])).person()
    assert "⚠️" not in await ann.says("/addwords hand\narm\nfinger\nhotel\nwindow")


async def test_an_english_list_with_a_few_loanwords_raises_no_doubt(ann):
    assert "⚠️" not in await ann.says("/addwords taco\npiano\nhotel\nmesa\nchair\nwindow")
