"""Vocabulary lists as teachers and flashcard apps keep them."""

import json

import pytest

from bot.words.reader import read_bytes

EN_RU = [("fence", "", "забор"), ("candle", "", "свеча"), ("bucket", "", "ведро")]
KO_EN = [("바다", "", "sea"), ("나무", "", "tree"), ("구름", "", "cloud")]
RU_EN = [(clue, "", word) for word, _, clue in EN_RU]
EN_KO = [(clue, "", word) for word, _, clue in KO_EN]
ES_EN = [("perro", "", "dog"), ("mesa", "", "table"), ("silla", "", "chair")]
DEFINED = [
    ("fence", "", "runs round a yard"),
    ("candle", "", "gives light"),
    ("bucket", "", "carries the water"),
]
FILED = [
    ("fence", "Yard", "runs round a field"),
    ("bucket", "Yard", "carries the water"),
    ("candle", "Room", "gives some light"),
    ("carpet", "Room", "covers the floor"),
]
GROUPED = [(word, category, "") for word, category, _ in FILED]
BARE = [(word, "", "") for word, _, _ in DEFINED]
each_delimiter = pytest.mark.parametrize(
    ("delimiter", "name"),
    [(",", "a.csv"), (";", "a.csv"), ("\t", "a.tsv"), ("\t", "a.txt"), ("|", "a.txt")],
)


def read(text, name="a.txt"):
    return read_bytes(text.encode(), name)


def lines(form, rows):
    return "".join(form.format(*row, n=n) + "\n" for n, row in enumerate(rows, 1))


def triples(reading):
    return [(entry.text, entry.category, entry.clue) for entry in reading.entries]


def check(text, rows, name="a.txt"):
    reading = read(text, name)
    assert (triples(reading), reading.problems) == (rows, ())
    return reading


def doubts(reading):
    return [doubt.reason.removeprefix("reading-doubt-") for doubt in reading.doubts]


@each_delimiter
@pytest.mark.parametrize(
    ("header", "form", "rows"),
    [
        ("English~Russian", "{0}~{2}", EN_RU),
        ("Английский~Транскрипция~Перевод", "{0}~[wɜːd]~{2}", EN_RU),
        ("Перевод~English", "{2}~{0}", EN_RU),
        ("# Exported: today\n# Source: class\nen~ru", "{0}~{2}", EN_RU),
        ("Front~Back~Tags", "{0}~{2}~home", EN_RU),
        ("No.~Word~Part of speech~Level~Example~Meaning", "{n}~{0}~noun~A1~See a {0}.~{2}", EN_RU),
        ("english_word~example_translation~russian_word", "{0}~вот {2}~{2}", EN_RU),
        ("번호~한국어~발음~품사~영어", "{n}~{0}~bada~명사~{2}", KO_EN),
        ("Chinese~Pinyin~English", "海{n}~hǎi~{2}", [("sea", "", "海1"), ("tree", "", "海2")]),
        ("Bedeutung~Thema~Wort", "{2}~{1}~{0}", FILED),
        ("Catégorie~Mot~Définition", "{1}~{0}~{2}", FILED),
        ("Kelime~Anlamı~Konu", "{0}~{2}~{1}", FILED),
        ("Unit~Term~Definition", "{1}~{0}~{2}", FILED),
        ("Country~Capital", "{0}~{2}", [("peru", "", "Lima"), ("cuba", "", "Havana")]),
        ("Question~Answer", "{2}~{0}", DEFINED),
        ("zipf~headword~band~lists", "4.{n}~{0}~K1~ngsl", BARE),
        ("Thing~What it does", "{0}~{2}", DEFINED),
        ("Asia~Sana", "{1}~{0}", GROUPED),
        ("Sana~Käännös", "{0}~{2}", EN_RU),
        ("Week 4~~\nSpanish~English~Notes", "{0}~{2}~", ES_EN),
    ],
)
def test_a_header_may_be_in_any_language(header, form, rows, delimiter, name):
    written = rows
    if "Chinese" in header:
        written = KO_EN[:2]
    check(f"{header}\n{lines(form, written)}".replace("~", delimiter), rows, name)


