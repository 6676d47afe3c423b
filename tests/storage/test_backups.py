"""A backup replaces an earlier backup of the same database, and nothing else."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from bot.storage.copying import backup
from bot.storage.database import Database
from bot.storage.db import StorageError
from bot.storage.schema import open_database
from tests.support.dumps import DUMPS, restore

pytestmark = pytest.mark.thorough

NAMES = ["nightly.db", "nightly.bak", "night #1 50%?"]


def execute(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def run_on(path):
    """Leaves the file as a stopped bot of this release does."""
    open_database(f"sqlite:///{path}").close()
    return path


def released(path, dump="0008"):
    """The file of a stopped bot of an earlier release."""
    restore(DUMPS[dump], path)
    execute(path, "PRAGMA journal_mode=WAL")
    return path


def back_up(source, target):
    return backup(Database(f"sqlite:///{source}"), target)


def back_up_as_released(source, target):
    execute(source, "VACUUM INTO ?", str(target))


def play(path):
    names = [row[1] for row in execute(path, "PRAGMA table_info(games)") if row[1] != "id"]
    values = [{"moved_at": "?", "finished": "1"}.get(name, name) for name in names]
    sql = f"INSERT INTO games ({', '.join(names)}) SELECT {', '.join(values)} FROM games LIMIT 1"
    execute(path, sql, time.time())


def refused(source, target, reason):
    before = target.read_bytes(), target.stat().st_mtime_ns, set(target.parent.iterdir())
    with pytest.raises(StorageError, match=f"{reason}.*(?i:choose another name)"):
        back_up(source, target)
    assert (target.read_bytes(), target.stat().st_mtime_ns, set(target.parent.iterdir())) == before


@pytest.fixture
def live(tmp_path):
    return run_on(released(tmp_path / "live.db"))


@pytest.fixture
def nightly(tmp_path):
    return tmp_path / "nightly.db"


@pytest.mark.parametrize("name", NAMES)
def test_a_nightly_job_replaces_its_backups_in_any_rotation(live, tmp_path, name):
    games = back_up(live, tmp_path / name).games
    for night, target in enumerate([name, "weekly", name, "weekly"], 1):
        play(live)
        assert back_up(live, tmp_path / target).games == games + night


def test_it_goes_on_when_everything_that_was_stored_is_erased(live, nightly):
    back_up(live, nightly)
    for table in ("games", "seen", "lists", "challenges", "invitations"):
        execute(live, f"DELETE FROM {table}")
    assert back_up(live, nightly).games == 0


@pytest.mark.parametrize("dump", DUMPS)
def test_it_goes_on_across_an_upgrade(tmp_path, nightly, dump):
    live = released(tmp_path / "live.db", dump)
    back_up_as_released(live, nightly)
    play(live)
    execute(live, "DELETE FROM seen")
    games = back_up(live, nightly).games
    assert execute(live, "SELECT version_num FROM alembic_version") == [(dump[:4],)]
    play(run_on(live))
    assert back_up(live, nightly).games == back_up(live, nightly).games == games + 1


def test_so_does_one_that_began_before_anyone_played(live, tmp_path, nightly):
    unused = released(tmp_path / "unused.db")
    for (table,) in execute(unused, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        execute(unused, f"DELETE FROM {table} WHERE '{table}' <> 'alembic_version'")
    execute(unused, "DELETE FROM sqlite_sequence")
    back_up_as_released(unused, nightly)
    assert back_up(live, nightly).games


@pytest.mark.parametrize("write", [back_up, back_up_as_released])
def test_a_backup_of_another_database_stays(live, tmp_path, nightly, write):
    write(live, nightly)
    refused(run_on(tmp_path / "unused.db"), nightly, "another database. Check DATABASE_URL")
    refused(released(tmp_path / "other.db", "0001"), nightly, "another database")


def test_two_unused_databases_are_told_apart(tmp_path, nightly):
    first, second = run_on(tmp_path / "first.db"), run_on(tmp_path / "second.db")
    assert back_up(first, nightly) == back_up(first, nightly)
    refused(second, nightly, "another database")


def test_a_stopped_bots_database_stays_even_if_it_was_restored_from_this_one(live, nightly):
    back_up(live, nightly)
    refused(live, run_on(nightly), "a bot has run")


@pytest.mark.parametrize("write", [back_up, back_up_as_released])
def test_after_a_restore_a_newer_backup_stays_however_long_play_goes_on(
    live, tmp_path, nightly, write
):
    write(live, tmp_path / "older.db")
    play(live)
    write(live, nightly)
    run_on(shutil.copy(tmp_path / "older.db", live))
    for _ in range(3):
        refused(live, nightly, "changes that this database lacks")
        play(live)
    assert back_up(live, tmp_path / "older.db")


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_another_programs_database_stays(live, nightly, mode):
    execute(nightly, f"PRAGMA journal_mode={mode}")
    execute(nightly, "CREATE TABLE games (text)")
    refused(live, nightly, "another program's")


def test_a_database_in_use_stays(live, nightly):
    back_up(live, nightly)
    with closing(sqlite3.connect(nightly)) as connection:
        connection.execute("DELETE FROM games")
        refused(live, nightly, "in use")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("data", [b"river", b"", bytes(100)])
def test_any_other_file_stays_whatever_its_name(live, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    refused(live, tmp_path / name, "not a backup")


def test_a_damaged_file_stays(live, nightly):
    back_up(live, nightly)
    nightly.write_bytes(nightly.read_bytes()[:5000])
    refused(live, nightly, "damaged")


@pytest.mark.skipif(os.name != "posix", reason="links and pipes")
def test_a_link_is_followed_and_a_pipe_is_not_opened(live, tmp_path, nightly):
    (tmp_path / "link").symlink_to(nightly)
    assert back_up(live, tmp_path / "link") == back_up(live, nightly)
    assert (tmp_path / "link").is_symlink()
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StorageError, match="not a backup"):
        back_up(live, tmp_path / "pipe")


def test_backing_up_a_backup_leaves_it_as_it_was(live, tmp_path, nightly):
    back_up(live, nightly)
    before = nightly.read_bytes()
    assert back_up(nightly, tmp_path / "copy.db") and nightly.read_bytes() == before
