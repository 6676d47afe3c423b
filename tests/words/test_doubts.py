"""The reader is sure of plain shapes. Of anything else it makes its best reading, and says so."""

import random

import pytest

from bot.words.export import to_xlsx
from bot.words.file_lists import SHIPPED
from bot.words.parts import Choices
from bot.words.reader import read_bytes, read_file, read_text
from bot.words.rows import UnreadableList
from tests.words.test_vocabulary import EN_RU, check, doubts, lines, read, triples

NAMES = ["lynx", "mole", "toad", "crab", "swan", "moth", "deer", "seal", "wasp", "hare", "newt"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Word;Example;Translation\nfence;A fence.;забор\ngate;A gate.;ворота", "a.csv"),
        ("Spanish,English,Notes\nperro,dog,\nmesa,table,f", "a.csv"),
        ("Noun,Meaning\nHund,dog\nKatze,cat", "a.csv"),
        ("perro,dog\nmesa,table\nsilla,chair", "a.csv"),
        ("el perro\nla mesa\nla silla", "a.txt"),
        ("- ice cream\n- sweet pea\n- sea lion", "a.md"),
        ("get up\nlook for\nput off", "a.txt"),
        ("Word,Clue\noak,tall\ngreat white shark,a fish\nelm,", "a.csv"),
        ("oak - [əʊk] - дуб\nelm - [elm] - вяз", "a.txt"),
        ("apple яблоко\nice cream мороженое\nbread хлеб\nfried egg яичница", "a.txt"),
        ("polar bear\nsea lion\nguinea pig\nblue whale", "a.txt"),
        ("белый медведь\nморской лев\nбожья коровка", "a.txt"),
        ("New York\nBuenos Aires\nSri Lanka\nCosta Rica", "a.txt"),
        ("good morning\nthank you\nsee you later", "a.txt"),
        ("Trees:\noak\nelm\nBirds:\nowl", "a.txt"),
        ("oak - a tree\nice cream\nowl - a bird\nelm - it is tall", "a.txt"),
        ("Unit 1\n- oak\n- elm\nUnit 2\n- owl\n- hen", "a.txt"),
        ("der Tisch, -e – table\ndie Lampe, -n – lamp", "a.txt"),
        ("in bocca al lupo\nacqua in bocca\nche barba", "a.csv"),
        ("spiaggia ..... beach\nmare ......... sea", "a.txt"),
        ("perro;dog\ngato;cat\nmesa;table\nsilla;chair", "a.txt"),
        ("Note: a short letter\nTip: a piece of advice", "a.txt"),
        ("- **la cuchara** – spoon\n- **el vaso** – glass", "a.md"),
        ("Ja, bitte. – Да, пожалуйста.\nNein – Нет", "a.txt"),
        ("лук — сидит дед\nморковь — Сидит девица в темнице, а коса — на улице.", "a.txt"),
        ("DNA\ncell\ngene\nRNA\nprotein\nvirus", "a.txt"),
        ("big: large, huge, giant\nsmall: tiny, little, slight", "a.txt"),
        ("give up - quit trying\nput off - do later\noak: a tree", "a.txt"),
    ],
)
def test_a_plain_shape_raises_no_doubt(text, name):
    reading = read(text, name)
    assert (len(reading.entries) > 1, reading.problems, reading.doubts) == (True, (), ())


