"""Every alphabet, and punctuation, from parsing a word to reviewing its game."""

import io
import pickle
import unicodedata
from contextlib import suppress
from random import Random

import pytest

from bot.cli.console import Console
from bot.game import evil
from bot.game.alphabet import BY_CODE, MARKS, named
from bot.game.dictionary import Dictionary
from bot.game.difficulty import LEVELS, Levels
from bot.game.errors import InvalidGuess, InvalidWord, UntidyGuess
from bot.game.lives import MAX_LIVES
from bot.game.packed import PackedEntries
from bot.game.review import review
from bot.game.session import Session
from bot.game.solver import Solvers
from bot.game.word import Word, make_entry
from bot.view.lines import mask
from bot.view.texts import LANGUAGES, Texts

pytestmark = pytest.mark.thorough

every_alphabet = pytest.mark.parametrize("code", BY_CODE)
ODD_LATIN = "áéüñçßœæøłıİIẞqw\u0301"
ODD = {"ru": "ёйі\u0301", "uk": "ёыї’\u0301", "ko": "ㄱa"}


def entry(text, code=""):
    return make_entry(Word.parse(text, code).text, alphabet=code)


def game(text, code="", *guesses):
    session = Session(entry(text, code), MAX_LIVES)
    for guess in guesses:
        session = session.guess(guess).session
    return session


def scribble(code, random):
    """Mostly the alphabet's keys, among capitals, foreign letters, marks and punctuation."""
    letters = BY_CODE[code].keys
    if code == "ko":
        letters = [chr(random.randint(0xAC00, 0xD7A3)) for _ in range(20)]
    pools = [
        letters,
        "".join(letters).upper(),
        ODD.get(code, ODD_LATIN),
        [*" -'.?!…¿¡", ", ", " ?"],
    ]
    chosen = random.choices(pools, [12, 1, 1, 3], k=random.randint(1, 9))
    return "".join(map(random.choice, chosen))


def accepted(code, count):
    random, found = Random(code), {}
    while len(found) < count:
        with suppress(InvalidWord):
            word = Word.parse(raw := scribble(code, random), code)
            found[word.identity] = " ".join(raw.split())
    return list(found.values())


def look_alikes(code):
    """Short words of few letters, the accented ones among them, so that many share a board."""
    letters = {"ko": "가까고과", "ru": "аеёи", "uk": "гґії"}.get(code, "aáñößıłœ")
    random, found = Random(code), {}
    for _ in range(80):
        each = entry("".join(random.choices(letters, k=2)) + random.choice(["", "?"]), code)
        found[Word.of(each).identity] = each
    return PackedEntries(found.values())


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("es", "abcdefghijklmnñopqrstuvwxyz"),
        ("de", "abcdefghijklmnopqrstuvwxyzäöüß"),
        ("fr", "abcdefghijklmnopqrstuvwxyz"),
        ("pt", "abcdefghijklmnopqrstuvwxyz"),
        ("it", "abcdefghijklmnopqrstuvwxyz"),
        ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("tr", "abcçdefgğhıijklmnoöprsştuüvyz"),
        ("pl", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"),
    ],
)
def test_the_keys_keep_the_order_that_buttons_depend_on(code, keys):
    assert BY_CODE[code].keys == keys


@pytest.mark.parametrize(
    ("code", "text", "played_in", "keys"),
    [
        ("", "piñata", "en", "pinata"),
        ("es", "Pingüiño él", "es", "pinguiñoel"),
        ("de", "GRÖẞE café", "de", "größecafe"),
        ("fr", "cœur", "fr", "cour"),
        ("pt", "coração", "pt", "coracao"),
        ("uk", "Сімʼя", "uk", "сімя"),
        ("tr", "IŞIK İyi kâr", "tr", "ışıkiyikar"),
        ("tr", unicodedata.normalize("NFD", "İzmir"), "tr", "izmir"),
        ("pl", "Żółć", "pl", "żółć"),
        ("tr", "WINDOW", "en", "window"),
        ("uk", "ёж", "ru", "еж"),
        ("es", "닭", "ko", "ㄷㅏㄹㄱ"),
        ("unheard-of", "año", "en", "ano"),
    ],
)
def test_a_word_is_spelled_in_its_alphabet_or_else_as_its_letters_say(code, text, played_in, keys):
    word = Word.parse(text, code)
    assert (word.alphabet.name, word.keys) == (played_in, keys)


