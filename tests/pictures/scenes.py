"""Conversations to look at. Each yields the screens that stand side by side in its picture."""

from functools import partial

from bot.core.codes import short_code
from bot.view.texts import LANGUAGES, Texts
from tests.pictures.phone import chat
from tests.support.learner import Learner
from tests.support.matches import gather
from tests.support.school import SPANISH, Class, do
from tests.support.term import store_term
from tests.support.world import GROUP, ROOT, until

CAKE = "## Food\n- cake — baked for birthdays"
PUPILS = ["Anna Lee", "Anna Karenina", "Boris", "Chen Wei", "Eve", "김민수", "Maria dos Santos"]
ALL = {}


def scene(function):
    ALL[function.__name__] = function
    return function


def screen(person, last=None):
    return chat(person.server, person.chat_id, last)


@scene
async def board(world):
    ann = (await world.start("## Animals\n- penguin — a bird in a dinner jacket")).person()
    board = await ann.clicks(await ann.says("/start"), *"eanrt", "Category")
    yield screen(ann, 1)
    await ann.clicks(board, *"ipgu")
    yield screen(ann, 1)


@scene
async def teaching(world):
    ann = (await world.start(CAKE)).person()
    await ann.says(SPANISH)
    spanish = await Class.made(ann, "7B Spanish", "Anna\nBoris\nChen\nEve")
    anna, boris, chen = await spanish.enrol("Anna", "Boris", "Chen")
    plan = await spanish.plan("Week 1", "Test", due="Friday 6pm")
    setting = screen(ann, 1)
    await ann.taps(plan, "Send to pupils")
    await do(anna)
    await do(boris, misses=["la canción"])
    await do(chen, misses=["la canción", "la ventana"])
    await spanish.page()
    yield screen(ann, 1)
    yield setting
    await spanish.page("Homework", "Week 1")
    yield screen(ann, 1)


@scene
async def boards(world):
    ann = (await world.start(CAKE)).person()
    await ann.says("Hello")
    await ann.says("/start")
    yield screen(ann)
    await ann.plays("b", "Cake.", "c?")
    yield screen(ann, 6)
    await ann.plays(*"cdfghij")
    yield screen(ann, 1)
    await ann.plays("/evil", "/daily")
    yield screen(ann, 3)


@scene
async def long_words(world):
    for number, (word, language, moves) in enumerate(
        [
            ("- look after the little ones", "en", ["o", "t", "look after the little kids"]),
            ("достопримечательность", "ru", ["о", "т", "у"]),
            ("고슴도치", "ko", ["ㄱ", "ㅗ", "ㅐ"]),
            ("grandmother", "en", []),
        ],
        start=1,
    ):
        player = (await world.start(word)).person(number, language=language)
        await player.plays("/start", *moves)
        yield screen(player, 3)


@scene
async def pictures(world):
    await world.start(CAKE)
    for number, picture in enumerate(["Snowman", "Flower"], start=1):
        player = world.person(number)
        await player.clicks(
            await player.says("/settings"), "Picture:", picture, "Category:", "start"
        )
        await player.plays("/new", *"bdf")
        yield screen(player, 7)
        await player.plays(*"ghij")
        yield screen(player, 7)


@scene
async def habit(world):
    ann = (await world.start(CAKE)).person()
    await ann.says("/stats")
    await ann.plays("/new", "c", "/daily")
    ending = await ann.plays("z", "cake")
    yield chat(world.server, ann.id)
    await ann.clicks(ending, "Remind")
    yield screen(ann, 2)
    await ann.plays("/start", "cake", "/stats")
    yield screen(ann, 3)


@scene
async def daily(world):
    await world.start(CAKE)
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        player = world.person(number, language=language)
        await player.plays("/start daily_main", "z", "cake")
        yield screen(player, 1)
    ann = world.person(1)
    await ann.taps(ending := await ann.says("/daily"), "Past words")
    yield screen(ann, 1)
    question = await ann.clicks(ending, "time zone")
    yield screen(ann, 1)
    await ann.taps(question, data=f"tzc:{short_code('America/New_York')}:daily-next")
    yield screen(ann, 1)


