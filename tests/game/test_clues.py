"""A clue that is shown keeps the word back, and is otherwise left as it was written."""

import random

import pytest

from bot.game.clues import shown
from bot.game.word import Entry


@pytest.mark.parametrize(
    ("word", "clue", "expected"),
    [
        ("fence", "A Fence runs round it; fences do", "A ___ runs round it; ___ do"),
        ("cat", "cats like a category", "___ like a category"),
        ("to run", "running is fast", "___ is fast"),
        ("ice cream", "ice-cream melts", "___ melts"),
        ("café", "a cafe sells coffee", "a ___ sells coffee"),
        ("корзина", "кладут в корзину", "кладут в ___"),
        ("школа", "діти вчаться у школі", "діти вчаться у ___"),
        ("ґудзик", "на сорочці сім ґудзиків", "на сорочці сім ___"),
        ("мрія", "живе своєю мрією", "живе своєю ___"),
        ("바다", "바다는 짜다", "___는 짜다"),
        ("l'école", "une école primaire", "une ___ primaire"),
        ("l'eau", "l’eau est claire", "l’___ est claire"),
        ("das ei", "ein Ei zum Frühstück", "ein ___ zum Frühstück"),
        ("die straße", "eine große Strasse hier", "eine große ___ hier"),
        ("die strasse", "eine große Straße hier", "eine große ___ hier"),
        ("schön", "sehr schoen", "sehr ___"),
        ("look after", "She looks after him", "She ___ him"),
        ("give up", "he is giving it up", "he is ___"),
        ("железная дорога", "едут по железной дороге", "едут по ___"),
        ("study", "she studies", "she ___"),
        ("knife", "two knives", "two ___"),
        ("big", "even bigger", "even ___"),
        ("oak", "oak, a tree with acorns", "___, a tree with acorns"),
    ],
)
def test_the_word_is_hidden_in_a_sentence(word, clue, expected):
    assert shown(Entry(word, clue=clue)) == expected


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("der pass", "the passport"),
        ("rain", "falls on a train"),
        ("car", "you pay for it by card"),
        ("el hospital", "hospital"),
        ("das hotel", "the hotel, inn"),
        ("la radio", "radio; radio station"),
        ("put", "put – put"),
        ("fence", "a wall [informal] and/or gate (wooden)"),
    ],
)
def test_a_longer_word_and_a_bare_translation_stay(word, clue):
    assert shown(Entry(word, clue=clue)) == clue


@pytest.mark.parametrize(
    ("word", "clue", "expected"),
    [
        ("fence", "[fens] забор", "забор"),
        ("candle", "/ˈkændl/ - свеча", "свеча"),
        ("candle", "свеча [кэндл]", "свеча"),
        ("구름", "cloud (gureum)", "cloud"),
        ("구름", "gureum - cloud", "cloud"),
    ],
)
def test_a_pronunciation_is_left_out(word, clue, expected):
    assert shown(Entry(word, clue=clue)) == expected


def test_the_other_forms_are_hidden_too():
    assert shown(Entry("go", clue="she went home", forms="went / gone")) == "she ___ home"


def test_no_sentence_shows_its_word():
    rng = random.Random(24)
    for _ in range(200):
        word = "".join(rng.choices(rng.choice(["bcdñüßaeo", "бвгёйаоы", "바다눈물"]), k=4))
        written = rng.choice([word, word.capitalize(), f"“{word}”", f"_{word}_", f"({word})"])
        clue = rng.choice(["{} is right here", "we all like {}.", "it is {}, we think so"])
        assert word not in shown(Entry(word, clue=clue.format(written))).lower()
