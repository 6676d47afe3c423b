"""A private game, typed and tapped."""

import gc
import re

import pytest

from bot.core.chat.chat_context import ChatContext
from bot.view.markup import width
from bot.view.texts import LANGUAGES
from tests.support.people import hearts
from tests.support.server import BOT
from tests.support.world import until


def art(board):
    return re.search("<pre>(.*)</pre>", board.html, re.DOTALL)[1].split("\n")


async def test_start_deals_a_game_with_a_letter_keyboard(ann):
    board = await ann.says("/start")
    assert "The word has 4 letters." in board
    assert "The word: _ _ _ _" in board
    assert "Guess a letter or the whole word:" in board
    assert board.labels == [*"abcdefghijklmnopqrstuvwxyz", "Give up"]
    assert "cake" not in board.html + str(board.keyboard)


async def test_a_typed_game_is_won(ann):
    miss = await ann.plays("/start", "b")
    assert miss.text.startswith("Missed, mistake 1 out of 7.")
    assert hearts(6, 7) in miss and "Wrong: b" in miss
    assert miss.method == "sendMessage" and miss.labels == ["Letters", "Give up"]
    hit = await ann.plays("c", "e")
    assert hit.text.startswith("Hit!") and "The word: c _ _ e" in hit
    ending = await ann.plays("r", "a", "k")
    assert "You won!" in ending and "The word was: cake" in ending and "Attempts: 6" in ending
    assert "The word: _ _ _ _" in await ann.clicks(ending, "Play again")


async def test_seven_mistakes_lose_and_the_frame_keeps_its_size(ann):
    boards = [await ann.says(text) for text in ("/start", "lake", *"bdfghi")]
    assert {len(art(board)) for board in boards} == {8}
    assert {max(map(width, art(board))) for board in boards} == {13}
    assert len({board.text.count("\n") for board in boards[:-1]}) == 1
    assert "You lost!\nThe word was: cake\nAttempts: 7" in boards[-1]
    assert "ㄴ|     |ㄱ" in boards[-1] and "ㄴ" not in boards[-2]


@pytest.mark.parametrize("command", ["/start", "/new", "/start unheard-of"])
async def test_starting_again_shows_the_running_game(ann, command):
    board = await ann.plays("/start", "c", "b", command)
    assert "The word: c _ _ _" in board and hearts(6, 7) in board
    assert "✓c" in board.labels


async def test_giving_up_shows_the_word(ann):
    ending = await ann.plays("/start", "c", "b", "/giveup")
    assert "You gave up.\nThe word was: cake\nAttempts: 2" in ending


async def test_refused_input_names_its_cause_and_costs_nothing(ann):
    await ann.plays("/start", "b", "lake")
    causes = {
        "A": "Capital", "Cake": "Capital", "7": "not a letter", "?": "not a letter",
        "😀": "not a letter", "<b>": "not a letter", "ж": "layout", "а": "layout", "ca e": "space",
        "b": "already", "lake": "already", "ca": "length", "cakes": "length", "x" * 4096: "length",
        "/dance": "Unknown command",
    }  # fmt: skip
    for text, cause in causes.items():
        reply = await ann.says(text)
        assert reply.text.startswith("[ERROR] ") and cause in reply, text
    for kind, media in {"sticker": STICKER, "photo": [PHOTO], "voice": VOICE}.items():
        assert (await ann.says(**{kind: media})).text.startswith("[ERROR] ")
    assert "Attempts: 3" in await ann.says("cake")


async def test_a_new_kind_of_message_is_refused_and_telegrams_news_is_not(ann):
    await ann.says("/start")
    assert "[ERROR]" in await ann.says(rich_message={"blocks": []}, effect_id="1")
    assert not await ann.sends(write_access_allowed={})


FILE = {"file_id": "f", "file_unique_id": "f"}
PHOTO, VOICE = FILE | {"width": 1, "height": 1}, FILE | {"duration": 1}
STICKER = PHOTO | {"is_animated": False, "is_video": False, "type": "regular"}


@pytest.mark.parametrize("text", ["a", "/giveup", "/hint"])
async def test_a_move_without_a_game_offers_one(ann, text):
    reply = await ann.says(text)
    assert reply.text.startswith("[ERROR] No game")
    assert "The word: _ _ _ _" in await ann.clicks(reply, "New game")


