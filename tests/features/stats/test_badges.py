"""Each badge is announced once, and games from before the badges count."""

from bot.core import moves, starting
from bot.features.stats import badges
from bot.game.badges import ALL
from bot.util.days import DAY
from bot.view.texts import LANGUAGES, Texts


def announced(context, request, *guesses):
    starting.start(context, request)
    played = [moves.play_guess(context, moves.running(context), text) for text in guesses]
    return {badge.name for badge in badges.announced_by(context, played[-1])}


def test_a_feat_is_announced_by_its_first_game_alone(table):
    ann = table.context(1)
    assert announced(ann, "new", *"bdfghi", *"cake") == {"first-win", "last-life"}
    assert announced(ann, "new", *"cake") == {"flawless"}
    assert announced(ann, "new", "c", "a", "cake") == {"bold"}
    assert announced(ann, "evil", "cake") == {"evil"}
    assert announced(ann, "new", "cake") == set()
    assert announced(ann, "new", "cake") == {"streak"}


def test_a_practice_word_is_no_feat_but_a_comeback(table):
    ann = table.context(1)
    moves.play_give_up(ann, starting.start(ann).game)
    assert announced(ann, "practice", "cake") == {"comeback"}


def test_a_week_of_daily_words_is_a_streak_of_seven(table):
    for day in [0, 1, 2, 5, 6, *range(8, 13)]:
        context = table.context(1)
        context.now += day * DAY
        assert ("week" in announced(context, "daily", "cake")) == (day == 12)


def test_a_whole_category_takes_each_of_its_words(table):
    table.services.library.files.path.write_text("## Food\n- cake\n- soup\n- rice")
    ann, found = table.context(1), []
    for _ in range(3):
        word = starting.start(ann).game.session.entry.text
        found.append("category" in announced(ann, "new", word))
    assert found == [False, False, True]


def test_games_from_before_the_badges_count_once(table):
    ann = table.context(1)
    for _ in range(9):
        announced(ann, "new", *"cake")
    table.db.run("DELETE FROM progress")
    assert badges.so_far(ann).counts["wins"] == 9
    assert announced(ann, "new", *"bcake") == {"first-win", "flawless", "streak", "ten-wins"}
    assert badges.so_far(ann).counts["wins"] == 10


def test_every_badge_has_its_line_in_every_language():
    assert all(":" in Texts(code)(f"badge-{badge.name}") for code in LANGUAGES for badge in ALL)
