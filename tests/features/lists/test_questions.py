"""A list that is in doubt is not saved until its sender has answered."""

import pytest

from tests.features.lists.test_imports import open_list, stored


async def test_a_sure_list_gets_no_question_and_few_buttons(ann, world):
    table = "No,Word,IPA,Meaning,Topic,Level\n1,oak,[əʊk],дуб,Trees,A1"
    saved = await ann.uploads("a.csv", table.encode())
    await ann.clicks(await open_list(ann, "a ·"), "Add words")
    for reply in (saved, await ann.says("elm - вяз")):
        assert "Added 1 word" in reply and "?" not in reply and len(reply.buttons) <= 8


async def test_the_columns_are_asked_about_with_samples_before_anything_is_saved(ann, world):
    table = "Adjective;English;Russian\nmüde;tired;усталый\nleise;quiet;тихий"
    question = await ann.uploads("a.csv", table.encode())
    assert "Which column has the words?" in question
    assert question.labels[:3] == ["Save as shown", "müde, leise…", "tired, quiet…"]
    question = await ann.clicks(question, "müde, leise…")
    assert "Which column has the clues?" in question and "müde, leise…" not in question.labels
    question = await ann.clicks(question, "усталый")
    assert "categories?" in question and not world.count("lists")
    assert "⚠️" not in await ann.clicks(question, "No categories")
    assert stored(world) == [("müde", "усталый", ""), ("leise", "тихий", "")]


async def test_one_tap_takes_the_best_guess_and_cancel_saves_nothing(ann, world):
    table = b"be;was;been\ndo;did;done"
    await ann.clicks(await ann.uploads("a.csv", table), "Cancel")
    assert not world.count("lists")
    await ann.clicks(await ann.uploads("a.csv", table), "Save as shown")
    assert stored(world) == [("be", "was", ""), ("do", "did", "")]


async def test_every_column_may_hold_words_under_its_category(ann, world):
    question = await ann.uploads("a.csv", b"1,2\nPEN,RULER\nBAG,ERASER")
    await ann.clicks(question, "All: PEN")
    assert stored(world)[:2] == [("pen", "", "1"), ("ruler", "", "2")]


async def test_a_first_row_that_may_be_a_header_is_asked_about(ann, world):
    question = await ann.uploads("a.csv", b"Paris,Parigi\nbridge,ponte\nriver,fiume\nhill,colle")
    assert "“Paris, Parigi”" in question
    question = await ann.clicks(question, "With “Paris”")
    await ann.clicks(question, question.labels[0])
    assert stored(world)[0] == ("paris", "Parigi", "")


@pytest.mark.parametrize(
    ("answer", "first"),
    [("Pairs: perro — dog", ("perro", "dog", "")), ("Phrases: perro dog", ("perro dog", "", ""))],
)
async def test_cells_pasted_from_a_spreadsheet_are_asked_about(ann, world, answer, first):
    question = await ann.says("/addwords perro\tdog\nla mesa\ttable")
    assert "file is safer" in question and not world.count("lists")
    await ann.clicks(question, answer)
    assert stored(world)[0] == first


async def test_pairs_are_shown_by_their_longest_line_and_lose_their_numbers(ann, world):
    question = await ann.says("/addwords 1\tpan\tbread\n2\tqueso\tsoft cheese")
    await ann.clicks(question, "Pairs: queso — soft cheese")
    assert stored(world) == [("pan", "bread", ""), ("queso", "soft cheese", "")]


async def test_whoever_sent_a_file_is_not_told_to_send_one(ann):
    question = await ann.uploads("a.txt", b"perro dog\nmesa table")
    assert "phrases, or pairs" in question and "file" not in question


async def test_the_parts_between_dashes_are_columns(ann, world):
    question = await ann.says("/addwords ## Verbs\nbe - was - ser\ndo - did - hacer")
    await ann.clicks(question, "be, do…", "ser, hacer…", "No categories")
    assert stored(world) == [("be", "ser", "Verbs"), ("do", "hacer", "Verbs")]


@pytest.mark.parametrize("count", [3, 12])
async def test_one_tap_reads_a_table_by_its_rows_and_two_take_that_back(ann, world, count):
    words = "oak elm ash fir yew owl hen cod eel ant bee fox".split()[:count]
    clues = "дуб вяз ясень ель тис сова курица треска угорь муравей пчела лиса".split()[:count]
    question = await ann.uploads("a.csv", f"{','.join(words)}\n{','.join(clues)}".encode())
    assert len(question.buttons) <= 10
    saved = await ann.clicks(question, "By rows: elm — вяз")
    assert stored(world) == [(word, clue, "") for word, clue in zip(words, clues, strict=True)]
    await ann.clicks(saved, "Read another way", "Read as at first")
    assert ("oak", "дуб", "") not in stored(world)


