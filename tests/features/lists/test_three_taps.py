"""Whatever a table looks like, its sender gets what she meant in three taps at most."""

from random import Random

import pytest

from tests.features.lists.test_imports import stored

WORDS = "kettle ladder candle bucket pillow carpet shovel anchor".split()
CLUES = [
    "hervidor escalera vela cubo almohada alfombra pala ancla".split(),
    "чайник лестница свеча ведро подушка ковёр лопата якорь".split(),
    "it boils,you climb it,made of wax,has a handle,it is soft,on floors,it digs,on ships".split(
        ","
    ),
]
CATEGORIES = [["home", "yard"] * 4, ["Indoors"] * 4 + ["Outdoors"] * 4]
OTHERS = [
    [str(number) for number in range(1, 9)],
    "vesi tikas kyntt sanko tyyny matto lapio ankku".split(),
    [f"See the {word}." for word in WORDS],
]
HEADERS = [
    {},
    {"word": "Word", "clue": "Meaning", "category": "Topic", "": "Notes"},
    {"word": "vardas", "clue": "vertimas", "category": "skyrius", "": "pastaba"},
    {"word": "Vardas", "clue": "Vertimas", "category": "Skyrius", "": "Pastaba"},
]
TABLES = 8
NONE = {"clue": "No clues", "category": "No categories"}


def any_table(random, *, is_pasted):
    """Its columns by their roles, from left to right, and its header."""
    columns = {"word": WORDS, "clue": random.choice(CLUES), "category": random.choice(CATEGORIES)}
    columns[""] = random.choice(OTHERS)
    roles = ["word", *random.sample(["clue", "category", ""], random.randint(1, 3))]
    if is_pasted:
        # Only a cell of one word can be told from its neighbours once the tabs are lost.
        columns["clue"] = random.choice(CLUES[:2])
        roles = ["word", "clue", "category"]
    random.shuffle(roles)
    size = random.randint(4, 8)
    header = random.choice(HEADERS[:2] if is_pasted else HEADERS)
    return {role: columns[role][:size] for role in roles}, header


def next_tap(reply, columns, header, meant, saved):
    """What someone who knows her table would tap."""
    labels = reply.labels
    first = header.get("word")

    def showing(role):
        return next(each for each in labels if columns[role][0][:9] in each and "All" not in each)

    for role in NONE:
        if f"has the {role[:4]}" in reply and "has the words" not in reply:
            return showing(role) if role in columns else NONE[role]
    if "Which column has the words?" in reply:
        if header and f"Under “{first}”" in labels:
            return f"Under “{first}”"
        if not header and "With “kettle”" in labels:
            return "With “kettle”"
        return showing("word")
    if "phrases, or pairs" in reply:
        return next(each for each in labels if each.startswith("Word column") and "kettle" in each)
    if saved[1:] == meant:
        return "Drop the first row"
    return "Read another way"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.thorough
async def test_three_taps_mend_any_table(ann, world, seed):
    random = Random(seed)
    for _ in range(TABLES):
        mark = random.choice([",", ";", "\t", "|", "pasted"])
        columns, header = any_table(random, is_pasted=mark == "pasted")
        rows = [[header[role] for role in columns if header], *zip(*columns.values(), strict=True)]
        text = "\n".join(mark.replace("pasted", "\t").join(row) for row in rows).strip()
        meant = list(zip(*(columns.get(role, [""] * 8) for role in ("word", *NONE)), strict=False))
        with world.database.transaction() as db:
            db.run("DELETE FROM list_words")
            db.run("DELETE FROM lists")
        if mark == "pasted":
            reply = await ann.says(f"/addwords {text}")
        else:
            reply = await ann.uploads(random.choice(["a.csv", "a.txt"]), text.encode())
        taps = []
        while stored(world) != meant:
            taps.append(next_tap(reply, columns, header, meant, stored(world)))
            assert len(taps) <= 3, (text, taps)
            reply = await ann.clicks(reply, taps[-1])
        assert len(reply.buttons) <= 8
