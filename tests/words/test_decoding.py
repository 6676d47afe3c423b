"""A list reads the same in every encoding that people save, or is refused with the reason."""

import random
from pathlib import Path

import pytest

from bot.words import file_lists
from bot.words.parts import Choices, Doubt
from bot.words.reader import read_bytes, read_text, reread
from bot.words.rows import UnreadableList

RUSSIAN = "ЁЖИК — «колючий» зверь\r\nМяч — его пинают\r\n"
KOREAN = "나무 - 숲에 많다\r\n바다 - 짠물\r\n"
WESTERN = "Café — it’s “small”\r\njalapeño — hot, à la Mexico\r\n"


@pytest.mark.parametrize("text", [RUSSIAN, KOREAN, WESTERN])
@pytest.mark.parametrize("mark", ["", "\ufeff", "\ufeff\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_or_without_a_mark(text: str, mark: str, encoding: str) -> None:
    reading = read_bytes((mark + text).encode(encoding), "a.txt")
    assert (reading, reading.doubts) == (read_text(text), ())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (RUSSIAN, "cp1251"),
        (KOREAN, "cp949"),
        (WESTERN, "cp1252"),
        (RUSSIAN, "utf-32"),
        ("oak - дуб", "cp1251"),
        ("oak - 참나무", "cp949"),
        ("oak — it’s tall", "cp1252"),
        ("éclair\nnaïve", "cp1252"),
        ("perro - ¿Quién ladra?\ngato - «¡Miau!»", "cp1252"),
        ("escola - 5º ano, 2ª feira, sala Nº 3", "cp1252"),
        ("rent - £5 or 6 € for ½ m², don´t ask", "cp1252"),
        ("ёжик - колючий зверь\nмяч - его пинают", "koi8-r"),
        ("książka - book\nżółw - turtle\nłóżko - bed", "cp1250"),
        ("bear - medvěd\nhedgehog - ježek\nhorse - kůň\nchicken - kuře", "cp1250"),
        ("firefighter - tűzoltó\nforest - erdő\ngrape - szőlő\ngrass - fű", "cp1250"),
        ("ağaç - tree\nışık - light\nkuş - bird", "cp1254"),
        ("niño\nárbol\nleón", "cp1252"),
        ("ЁЛКА\r\nЧАЙНИК\r\nПОДЪЕЗД", "cp1251"),
        ("СОБАКА\nКОШКА\nДЕРЕВО", "cp1251"),
        pytest.param("elm - a tall tree\n" * 20 + "oak - дуб\nash - ясень", "cp1251", id="few"),
        pytest.param("# Животные\n" + "horse\nsheep\n" * 20, "cp1251", id="a title"),
        pytest.param("# 동물\n" + "horse\nsheep\n" * 20, "cp949", id="a Korean title"),
        ("ciudad\ncomida\ncaballo\nventana\naño\nzapato", "cp1252"),
    ],
)
def test_a_code_page_is_told_by_the_words_that_it_spells(text: str, encoding: str) -> None:
    assert read_bytes(text.encode(encoding), "a.txt") == read_text(text)


def test_a_guessed_code_page_is_named_also_after_a_choice() -> None:
    reading = read_bytes(RUSSIAN.encode("cp1251"), "a.txt")
    again = reread(reading.source, Choices(("word", "clue"), "keep"))
    named = Doubt("reading-doubt-encoding", {"encoding": "cp1251"})
    assert reading.doubts == again.doubts == (named,)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ВАЗА", "cp1251"),
        ("ёжик\nмяч\nдом", "cp866"),
        pytest.param("oak - a tree\n" * 300 + "jalapeño", "cp1252", id="one accent"),
    ],
)
def test_a_code_page_that_cannot_be_told_is_not_guessed_silently(text: str, encoding: str) -> None:
    assert read_bytes(text.encode(encoding), "a.txt").doubts[0].reason == "reading-doubt-encoding"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("ёжик\nмяч\nдом".encode()[:-1], "unknown-encoding"),
        ("oak\nelm".encode("utf-16")[:-1], "unknown-encoding"),
        (random.Random(1).randbytes(5000), "not-text"),
        (bytes(100), "not-text"),
        (b"%PDF-1.7\noak", "export-document"),
        (b"{\\rtf1 oak}", "export-document"),
        (b"\xef\xbb\xbfcaf\xe9", "unknown-encoding"),
    ],
    ids=range(7),
)
def test_bytes_that_cannot_be_told_are_refused(data: bytes, reason: str) -> None:
    with pytest.raises(UnreadableList, match=reason):
        read_bytes(data, "a.txt")


def test_the_owner_is_told_the_code_page_of_the_list_in_play(
    tmp_path: Path, caplog: pytest.LogCaptureFixture
) -> None:
    (path := tmp_path / "words.md").write_bytes(RUSSIAN.encode("cp1251"))
    file_lists.load(path, print)
    assert "cp1251" in caplog.text and "UTF-8" in caplog.text