@each_delimiter
@pytest.mark.parametrize(
    ("form", "rows"),
    [
        ("{2}~{0}", DEFINED),
        ("{2}~{1}~{0}", FILED),
        ("{1}~{0}~{2}", FILED),
        ("{1}~{2}~{0}", FILED),
        ("{2}~{0}~{1}", FILED),
        ("{1}~{0}", GROUPED),
        ("{0}~[ˈwɜːd{n}]~{2}", EN_RU),
        ("{0}~{2}~/wɜːd/", EN_RU),
        ("{0}~n.~{2}", EN_RU),
        ("{n}~{0}~noun~B1~{2}", DEFINED),
        ("{0}~{2}~I can see a {0}.", EN_RU),
        ("{0}~I can see a {0}.~{2}", EN_RU),
        ("английский~русский~{0}~{2}", EN_RU),
        ("Spanish~English~{0}~{2}~learnt", ES_EN),
        ("{0}~{2}~https://example.org/{n}.mp3~2024-01-0{n}", EN_RU),
    ],
)
def test_without_a_header_the_cells_tell_the_roles(form, rows, delimiter, name):
    check(lines(form, rows).replace("~", delimiter), rows, name)


def test_a_category_that_is_typed_unevenly_is_not_taken_for_the_words():
    text = lines("{2},{1},{0}", FILED).replace("Yard", "YARD", 1)
    assert [entry.text for entry in read(text, "a.csv").entries] == [row[0] for row in FILED]


def test_a_romanization_is_no_hint():
    reading = check("바다,bada,sea\n나무,namu,tree\n구름,gureum,cloud", KO_EN, "a.csv")
    assert doubts(reading) == ["columns"]
    check("забор,fence,zabor\nсвеча,candle,svecha\nведро,bucket,vedro", RU_EN, "a.csv")


def test_numbers_beside_the_words_are_left_out_with_a_doubt():
    assert doubts(check("fence,900\ncandle,80\nbucket,7", BARE, "a.csv")) == ["columns"]


def test_saved_translations_are_turned_one_way():
    text = "English,Russian,fence,забор\nRussian,English,свеча,candle\nEnglish,Russian,bucket,ведро"
    check(text, EN_RU, "a.csv")


@each_delimiter
@pytest.mark.parametrize("gap", ["", "~"])
@pytest.mark.parametrize("header", ["", "Word~Meaning", "English~Russian"])
def test_tables_may_stand_side_by_side(header, gap, delimiter, name):
    text = f"{header}~{gap}{header}\nfence~забор~{gap}candle~свеча\nbucket~ведро~{gap}~\n"
    check(text.replace("~", delimiter), EN_RU, name)


@each_delimiter
@pytest.mark.parametrize(
    "text",
    [
        "Trees~Fish\noak~carp\nelm~pike\nash~",
        "Деревья~Рыбы~Города\nДуб~Карп~Омск\nВяз~Щука~Тула",
        "Trees~Flowers~Birds\noak~lily of the valley~owl\nelm~rose~blue tit",
        "동물~과일~색깔\n사자~사과~빨강\n여우~포도~파랑",
        "Yard~Room~Sky~Sea\nfence~lamp~moon~wave\ngate~sofa~star~reef\nshed~~~",
    ],
)
def test_each_column_may_be_a_category(text, delimiter, name):
    names, *rows = (row.split("~") for row in text.split("\n"))
    found = [(w.lower(), names[at], "") for row in rows for at, w in enumerate(row) if w]
    check(text.replace("~", delimiter), found, name)


