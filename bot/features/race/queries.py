"""How many duels each player has won against each rival."""

from bot.storage.db import Db


def add_duel_win(db: Db, user_id: int, rival_id: int) -> None:
    sql = """INSERT INTO duel_wins (user_id, rival_id, wins) VALUES (:user, :rival, 1)
             ON CONFLICT (user_id, rival_id) DO UPDATE SET wins = duel_wins.wins + 1"""
    db.run(sql, user=user_id, rival=rival_id)


def duel_wins(db: Db, user_id: int, rival_id: int) -> int:
    sql = "SELECT wins FROM duel_wins WHERE user_id = :user AND rival_id = :rival"
    return db.one(int, sql, user=user_id, rival=rival_id) or 0


def erase_wins_against(db: Db, user_id: int) -> None:
    db.run("DELETE FROM duel_wins WHERE rival_id = :user", user=user_id)
