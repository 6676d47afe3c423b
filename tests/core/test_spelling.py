"""A word keeps its language's spelling wherever it is shown, however it is typed."""

import unicodedata
from random import Random

import pytest

from bot.core import secret_words
from bot.game import evil
from bot.game.dictionary import Dictionary
from bot.game.session import Session
from bot.view.lines import mask
from bot.words.reader import read_bytes, read_text

GERMAN = "<!-- alphabet: de -->\n## Stadt\n- Straße — darauf fahren die Autos\n"
UKRAINIAN = "<!-- alphabet: uk -->\n## Спорт\n- м'яч — ним грають у футбол\n"


def entry_of(word, alphabet):
    return read_text(f"alphabet: {alphabet}\n- {word}\n").entries[0]


@pytest.fixture
async def uta(world):
    """Her language has no list, so she is not asked which words she wants."""
    return (await world.start(GERMAN)).person(language="ja")


@pytest.mark.parametrize(
    ("word", "alphabet", "board"),
    [
        ("Straße", "de", "S__a__"),
        ("Äste", "de", "Äs__"),
        (unicodedata.normalize("NFD", "Äste"), "de", "Äs__"),
        ("das Salz", "de", "_as Sa__"),
        ("sagen", "de", "sa___"),
        ("İsa", "de", "_sa"),
        ("Spain", "en", "s_a__"),
    ],
)
def test_a_board_shows_capitals_only_where_they_tell_words_apart(word, alphabet, board):
    assert mask(Session(entry_of(word, alphabet), moves=("s", "a", "ä")), gap="") == board


def test_a_word_in_capitals_is_won_by_the_same_keys():
    session = Session(secret_words.read("GROẞE TÜR", one_word=False), moves=tuple("großetü"))
    assert session.won and mask(session, gap="") == "GROẞE TÜR"


@pytest.mark.parametrize("typed", ["Größe", "größe", "GRÖSSE", "GRÖẞE", "Groesse", "groeße"])
def test_a_german_word_is_won_from_any_keyboard(typed):
    assert Session(entry_of("Größe", "de")).guess(typed, accept_capitals=True).session.won


@pytest.mark.parametrize("seed", range(10))
def test_an_evil_word_never_changes_a_capital_that_it_has_shown(seed):
    words = Dictionary(read_text("alphabet: de\nHand\nHals\nHase\nhalb\nhart\nHaus").entries)
    random = Random(seed)
    session = Session(words.random_entry(random), 26)
    for key in "haxyzq":
        session = evil.guess(session, key, words.solvers, random).session
        assert mask(session).startswith("H")


async def test_the_plain_game_refuses_a_nouns_capital_and_one_tap_plays_it(uta):
    assert "The word: S _ _ _ _ _" in await uta.plays("/start", "s")
    refusal = await uta.says("Strasse")
    assert refusal.text.startswith("[ERROR] Capital")
    ending = (await uta.taps(refusal, refusal.labels[0])).shown[-1]
    assert "The word was: Straße" in ending and "Attempts: 2" in ending
    review = await uta.says("/review")
    assert "Review: Straße" in review and "Skill" in review and "straße" not in review


@pytest.mark.parametrize("command", ["/daily", "/run", "/evil"])
async def test_every_other_game_shows_the_capital_and_accepts_it(uta, command):
    await uta.sends(command)
    assert "The word: S _ _ _ _ _" in await uta.says("S")
    said = "\n".join(each.text for each in await uta.sends("Strasse"))
    assert "Straße" in said and "straße" not in said and "[ERROR]" not in said


@pytest.mark.parametrize("query", ["", "Straße"])
async def test_an_inline_game_shows_the_capital(uta, world, query):
    board = await world.person(2).clicks(await uta.posts_inline(query), "s")
    assert "The word: S _ _ _ _ _" in board


async def test_a_challenge_from_a_player_of_german_is_german(uta, world):
    await uta.clicks(await uta.says("/settings"), "List:", "🌱 Deutsch")
    link = (await uta.sends("/challenge Haus"))[-1].text.split()[-1]
    bob = world.person(2)
    assert "ß" in (await bob.opens(link)).labels
    assert "The word: H _ _ _" in await bob.says("h")


async def test_a_downloaded_list_keeps_its_capitals(uta):
    await uta.says("/addwords Straße - street\nfühlen - to feel")
    sent = await uta.clicks(await uta.says("/lists"), "My words", "Download")
    again = read_bytes(sent.file.data, sent.file.name)
    assert [each.shown for each in again.entries] == ["Straße", "fühlen"]


@pytest.mark.parametrize("typed", ["м'яч", "м’яч", "мʼяч", "м`яч", "мяч"])
async def test_a_ukrainian_apostrophe_shows_at_once_and_is_typed_any_way(world, typed):
    ann = (await world.start(UKRAINIAN)).person()
    assert "The word: _ ' _ _" in await ann.says("/start")
    assert "You won!" in await ann.says(typed)


@pytest.mark.parametrize("written", ["м'яч", "м’яч", "мʼяч"])
def test_a_ukrainian_apostrophe_is_written_any_way(written):
    assert entry_of(written, "uk").spelling == "м'яч"