@pytest.mark.parametrize("section", ["{}", "[{}]", "{}:", "== {} ==", "**{}**"])
@pytest.mark.parametrize(
    ("top", "end", "mark", "name"),
    [
        ("Word,Clue\n", ",", ",", "a.csv"),
        ("", ";", ";", "a.csv"),
        ("", "", "\t", "a.txt"),
        ("", "", " - ", "a.txt"),
        ("", "", "=", "a.txt"),
    ],
)
def test_a_row_alone_opens_a_section(section, top, end, mark, name):
    yard, room = (lines(f"{{0}}{mark}{{2}}", rows) for rows in (FILED[:2], FILED[2:]))
    text = f"{top}{section.format('Yard')}{end}\n{yard}{section.format('Room')}{end}\n{room}"
    check(text, FILED, name)


def test_numbered_units_are_sections_even_among_bare_words():
    check("Unit 1\noak\nUnit 2\nelm", [("oak", "Unit 1", ""), ("elm", "Unit 2", "")])
    check(
        "№,Word,Clue\nTrees,,\n1,oak,tall\n2,elm,shady",
        [("oak", "Trees", "tall"), ("elm", "Trees", "shady")],
        "a.csv",
    )


def test_a_first_word_that_is_also_a_name_of_a_column_stays():
    check("Word,Clue\nAnswer,\nOak,", [("answer", "", ""), ("oak", "", "")], "a.csv")
    rows = [("term", "School", "three months"), ("desk", "School", "you sit at it"), *FILED]
    check(lines("{0},{1},{2}", rows), rows, "a.csv")


def test_a_second_title_is_reported():
    reading = read("Around us,,\nOutdoors,,\n" + lines("{0},{1},{2}", FILED), "a.csv")
    assert (triples(reading), [problem.line for problem in reading.problems]) == (FILED, [2])


def test_a_word_without_a_clue_is_no_section():
    rows = [*EN_RU[:2], ("india", "", ""), EN_RU[2], ("gate", "", "")]
    check("fence,забор\ncandle,свеча\nIndia,\nbucket,ведро\ngate,", rows, "a.csv")


@pytest.mark.parametrize(
    ("top", "form", "rows"), [("Around us;;", "{0};{1};{2}", FILED), ("Дом;", "{0};{2}", EN_RU)]
)
def test_a_title_may_stand_over_a_table_without_a_header(top, form, rows):
    assert check(f"{top}\n{lines(form, rows)}", rows, "a.csv").title == top.strip(";")


@pytest.mark.parametrize("bullet", ["", "- ", "{n}. "])
@pytest.mark.parametrize("rows", [EN_RU, RU_EN, KO_EN, EN_KO])
@pytest.mark.parametrize(
    "mark", [" ", "-", "- ", " -", "–", "/", " -> ", " ˈwɜːd ", " (n.) ", " [wɜːd] ", " /wɜːd/ - "]
)
def test_a_change_of_script_parts_word_and_clue(mark, rows, bullet):
    check(lines(f"{bullet}{{0}}{mark}{{2}}", rows), rows)


@pytest.mark.parametrize("mark", ["-", "- ", " -", " (n.) ", " [wə:d] - ", " (noun, plural): "])
def test_a_definition_may_follow_a_tight_dash_or_a_note(mark):
    check(lines(f"{{0}}{mark}{{2}}", DEFINED), DEFINED)


def test_a_translation_may_have_commas():
    rows = [("fence", "", "забор, ограда"), ("bucket", "", "ведро, бадья")]
    check(lines("{0} {2}", rows), rows)


def test_one_mixed_word_in_a_plain_list_is_a_problem():
    assert [problem.line for problem in read("забор\nsms-ответ\nсвеча").problems] == [2]