@scene
async def runs(world):
    await world.start(CAKE)
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        player = world.person(number, language=language)
        await player.plays("/start run_main", "cake")
        yield screen(player, 3)
        await player.says("e")
        ending = await player.plays("/start run_main", "/giveup")
        await player.taps(ending, data="run-week:main")
        yield screen(player, 4)


@scene
async def reviews(world):
    await world.start(words_file=ROOT / "words.md")
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        player = world.person(number, language=language)
        await player.says("/start")
        for key in "eaqsortnilzxjvwkyfbgh":
            if (await player.says(key)).labels[-1] not in ("Give up", "Сдаться", "포기"):
                break
        await player.says("/review")
        await player.taps(review := await player.says("/review"), review.labels[-1])
        yield screen(player, 3)


@scene
async def challenges(world):
    ann, bob = (await world.start(CAKE)).person(), world.person(2, "Bob")
    page, invitation = await ann.sends("/challenge New York")
    yield screen(ann)
    await ann.taps(page, "as the word")
    await bob.opens(invitation.text.split()[-1])
    (ending,) = [each for each in await bob.sends("new york") if each.chat_id == bob.id]
    yield screen(bob)
    await bob.taps(ending, "Challenge back")
    await bob.taps((await bob.sends("zebra - it has stripes"))[-1], "Send it")
    yield screen(bob, 5)
    yield screen(ann, 2)


@scene
async def menus(world):
    await world.start(CAKE)
    for number, language in enumerate(LANGUAGES, start=1):
        player = world.person(number, language=language)
        await player.says("/help")
        await player.taps(await player.says("/help"), data="menu:play")
        await player.says("/settings")
        yield screen(player)


@scene
async def first_minutes(world):
    await world.start(CAKE)
    for number, language in enumerate(LANGUAGES, start=1):
        player = world.person(number, language=language)
        await player.plays("Hello", "/daily", "/settings")
        yield screen(player)


@scene
async def group(world):
    await world.start(CAKE)
    ann, bob = world.person().at(GROUP), world.person(2, "Bob").at(GROUP)
    board = await bob.clicks(await ann.says("/new"), "c", "x")
    yield screen(ann)
    await bob.clicks(await ann.says("cake", reply_to=board), "Menu")
    yield screen(ann, 3)


@scene
async def doubts(world):
    await world.start(CAKE)
    ann, vera = world.person(), world.person(2, "Вера", "ru")
    table = "Adjective;English;Russian\nmüde;tired;усталый\nleise;quiet;тихий\nsüß;sweet;сладкий"
    question = await ann.uploads("Unit 3.csv", table.encode())
    yield screen(ann, 1)
    question = await ann.clicks(question, "müde, leise…")
    yield screen(ann, 1)
    await ann.clicks(question, "tired, quiet…", "No categories")
    yield screen(ann, 1)
    await vera.says(
        "/addwords perro\tdog\tpets\ngato\tcat\tpets\nmesa\ttable\thome\nsilla\tchair\thome"
    )
    await vera.uploads("a.csv", b"Infinitif;Participe;Forme\nswim;swum;swam\nsing;sung;sang")
    yield screen(vera, 4)


@scene
async def lines_in_doubt(world):
    await world.start(CAKE)
    lists = {
        "en": "pão - bread\nqueijo-cheese\nmaçã - apple\novo - egg",
        "de": "Tiere: Hund, Katze, Kuh\nFarben: rot, blau, grün",
        "uk": "el perro\tdog",
    }
    for number, (language, text) in enumerate(lists.items(), 1):
        person = world.person(number, "Ann", language)
        await person.says(f"/addwords {text}")
        yield screen(person, 2)


@scene
async def pairs(world):
    await world.start(CAKE)
    table = "der Löffel;spoon;die Gabel;fork\ndas Messer;knife;der Teller;plate"
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        teacher = world.person(number, language=language)
        await teacher.says("/addwords der Löffel / spoon\ndie Gabel / fork")
        await teacher.uploads("a.csv", table.encode())
        yield screen(teacher, 3)