@pytest.mark.parametrize(
    ("text", "name", "doubt", "first"),
    [
        ("Verbo;English;French\ncomer;eat;manger\nver;see;voir", "a.csv", "columns", "comer"),
        ("German,English,French\nHund,dog,chien\nKuh,cow,vache", "a.csv", "columns", "hund"),
        ("Type,Spanish,Hint\nvan,furgón,big\ncab,taxi,paid", "a.csv", "columns", "furgón"),
        ("Question,Answer A,Correct answer\nWho barks?,cat,dog", "a.csv", "columns", "cat"),
        ("be - was - ser\ndo - did - hacer", "a.txt", "dashes", "be"),
        ("arm - рука\nleg - нога, foot - ступня\nlip - губа", "a.txt", "joint", "arm"),
        ("shy - timid\ne.g. a shy boy\nbig - large\nwee - small", "a.txt", "example", "shy"),
        ("cat - кот\ndog - пёс\nHomework: page 12", "a.txt", "odd", "cat"),
        ("big - großer\nSyn: large\nfast - schnell\nSyn: quick", "a.txt", "odd", "big"),
        ("Cats,Dogs,Birds\nGatos,Perros,Aves", "a.csv", "columns", "cats"),
        ("cat,dog,cow,hen\nкот,пёс,корова,курица", "a.csv", "columns", "cat"),
        ("o aluno, a aluna - pupil\no pai - dad\no tio - uncle", "a.txt", "comma", "o aluno"),
        ("be;was;been\ndo;did;done\neat;ate;eaten", "a.csv", "columns", "be"),
        ("oak,a big tree,ok\nelm,gives shade,ok\nash,a grey tree,ok", "a.csv", "columns", "oak"),
        ("oak,tall, very old\nelm,shady\nash,grey, and thin", "a.csv", "columns", "oak"),
        ("Hund-dog\nKatze-cat\nKuh-cow", "a.txt", "joint", "hund-dog"),
        ("sofa / couch\ncab / taxi", "a.txt", "joint", "sofa"),
        ("pão - bread\nqueijo-cheese\nmaçã - apple", "a.txt", "joint", "pão"),
        ("Animals: cat, dog, cow\nFood: bread, milk, rice", "a.txt", "group", "animals"),
        ("Wild animals\ntiger\nzebra\nFarm animals\ncow\npig", "a.txt", "group", "wild animals"),
        ("perro dog\nmesa table", "a.csv", "spaces", "perro dog"),
        ("okno - window\ndrzwi - door\nściana, wall\nsufit - ceiling", "a.txt", "joint", "okno"),
        ("words for today: castle, knight, dragon", "a.txt", "group", "words for today"),
        ("1. hiver\n2. neige\n3. bonnet\nMerci", "a.txt", "odd", "hiver"),
        ("читать,Мы читаем книгу.\nспать,Он спал весь день.", "a.csv", "columns", "читать"),
        ("Wort,Satz\nHund,Der Hund bellt oft.\nBaum,Der Baum ist alt.", "a.csv", "columns", "hund"),
        ("der Hund;Ein Hund bellt.\nder Baum;Ein Baum ist alt.", "a.csv", "columns", "der hund"),
        ("oak, elm\nash, fir", "a.txt", "columns", "oak"),
        ("perro dog\nmesa table", "a.txt", "spaces", "perro dog"),
        ("lend\nLend me a pen.\nkeep\nshout\nDo not shout here.", "a.txt", "example", "lend"),
        ("oak\nelm:\nash\nfir", "a.txt", "odd", "oak"),
        ("cat\ngato\ndog\nperro\nowl\nbúho\ncow\nvaca", "a.txt", "alternate", "cat"),
        ("Hund\ndog\nKatze\ncat\nKuh\ncow\nPferd\nhorse", "a.txt", "alternate", "hund"),
        ("Perro Dog\nMesa Table", "a.txt", "spaces", "perro dog"),
        ("perro Hund\nmesa Tisch", "a.txt", "spaces", "perro hund"),
        ("oak elm ash\nowl hen duck\ncod eel", "a.txt", "spaces", "oak elm ash"),
        ("all is well\nrule one: be kind\nit is late\nwe are here", "a.txt", "mark", "all is well"),
        ("oak\nelm\nrock, paper\nash\nfir", "a.txt", "mark", "oak"),
        ("cat\ngato\n\ndog\nperro\n\nowl\nbuho", "a.txt", "alternate", "cat"),
        ("le mur\nthe wall\nclé\nkey\nœuf\negg\nnez\nnose", "a.txt", "alternate", "le mur"),
        ("Word,Clue\nplease revise\ndog,barks\nowl,hoots", "a.csv", "odd", "please revise"),
        ("|English|Number words|\n|-|-|\n|one|uno|\n|two|dos|", "a.md", "columns", "one"),
        ("žodis;vertimas\nsnow;sniegas\nrain;lietus\nsun;saulė", "a.csv", "first-row", "žodis"),
        ("oak,Trees\nelm,Trees\nowl,Birds\nhen,Birds", "a.csv", "columns", "oak"),
        ("cat\ngato\ndog\nperro", "a.txt", "alternate", "cat"),
        ("perro\nchien\nvaca\nvache\nleche\nlait\nojo\nœil", "a.txt", "alternate", "perro"),
        ("по ней лезут на крышу\nladder\nв нём носят воду\nbucket", "a.txt", "alternate", "ladder"),
        ("answer,ответ\nchair,стул", "a.csv", "first-row", "answer"),
        ("- calm\n> not angry\n- shy\n> timid", "a.md", "alternate", "calm"),
    ],
)  # fmt: skip
def test_anything_else_is_read_with_a_doubt(text, name, doubt, first):
    reading = read(text, name)
    assert (doubts(reading), reading.entries[0].text) == ([doubt], first)