@pytest.mark.parametrize("form", ["{} - a clue", "{}\ta clue", 'word,clue\n"{}",a clue'])
@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("fence (n.)", "fence"),
        ("fence n.", "fence"),
        ("(to) climb", "climb"),
        ("to climb", "to climb"),
        ("go (went, gone)", "go"),
        ("look (sth) up", "look up"),
        ("colo(u)r", "color"),
        ("fence /fens/", "fence"),
        ("key [ki:]", "key"),
        ("lorry / truck", "lorry"),
        ("bonito/a", "bonito"),
        ("el/la cantante", "el cantante"),
        ("What time is it?", "what time is it?"),
        ("Hello, how are you?", "hello, how are you?"),
        ("**fence** (noun)", "fence"),
    ],
)
def test_a_headword_loses_its_notes(written, word, form):
    check(form.format(written), [(word, "", "a clue")])


def test_notes_on_bare_words_are_no_clues():
    check("fence (n)\ncandle [ˈkændl]\nbucket(s)", BARE)


def test_the_forms_of_a_word_before_one_clue_are_one_entry():
    check("go, went, gone - идти\nsee - видеть", [("go", "", "идти"), ("see", "", "видеть")])
    check(
        "go,went,gone,идти\nsee,saw,seen,видеть",
        [("go", "", "идти"), ("see", "", "видеть")],
        "a.csv",
    )


def test_blocks_of_bare_words_may_stand_under_names():
    text = "TREES\noak\nelm\n\nBirds\nowl"
    check(text, [("oak", "TREES", ""), ("elm", "TREES", ""), ("owl", "Birds", "")])


@pytest.mark.parametrize("form", ["{0},{2}", "{0} - {2}"])
def test_idioms_with_short_meanings_stay_in_front_with_a_doubt(form):
    rows = [("to be late", "", "tardar"), ("to go out", "", "salir")]
    assert doubts(check(lines(form, rows), rows, "a.csv")) == ["columns"]


def test_cutting_at_a_comma_is_reported():
    assert doubts(check("word;clue\ngo, went, gone;идти", [("go", "", "идти")])) == ["comma"]


@pytest.mark.parametrize(
    ("top", "form", "rows"),
    [
        ("#separator:Semicolon\n#html:true\n", '"<i>{0}</i>&nbsp;[sound:a.mp3]";{2}<br>', EN_RU),
        ("#separator:Pipe\n#html:false\n#tags column:1\n", "home|{0}|{2}", KO_EN),
        ("#separator:tab\n#deck column:1\n#tags column:4\n", "Home::{1}\t{0}\t{2}\ta b", FILED),
        ("#separator:comma\n#columns:Meaning,Word\n", "{2},{0}", EN_RU),
        ("#separator:tab\n#notetype column:1\n", "Basic\t{2}\t{0}", DEFINED),
        ("#html:true\n", "{0}\t[wɜːd]\t{2}\tSee the <b>{0}</b> here\t<img src=a.png>", EN_RU),
        ("```\n#separator:tab;\n#html:true;\n", "{0};{2}", EN_RU),
        ("", "{0}\t<div>{2}</div>", DEFINED),
    ],
)
def test_anki_exports(top, form, rows):
    check(top + lines(form, rows), rows)


def test_an_anki_cloze_gives_the_word_and_its_sentence():
    text = "#separator:tab\n#deck:Yard\nA {{c1::fence::noun}} is tall\t"
    check(text, [("fence", "Yard", "A fence is tall")])


@pytest.mark.parametrize("rows", [EN_RU, DEFINED, KO_EN, ES_EN])
@pytest.mark.parametrize(
    ("inner", "end"), [("\t", ";"), (",", ";"), ("\t", "|"), (" - ", ";"), ("\t", "\n\n")]
)
def test_quizlet_exports(inner, end, rows):
    check("".join(f"{word}{inner}{clue}{end}" for word, _, clue in rows), rows)