async def test_pasted_rows_can_be_read_by_rows_too(ann, world):
    await ann.clicks(await ann.says("/addwords oak\telm\tash\nдуб\tвяз\tясень"), "By rows")
    assert stored(world) == [("oak", "дуб", ""), ("elm", "вяз", ""), ("ash", "ясень", "")]


async def test_one_tap_parts_two_pairs_that_share_a_line(ann, world):
    question = await ann.says("/addwords arm - рука\nleg - нога, foot - ступня\nlip - губа, край")
    await ann.clicks(question, "Pairs: foot — ступня")
    assert stored(world)[1:] == [
        ("leg", "нога", ""),
        ("foot", "ступня", ""),
        ("lip", "губа, край", ""),
    ]


async def test_pairs_that_stood_in_two_columns_are_parted_too(ann, world):
    await ann.clicks(
        await ann.says("/addwords cat - кот\tdog - пёс\ncow - бык\tpig - хряк"), "Pairs"
    )
    assert [row[:2] for row in stored(world)][:2] == [("cat", "кот"), ("dog", "пёс")]


async def test_rows_of_words_and_of_clues_may_come_in_several_blocks(ann, world):
    table = "cat,dog,cow\nкот,пёс,корова\npig,hen,fox\nсвинья,курица,лиса"
    question = await ann.clicks(await ann.uploads("a.csv", table.encode()), "By rows")
    await ann.clicks(question, "Save as shown")
    assert len(stored(world)) == 6 and ("hen", "курица", "") in stored(world)


async def test_one_tap_leaves_out_every_remark(ann, world):
    text = "cat - кот\nEx: I have a cat.\ndog - пёс\nEx: I have a dog.\n\nGood luck!"
    question = await ann.says(f"/addwords {text}")
    assert "remarks: Ex · Good luck!" in question
    saved = await ann.clicks(question, "Leave out the remarks")
    assert stored(world) == [("cat", "кот", ""), ("dog", "пёс", "")] and "⚠️" not in saved
    await ann.clicks(saved, "Read another way", "Read as at first")
    assert len(stored(world)) == 4


async def test_the_reply_shows_both_ends_of_a_long_list(ann):
    saved = await ann.says("/addwords oak\nelm\nash\nfir\nyew\nlime\npine")
    assert "fir\n… and 2 more\npine" in saved


async def test_anki_s_ids_and_note_types_get_no_buttons(ann):
    notes = "x1\tBasic\tHund\tdog\tcão\nx2\tBasic\tKuh\tcow\tvaca\nx3\tBasic\tEule\towl\tcoruja"
    question = await ann.uploads("a.txt", f"#guid column:1\n#notetype column:2\n{notes}".encode())
    labels = " ".join(question.labels)
    assert "dog, cow" in labels and "x1" not in labels and "Basic" not in labels


async def test_alternate_lines_that_pass_for_a_plain_list_can_be_paired(ann, world):
    saved = await ann.says("/addwords Hund\ndog\nKatze\ncat\nKuh")
    await ann.clicks(saved, "Read another way", "Hund — dog")
    assert stored(world) == [("hund", "dog", ""), ("katze", "cat", ""), ("kuh", "", "")]


async def test_lines_in_no_language_that_the_bot_knows_are_paired_by_one_tap(ann, world):
    saved = await ann.says("/addwords koira\nkutya\nkissa\nmacska")
    assert len(saved.buttons) <= 8
    await ann.clicks(saved, "koira — kutya")
    assert stored(world) == [("koira", "kutya", ""), ("kissa", "macska", "")]
    assert "oak — elm" not in str((await ann.says("/addwords oak\nelm\nowl\nhen")).labels)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("time flies\nrule one: be kind\nall is well\neasy come, easy go", "easy come, easy go"),
        ("oak\nit drops acorns\nelm\nit gives shade", "it gives shade"),
    ],
)
async def test_one_tap_makes_each_line_one_entry(ann, world, text, last):
    await ann.clicks(await ann.uploads("a.txt", text.encode()), "One word or phrase a line")
    assert len(stored(world)) == 4 and stored(world)[-1] == (last, "", "")


async def test_one_tap_splits_a_word_bank_that_has_tabs(ann, world):
    bank = "oak elm ash\tfir yew\nowl hen duck crow\ncod eel\tcarp pike perch"
    await ann.clicks(await ann.uploads("a.txt", bank.encode()), "Separate words")
    assert [row[0] for row in stored(world)] == bank.split()