PETS = [("el perro", "pets", "dog"), ("gato", "pets", "cat"), ("helado", "food", "ice cream")]
PETS += [("el zumo de naranja", "food", "orange juice")]


@pytest.mark.parametrize(
    ("text", "way", "columns", "rows"),
    [
        (
            "el perro dog\nmesa table",
            "phrases",
            (),
            [("el perro dog", "", ""), ("mesa table", "", "")],
        ),
        ("el perro dog\nmesa table", "pairs", (), [("el perro", "", "dog"), ("mesa", "", "table")]),
        (
            "perro dog\nmesa table",
            "pairs",
            ("clue", "word"),
            [("dog", "", "perro"), ("table", "", "mesa")],
        ),
        (
            "Pets:\nperro dog\ngato - cat",
            "pairs",
            (),
            [("perro", "Pets", "dog"), ("gato", "Pets", "cat")],
        ),
        (
            "oak elm\tash\nfir, yew",
            "words",
            (),
            [(w, "", "") for w in "oak elm ash fir yew".split()],
        ),
        (
            "rule one: be kind\noak - дуб",
            "phrases",
            (),
            [("rule one be kind", "", ""), ("oak", "", "дуб")],
        ),
        (
            "# T\n## A\nchien\ncane\nchat",
            "alternate",
            (),
            [("chien", "A", "cane"), ("chat", "A", "")],
        ),
        (lines("{n} {0} {2} {1}", PETS), "columns", ("word", "clue", "category"), PETS),
        (lines("{1} {0} {2}", PETS), "columns", ("category", "word", "clue"), PETS),
    ],
)
def test_lines_without_a_separator_are_read_as_chosen(text, way, columns, rows):
    reading = read_text(text, choices=Choices(columns, lines=way))
    assert (triples(reading), reading.problems, reading.doubts) == (rows, (), ())


@pytest.mark.parametrize("mark", [",", "\t", " "])
@pytest.mark.parametrize("names", [(), ("Word", "Meaning")])
def test_words_that_run_along_a_row_are_read_across(mark, names):
    columns = [names] * bool(names) + [(word, clue) for word, _, clue in EN_RU]
    text = "\n".join(map(mark.join, zip(*columns, strict=True)))
    assert read_text(text).doubts
    reading = read_text(text, choices=Choices(lines="across"))
    assert (triples(reading), reading.problems, reading.doubts) == (EN_RU, (), ())


def test_a_row_that_may_have_been_cut_off_is_not_read_across():
    with pytest.raises(UnreadableList, match="too-wide"):
        read_text("oak," * 64 + "\n" + "дуб," * 64, choices=Choices(lines="across"))