@pytest.mark.parametrize(
    "text",
    [
        "fence\truns\nround a yard\ncandle\tgives light\nbucket\tcarries the water",
        "fence - забор\nограда\ncandle - свеча\nbucket - ведро",
    ],
)
def test_the_rest_of_a_clue_on_a_line_of_its_own_is_joined_with_a_doubt(text):
    reading = read(text)
    assert [entry.text for entry in reading.entries] == ["fence", "candle", "bucket"]
    assert reading.entries[0].clue in ("runs round a yard", "забор ограда")
    assert doubts(reading) == ["joined"]


def test_short_lines_in_a_cell_are_separate_meanings():
    check("#html:true\n밥\trice<br>meal", [("밥", "", "rice; meal")])
    check('Word,Clue\nbank,"берег\nбанк"', [("bank", "", "берег; банк")], "a.csv")
    check(
        "#html:true\nkettle\tit boils<br>water for tea", [("kettle", "", "it boils water for tea")]
    )


@pytest.mark.parametrize(
    ("form", "rows"),
    [("{0}\n{2}", DEFINED), ("{2}\n{0}\n", FILED), ("{n}. {0}\n{2}", DEFINED)],
)
def test_word_and_clue_may_alternate(form, rows):
    expected = [(word, "", clue) for word, _, clue in rows]
    assert doubts(check(lines(form, rows), expected)) == ["alternate"]


@pytest.mark.parametrize(
    ("form", "rows"),
    [
        ("- {0}\n  - {2}", DEFINED),
        ("{n}. **{0}**\n   * {2}", EN_RU),
        ("- {0}\n\t- Пример: a {0}\n\t- **Перевод:** {2}", EN_RU),
        ("* {0}\n    * Topic: {1}\n    * IPA: /wɜːd/\n    * Definition: {2}", FILED),
        ("Word: {0}\nHint: {2}\nCategory: {1}\n", FILED),
        ("{2} - {0}", DEFINED),
    ],
)
def test_details_may_stand_under_or_before_the_word(form, rows):
    check(lines(form, rows), rows)


def test_a_bullet_over_several_words_is_their_category():
    check("- Yard\n  - fence\n  - bucket\n- Room\n  - candle\n  - carpet", GROUPED)


def test_a_word_bank_is_split_at_spaces_and_sayings_are_not():
    bank = "дуб вяз клён липа ива\nкарп щука сом ёрш линь\nроза мак"
    assert doubts(check(bank, [(word, "", "") for word in bank.split()])) == ["spaces"]
    sayings = ["better late than never", "time waits for nobody"]
    assert not check("\n".join(sayings), [(each, "", "") for each in sayings]).doubts


@pytest.mark.parametrize("name", ["a.json", "a.txt"])
@pytest.mark.parametrize(
    ("data", "rows"),
    [
        ([word for word, _, _ in BARE], BARE),
        ({"words": [word for word, _, _ in BARE], "count": 3}, BARE),
        ({word: clue for word, _, clue in EN_RU}, EN_RU),
        ({word: [clue] for word, _, clue in EN_RU}, EN_RU),
        ({word: {"pos": "n", "meaning": clue} for word, _, clue in EN_RU}, EN_RU),
        ([[word, clue] for word, _, clue in EN_RU], EN_RU),
        ([{"id": 1, "ko": word, "en": clue, "tags": ["a"]} for word, _, clue in KO_EN], KO_EN),
        ([{"q": clue, "a": word} for word, _, clue in DEFINED], DEFINED),
        ({"data": [{"hint": c, "topic": t, "term": w} for w, t, c in FILED]}, FILED),
        ({"Yard": ["fence", "bucket"], "Room": ["candle", "carpet"]}, GROUPED),
        ({t: {w: c for w, own, c in FILED if own == t} for t in ("Yard", "Room")}, FILED),
        ([{"name": "Yard", "words": ["fence", "bucket"]}], GROUPED[:2]),
        ({"category": "Yard", "words": ["fence", "bucket"]}, GROUPED[:2]),
    ],
)
def test_json(data, rows, name):
    check(json.dumps(data, indent=1), rows, name)