async def test_a_saved_table_keeps_its_categories_until_they_are_picked(ann, world):
    table = "Word,Clue,Topic,Example\noak,дуб,Trees,Look up\nowl,сова,Birds,Hear it"
    saved = await ann.uploads("a.csv", table.encode())
    saved = await ann.clicks(saved, "Read another way", "oak, owl…", "Look up")
    assert stored(world)[0] == ("oak", "Look up", "Trees")
    await ann.clicks(saved, "Read another way", "Pick categories", "No categories")
    assert stored(world)[0] == ("oak", "Look up", "")


async def test_a_guessed_alphabet_is_named_but_not_asked_about(ann):
    saved = await ann.uploads("a.csv", b"Palabra,Pista\nmarmita,hierve\nalbarda,va al lomo")
    assert "Added 2 words" in saved and "Alphabet: Español" in saved


async def test_a_paste_that_came_unasked_is_asked_about_too(ann, world):
    await ann.clicks(await ann.says("perro\tdog\nmesa\ttable"), "Save as a list", "Pairs")
    assert stored(world) == [("perro", "dog", ""), ("mesa", "table", "")]


async def test_a_file_sent_in_place_of_an_answer_goes_into_the_same_list(ann, world):
    await ann.clicks(await ann.says("/addwords gato - cat"), "Open the list", "Add words")
    await ann.says("perro\tdog\nmesa\ttable")
    assert len(stored(world)) == 1
    await ann.uploads("a.tsv", b"perro\tdog\nmesa\ttable")
    assert world.rows("SELECT size FROM lists") == [(3,)]


async def test_a_guess_about_lines_is_shown_and_confirmed(ann, world):
    question = await ann.says("/addwords oak\nelm:\nash")
    assert "“elm”" in question and not world.count("lists")
    assert "Added 3 words" in await ann.clicks(question, "Save as shown")


async def test_a_code_page_is_named_but_not_asked_about(ann, world):
    saved = await ann.uploads("a.txt", "ёлка\nчайник\nподъезд".encode("cp1251"))
    assert "cp1251" in saved and "Added 3 words" in saved


async def test_a_header_that_looks_like_the_rows_can_be_dropped_before_saving(ann, world):
    question = await ann.uploads("a.csv", b"easy,fair,hard\ncat,pony,llama\ndog,mole,hyena")
    await ann.clicks(question, "All: easy", "Drop the first row")
    assert stored(world)[:2] == [("cat", "", "easy"), ("pony", "", "fair")]


async def test_columns_whose_words_repeat_still_have_their_header(ann, world):
    table = b"Short,Long,Huge\ncat,pony,llama\ncat,pony,llama\ncat,pony,llama\ndog,mole,hyena"
    await ann.clicks(await ann.uploads("a.csv", table), "All: cat")
    assert len(stored(world)) == 6 and stored(world)[0] == ("cat", "", "Short")


async def test_of_several_tables_the_one_in_doubt_is_asked_about(ann, world):
    plain = "|Word|Clue|\n|-|-|\n|oak|дуб|\n|elm|вяз|"
    odd = "|Aaa|Bbb|Ccc|\n|-|-|-|\n|ser|be|was|\n|hacer|do|did|"
    question = await ann.uploads("a.md", f"{plain}\n\n{odd}".encode())
    await ann.clicks(question, "be, do…", "ser, hacer…", "No categories")
    pairs = [row[:2] for row in stored(world)]
    assert pairs == [("oak", "дуб"), ("elm", "вяз"), ("be", "ser"), ("do", "hacer")]


async def test_dropping_the_first_row_changes_nothing_else(ann, world):
    saved = await ann.uploads("a.csv", b"vardas,vertimas\nautumn,ruduo\nwinter,ziema\nsnow,sniegas")
    await ann.clicks(saved, "Drop the first row")
    assert stored(world)[0] == ("autumn", "ruduo", "")


async def test_a_doubtful_header_may_name_groups_of_words(ann, world):
    question = await ann.uploads("a.csv", b"Week 1,Week 2\nbecause,friend\npeople,school")
    await ann.clicks(question, "All: because")
    assert stored(world)[:2] == [("because", "", "Week 1"), ("friend", "", "Week 2")]


async def test_a_clue_keeps_its_commas_when_its_column_is_picked(ann, world):
    question = await ann.uploads("a.csv", b"oak,tall, very old\nelm,shady\nash,grey, and thin")
    await ann.clicks(question, "oak, elm…", "tall, shady…", "No categories")
    assert stored(world)[0] == ("oak", "tall, very old", "")


async def test_a_pasted_header_is_no_pair(ann, world):
    question = await ann.says("/addwords Wort\tÜbersetzung\nder Zug\ttrain\ndas Rad\twheel")
    await ann.clicks(question, "Pairs")
    assert stored(world) == [("der zug", "train", ""), ("das rad", "wheel", "")]