def test_words_that_are_numbered_along_a_line_are_separate():
    check("1) oak 2) sea lion 3) elm", [(word, "", "") for word in ("oak", "sea lion", "elm")])


def test_a_number_without_its_word_is_skipped():
    check("1. oak\n2.\n3. elm\n4. ", [("oak", "", ""), ("elm", "", "")])


def test_a_greeting_names_no_category():
    check("Hi all! Here are the words:\noak\nelm", [("oak", "", ""), ("elm", "", "")])
    check(
        "Trees, all tall:\noak\nBirds:\nowl", [("oak", "Trees, all tall", ""), ("owl", "Birds", "")]
    )


def test_a_transcription_between_dashes_can_be_chosen_as_a_column_to_skip():
    choices = Choices(("word", "", "clue"), lines="columns")
    assert triples(read_text(lines("{0} - [wɜːd] - {2}", EN_RU), choices=choices)) == EN_RU


def test_a_riddle_keeps_its_commas_before_an_answer_in_brackets():
    text = "Висит груша, нельзя скушать. (лампочка)\nБез ног, а ходят. (часы)"
    assert triples(read(text))[1] == ("часы", "", "Без ног, а ходят.")


def test_a_tag_over_flashcards_is_no_word():
    check("#flashcards\n\n" + lines("{0}\n?\n{2}\n", EN_RU), EN_RU)


@pytest.mark.parametrize(
    "text",
    [
        "Привет\nkitchen\ngarden\nhall",
        "giraffe\nzebra\nmonkey\nsee you tomorrow",
        "shy: timid\nbig: large\nwee: small\n\nExam: on Tuesday",
        "cat - кот\ndog - пёс\nHomework - learn these",
        "cat - кот\ndog - пёс\n\nGood luck!",
        "oak\nelm\nash\n\nSee you on Monday!",
        "fox - лиса\nowl - сова\nhen - курица\nдиктант - в четверг",
        "Manzana\npera\nuva\nEstudien mucho",
        "사과\n포도\n수박\n내일까지 외워 오세요",
    ],
)
def test_talk_around_a_pasted_list_is_asked_about_and_can_be_left_out(text):
    reading = read_text(text)
    without = read_text(text, choices=Choices(drops_odd=True))
    assert (doubts(reading), without.doubts) == (["odd"], ())
    assert len(without.entries) == len(reading.entries) - 1


@pytest.mark.parametrize(
    "text",
    [
        "hello\nplease\nthanks\nsorry\nbye",
        "oak\nelm\nash\n\nowl\nhen\nemu",
        "Oak\nelm\nash\nweeping willow",
        "city\nParis\nriver\nLondon",
    ],
)
def test_an_ordinary_pasted_list_has_no_talk_around_it(text):
    assert not read_text(text).doubts


@pytest.mark.parametrize(
    "message", ["Olga, [3/14/25 6:02 PM]\n{0} - {2}\n", "[14.03.2025 18:02] Olga K: {0} - {2}"]
)
def test_messages_copied_from_a_chat_lose_their_senders_and_times(message):
    reading = read_text(lines(message, EN_RU))
    assert (triples(reading), reading.problems, reading.doubts) == (EN_RU, (), ())


def test_a_word_bank_that_begins_with_plurals_does_not_take_them_for_categories():
    reading = read("lunes\tmartes\tjueves\nenero\tmarzo\tabril\nverano\totoño\tinvierno")
    assert reading.doubts and not any(entry.category for entry in reading.entries)


def test_a_name_such_as_week_1_heads_words():
    rows = [
        ("oak", "Week 1", ""),
        ("owl", "Week 2", ""),
        ("elm", "Week 1", ""),
        ("hen", "Week 2", ""),
    ]
    check("Week 1,Week 2\noak,owl\nelm,hen", rows, "a.csv")


