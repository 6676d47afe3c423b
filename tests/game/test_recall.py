"""Typed recall is strict about what is being learned, and kind about the rest."""

from random import Random

import pytest

from bot.game import recall
from bot.game.errors import InvalidGuess
from bot.game.recall import Flaw, Grade, Marking
from bot.game.session import Session
from bot.game.word import Word, make_entry


def entry(written, alphabet="", clue="a meaning"):
    first, _, forms = written.partition(" / ")
    return make_entry(Word.parse(first, alphabet).text, "", clue, first, alphabet, forms)


@pytest.mark.parametrize(
    ("alphabet", "word", "typed"),
    [
        ("es", "el perro", "El Perro."), ("es", "¿Cómo estás?", "cómo estás"),
        ("es", "el perro", "¡el  perro! 🐶"), ("es", "perro", "el perro"),
        ("es", "el estudiante / la estudiante", "la estudiante"),
        ("es", "el estudiante / la estudiante", "el/la estudiante"),
        ("es", "bonito / bonita", "bonito/a"), ("", "sofa / couch", "Couch, sofa"),
        ("", "ice-cream", "ice cream"), ("", "yes, please", "yes please"), ("", "India", "india"),
        ("", "ёлка", "елка"), ("", "елка", "Ёлка"), ("", "молоко", "молоко\u0301"),
        ("de", "die Straße", "die strasse"), ("de", "die Straße", "DIE STRASSE"),
        ("de", "müde", "muede"), ("fr", "le cœur", "le coeur"), ("fr", "l'eau", "L’eau"),
        ("uk", "м'яч", "мʼяч"), ("uk", "м'яч", "м’яч"), ("", "o'clock", "o’clock"),
        ("tr", "ışık", "Işık"), ("tr", "iyi", "İyi"), ("tr", "iyi", "Iyi"),
        ("", "사과", "\u1109\u1161\u1100\u116a"), ("", "물", "물."),
    ],
)  # fmt: skip
def test_right(alphabet, word, typed):
    assert recall.judge(entry(word, alphabet), typed).grade is Grade.RIGHT


@pytest.mark.parametrize(
    ("alphabet", "word", "typed", "flaw"),
    [
        ("es", "el árbol", "el arbol", Flaw.ACCENT), ("es", "año", "ano", Flaw.ACCENT),
        ("de", "die Größe", "die grosse", Flaw.ACCENT), ("", "café", "cafe", Flaw.ACCENT),
        ("es", "el perro", "perro", Flaw.ARTICLE), ("es", "el árbol", "arbol", Flaw.ARTICLE),
        ("fr", "l'eau", "eau", Flaw.ARTICLE), ("", "to run", "run", Flaw.ARTICLE),
        ("de", "die Straße", "strasse", Flaw.ARTICLE), ("pt", "a casa", "casa", Flaw.ARTICLE),
        ("", "kettle", "ketle", Flaw.SLIP), ("", "kettle", "kettlle", Flaw.SLIP),
        ("", "kettle", "kettel", Flaw.SLIP), ("", "kettle", "jettle", Flaw.SLIP),
        ("es", "el caballo", "el cavallo", Flaw.SLIP), ("de", "Straße", "strase", Flaw.SLIP),
        ("uk", "м'яч", "мяч", Flaw.SLIP), ("", "o'clock", "oclock", Flaw.SLIP),
        ("", "собака", "сабака", Flaw.SLIP), ("", "사과", "사가", Flaw.SLIP),
    ],
)  # fmt: skip
def test_almost(alphabet, word, typed, flaw):
    verdict = recall.judge(entry(word, alphabet), typed)
    assert (verdict.grade, verdict.flaw) == (Grade.ALMOST, flaw)


@pytest.mark.parametrize(
    ("alphabet", "word", "typed"),
    [
        ("es", "el perro", "la perro"), ("fr", "le cheval", "la cheval"), ("es", "el perro", "el"),
        ("de", "der Hund", "den Hund"), ("es", "el sol", "el sal"), ("", "cat", "car"),
        ("", "turn on", "turn in"), ("", "kettle", "ketel"), ("", "물", "불"), ("", "мой", "мои"),
        ("es", "el caballo", "cavallo"), ("", "sofa / couch", "sofa, chair"), ("", "toe", "tö"),
    ],
)  # fmt: skip
def test_wrong(alphabet, word, typed):
    assert recall.judge(entry(word, alphabet), typed).grade is Grade.WRONG