@pytest.mark.parametrize("mark", [" / ", "/", "-", "~"])
async def test_one_mark_in_every_line_may_part_pairs(ann, world, mark):
    question = await ann.says(f"/addwords der Hund{mark}dog\nKatze{mark}cat\nKuh{mark}cow")
    assert not world.count("lists")
    await ann.clicks(question, "Pairs")
    assert stored(world) == [("der hund", "dog", ""), ("katze", "cat", ""), ("kuh", "cow", "")]


async def test_alternatives_are_saved_by_one_tap_and_can_still_be_paired(ann, world):
    saved = await ann.clicks(await ann.says("/addwords sofa / couch\ncab / taxi"), "Save as shown")
    assert "sofa / couch" in saved and "⚠️" not in saved
    await ann.clicks(saved, "Read another way", "Pairs")
    assert stored(world) == [("sofa", "couch", ""), ("cab", "taxi", "")]


async def test_pairs_side_by_side_are_all_saved_by_one_tap(ann, world):
    table = "der Löffel;spoon;die Gabel;fork\ndas Messer;knife;der Teller;plate"
    question = await ann.uploads("a.csv", table.encode())
    assert "Columns left out: spoon, fork." in question
    assert "left out" not in await ann.clicks(question, "Side by side: die Gabel — fork")
    assert [row[1] for row in stored(world)] == ["spoon", "fork", "knife", "plate"]


async def test_a_sure_table_names_the_columns_that_it_leaves_out(ann):
    saved = await ann.uploads("a.csv", b"No,Word,Clue,Notes\n1,oak,a tree,hard\n2,owl,a bird,easy")
    assert "Added 2 words" in saved and "Columns left out: Notes." in saved


async def test_a_guess_that_was_confirmed_is_not_mentioned_again(ann):
    question = await ann.uploads("a.csv", b"be;was;been\ndo;did;done")
    assert "column names, tap “Under …”" in question
    saved = await ann.clicks(question, "Save as shown")
    assert "⚠️" not in saved and "⚠️" not in await ann.clicks(saved, "Read another way", "Back")


async def test_the_likelier_of_phrases_and_pairs_comes_first(ann):
    food = await ann.says("/addwords ice cream\napple\nhot dog\norange juice\nbread\nfried egg")
    assert food.labels[0].startswith("Phrases")
    assert (await ann.says("/addwords perro dog\nmesa table")).labels[0].startswith("Pairs")


FURNITURE = [
    ("la silla", "chair"),
    ("la lámpara", "lamp"),
    ("la cama", "bed"),
    ("la pared", "wall"),
    ("el sofá", "sofa"),
]


@pytest.mark.parametrize(
    ("text", "tap", "rows"),
    [
        ("perro\tdog", "Pairs: perro — dog", [("perro", "dog", "")]),
        ("el perro\tdog", "Pairs: el perro — dog", [("el perro", "dog", "")]),
        ("ice cream\thelado", "Pairs: ice cream — helado", [("ice cream", "helado", "")]),
        (
            "la silla - chair\nla lámpara-lamp\nla cama - bed\nla pared, wall\nel sofá - sofa",
            "Pairs",
            [(word, clue, "") for word, clue in FURNITURE],
        ),
        ("a piece of cake", "Phrases", [("a piece of cake", "", "")]),
        (
            "pão - bread\nqueijo-cheese\nmaçã: apple\no leite milk\novo - egg",
            "Pairs: queijo — cheese",
            [
                ("pão", "bread", ""),
                ("queijo", "cheese", ""),
                ("maçã", "apple", ""),
                ("o leite", "milk", ""),
                ("ovo", "egg", ""),
            ],
        ),
        (
            "Animals: cat, dog, cow\nFood: bread, milk, rice",
            "Categories: Animals",
            [(word, "", "Animals") for word in ("cat", "dog", "cow")]
            + [(word, "", "Food") for word in ("bread", "milk", "rice")],
        ),
        (
            "Wild animals\ntiger\nzebra\nFarm animals\ncow\npig",
            "Categories: Wild animals",
            [
                ("tiger", "", "Wild animals"),
                ("zebra", "", "Wild animals"),
                ("cow", "", "Farm animals"),
                ("pig", "", "Farm animals"),
            ],
        ),
    ],
)
async def test_lines_with_two_readings_are_settled_by_one_tap(ann, world, text, tap, rows):
    question = await ann.says(f"/addwords {text}")
    assert stored(world) == []
    await ann.clicks(question, tap)
    assert stored(world) == rows


@pytest.mark.parametrize(
    ("text", "count"), [("polar bear", 1), ("la silla", 1), ("oak elm ash", 3)]
)
async def test_a_plain_single_line_is_saved_without_a_question(ann, world, text, count):
    await ann.says(f"/addwords {text}")
    assert len(stored(world)) == count