def test_names_of_two_words_among_single_ones_are_words_wherever_they_stand():
    rng = random.Random(24)
    for _ in range(100):
        names = rng.sample(NAMES, rng.randint(4, len(NAMES)))
        start = rng.randrange(2)
        names[start::2] = [f"{rng.choice(['sea', 'grey'])} {name}" for name in names[start::2]]
        assert not check("\n".join(names), [(name, "", "") for name in names]).doubts


@pytest.mark.parametrize(
    "form", ["{0}\n{2}", "{0}\n{2}\n", "{n}. {0} (n.)\n{2}", "{0}\n?\n{2}\n", "{0}\n[wɜːd]\n{2}"]
)
def test_words_and_translations_in_two_scripts_may_alternate(form):
    assert not check(lines(form, EN_RU), EN_RU).doubts


def test_a_missing_translation_does_not_shift_the_rest():
    rows = [EN_RU[0], ("gate", "", ""), *EN_RU[1:]]
    assert doubts(check(lines("{0}\n{2}", rows), rows)) == ["alternate"]


@pytest.mark.parametrize("top", ["", "Quiz 2\n"])
@pytest.mark.parametrize("labels", [("Q", "A"), ("q{n}", "a{n}"), ("В", "О"), ("P", "R")])
def test_the_answer_is_the_word_and_the_question_its_clue(top, labels):
    rows = [("mole", "", "Who digs?"), ("swan", "", "Who is white?")]
    assert not check(top + lines("{}: {{2}}\n{}: {{0}}".format(*labels), rows), rows).doubts


@pytest.mark.parametrize(
    "name", ["Week", "Unit", "Week No.", "Unit number", "Урок", "№ урока", "Semana"]
)
def test_a_column_of_numbered_units_is_the_category(name):
    text = f"{name},Word\n1,oak\n1,elm\n2,ash"
    check(text, [("oak", "1", ""), ("elm", "1", ""), ("ash", "2", "")], "a.csv")


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", "{0};{1};{2}"),
        ("", "{1};{0};{2}"),
        ("Artikel;Wort;Englisch\n", "{0};{1};{2}"),
        ("Wort;Artikel;Bedeutung\n", "{1};{0};{2}"),
        ("Meaning;Word;Gender\n", "{2};{1};{0}"),
    ],
)
def test_a_column_of_articles_goes_with_its_nouns(header, form):
    cells = [
        ("der", "Hund", "dog"),
        ("die", "Kuh", "cow"),
        ("", "rot", "red"),
        ("das", "Ei", "egg"),
    ]
    rows = [(f"{article} {noun}".strip().lower(), "", clue) for article, noun, clue in cells]
    check(header + lines(form, cells), rows, "a.csv")


def test_an_article_with_an_apostrophe_joins_its_noun_without_a_space():
    rows = [("le mur", "", "wall"), ("l'école", "", "school"), ("la clé", "", "key")]
    check("le,mur,wall\nl',école,school\nla,clé,key", rows, "a.csv")


@pytest.mark.parametrize("marks", ["12", "AB"])
def test_a_quiz_gives_its_right_answers(marks):
    header = "Question,Option {},Option {},Correct answer".format(*marks)
    text = f"{header}\nWho barks?,cat,dog,{marks[1]}\nWho moos?,cow,hen,{marks[0]}"
    check(text, [("dog", "", "Who barks?"), ("cow", "", "Who moos?")], "a.csv")


@pytest.mark.parametrize("marks", [("done",) * 3, ("Learned", "New", "New"), ("✓", "", "✓")])
def test_a_column_that_says_what_has_been_learned_is_no_category(marks):
    text = "".join(f"{row[0]},{row[2]},{mark}\n" for row, mark in zip(EN_RU, marks, strict=True))
    assert not check(text, EN_RU, "a.csv").doubts