def test_json_may_state_title_and_alphabet_and_a_problem_has_its_line():
    data = {"title": "Casa", "language": "es", "words": ["mesa", "r2d2", "mesa"]}
    reading = read(json.dumps(data, indent=1), "a.json")
    assert (reading.title, reading.alphabet) == ("Casa", "es")
    assert [problem.line for problem in reading.problems] == [6, 7]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("alphabet: es\nmesa\nsilla", "es"),
        ("# Casa\n<!-- language: Spanish -->\n- mesa", "es"),
        ("Алфавит: немецкий;\nWord;Clue\nTisch;стол", "de"),
        ("alphabet: en\nSpanish,English\nel año,the year", ""),
        ("Wort;Bedeutung\nTisch;table", "de"),
        ("French word,Meaning\nchien,dog", "fr"),
        ("English,Spanish\npiñata,la olla\nyear,año", ""),
        ("Термін,Переклад\nfence,паркан", ""),
        ("Spanish\nmesa\nsilla", "es"),
        ("їжак\nкіт", "uk"),
        ("piñata\nfence\ncandle\nbucket\ncarpet", ""),
    ],
)
def test_the_alphabet_comes_from_a_line_the_header_or_the_letters(text, code):
    reading = read(text, "a.md" if "#" in text else "a.csv")
    assert (reading.alphabet, reading.problems) == (code, ())
    assert {entry.alphabet for entry in reading.entries} == {code}


@pytest.mark.parametrize(
    "header",
    [
        "№ з/п;Слово;Тема;Підказка",
        "Рівень;Вислів;Тиждень;Пояснення",
        "Примітки;Англійською;Категорія;Українською",
        "Наголос;Англійська мова;Розділ;Українська мова",
    ],
)
def test_a_ukrainian_header_is_known(header):
    rows = [("fence", "Двір", "паркан"), ("bucket", "Двір", "відро"), ("candle", "Дім", "свічка")]
    check("\n".join([header, *(";".join(["1", *row]) for row in rows)]), rows, "a.csv")


def test_an_accent_makes_another_word_in_its_own_alphabet():
    reading = check("alphabet: de\nschon\nSchön", [("schon", "", ""), ("schön", "", "")])
    assert reading.entries[1].spelling == "Schön"


@pytest.mark.parametrize(
    "rows",
    [
        [("english", "", "английский"), ("french", "", "французский"), ("german", "", "немецкий")],
        [("front", "", "перед"), ("back", "", "спина"), ("name", "", "имя")],
        [("language", "", "a way to speak"), ("alphabet", "", "all the letters")],
        [("give up", "", "quit"), ("put off", "", "delay"), ("go on", "", "continue")],
        [("look forward to", "", "ждать"), ("get rid of", "", "избавиться")],
    ],
)
@pytest.mark.parametrize("form", ["{0}\t{2}", "{0}: {2}"])
def test_a_plain_vocabulary_is_not_taken_for_something_cleverer(form, rows):
    check(lines(form, rows), rows)


def test_a_category_is_stored_whole_even_when_it_holds_the_word():
    check("## Trees\n- tree\n- oak", [("tree", "Trees", ""), ("oak", "Trees", "")])
    rows = [("cats", "Cats and dogs", ""), ("puppy", "Cats and dogs", "")]
    check("## Cats and dogs\n- cats\n- puppy", rows)


@pytest.mark.parametrize(
    ("text", "code", "doubted"),
    [
        ("Słówko;Tłumaczenie\nkettle;czajnik\nknife;nóż", "", True),
        ("Wort,Übersetzung\nkettle,Kessel\nknife,Messer", "", True),
        ("Palabra,Traducción\nkettle,hervidor\nknife,cuchillo", "", True),
        ("Wort,Übersetzung\nHund,dog\nKatze,cat", "de", False),
        ("Wort,Übersetzung\nZwirn,twine\nDocht,wick", "de", True),
        ("Wort,Übersetzung\nder Hund,dog\ndie Katze,cat", "de", False),
        ("Palabra,Traducción\nniño,boy\nmesa,table", "es", False),
        ("Tema,Palabra\nCocina,cuchara\nCampo,molino", "es", False),
        ("Deutsch,Englisch\nHund,dog\nKatze,cat", "de", False),
    ],
)
def test_the_language_of_a_header_is_weighed_against_the_words(text, code, doubted):
    reading = read(text, "a.csv")
    assert (reading.alphabet, "language" in doubts(reading)) == (code, doubted)


