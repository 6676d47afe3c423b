"""No table escapes `/forget`, a group's upgrade or `copy-database`.

The tables and columns are read from the schema, so a new one is tested without being named here.
"""

import sqlalchemy as sa

from bot.app.features import FEATURES
from bot.core import people
from bot.storage import outbox
from bot.storage.copying import copy_to_postgres
from bot.storage.database import Database
from bot.storage.schema import open_database

USER, OLD_GROUP, NEW_GROUP = 777001, -777002, -1000000777003
NOT_IDS_OF_PEOPLE = {"id", "game_id", "inline_id", "message_id", "thread_id", "update_id"}
NOT_IDS_OF_PEOPLE |= {"file_id", "version", "turn"}
SPARED_BY_FORGET = {
    "outbox.lane": "replies that wait are still sent, and then deleted",
    "lanes.lane": "pruned within seconds of the last reply",
    "posts.lane": "only a group has live messages",
    "chats.moved_to": "only a group is upgraded",
    "members.chat_id": "always a group",
    "scores.chat_id": "always a group",
    "matches.chat_id": "always a group",
    "lobby_watchers.chat_id": "always a group",
    "showings.lane": "a group or an inline message",
    "bans.chat_id": "asking to be forgotten lifts no ban",
    "reports.author_id": "nor does it hide an author from the owner who has yet to read a report",
}
SPARED_BY_AN_UPGRADE = {
    "chats.chat_id": "the old id keeps a row that points to the new one",
    "chats.moved_to": "a supergroup is never upgraded again",
    "games.starter_id": "a person",
    "games.movers": "people",
    "showings.lane": "an old message stays under the old id",
    "web_messages.chat_id": "a browser's chat is never upgraded",
}
PEOPLE_ONLY = {"user_id", "owner_id", "setter_id", "rival_id", "adder_id", "first_starter_id"}
PEOPLE_ONLY |= {"author_id", "sponsor_id", "visitor_id"}
FILLERS = {int: 1, float: 1.5, str: ""}
# Only a running, shared game knows its players.
A_RUNNING_GAME = {"word": "cake", "lives": 7, "finished": 0, "chat_id": -1, "thread_id": 0}
A_RUNNING_GAME["parked_at"] = 0


def holds_an_id(column):
    named_so = column.name.endswith("_id") or column.name in ("lane", "movers")
    is_id = named_so or isinstance(column.type, sa.BigInteger)
    return is_id and column.name not in NOT_IDS_OF_PEOPLE | {"fingerprint"}


def tables(db):
    schema = sa.MetaData()
    schema.reflect(db.connection, only=lambda name, _: name != "alembic_version")
    return list(schema.tables.values())


def insert(db, table, **given):
    row = {column.name: FILLERS[column.type.python_type] for column in table.columns}
    row |= {"games": A_RUNNING_GAME, "chats": {"moved_to": None}}.get(table.name, {})
    row |= {name: table.columns[name].type.python_type(value) for name, value in given.items()}
    db.connection.execute(table.insert().values(row))


def columns_that_keep(database, number, act):
    """Puts the id into each column in turn, and names those where `act` leaves it."""
    kept = set()
    with database.transaction() as db:
        for column in [c for table in tables(db) for c in table.columns if holds_an_id(c)]:
            db.run("SAVEPOINT trial")
            insert(db, column.table, **{column.name: number})
            act(db)
            if str(number) in str(db.run(f"SELECT {column.name} FROM {column.table.name}")):
                kept.add(str(column))
            db.run("ROLLBACK TO trial")
    return kept


def forget(db):
    people.erase_user([each.user_data for each in FEATURES], db, USER)


def upgrade(db):
    people.move_group([each.group_data for each in FEATURES], db, OLD_GROUP, NEW_GROUP)
    outbox.move(db, str(OLD_GROUP), str(NEW_GROUP), 0)


def test_forget_reaches_every_column_that_holds_an_id(database):
    assert columns_that_keep(database, USER, forget) == SPARED_BY_FORGET.keys()


def test_an_upgrade_reaches_every_column_that_may_hold_a_groups_id(database):
    kept = columns_that_keep(database, OLD_GROUP, upgrade)
    of_groups = {name for name in kept if name.partition(".")[2] not in PEOPLE_ONLY}
    assert of_groups == SPARED_BY_AN_UPGRADE.keys()


def test_a_new_table_that_nothing_covers_is_noticed(database):
    with database.transaction() as db:
        db.run("CREATE TABLE medals (winner BIGINT, chat_id BIGINT)")
    assert {"medals.winner", "medals.chat_id"} <= columns_that_keep(database, USER, forget)
    assert "medals.chat_id" in columns_that_keep(database, OLD_GROUP, upgrade)


def test_copying_reaches_every_table(sqlite_url, postgres_url):
    source, target = open_database(sqlite_url), Database(postgres_url)
    with source.transaction() as db:
        for table in tables(db):
            insert(db, table)
    copied = copy_to_postgres(source, target)
    with target.reading() as db:
        counts = {t.name: db.one(int, f"SELECT count(*) FROM {t.name}") for t in tables(db)}
    target.disconnect()
    assert copied == counts and set(counts.values()) == {1}