def test_a_clue_in_brackets_is_kept_beside_a_note():
    rows = [("haus", "", "house; Häuser"), ("hund", "", "dog")]
    check("- Haus (house) - Häuser\n- Hund (dog)", rows, "a.md")
    check("- Haus (house) - Häuser", rows[:1], "a.md")
    check("go (went, gone) - идти", [("go", "", "идти")])
    check("ser (irregular) - to be", [("ser", "", "to be")])
    check("acordarse (de) - вспоминать", [("acordarse", "", "вспоминать")])


@pytest.mark.parametrize("header", ["Spanish - English", "Palabra: Traducción"])
def test_typed_lines_may_have_a_header(header):
    reading = check(
        f"{header}\nel niño - boy\nel mar - sea", [("el niño", "", "boy"), ("el mar", "", "sea")]
    )
    assert reading.alphabet == "es"


def test_a_line_that_is_skipped_is_not_said_to_be_a_word():
    reading = read("Word,Clue\ndog,barks\nLearn these by next Friday\nowl,hoots", "a.csv")
    assert (len(reading.problems), reading.doubts) == (1, ())


def test_a_dash_for_a_plural_without_an_ending_is_no_part_of_the_clue():
    assert read("der Lehrer, - - teacher\nder Hund - dog").entries[0].clue == "teacher"


@pytest.mark.parametrize("form", ["{0} {1}", "{1} {0}"])
def test_pasted_pairs_part_where_english_begins_or_ends(form):
    pairs = [("el zumo de naranja", "orange juice"), ("helado", "ice cream"), ("correr", "to run")]
    roles = {"{0} {1}": ("word", "clue"), "{1} {0}": ("clue", "word")}[form]
    reading = read_text(lines(form, pairs), choices=Choices(roles, lines="pairs"))
    assert triples(reading) == [(word, "", clue) for word, clue in pairs]


def test_pasted_names_are_asked_about_since_their_tabs_are_lost():
    assert doubts(read_text("polar bear\nsea lion")) == ["spaces"]
    assert doubts(read_text("1. perro dog\n2. mesa table")) == ["spaces"]
    assert not read_text("1. polar bear\n2. sea lion").doubts


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.thorough
def test_plain_lists_of_shipped_words_raise_no_doubt_about_their_shape(language):
    rng = random.Random(24)
    entries = read_file(SHIPPED[language]).entries
    # A proverb with a comma in it may be two words, and is rightly asked about.
    words = [entry.spelling for entry in entries if "," not in entry.spelling]
    for _ in range(40):
        chosen = rng.sample(words, rng.choice([6, 8, 10, 20]))
        reading = read("\n".join(chosen))
        assert (len(reading.entries), reading.doubts) == (len(chosen), ())


@pytest.mark.parametrize(
    ("written", "forms"),
    [
        ("el / la cantante", ["el cantante", "la cantante"]),
        ("el/la profesor/a", ["el profesor", "la profesora"]),
        ("el actor / la actriz", ["el actor", "la actriz"]),
        ("bonito/a", ["bonito", "bonita"]),
        ("trabajador/ora", ["trabajador", "trabajadora"]),
        ("inglés, -esa", ["inglés", "inglesa"]),
        ("красивый, -ая", ["красивый", "красивая"]),
        ("der Tisch, -e", ["der Tisch", "die Tische"]),
        ("amigo(a)", ["amigo", "amiga"]),
        ("sofa/couch (n.)", ["sofa", "couch"]),
        ("go, went, gone", ["go", "went", "gone"]),
        ("Katze, die", ["die Katze"]),
        ("Katze, die, -n", ["die Katze", "die Katzen"]),
        ("Angestellte, der/die", ["der Angestellte", "die Angestellte"]),
        ("ich, du", ["ich", "du"]),
        ("Uhr, die", ["die Uhr"]),
        ("amigo, a", ["amigo", "amiga"]),
        ("warten auf + Akk.", ["warten auf"]),
        ("enjoy + -ing", ["enjoy"]),
        ("книга ім.", ["книга"]),
        ("schnell Adj.", ["schnell"]),
        ("colo(u)r", ["color", "colour"]),
        ("(to) run", ["run", "to run"]),
        ("snow_leopard", ["snow leopard"]),
        ("다리02", ["다리"]),
    ],
)
def test_a_headword_keeps_all_its_forms_even_through_a_download(written, forms):
    reading = read(f"word;clue\n{written};a clue", "a.csv")
    assert reading.entries[0].all_forms == forms
    download = to_xlsx("", reading.entries, reading.alphabet)
    assert read_bytes(download, "a.xlsx").entries == reading.entries