async def test_edits_other_bots_and_our_own_inline_boards_are_ignored(ann, world):
    await ann.says("/start")
    edit = {"update_id": 1, "edited_message": ann.message("b") | {"edit_date": 1}}
    assert not await world.after(lambda: world.server.redeliver(edit))
    assert not await ann.sends("b", **{"from": ann.user | {"is_bot": True}})
    assert not await ann.sends("The word: _ _", via_bot=BOT)
    assert "mistake 1" in await ann.says("b")


async def test_a_capital_can_be_played_in_lower_case_once(ann):
    refusal = await ann.plays("/start", "C")
    assert "The word: c _ _ _" in await ann.clicks(refusal, "Guess “")
    assert "[ERROR]" in await ann.says("A")


@pytest.mark.parametrize("typed", ["Natação", "natação!"])
async def test_a_guess_is_offered_and_reviewed_with_its_accents(world, typed):
    ann = (await world.start("<!-- alphabet: pt -->\n- natação")).person()
    ending = await ann.clicks(await ann.plays("/start", typed), "Guess “natação”")
    assert "🟩natação" in await ann.clicks(ending, "Review", "Move by move")


async def test_the_offered_guess_does_not_borrow_the_accents_of_the_secret(world):
    ann = (await world.start("<!-- alphabet: pt -->\n- natação")).person()
    assert "Guess “natacao”" in (await ann.plays("/start", "Natacao")).labels


async def test_accepting_capitals_for_good_plays_nothing(ann):
    answer = await ann.clicks(await ann.plays("/start", "Z"), "Always accept")
    assert "now allowed" in answer
    assert "Attempts: 1" in await ann.says("CAKE")


async def test_the_refused_guess_is_still_one_tap_away_once_capitals_are_accepted(ann):
    refusal = await ann.plays("/start", "C")
    assert "The word: c _ _ _" in await ann.clicks(refusal, "Always accept", "Play my guess")


@pytest.mark.parametrize("command", ["/daily", "/evil", "/practice"])
@pytest.mark.parametrize("typed", ["Z", "z!"])
async def test_only_the_ordinary_game_refuses_capitals(ann, command, typed):
    assert (await ann.plays("/start", typed)).text.startswith("[ERROR]")
    await ann.says("/giveup")
    await ann.sends(command)
    assert "Missed" in await ann.says(typed)


async def test_an_owner_who_insists_has_capitals_refused_everywhere(world):
    ann = (await world.start(accept_capitals=False)).person()
    refusal = await ann.plays("/daily", "Z")
    assert refusal.text.startswith("[ERROR] Capital")
    await ann.taps(refusal, "Always accept")
    assert "Missed" in await ann.says("Z")


async def test_the_longest_cyrillic_guess_fits_the_capitals_button(world):
    word = "я" * 15 + "-" + "ё" * 15
    ann = (await world.start(word)).person()
    assert "You won!" in await ann.clicks(await ann.plays("/start", word.upper()), "Guess “")


async def test_the_owner_sets_the_defaults(world):
    ann = (await world.start(accept_capitals=True, max_mistakes=5)).person()
    assert "mistake 1 out of 5" in await ann.plays("/start", "B")


async def test_a_tap_edits_the_board_and_marks_its_key(ann):
    board = await ann.says("/start")
    tap = await ann.taps(board, "c")
    assert tap.toast == "Hit!"
    assert (tap.message.method, tap.message.id) == ("editMessageText", board.id)
    board = await ann.clicks(tap.message, "b")
    assert board.button("✓c")["style"] == "success" and board.button("✗b")["style"] == "danger"
    assert "You won!" in await ann.clicks(board, "a", "k", "e")


async def test_letters_brings_the_keyboard_back(ann):
    board = await ann.clicks(await ann.plays("/start", "c"), "Letters")
    assert "✓c" in board.labels and board.method == "editMessageText"


async def test_the_give_up_button_asks_once(ann):
    question = await ann.clicks(await ann.says("/start"), "Give up")
    assert "Give up and see the word?" in question and "cake" not in question
    board = await ann.clicks(question, "Keep playing")
    assert "You gave up." in await ann.clicks(board, "Give up", "Yes, give up")


async def test_an_older_board_plays_on_the_current_state(ann):
    first = await ann.says("/start")
    await ann.plays("c", "b")
    board = await ann.clicks(first, "e")
    assert "The word: c _ _ e" in board and "Wrong: b" in board


async def test_a_used_key_and_a_finished_board_say_why(ann):
    board = await ann.clicks(await ann.says("/start"), "c")
    used = await ann.taps(board, "✓c")
    assert "already tried" in used.toast and not used.shown
    await ann.plays("cake", "/new")
    stale = await ann.taps(board, "a")
    assert "over" in stale.toast and not stale.shown
    assert "Attempts: 1" in await ann.says("cake")


