"""`hangman play`, in this process and as a real one."""

import io
import signal
import subprocess
import sys
from functools import partial

import pytest

from bot.cli.commands import main
from tests.support.world import clean_environment

COMMAND = [sys.executable, "-m", "bot", "play"]
PROMPT = "유추할 알파벳 또는 단어를 입력해 주세요."


def as_a_process(typed, options, **settings):
    env = clean_environment(**settings)
    done = subprocess.run([*COMMAND, *options], input=typed, capture_output=True, env=env)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture(params=["here", pytest.param("as a process", marks=pytest.mark.slow)])
def play(request, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def here(typed, options):
        monkeypatch.setattr(sys, "argv", ["hangman", "play", *options])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), newline="\n"))
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    def play(words, typed, *options, **settings):
        if words:
            (tmp_path / "list.txt").write_text(words, encoding="utf-8")
            options = ("--words", "list.txt", *options)
        typed = typed if isinstance(typed, bytes) else "".join(f"{x}\n" for x in typed).encode()
        run = here if request.param == "here" else as_a_process
        code, output, errors = run(typed, options, **settings)
        assert (code, errors) == (0, "")
        return output

    return play


def test_the_korean_game_of_cake(play):
    one, two = "  ------\n", "  ------\n /      \\\n"
    assert play("cake", "bcerak", "--lang", "ko") == (
        f"행맨 게임을 시작합니다.\n제시된 단어는 4글자 입니다.\n\n단어 : _ _ _ _\n{PROMPT}\n"
        f"오답입니다.\n{one}\n단어 : _ _ _ _\n{PROMPT}\n"
        f"정답입니다.\n{one}\n단어 : c _ _ _\n{PROMPT}\n"
        f"정답입니다.\n{one}\n단어 : c _ _ e\n{PROMPT}\n"
        f"오답입니다.\n{two}\n단어 : c _ _ e\n{PROMPT}\n"
        f"정답입니다.\n{two}\n단어 : c a _ e\n{PROMPT}\n"
        f"정답입니다.\n{two}\n단어 : c a k e\n"
        "축하합니다! 6번의 시도 끝에 단어를 맞췄습니다.\n정답 단어: cake\n시도 횟수: 6\n"
    )


def plain_turns(*turns):
    return "".join(f"Guess a letter:\n{verdict}\n\nThe word: {mask}\n\n" for verdict, mask in turns)


def missed(count):
    return f"Missed, mistake {count} out of 5."


def test_the_plain_game_of_hello(play):
    turns = [(missed(1), "*****"), (missed(2), "*****")]
    turns += [("Hit!", mask) for mask in ("*e***", "*e**o", "*ello", "hello")]
    output = play("hello", "abeolh", "--lang", "en", "--lives", "5", "--plain")
    assert output.endswith(plain_turns(*turns) + "You won!\nThe word was: hello\nAttempts: 6\n")


def test_the_plain_game_of_banana(play):
    turns = [(missed(count), "******") for count in (1, 2, 3)]
    turns += [(verdict, "**n*n*") for verdict in ("Hit!", missed(4), missed(5))]
    output = play("banana", "xyznmo", "--lang", "en", "--lives", "5", "--plain")
    assert output.endswith(plain_turns(*turns) + "You lost!\nThe word was: banana\nAttempts: 6\n")


def test_a_loss_draws_the_whole_figure(play):
    figure = "  ------\n /      \\\n   X  X\n     3\n \\      /\n  ------\nㄴ|     |ㄱ\n"
    ending = "\n단어 : _ _ _ _\n행맨이 완성되었습니다. 게임 실패!\n정답 단어: cake\n시도 횟수: 7\n"
    assert play("cake", "bdfghij", "--lang", "ko").endswith(figure + ending)


@pytest.mark.parametrize("typed", [["b", "c", "/giveup", "a"], ["b", "c"], b"b\r\nc"])
def test_giveup_and_the_end_of_input_give_up(play, typed):
    assert play("cake", typed).endswith("You gave up.\nThe word was: cake\nAttempts: 2\n")


@pytest.mark.parametrize("play", ["as a process"], indirect=True)
def test_bad_input_is_free_even_in_an_ascii_locale(play):
    output = play("cake", b"\xff\xfe\n\nA\n/what\nca e\ncake\n", lc_all="C", pythonutf8=0)
    assert output.count("\n[ERROR] ") == 5 and output.endswith("Attempts: 1\n")


def test_hints_and_the_clue_at_the_end(play):
    output = play("## Food\n- cake — baked", ["/hint", "/hint", "z", "cake"])
    assert "Category: Food" in output and "mistake 2 out of 7" in output
    assert output.count("Clue: baked") == 2


def test_the_shipped_lists_and_evil_mode(play):
    assert "syllable" in play("", [], "--list", "ko")
    assert "keyboard layout to Russian" in play("", ["q"], "--list", "ru")
    output = play("cake\nlake", ["cake", "lake"], "--evil")
    assert "Evil mode" in output and output.endswith("The word was: lake\nAttempts: 2\n")


@pytest.mark.parametrize("language", ["es", "ru"])
def test_one_line_says_how_to_get_words_in_the_language_of_the_messages(play, language):
    first, *rest = play("", [], "--lang", language).splitlines()
    assert f"--list {language}" in first and "--list" not in str(rest)


def test_that_line_is_left_out_where_the_words_were_chosen_or_the_rules_fix_the_game(play):
    assert "--list" not in play("", [], "--lang", "es", "--list", "en")
    assert "--list" not in play("cake", [], "--lang", "es")
    assert play("", [], "--lang", "ko").startswith("행맨 게임을 시작합니다.\n")
    assert play("", [], "--plain").startswith("Let’s play hangman!\n")


@pytest.mark.slow
def test_ctrl_c_leaves_without_a_traceback(tmp_path):
    # A shell has its background jobs, and so their children, ignore the signal.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        COMMAND, **pipes, cwd=tmp_path, env=clean_environment(), text=True, preexec_fn=heed
    ) as game:
        next(line for line in game.stdout if line.startswith("Guess"))
        game.send_signal(signal.SIGINT)
        assert game.wait() == 130
        assert not game.stderr.read().strip()


@pytest.mark.parametrize("key", ["\x04", "\x1a"], ids=["Ctrl+D", "Ctrl+Z"])
def test_the_keys_as_a_windows_console_passes_them_on_give_up(play, key):
    assert play("cake", ["c", key, "cake"]).endswith(
        "You gave up.\nThe word was: cake\nAttempts: 1\n"
    )