@pytest.mark.parametrize(
    ("code", "text", "reason", "character"),
    [
        ("", "їжак", "bad-character", "ї"),
        ("uk", "їжак$", "bad-character", "$"),
        ("uk", "їжaк", "mixed-alphabets", "a"),
        ("", "?what", "bad-character", "?"),
        ("", "apple,", "bad-character", ","),
        ("", "apple,pear", "bad-character", ","),
        ("es", "qué¿", "bad-character", "¿"),
        ("", "oh!!!!!!", "bad-character", "!"),
    ],
)
def test_a_refused_word_names_the_character(code, text, reason, character):
    with pytest.raises(InvalidWord, match=f"^word-{reason}$") as refusal:
        Word.parse(text, code)
    assert refusal.value.details == {"character": character}


@pytest.mark.parametrize(
    ("code", "one", "other", "same"),
    [
        ("de", "schön", "schon", False),
        ("es", "año", "ano", False),
        ("fr", "côte", "cote", False),
        ("es", "¿Qué tal?", "qué tal", True),
        ("", "café", "cafe", True),
        ("ru", "ёж", "еж", True),
    ],
)
def test_which_words_are_duplicates(code, one, other, same):
    assert (Word.parse(one, code).identity == Word.parse(other, code).identity) is same


@pytest.mark.parametrize(
    ("code", "text", "guess", "outcome"),
    [
        ("es", "el año", "el ano", "miss"),
        ("es", "el árbol", "el arbol", "won"),
        ("de", "schön", "schon", "miss"),
        ("de", "schön", "schoen", "won"),
        ("de", "die Füße", "die fuesse", "won"),
        ("de", "die Füße", "diefüsse", "won"),
        ("de", "Wasserstraße", "wasserstrasse", "won"),
        ("de", "schon", "schoen", "miss"),
        ("de", "schön", "hoeren", "miss"),
        ("de", "Masse", "maße", "error-length"),
        ("de", "schön", "schoene", "error-length"),
        ("de", "schön", "oe", "error-length"),
        ("fr", "le cœur", "le coeur", "won"),
        ("fr", "le coeur", "le cœur", "won"),
        ("fr", "cœur", "soeur", "miss"),
        ("fr", "cour", "coeur", "error-length"),
        ("uk", "м'яч", "мяч", "won"),
        ("uk", "м'яч", "ы", "error-layout"),
        ("uk", "мед", "ё", "error-layout"),
        ("tr", "ışık", "isik", "miss"),
        ("tr", "ışık", "w", "error-layout"),
        ("", "How are you?", "how are you?", "won"),
        ("", "How are you?", "howareyou", "won"),
        ("", "How are you?", "who are you?", "miss"),
        ("", "How are you?", "how are you!", "error-closing-mark"),
        ("", "How are you?", "how are you?.", "error-closing-mark"),
        ("", "How are you?", "how, are you", "error-not-a-letter"),
        ("", "How are you?", "?", "error-not-a-letter"),
        ("", "Good morning!", "!", "error-not-a-letter"),
        ("", "Mr. Smith", ".", "error-not-a-letter"),
        ("", "Mr. Smith", "mr smith", "won"),
        ("", "yes, please", "yes,please", "won"),
        ("", "well...", "well…", "won"),
        ("", "cake", "cake?", "error-closing-mark"),
        ("es", "¿Qué tal?", "que tal?", "won"),
        ("es", "Qué tal?", "¿qué tal?", "won"),
        ("fr", "Ça va ?", "ca va?", "won"),
        ("fr", "Ça va?", "ça va ?", "won"),
    ],
)
def test_what_a_whole_word_guess_does(code, text, guess, outcome):
    if outcome.startswith("error"):
        with pytest.raises(InvalidGuess, match=f"^{outcome}$"):
            game(text, code, guess)
        return
    session = game(text, code, guess)
    assert (session.won, session.mistakes) == {"won": (True, 0), "miss": (False, 1)}[outcome]


def test_turkish_capitals_pair_with_their_own_small_letters():
    session = game("ılık iş", "tr")
    assert [session.read(each, accept_capitals=True) for each in "Iİ"] == ["ı", "i"]
    assert session.guess("ILIK İŞ", accept_capitals=True).session.won
    with pytest.raises(InvalidGuess):
        session.read("w", accept_capitals=True)


def test_punctuation_shows_from_the_start_and_comes_back_into_a_guess():
    assert mask(game("¿Qué tal?", "es"), gap="") == "¿___ ___?"
    assert mask(game("м’яч", "uk"), gap="") == "_'__"
    assert Word.parse("yes, please!").with_marks("notplease") == "not, please!"
    assert Word.parse("네?").with_marks("ㄴ") == "ㄴ"
    assert Word.parse("네?").shape != Word.parse("닭").shape != Word.parse("가?").shape
    assert Word.parse("가?").shape != Word.parse("가").shape


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("guess", ["7", "λ"])
def test_a_refusal_names_an_alphabet_that_the_catalogue_does_not_know(language, guess):
    with pytest.raises(InvalidGuess) as refusal:
        game("żółw", "pl", guess)
    assert "Polski" in Texts(language).refusal(refusal.value)