def test_a_clue_is_kept_as_it_was_written():
    rows = [("el hotel", "", "hotel"), ("fence", "", "[fens] a fence is tall")]
    check(lines("{0} - {2}", rows), rows)
    check("el color - color (US), colour (UK)", [("el color", "", "color (US), colour (UK)")])


def test_a_word_that_comes_again_keeps_both_meanings_and_its_category():
    reading = read("## Body\n눈 - eye\n## Sky\n눈 - snow\n눈 - Eye")
    assert triples(reading) == [("눈", "Body", "eye; snow")]
    assert [(each.line, each.reason) for each in reading.problems] == [(5, "reading-duplicate")]


@pytest.mark.parametrize("count", [1, 2])
def test_an_article_after_its_noun_raises_no_doubt(count):
    rows = [("die katze", "", "cat"), ("der hund", "", "dog")][:count]
    assert not check("\n".join(["Katze, die - cat", "Hund, der - dog"][:count]), rows).doubts


@pytest.mark.parametrize("title", ["Словник на тиждень", "Vokabeln für Montag"])
def test_a_title_is_known_in_any_language_of_the_game(title):
    assert read(f"{title}\n\noak\nelm\nash").title == title


def test_a_noun_with_its_article_is_no_title():
    assert read("die Woche\n\nder Tag\n\ndas Jahr").entries[0].text == "die woche"


@pytest.mark.parametrize("start", ["{n} ", "{n}. ", "🔹 ", "✅", "▪️ ", "{n}️⃣ "])
def test_row_numbers_and_emoji_before_the_words_are_bullets(start):
    check(lines(start + "{0} - {2}", PETS), [(word, "", clue) for word, _, clue in PETS])


def test_numbers_that_do_not_count_up_are_not_taken_for_row_numbers():
    assert [each.text for each in read("7 days\n12 months\nweek").problems] == [
        "7 days",
        "12 months",
    ]


def test_an_emoji_after_each_word_is_its_clue():
    check(
        "apple 🍎\nice cream🍦\npear 🍐",
        [("apple", "", "🍎"), ("ice cream", "", "🍦"), ("pear", "", "🍐")],
    )


def test_a_definition_that_comes_first_keeps_its_commas():
    text = "not afraid of danger - brave\nhappy to give, share or help - generous"
    assert ("generous", "", "happy to give, share or help") in triples(read(text))


def test_a_meaning_that_the_clue_already_lists_is_not_added_again():
    reading = read("el niño - boy, child\nel niño - child\nel niño - kid")
    assert triples(reading) == [("el niño", "", "boy, child; kid")]
    assert read("vela - candle\nvela - sail, candle").entries[0].clue == "candle; sail"


def test_a_clue_keeps_its_colon_when_the_lines_are_read_as_pairs():
    reading = read_text("oak - a tree: tall\nelm: a tree: shady", choices=Choices(lines="pairs"))
    assert triples(reading) == [("oak", "", "a tree: tall"), ("elm", "", "a tree: shady")]


def test_examples_are_told_for_words_with_an_elided_article():
    reading = read("l'école;Mon école est grande.\nl'arbre;Cet arbre est vieux.", "a.csv")
    assert "reading-doubt-columns" in [each.reason for each in reading.doubts]