async def test_forged_buttons_change_nothing(ann, world):
    theirs = await world.person(2).says("/start")
    board = await ann.says("/start")
    before = world.dump() | {"seen": None, "lanes": None}
    forged = [
        theirs.button("a")["callback_data"], "review:1", "", "key", "key:2:z", "key:2:01",
        "key:x:0", f"key:{10**30}:0", "set:lives:1", "set:list:nope", "do:giveup", "start:nope",
        "~0forged", "forget:2:yes", "erase:nope", "lower:2:é", "review:2", "switch:2:nope", "\0",
    ]  # fmt: skip
    for data in forged:
        tap = await ann.taps(board, data=data)
        assert tap.toast.startswith("[ERROR] ") and "Sorry" not in tap.toast and not tap.shown, data
    assert world.dump() | {"seen": None, "lanes": None} == before


async def test_a_fault_rolls_the_move_back_and_apologises(ann, monkeypatch, caplog):
    await ann.plays("/start", "c")
    with monkeypatch.context() as patch:
        patch.setattr("bot.view.pictures.gallows", lambda session: 1 / 0)
        assert (await ann.says("b")).text.startswith("[ERROR] Sorry")
    assert "ZeroDivisionError" in caplog.text
    assert "mistake 1 out of 7" in await ann.says("b")


async def test_a_game_survives_a_restart_and_any_edit_of_the_list(ann, world):
    await ann.plays("/start", "c", "b")
    await world.start("lemon")
    assert "The word: c a _ _" in await ann.says("a")
    assert "Attempts: 4" in await ann.says("cake")
    assert "5 letters" in await ann.says("/new")


@pytest.mark.parametrize(
    ("code", "start"),
    [("ko", "행맨 게임을 시작합니다."), ("ru-RU", "Играем"), ("ja", "Let’s"), (None, "Let’s")],
)
async def test_messages_follow_the_telegram_language(ann, world, code, start):
    assert (await world.person(2, language=code).says("/start")).text.startswith(start)


async def test_the_korean_game_uses_the_fixed_wording(ann, world):
    min_su = world.person(2, language="ko")
    assert "제시된 단어는 4글자 입니다." in await min_su.says("/start")
    assert (await min_su.says("C")).text == "[ERROR] 대문자는 입력할 수 없습니다."
    assert "단어 : c _ _ e" in await min_su.plays("b", "c", "e")
    assert "축하합니다! 6번의 시도 끝에 단어를 맞췄습니다." in await min_su.plays("r", "a", "k")


async def test_settings_change_the_next_game_only(ann):
    await ann.says("/start")
    await ann.clicks(await ann.says("/settings"), "Lives: 7", "Capitals:", "Accepted")
    assert "out of 7" in await ann.says("B")
    assert "out of 5" in await ann.plays("/giveup", "/new", "b")


async def test_a_chosen_language_holds_across_a_restart_until_auto(ann, world):
    page = await ann.clicks(await ann.says("/settings"), "Language:", "Русский")
    await world.start()
    assert "Играем" in await ann.says("/start")
    assert "Settings" in await ann.clicks(page, "Язык:", "Как в Telegram")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.thorough
async def test_help_fits_a_phone_and_every_button_of_it_works(ann, world, language):
    ann.language = language
    menu = await ann.says("/help")
    pages = [(await ann.taps(menu, data=f"menu:{page}")).message for page in ("play", "more")]
    assert all(len(page.text) < 520 and page.text.count("\n") < 14 for page in (menu, *pages))
    buttons = [button for page in (menu, *pages) for button in page.buttons]
    for number, button in enumerate(buttons, start=10):
        if (data := button.get("callback_data")) not in (None, "menu:main", "do:review"):
            player = world.person(number, language=language)
            tap = await player.taps(await player.says("/help"), data=data)
            assert "[ERROR]" not in tap.message.text + tap.toast


@pytest.mark.introduces
async def test_the_menu_and_description_are_registered_in_each_language(ann, world):
    await until(lambda: len(world.server.profile) == 4 * len(LANGUAGES))
    for part in ("commands", "description", "short_description"):
        codes = {body.get("language_code") for body in world.server.profile if part in body}
        assert codes == {None, *LANGUAGES} - {"en"}