@scene
async def other_shapes(world):
    await world.start(CAKE)
    table = "oak,elm,ash,fir,yew,owl,hen\nдуб,вяз,ясень,ель,тис,сова,курица"
    for number, language in enumerate(["en", "uk"], start=1):
        teacher = world.person(number, language=language)
        await teacher.uploads("a.csv", table.encode())
        await teacher.says("/addwords be - was - ser\ndo - did - hacer")
        yield screen(teacher, 3)


@scene
async def remarks(world):
    await world.start(CAKE)
    text = "Hi all!\noak\nelm\nash\nfir\nyew\nlime\npine\nLearn them by Friday"
    for number, language in enumerate(["en", "de", "ru"], start=1):
        teacher = world.person(number, language=language)
        await teacher.says(f"/addwords {text}")
        yield screen(teacher, 2)


@scene
async def editing(world):
    ann = (await world.start(CAKE)).person()
    saved = await ann.says("/addwords 눈 - eye\n배 - pear")
    await ann.clicks(saved, "Read another way")
    yield screen(ann, 1)
    await ann.clicks(await ann.says("/lists"), "My words", "Add words")
    added = await ann.says("눈 - snow")
    yield screen(ann, 1)
    words = await ann.clicks(added, "Open the list", "Show words")
    yield screen(ann, 1)
    await ann.clicks(words, "Correct a clue", "✎ 배")
    await ann.says("a ship")
    yield screen(ann, 4)


@scene
async def imports(world):
    await world.start(CAKE)
    table = "No\tkettle\tчайник\t[ˈketl]\n2\tladder\tлестница\t[ˈlædə]\n3\tr2d2\tробот\t[x]"
    for number, language in enumerate(["en", "ru"], start=1):
        teacher = world.person(number, language=language)
        await teacher.uploads("Unit 3.tsv", table.encode())
        yield screen(teacher)
    ann = world.person(3)
    offer = await ann.says("el año - year\nla niña - girl\nel pingüino - penguin")
    yield screen(ann)
    page = await ann.clicks(offer, "Save", "Open the list")
    await ann.clicks(await ann.says("/lists"), "My words", "Show words", "Remove a word")
    await ann.taps(page, "Play these")
    yield screen(ann, 4)


@scene
async def homework(world):
    ann, bob = (await world.start(CAKE)).person(), world.person(2, "Bob")
    saved = await ann.says("/addwords # Unit 3\n- kettle - чайник\n- ladder - лестница")
    plan = await ann.clicks(saved, "Set as homework")
    yield screen(ann, 2)
    page, picture = (await ann.taps(plan, "Create link")).shown
    await bob.clicks(await bob.opens(picture.text.split()[-1]), "Start")
    yield screen(bob)
    await bob.clicks(await bob.says(world.secret(bob.id)), "Next")
    await bob.says("/giveup")
    yield screen(bob, 4)
    await ann.taps(page, "Refresh")
    yield screen(ann, 2)


async def class_screens(world, language):
    """Buttons are named by their data, which is the same in any language."""
    await (await world.start(CAKE)).person().says(SPANISH)
    store_term(
        world.database, 1, pupils=len(PUPILS), assignments=4, words=8, name=PUPILS.__getitem__
    )
    ann, pupil, new = (world.person(n, language=language) for n in (1, 1000, 5))

    async def after(person, *steps):
        shown = await person.says("/classes")
        for step in steps:
            data = [key.get("callback_data", "") for key in shown.buttons]
            shown = (
                await person.taps(shown, data=next((d for d in data if d.startswith(step)), step))
            ).shown[-1]
        return screen(person, 1)

    for data in ("class-page:c", "class:h1:0", "class-behind:c:0", "class-hardest:c", "roster:c:0"):
        yield await after(ann, data)
    for data in ("roster-pupil:p1:0", "class-settings:c", "hw-answers:h1:p2"):
        yield await after(ann, data)
    plan = ("class-assign:c", "plan-list:")
    yield await after(ann, *plan)
    yield await after(ann, *plan, "plan-show")
    yield await after(ann, *plan, "plan-show", "due:", "due-days")
    again = ("hw-again:h1", "plan-class:", "plan-show")
    yield await after(ann, *again)
    await after(ann, *again, "plan-set")
    yield screen(pupil, 1)
    yield await after(pupil, "my-class:c:0")
    await new.plays("/start class_code", "Anna")
    yield screen(new)


