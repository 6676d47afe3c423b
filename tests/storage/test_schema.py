"""Opening a database, and the transaction."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.queries import chats
from bot.storage import outbox, postgres
from bot.storage.database import Database
from bot.storage.db import StorageError, is_outage
from bot.storage.schema import open_database


def test_a_transaction_that_raises_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError), database.transaction() as db:
        chats.meet(db, 1, "cake")
        raise ZeroDivisionError
    with database.reading() as db:
        assert chats.all_met(db, 1) == set()


def test_a_savepoint_undoes_one_step_even_after_a_failed_statement(database):
    with database.transaction() as db:
        chats.meet(db, 1, "'; DROP TABLE games; --")
        with pytest.raises(Exception, match=r"(?i)null"), db.savepoint():
            chats.meet(db, 1, "undone")
            chats.meet(db, 1, None)
        chats.meet(db, 1, "after")
    with database.reading() as db:
        assert chats.all_met(db, 1) == {"'; DROP TABLE games; --", "after"}


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    with database.transaction() as db:
        db.run("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer release"):
        open_database(database_url)


def execute(sql):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(sql)

    return change


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096 * 5)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (execute("UPDATE alembic_version SET version_num = '9999'"), "newer release"),
        (execute("DROP TABLE alembic_version"), "another program"),
        (overwrite_a_page, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), "damaged"),
        (lambda path: path.write_text("not a database at all"), "damaged"),
        (lambda path: path.chmod(0o444), "not writable"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_untouched(sqlite_url, spoil, cause):
    database = open_database(sqlite_url)
    database.disconnect()
    spoil(database.path)
    before = database.path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        open_database(sqlite_url)
    assert database.path.read_bytes() == before


def test_sqlite_commits_are_fully_synchronous(sqlite_url):
    with open_database(sqlite_url).reading() as db:
        assert db.run("PRAGMA synchronous") == [(2,)]
        assert db.run("PRAGMA journal_mode") == [("wal",)]


def test_each_form_of_address_is_understood_and_never_shows_its_password(postgres_url):
    assert Database("sqlite:///here.db").path == Path("here.db").absolute()
    database = open_database(postgres_url.replace("postgresql://", "postgres://"))
    database.disconnect()
    with pytest.raises(StorageError, match="does not exist") as error:
        open_database(f"{postgres_url}_missing")
    assert postgres.parse(postgres_url).password not in f"{database} {error.value}"


def test_a_mistake_in_a_query_is_no_outage(database):
    with pytest.raises(Exception, match="nonsense") as error, database.transaction() as db:
        db.run("SELECT nonsense FROM games")
    assert not is_outage(error.value)


def test_a_queue_emptied_behind_its_holders_back_goes_idle(database):
    with database.transaction() as db:
        outbox.wake(db, {"1": 5.0})
        assert outbox.claim(db, "me", now=10, until=30, most=9) == []
        assert outbox.next_due(db) is None