def test_another_word_with_the_same_meaning_is_asked_again():
    dog = entry("el perro", "es", "dog; scoundrel")
    others = [dog, entry("el can", "es", "the Dog, hound"), entry("el gato", "es", "cat")]
    grades = [recall.judge(dog, each, others).grade for each in ("el can", "Can", "el gato")]
    assert grades == [Grade.SAME_MEANING, Grade.SAME_MEANING, Grade.WRONG]


def test_definitions_that_share_a_clause_are_not_the_same_meaning():
    tiger = entry("tiger", clue="a big cat of the jungle, wild")
    lion = entry("lion", clue="a big cat with a mane, wild")
    assert recall.judge(tiger, "lion", [lion]).grade is Grade.WRONG


def test_a_slip_or_a_missing_accent_that_makes_another_word_is_a_miss():
    house, dad = entry("house", clue="casa"), entry("papá", "es", "dad")
    assert recall.judge(house, "horse").grade is Grade.ALMOST
    assert recall.judge(house, "horse", [entry("horse", clue="caballo")]).grade is Grade.WRONG
    assert recall.judge(house, "horse", real_words={"horse"}).grade is Grade.WRONG
    assert recall.judge(dad, "papa", [entry("papa", "es", "potato")]).grade is Grade.WRONG


def test_a_missing_article_is_almost_though_the_list_has_the_noun_twice():
    money, city = entry("el capital", "es", "money"), entry("la capital", "es", "city")
    assert recall.judge(money, "capital", [money, city]).grade is Grade.ALMOST


def test_a_test_may_overlook_accents_and_accept_nothing_else():
    tree, strict = entry("el árbol", "es"), Marking(almost_counts=False)
    assert strict.accepts(recall.judge(tree, "el arbol", accents_count=False))
    assert not strict.accepts(recall.judge(tree, "el arbol"))
    assert not strict.accepts(recall.judge(tree, "árbol", accents_count=False))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("?", "too-short"), ("c", "too-short"), ("🙂", "too-short"), ("сфлу", "layout"),
     ("cake\nlake", "too-long"), ("cake" * 30, "too-long")],
)  # fmt: skip
def test_what_is_no_answer_is_refused(typed, reason):
    with pytest.raises(InvalidGuess, match=reason):
        recall.read_answer(typed, Word.parse("cake"))


@pytest.mark.parametrize(("clue", "can"), [("", False), ("[ˈkeɪk]", False), ("🎂", True)])
def test_a_word_is_typed_only_if_its_clue_says_something(clue, can):
    assert recall.can_be_asked(entry("cake", clue=clue)) is can


def test_one_edit_of_a_long_word_is_almost_and_two_apart_are_wrong():
    random = Random(26)
    for _ in range(200):
        word = "".join(random.sample("bcdfghjkmnpqrvw", random.randint(6, 12)))
        at = random.randrange(2, len(word) - 1)
        start, one, other, end = word[:at], word[at], word[at + 1], word[at + 2 :]
        for middle in (other, f"z{other}", f"{one}z{other}", f"{other}{one}"):
            typed = start + middle + end
            assert recall.judge(entry(word), typed).grade is Grade.ALMOST
            assert recall.judge(entry(word), f"x{typed[1:]}").grade is Grade.WRONG


def test_any_text_is_refused_or_judged():
    random, word = Random(26), entry("die Straße / die Gasse", "de")
    for _ in range(500):
        text = "".join(random.choices("dieß aßl'/,-(*\\İ\0ё물_1", k=random.randint(0, 9)))
        try:
            answer = recall.read_answer(text, Word.of(word))
        except InvalidGuess:
            continue
        assert recall.judge(word, answer, [entry("das Ei", "de", "egg")]).grade is Grade.WRONG


@pytest.mark.parametrize("guess", ["la estudiante", "La estudiante.", "laestudiante", "alumno"])
def test_on_a_board_another_form_costs_nothing(guess):
    session = Session(entry("el estudiante / la estudiante / alumno", "es"))
    with pytest.raises(InvalidGuess, match="other-form"):
        session.guess(guess)
    assert session.guess("el estudiante").session.won
    assert session.guess("un estudiante").session.mistakes == 1


def test_a_form_that_a_board_cannot_tell_from_its_word_wins():
    assert Session(entry("café / cafe")).guess("cafe").session.won
    assert Session(entry("an / a")).guess("a").session.opened == {"a"}


def test_one_letter_from_another_keyboard_is_refused_and_not_marked_wrong():
    with pytest.raises(InvalidGuess, match="error-layout"):
        recall.read_answer("кiт", Word.parse("кіт", "uk"))
