"""One way of writing a query serves both databases."""

import re

import pytest

from bot.storage.database import Database
from tests.support.world import ROOT


@pytest.fixture
def db(database_url):
    database = Database(database_url)
    with database.reading() as db:
        yield db
    database.disconnect()


@pytest.mark.parametrize("text", ["12:30", "daily:main", "set:", ":", "100%", "%s"])
def test_a_string_is_left_alone(db, text):
    assert db.run(f"SELECT '{text}', :n", n=1) == [(text, 1)]


def test_an_escaped_colon_begins_no_parameter(db):
    assert db.run(r"SELECT 'x IN \:list', 'it''s \:late'") == [("x IN :list", "it's :late")]


def test_comments_quoted_names_and_remainders_are_left_alone(db):
    sql = r"""SELECT 7 % :n AS "a:b" /* \:gone */ -- it's \:gone too
             , :n"""
    assert db.run(sql, n=4) == [(3, 4)]


def test_a_list_fills_in_and_not_in(db):
    sql = "SELECT 1 IN :some, 1 NOT IN :some, 3 not in :some, 1 IN :none"
    assert db.run(sql, some=[1, 2], none=[]) == [(True, False, True, False)]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_casts_and_the_other_strings_of_postgresql_are_left_alone(db):
    sql = r"SELECT CAST(:n AS text), '5'::int, $$\:a$$, E'\'\:b'"
    assert db.run(sql, n=1) == [("1", 5, ":a", "':b")]


def test_every_insert_names_its_columns():
    """Otherwise a migration that adds a column would break it."""
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "bot").rglob("*.py"))
    followers = re.findall(r"INSERT INTO \S+\s+(\S)", source)
    assert len(followers) > 15 and set(followers) == {"("}