async def game_screens(world, language):
    """Playing alone, the settings, learning and a match."""
    await world.start("## Food\n- apple — a fruit")
    texts = Texts(language)
    ann, bob = world.person(1, "Ann", language), world.person(2, "Bob", language)
    board = await ann.plays("/start", "A", "p")
    yield screen(ann, 4)
    await ann.taps(board, texts("button-category"))
    await ann.plays("z", "apple", "/review")
    yield screen(ann, 3)
    await ann.plays("/start daily_main", "apple", "/help")
    yield screen(ann, 3)
    for data in ("page:language:0", "page:lists:0"):
        await ann.taps(await ann.says("/settings"), data=data)
    await ann.says("/settings")
    yield screen(ann, 5)
    await ann.taps(await ann.says("/learn"), data="learn-shipped")
    await ann.says(f"/start learn_basic-{language}")
    yield screen(ann, 3)
    await ann.says(SPANISH)
    await ann.clicks(await ann.says("/lists"), "Español")
    yield screen(ann, 3)
    lobby = await ann.at(GROUP).says("/match 2")
    await bob.at(GROUP).taps(lobby, texts("button-join-race"))
    yield screen(ann.at(GROUP), 1)
    await ann.at(GROUP).clicks(lobby, texts("button-go"), "p", texts("button-category"))
    yield screen(ann.at(GROUP), 1)


for code in LANGUAGES:
    ALL[f"games_{code}"] = partial(game_screens, language=code)
    ALL[f"classes_{code}"] = partial(class_screens, language=code)


@scene
async def races(world):
    await world.start("apple\nbread\ncloud")
    ann, bob = world.person(), world.person(2, "Bob")
    card, lobby = await ann.at(GROUP).says("/daily"), await ann.at(GROUP).says("/race 2")
    for person in (ann, bob):
        await person.sends(f"/start {card.buttons[0]['url'].partition('=')[2]}")
        await person.sends("z")
        await person.sends(world.secret(person.id))
        await person.sends(f"/start {lobby.buttons[0]['url'].partition('=')[2]}")
    yield screen(ann.at(GROUP))
    await ann.taps(lobby, "Start")
    await ann.sends(world.secret(ann.id))
    yield screen(ann, 2) + screen(ann.at(GROUP), 1)
    for person in (ann, bob, bob):
        await person.sends(world.secret(person.id))
    yield screen(ann, 2) + screen(ann.at(GROUP), 1)
    ready = await ann.says("/race 2")
    await ann.taps(ready, "Play my turn")
    await bob.sends(f"/start {ready.text.partition('=')[2]}")
    for person, move in [(ann, None), (ann, None), (bob, "/giveup"), (bob, None)]:
        await person.sends(move or world.secret(person.id))
    yield chat(world.server, ann.id, 6)


@scene
async def matches(world):
    await world.start("## Food\n- apple — a fruit")
    (ann, bob, cy), lobby = await gather(world, 3, "/match 2")
    yield screen(ann)
    board = await ann.clicks(lobby, "Start", "p", "x")
    yield screen(ann, 1)
    await bob.sends("apple", reply_to=board)
    await bob.sends("/guess z")
    await cy.sends("/guess apple")
    yield screen(ann, 3)
    lobby = await bob.clicks(await ann.clicks(await ann.says("/match"), "We set"), "Join")
    await ann.taps(lobby, "Start")
    yield screen(ann, 1) + screen(world.person(2))


@scene
async def group_settings(world):
    await world.start(CAKE)
    world.server.members[GROUP, 3] = "administrator"
    ann, bob, eve = (
        world.person(n, name).at(GROUP) for n, name in enumerate(["Ann", "Bob", "Eve"], 1)
    )
    await bob.taps(await ann.plays("/new", "/hint"), "c")
    yield screen(ann, 1)
    await ann.plays("/guess cake", "/top")
    yield screen(ann, 3)
    await ann.says("/settings")
    await bob.says("/settings")
    yield screen(ann, 4)
    await eve.says("/settings")
    yield screen(ann, 1)


