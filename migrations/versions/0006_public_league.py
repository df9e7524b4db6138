"""The league in public: honours, exclusions, live standings, roles, and records in a DM."""

from collections import defaultdict
from itertools import count, groupby
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def required(name: str, kind: Any, default: Any = None, **more: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default, **more)


def key(name: str, kind: Any = Id, **more: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False, **more)


def upgrade() -> None:
    for table in ("leagues", "league_seasons"):
        op.add_column(table, required("decided_by", sa.String, "points"))
        op.add_column(table, required("minimum", sa.Integer, "0"))
    op.add_column("leagues", required("bans_hints", sa.Boolean, sa.false()))
    op.add_column("leagues", required("has_exclusions", sa.Boolean, sa.false()))
    op.add_column("league_players", sa.Column("given_name", sa.String))
    op.add_column("league_players", required("excluded", sa.Boolean, sa.false()))
    op.create_index("ix_league_players_name", "league_players", ["guild_id", "name"])
    op.add_column("league_matches", sa.Column("scoring", sa.String))
    op.add_column("league_matches", required("wild_rank", sa.Integer, "8"))
    op.add_column("league_matches", required("demoted", sa.Boolean, sa.false()))
    op.add_column("league_matches", sa.Column("voided_with", Id))
    op.add_column("league_audit", sa.Column("player", Id))

    op.create_table("league_exclusions", key("guild_id"), key("fingerprint", sa.String))
    op.create_table(
        "league_nights_won", key("guild_id"), key("player"), key("night"), required("at", sa.Double)
    )
    op.create_table(
        "league_live_boards",
        key("guild_id"),
        required("channel_id", Id),
        required("language", sa.String),
        sa.Column("message_id", Id),
        required("edited", sa.Double),
    )
    op.create_table(
        "league_roles", key("guild_id"), required("role_id", Id), required("enabled", sa.Boolean)
    )
    op.create_table("league_role_holders", key("guild_id"), key("user_id", index=True))
    records = op.create_table(
        "league_solo_records",
        key("user_id"),
        required("at", sa.Double, index=True),
        required("matches", sa.Integer),
        required("record", sa.LargeBinary),
    )
    matches = op.create_table(
        "league_solo_matches",
        key("user_id"),
        key("number", sa.Integer),
        required("table_id", Id, index=True),
        sa.Column("guild_id", Id, index=True),
        required("at", sa.Double, index=True),
        sa.Column("results", sa.LargeBinary),
    )
    number_namesakes(op.get_bind())
    count_past_practice(op.get_bind(), records, matches)


def number_namesakes(connection: sa.Connection) -> None:
    later = """
        SELECT id, guild_id, name FROM league_players p WHERE name != '' AND EXISTS (
            SELECT 1 FROM league_players q
            WHERE q.guild_id = p.guild_id AND q.name = p.name AND q.id < p.id
        ) ORDER BY id"""
    taken = sa.text("SELECT 1 FROM league_players WHERE guild_id = :guild AND name = :name")
    rename = sa.text("UPDATE league_players SET given_name = name, name = :name WHERE id = :id")
    for player, guild, given in connection.execute(sa.text(later)).all():
        names = (f"{given} ({number})" for number in count(2))
        free = next(n for n in names if not connection.scalar(taken, {"guild": guild, "name": n}))
        connection.execute(rename, {"name": free, "id": player})


def count_past_practice(connection: sa.Connection, records: sa.Table, matches: sa.Table) -> None:
    query = """
        SELECT pl.user_id, r.guild_id, r.number, m.table_id, r.at, r.round, r.counts,
            own.won, own.has_left, own.points, own.place, other.place AS rival_place, other.computer
        FROM league_results r
        JOIN league_matches m ON m.guild_id = r.guild_id AND m.number = r.match
        JOIN league_participants own ON own.guild_id = r.guild_id AND own.result = r.number
        JOIN league_participants other ON other.guild_id = r.guild_id AND other.result = r.number
        JOIN league_players pl ON pl.id = own.player
        WHERE r.season = 0 AND pl.user_id IS NOT NULL
            AND other.computer IS NOT NULL AND NOT other.has_left AND other.side != own.side
        ORDER BY pl.user_id, r.at, r.guild_id, r.number"""
    for user, theirs in groupby(connection.execute(sa.text(query)), lambda row: row.user_id):
        # By opponent, or "" for all: rounds and matches (played, won, streak, best), best round.
        record: dict[str, list[Any]] = defaultdict(lambda: [[0] * 4, [0] * 4, 0])
        tables = {}
        for _, group in groupby(theirs, lambda row: (row.guild_id, row.number)):
            own, *_ = rows = list(group)
            tables[own.table_id] = {"guild_id": own.guild_id, "at": own.at}
            if (own.counts or own.has_left) if own.round else own.won is not None:
                beat = {"": bool(own.won)}
                for row in rows:
                    name = row.computer.split()[0]
                    beat[name] = beat.get(name, True) and own.place < row.rival_place
                for name, won in beat.items():
                    add(record[name][0 if own.round else 1], bool(won and not own.has_left))
                    record[name][2] = max(record[name][2], own.points * own.counts)
        saved = {"at": own.at, "matches": len(tables), "record": msgspec.msgpack.encode(record)}
        connection.execute(records.insert(), saved | {"user_id": user})
        numbered = [
            {"user_id": user, "number": number, "table_id": table, **tables[table]}
            for number, table in enumerate(tables, 1)
        ]
        connection.execute(matches.insert(), numbered)


def add(record: list[int], won: bool) -> None:
    played, wins, streak, best = record
    streak = streak + 1 if won else 0
    record[:] = played + 1, wins + won, streak, max(best, streak)