@pytest.mark.parametrize("typed", ["Cake.", "cake?", "cake!!", "CAKE"])
async def test_one_tap_plays_the_cleaned_guess_and_accepting_it_holds(ann, typed):
    refusal = await ann.plays("/start", typed)
    assert refusal.text.startswith("[ERROR]") and refusal.labels[0] == "Guess “cake”"
    assert "Attempts: 1" in await ann.clicks(refusal, "Guess “cake”")
    await ann.taps(await ann.plays("/new", "c."), "Always accept")
    assert "[ERROR]" in await ann.says("?") and "You won!" in await ann.says(typed)


async def test_a_newcomer_who_says_hello_is_welcomed(ann):
    greetings = ["Hello", "hi", "👋", "?", "Hello, bot", "Привет, как дела?", "Hi, hello, hey!"]
    greetings += ["Привіт, як справи?", "Доброго ранку, боте"]
    replies = [await ann.says(text) for text in greetings] + [await ann.says(sticker=STICKER)]
    assert [reply.text[:5] for reply in replies] == ["👋 Hi!"] * len(replies)
    assert replies[0].labels == ["New game", "Daily word", "Menu"]
    assert "The word: _ _ _ _" in await ann.clicks(replies[0], "New game")


@pytest.mark.parametrize("text", ["e", "E", "e.", "ж"])
async def test_a_newcomers_lone_letter_is_a_guess_without_a_game(ann, text):
    assert (await ann.says(text)).text.startswith("[ERROR] No game")


async def test_a_word_between_games_is_refused_with_a_way_in(ann):
    reply = await ann.plays("/new", "cake", "lake")
    assert reply.text.startswith("[ERROR] No game")
    assert reply.labels == ["New game", "Daily word", "Menu"]


async def test_a_compound_jamo_gets_buttons_for_its_parts(world):
    ann = (await world.start("깨")).person()
    assert (await ann.plays("/start", "ㄲ")).labels == ["ㄱ"]
    board = await ann.clicks(await ann.says("ㅐ"), "ㅏ", "ㅣ")
    assert "<code>[_ _ ㅏ ㅣ]</code>" in board.html


async def test_a_win_cheers_and_shows_the_word_once_and_the_streak(ann):
    ending = await ann.plays("/new", "cake", "/new", *"bdfg", "cake")
    assert "X  X" not in ending and "\\(^o^)/" in ending and "Win streak: 2" in ending
    assert ending.text.replace(" ", "").count("cake") == 1


@pytest.mark.parametrize("picture", ["Snowman", "Flower"])
async def test_a_friendly_picture_changes_with_each_miss_and_keeps_its_size(ann, picture):
    await ann.clicks(await ann.says("/settings"), "Picture:", picture)
    frames = [art(await ann.says(text)) for text in ("/start", *"bdfghij")]
    assert len({"".join(frame) for frame in frames}) == 8 and "+--" not in str(frames)
    assert len({(len(frame), max(map(width, frame))) for frame in frames}) == 1


async def test_a_list_carries_its_picture_and_its_capitals_to_others(ann, world):
    saved = await ann.says("/addwords India\n")
    await ann.clicks(await ann.says("/lists"), "My words", "Picture:")
    bob = world.person(2)
    assert "_===_" in await bob.opens(saved.button("Play in a group")["url"])
    assert "The word was: India" in await bob.says("/giveup")
    assert "The word was: India" in await bob.plays("/practice", "india")


async def test_a_phrase_wraps_between_its_words_and_is_echoed_with_its_spaces(world):
    ann = (await world.start("- look after the little ones")).person()
    board = await ann.plays("/start", "look after the little kids")
    assert "<code>_ _ _ _   _ _ _ _ _\n_ _ _   _ _ _ _ _ _   _ _ _ _</code>" in board.html
    assert "Wrong: look after the little kids" in board
    assert "“look after the little kids”" in await ann.says("lookafterthelittlekids")


async def test_a_setting_shows_the_category_from_the_start_as_no_move(world):
    ann = (await world.start("## Food\n- cake — baked")).person()
    await ann.clicks(await ann.says("/settings"), "Category:", "from the start")
    board = await ann.says("/daily")
    assert "Let’s play" in board and "Category: Food" in board and "Clue (−1 ❤️)" in board.labels
    assert "🟨" not in await ann.says("cake")


async def test_a_move_leaves_nothing_for_the_garbage_collector(ann):
    gc.collect()
    gc.disable()
    try:
        await ann.plays("/new", "c", "x", "cake")
        assert not [each for each in gc.get_objects() if type(each) is ChatContext]
    finally:
        gc.enable()
