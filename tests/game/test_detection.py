"""Telling a list's alphabet from its words."""

from random import Random

import pytest

from bot.game.alphabet import detect
from bot.words.file_lists import SHIPPED

LISTS = {
    "": [
        "",
        "piñata",
        "cat, dog, piñata, house, tree",
        "piñata, café, naïve, banana, potato",
        "déjà vu, résumé, fiancée, jalapeños, crème brûlée, table",
        "cat, window, Zürich, school, lamp",
        "London, Bogotá, New York, Los Angeles, Cardiff, São Paulo, Moscow, Edinburgh",
        "die out, give up, look after, take off, put on",
        "pizza, pasta, lasagna, risotto, gelato",
        "a cat, a dog, an apple, the sun, to run",
        "кот, ёж, мыло, дом, объём",
        "мама, вода, рука, кот, café",
        "사과, 바다, 나무, 학교, 연필",
    ],
    "es": [
        "el año",
        "perro, gato, año, casa, mesa",
        "el perro, la casa, el gato, la mesa, los libros",
        "árbol, lápiz, ventana, silla, libro",
        "canción, corazón, ciudad, amigo, escuela",
        "¿Qué tal?, hola, gracias, por favor, buenas noches",
        "pingüino, oso, caballo, vaca, oveja",
        "niño, apple, mañana, uña, 사과",
    ],
    "de": [
        "schön, schon",
        "der Hund, die Katze, das Haus, der Tisch, die Lampe",
        "Hund, Katze, Maus, Bär, Vogel",
        "Tür, Fenster, Stuhl, Tisch, Küche",
        "Straße, Auto, Zug, Fahrrad, Bus",
        "rot, grün, blau, gelb, schwarz",
    ],
    "fr": [
        "le chien, la maison, le chat, l'eau, les amis",
        "école, livre, stylo, cahier, fenêtre",
        "thé, café, lait, pain, fromage",
        "été, hiver, printemps, automne, neige",
        "cœur, main, pied, bras, jambe",
        "garçon, fille, homme, femme, enfant",
    ],
    "pt": [
        "pão, leite, queijo, arroz, carne",
        "o gato, a casa, o livro, a mesa, os amigos",
        "água, filho, mulher, dinheiro, cidade",
        "criança, escola, livro, caneta, você",
    ],
    "it": [
        "il cane, la casa, il gatto, lo zaino, gli amici",
        "città, strada, piazza, chiesa, ponte",
        "lunedì, martedì, sabato, domenica, giorno",
        "caffè, latte, pane, acqua, zucchero",
    ],
    "uk": [
        "їжак",
        "кіт, собака, риба, корова, коза",
        "м'яч, школа, книга, ручка, зошит",
        "мама, тато, брат, сестра, кохання",
        "apple, яблуко, хліб, bread, молоко",
    ],
    "tr": [
        "kapı, masa, kalem, okul, kitap",
        "İzmir, Ankara, Bursa, Adana, Konya",
        "köpek, kedi, kuş, at, inek",
        "göz, kulak, burun, el, ayak",
        "çay, ekmek, su, peynir, süt",
    ],
    "pl": [
        "kot, pies, żaba, krowa, ryba",
        "szkoła, dom, okno, drzwi, stół",
        "góra, rzeka, morze, las, jezioro",
    ],
}


@pytest.mark.parametrize(("code", "words"), [(c, each) for c in LISTS for each in LISTS[c]])
def test_a_short_list_tells_its_alphabet(code, words):
    assert detect(words.split(", ")) == code


def test_no_words_call_for_no_alphabet():
    assert detect([]) == ""


@pytest.mark.parametrize("code", ["en", "ru", "ko"])
def test_any_part_of_a_shipped_list_with_a_piñata_plays_as_released(code):
    lines = SHIPPED[code].read_text(encoding="utf-8").splitlines()
    words = [line.split()[1] for line in lines if line.startswith("- ")]
    random = Random(code)
    assert detect(words) == ""
    for size in [5, 10, 30] * 100:
        assert detect([*random.sample(words, size), "piñata"]) == ""
