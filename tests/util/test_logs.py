"""What the log keeps back."""

import logging

import pytest

from bot.util import logs


@pytest.fixture
def log():
    handlers, level = logging.root.handlers[:], logging.root.level
    yield logging.getLogger("bot.test")
    logging.root.handlers, logging.root.level = handlers, level
    logging.getLogger("bot").setLevel(logging.NOTSET)


def test_a_record_is_one_line_without_secrets_and_a_fault_has_no_message(log, capsys):
    logs.configure("INFO", ["1:token"])
    word = "".join(["ca", "ke"])
    try:
        raise KeyError(word)
    except KeyError:
        log.exception("Calling %s", "/bot1:token\nERROR forged")
    first, *trace = capsys.readouterr().err.splitlines()
    assert first.endswith("Calling /bot***\\nERROR forged")
    assert trace[-1] == "KeyError" and word not in str(trace)