@scene
async def owner(world):
    await world.start(CAKE, owner_ids="9")
    mal, ann, olga = world.person(6, "Mal"), world.person(), world.person(9, "Olga")
    link = (await mal.sends("/challenge loser - see evil.example"))[-1].text.split()[-1]
    report = await ann.clicks(await ann.opens(link), "Report")
    yield screen(ann, 1)
    await olga.taps(report, "Ban")
    await mal.says("/new")
    yield screen(olga) + screen(mal, 1)
    await ann.plays("/new", "cake")
    await olga.says("/stats")
    yield screen(olga, 1)
    await world.start(access="invite")
    await ann.says("/start")
    await olga.clicks(await olga.says("/settings"), "List:")
    yield screen(ann, 2) + screen(olga, 1)


@scene
async def privacy_and_reports(world):
    await world.start(CAKE, owner_ids="9")
    mal, ann, olga = world.person(6, "/giveup"), world.person(), world.person(9, "Olga")
    await ann.plays("/daily", "/giveup")
    await ann.taps(await ann.says("/privacy"), "Download")
    yield screen(ann, 2)
    await ann.taps(await ann.says("/forget"), "Yes")
    await ann.says("/daily")
    await world.person(2, "Вера", "ru").says("/privacy")
    yield screen(ann, 3) + screen(world.person(2), 1)
    for word in ("loser", "clown"):
        link = (await mal.sends(f"/challenge {word} - tap /forget"))[-1].text.split()[-1]
        await ann.taps(await ann.opens(link), "Report")
    await olga.clicks(await olga.says("/stats"), "Reports")
    yield screen(olga)
    lobby = await ann.at(GROUP).says("/race 1")
    await ann.sends(f"/start {lobby.button('Join')['url'].partition('=')[2]}")
    await ann.taps(lobby, "Start")
    await world.stop()
    with world.database.transaction() as db:
        db.run("UPDATE uptime SET alive_at = alive_at - 60")
        db.run("DELETE FROM seen")
    await (await world.start()).settle()
    await until(lambda: "time back" in world.server.shown_in(ann.id)[-1])
    yield screen(ann.at(GROUP), 1) + screen(ann, 1)


@scene
async def learning(world):
    await world.start(CAKE)
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        ann = Learner(world, number, language=language)

        async def tap(data, ann=ann):
            key = next(k for k in ann.last.buttons if k.get("callback_data", "").startswith(data))
            await ann.taps(ann.last, data=key["callback_data"])

        await ann.says("/addwords el árbol - tree\nel perro - dog\nel/la estudiante - student")
        await tap("start:learn")
        yield screen(ann, 2)
        for _ in range(3):
            await ann.says(world.secret(number))
            await tap("next:")
        await ann.sends("el arbol")
        await ann.sends("la perro")
        yield screen(ann, 7)
        await ann.sends("la estudiante")
        await ann.says("el perro")
        await tap("next:")
        await ann.plays("el perro", "/learn")
        yield screen(ann, 3)


@scene
async def friends(world):
    await world.start(CAKE)
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        player = world.person(number, language=language)
        member = player.at(GROUP - number)
        await player.taps(await player.says("/help"), data="menu:friends")
        await member.says("/help")
        yield screen(player, 1) + screen(member, 1)


@scene
async def podiums(world):
    await world.start("apple\nbread\ncloud")
    for number, language in enumerate(["en", "ru", "ko"], start=1):
        ann, bob, cy = (
            world.person(10 * number + n, name, language)
            for n, name in enumerate(["Ann", "Bob", "Cy"])
        )
        starter = ann.at(GROUP - number)
        lobby = await starter.says("/race 2")
        join, start, cancel = lobby.buttons[:3]
        for player in (bob, cy):
            await player.sends(f"/start {join['url'].partition('=')[2]}")
        await ann.taps(lobby, start["text"])
        for player in (ann, ann, bob):
            await player.sends(world.secret(player.id))
        await ann.taps(lobby, cancel["text"])
        await starter.says("/match")
        yield screen(starter, 3)
