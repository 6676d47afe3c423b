"""Reports that wait for an owner. Each keeps what was reported, and names no reporter."""

from typing import NamedTuple

from bot.storage.db import Db


class Report(NamedTuple):
    item: str
    """A kind and a token, as in a start link: `challenge_TOKEN`."""
    version: int
    made_at: float
    author_id: int
    name: str
    word: str
    category: str
    clue: str
    reporter: str
    """A mark that tells one reporter from another."""
    id: int = 0


_STORED = Report._fields[:-1]
_SELECT = f"SELECT {', '.join(Report._fields)} FROM reports"


def add(db: Db, report: Report) -> None:
    sql = f"INSERT INTO reports ({', '.join(_STORED)}) VALUES (:{', :'.join(_STORED)})"
    db.run(sql, **report._asdict())


def about(db: Db, item: str) -> list[Report]:
    return db.all(Report, f"{_SELECT} WHERE item = :item ORDER BY id", item=item)


def filed_by(db: Db, reporter: str) -> list[Report]:
    return db.all(Report, f"{_SELECT} WHERE reporter = :reporter", reporter=reporter)


def waiting_items(db: Db) -> dict[str, int]:
    """Each with the id of its first report, the oldest first."""
    return dict(db.run("SELECT item, min(id) FROM reports GROUP BY item ORDER BY min(id)"))


def item_of(db: Db, report_id: int) -> str | None:
    return db.one(str, "SELECT item FROM reports WHERE id = :id", id=report_id)


def close(db: Db, item: str) -> None:
    db.run("DELETE FROM reports WHERE item = :item", item=item)


def close_up_to(db: Db, item: str, last_id: int) -> None:
    """Later reports stay, since the owner has not seen them."""
    db.run("DELETE FROM reports WHERE item = :item AND id <= :last", item=item, last=last_id)


def close_for_author(db: Db, author_id: int) -> None:
    db.run("DELETE FROM reports WHERE author_id = :author", author=author_id)