@pytest.mark.parametrize("form", ["{0};{1};{2}", "{0};{2};{1}", "{n}\t{0}\t{1}\t{2}"])
@pytest.mark.parametrize(
    "text",
    [
        "apple эпл яблоко,house хаус дом,knife найф нож,water уотер вода",
        "night найт ночь,chair чеа стул,juice джус сок,write райт писать",
        "apple 애플 사과,house 하우스 집,knife 나이프 칼,water 워터 물",
    ],
)
def test_a_pronunciation_written_by_ear_is_not_the_clue(text, form):
    rows = [row.split() for row in text.split(",")]
    reading = check(lines(form, rows), [(word, "", clue) for word, _, clue in rows], "a.csv")
    assert doubts(reading) == ["columns"]


@pytest.mark.parametrize("form", ["{} {}", "{} - {}", "{};{}"])
@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("look after sb.", "look after"),
        ("take care of smb./smth.", "take care of"),
        ("take sth away", "take away"),
        ("aider qn", "aider"),
        ("donner qc", "donner"),
        ("jdn. anrufen", "anrufen"),
        ("jdm. etw. geben", "geben"),
        ("etwas sagen", "etwas sagen"),
    ],
)
def test_a_placeholder_for_an_object_is_not_played(written, word, form):
    text = lines(form, [(written, "заботиться"), ("fence", "забор")])
    check(text, [(word, "", "заботиться"), EN_RU[0]])


@pytest.mark.parametrize(
    ("header", "section", "form"),
    [
        ("Word,Clue,Notes", "{},,page 3", "{0},{2},"),
        ("No,Word,Clue", "1,{},", "{n},{0},{2}"),
        ("Word,Clue", "{},,page 3", "{0},{2}"),
    ],
)
def test_a_section_row_may_have_another_cell_filled(header, section, form):
    rows = [(word, f"{category}s", clue) for word, category, clue in FILED]
    blocks = [f"{section.format(part[0][1])}\n{lines(form, part)}" for part in (rows[:2], rows[2:])]
    check(f"{header}\n{''.join(blocks)}", rows, "a.csv")


@pytest.mark.parametrize("row", ["Animals,,page 3", "Animals,Животные,"])
def test_a_row_like_a_section_that_is_read_as_a_word_is_a_doubt(row):
    text = f"Word,Clue,Notes\n{lines('{0},{2},', EN_RU)}{row}\ncat,кот,"
    assert doubts(read(text, "a.csv")) == ["odd"]


SENSE = {"partOfSpeech": "noun", "definition": "boils water", "example": "Put it on."}


@pytest.mark.parametrize(
    "data",
    [
        [{"word": "kettle", "meaning": SENSE}],
        [{"word": "kettle", "meanings": [{"pos": "noun", "definitions": [SENSE]}]}],
        [{"word": "kettle", "meaning": {"type": "noun", "text": "boils water"}}],
        [{"word": "kettle", "meaning": ["noun", "boils water"]}],
        {"kettle": {"meanings": [SENSE]}},
        {"kettle": [SENSE]},
    ],
)
def test_a_nested_json_clue_is_only_the_meaning(data):
    check(json.dumps(data), [("kettle", "", "boils water")], "a.json")


def test_a_no_break_space_may_part_word_and_translation():
    check(lines("{0}\xa0{2}", EN_RU), EN_RU)