@pytest.mark.parametrize(
    ("text", "code"),
    [("es", "es"), (" Spanish ", "es"), ("НЕМЕЦКИЙ", "de"), ("터키어", "tr"), ("TÜRKÇE", "tr")],
)
def test_an_alphabet_is_found_by_name(text, code):
    assert named(text) is BY_CODE[code]
    assert named("Klingon") is None


@every_alphabet
def test_an_alphabet_is_itself_by_its_title_and_after_a_worker(code):
    alphabet = BY_CODE[code]
    assert named(alphabet.title) is pickle.loads(pickle.dumps(alphabet)) is alphabet


@every_alphabet
def test_every_accepted_word_is_won_by_its_keys_and_by_its_spelling(code):
    for raw in accepted(code, 300):
        session = game(raw, code)
        word = session.word
        assert word == Word.parse(word.text, code) and word.keys == Word.parse(raw, code).keys
        by_keys = game(raw, code, *(key for key in word.alphabet.keys if key in word.keys))
        assert by_keys.won and not by_keys.mistakes
        assert mask(by_keys, gap="") == word.text
        for typed in (word.text, word.plain, word.with_marks(word.plain)):
            assert game(raw, code, typed).moves == (word.plain,)
        assert session.guess(raw, accept_capitals=True).session.won


@every_alphabet
def test_an_untidy_guess_can_be_packed_and_played_and_a_move_is_only_letters(code):
    random = Random(code)
    for raw in accepted(code, 100):
        session = game(raw, code)
        for typed in (raw, f"{raw}.", *(scribble(code, random) for _ in range(15))):
            try:
                move = session.read(typed, accept_capitals=True)
            except InvalidGuess:
                continue
            assert move.isalpha()
            try:
                assert session.read(typed) == move
            except UntidyGuess as untidy:
                alphabet = session.word.alphabet
                assert set(alphabet.spell(untidy.lowered)) <= set(alphabet.keys + MARKS)
                assert session.read(untidy.lowered) == move


@every_alphabet
@pytest.mark.parametrize("is_evil", [False, True])
def test_every_accepted_word_is_won_in_the_terminal(code, is_evil, monkeypatch, capsys):
    for raw in accepted(code, 25):
        word = Word.parse(raw, code)
        console = Console(Texts("en"), Dictionary((entry(raw, code),)), Random(0), evil=is_evil)
        for guesses in (dict.fromkeys(word.keys), [word.text]):
            monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(guesses)))
            console.play(1, 1)
            printed = capsys.readouterr().out
            assert "You won!" in printed and "[ERROR]" not in printed


@every_alphabet
def test_the_solver_the_levels_and_the_review_know_every_word(code):
    entries, random = look_alikes(code), Random(code)
    solvers = Solvers(entries)
    levels = Levels(entries, solvers)
    for each in entries:
        session = Session(each, 99)
        solver = solvers.knowing(session.word)
        for key in random.sample(solver.alphabet.keys, len(solver.alphabet.keys)):
            if not session.over:
                session = session.guess(key).session
                boards = [mask(Session(other, 99, session.moves)) for other in solver.entries]
                assert solver.fitting(session).bit_count() == boards.count(mask(session))
        assert len(review(session, solver).steps) == session.attempts
        assert levels.of(each) in LEVELS


@every_alphabet
def test_an_evil_game_keeps_its_alphabet_and_every_answer(code):
    entries = look_alikes(code)
    solvers = Solvers(entries)
    for random in map(Random, range(10)):
        session = Session(evil.begin(entries, solvers, random).entry, 99)
        keys, boards = session.word.alphabet.keys, [mask(session)]
        for key in random.sample(keys, len(keys)):
            if not session.over:
                session = evil.guess(session, key, solvers, random).session
                boards.append(mask(session))
        assert session.won and session.entry.alphabet == code
        replayed = [Session(session.entry, 99, session.moves[:n]) for n in range(len(boards))]
        assert list(map(mask, replayed)) == boards


def test_the_solver_knows_both_of_two_words_that_the_same_keys_win():
    solvers = Solvers([entry("côte", "fr"), entry("cote", "fr")])
    known = [bool(solvers.knowing(Word.parse(text, "fr"))) for text in ("côte", "cote", "côté")]
    assert known == [True, True, False]
