"""Results become rows, a recount covers head-to-head, and level players get an order."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
RANKED_BY = ("points", "rounds", "matches", "rate", "rating")
BATCH = 2000


class Seat(NamedTuple):
    """As 0002 stored it."""

    who: int | str  # a player's id, 0 for someone erased, or a computer's name
    side: int
    place: int
    won: bool | None
    points: int
    score: int
    left: bool


Finishes = list[tuple[int | str, bool | None]]
# The time, the season, a round (its number, ending and seats) and the end of the match.
Entry = tuple[int, int, tuple[int, str, list[Seat]] | None, Finishes | None]


def upgrade() -> None:
    op.alter_column("leagues", "entries", new_column_name="results")
    op.alter_column("league_audit", "deed", new_column_name="action")
    op.drop_column("leagues", "played")
    op.drop_column("league_matches", "rounds")
    op.drop_column("league_matches", "last_entry")
    _convert_entries()
    _convert_rivals()
    _add_movements()
    for key in RANKED_BY:
        order = [key, *(other for other in RANKED_BY if other != key), "player"]
        op.drop_index(f"ix_league_by_{key}", "league_standings")
        op.create_index(
            f"ix_league_by_{key}", "league_standings", ["guild_id", "generation", "board", *order]
        )
    # Erasure used to delete a player's standings. A recount gives them their places back.
    op.execute(
        "UPDATE leagues SET revision = revision + 1"
        " WHERE guild_id IN (SELECT guild_id FROM league_players WHERE user_id IS NULL)"
    )


def _columns(kind: Any, *names: str, key: bool = False) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, kind, nullable=False, primary_key=key, autoincrement=False)
        for name in names
    ]


def _convert_entries() -> None:
    results = op.create_table(
        "league_results",
        *_columns(Id, "guild_id", key=True),
        *_columns(sa.Integer, "number", key=True),
        *_columns(sa.Integer, "match", "season"),
        sa.Column("round", sa.Integer),
        sa.Column("ending", sa.String),
        *_columns(sa.Boolean, "counts"),
        *_columns(sa.BigInteger, "at"),
        sa.Index("ix_league_results_match", "guild_id", "match", "number"),
        sa.Index("ix_league_results_season", "guild_id", "season", "counts", "match"),
        sqlite_with_rowid=False,
    )
    participants = op.create_table(
        "league_participants",
        *_columns(Id, "guild_id", key=True),
        *_columns(sa.Integer, "result", "seat", key=True),
        sa.Column("player", Id),
        sa.Column("computer", sa.String),
        *_columns(sa.Integer, "side", "place", "points", "score"),
        sa.Column("won", sa.Boolean),
        *_columns(sa.Boolean, "has_left"),
        sqlite_with_rowid=False,
    )
    connection = op.get_bind()
    set_count = sa.text("UPDATE leagues SET results = :count WHERE guild_id = :guild")
    for guild_id in connection.scalars(sa.text("SELECT guild_id FROM leagues")).all():
        count = 0
        for batch in _batches(connection, guild_id):
            heads, lines = [], []
            for number, (head, seats) in enumerate(batch, count + 1):
                heads.append(head | {"guild_id": guild_id, "number": number, "counts": True})
                key = {"guild_id": guild_id, "result": number}
                lines += [key | _participant(index, seat) for index, seat in enumerate(seats)]
            count += len(batch)
            connection.execute(results.insert(), heads)
            connection.execute(participants.insert(), lines)
        connection.execute(set_count, {"count": count, "guild": guild_id})
    op.drop_table("league_entries")


def _batches(
    connection: sa.Connection, guild_id: int
) -> Iterator[list[tuple[dict[str, Any], list[Seat]]]]:
    """A server's results in order. An entry that ended a round and its match makes two."""
    query = sa.text(
        'SELECT number, "match", entry FROM league_entries'
        f" WHERE guild_id = :guild AND number > :after ORDER BY number LIMIT {BATCH}"
    )
    decode = msgspec.msgpack.Decoder(Entry).decode
    rounds: dict[int, list[list[Seat]]] = {}  # of the matches that have not ended
    after = 0
    while rows := connection.execute(query, {"guild": guild_id, "after": after}).all():
        batch = []
        for _, match, entry in rows:
            at, season, played, finishes = decode(entry)
            head = {"match": match, "season": season, "at": at, "round": None, "ending": None}
            if played:
                number, ending, seats = played
                rounds.setdefault(match, []).append(seats)
                batch.append((head | {"round": number, "ending": ending}, seats))
            if finishes:
                batch.append((head, _final(finishes, rounds.pop(match, []), played is None)))
        after = rows[-1].number
        yield batch


def _final(finishes: Finishes, rounds: list[list[Seat]], ended_early: bool) -> list[Seat]:
    """Only who won a match was stored. The rest is read from its rounds."""
    last = rounds[-1] if rounds else []
    latest = {seat.who: seat for seats in rounds for seat in seats}
    has_teams = len({seat.side for seat in last}) < len(last)
    seats = []
    for index, (who, won) in enumerate(finishes):
        seat = last[index] if index < len(last) and who in (0, last[index].who) else latest.get(who)
        # Only a leaver loses a match that was not ended by a round.
        left = won is False and (ended_early or seat is None or seat.left or seat not in last)
        side = seat.side if seat and has_teams else index
        seats.append(Seat(who, side, 0, won, 0, seat.score if seat else 0, left))
    ranks = [(not seat.won, seat.left, -seat.score) for seat in seats]
    return [
        seat._replace(place=1 + sum(other < rank for other in ranks))
        for seat, rank in zip(seats, ranks, strict=True)
    ]


def _participant(index: int, seat: Seat) -> dict[str, Any]:
    row = seat._asdict()
    who, left = row.pop("who"), row.pop("left")
    player, computer = (None, who) if isinstance(who, str) else (who or None, None)
    return row | {"seat": index, "player": player, "computer": computer, "has_left": left}


def _convert_rivals() -> None:
    op.create_table(
        "league_head_to_head",
        *_columns(Id, "guild_id", key=True),
        *_columns(sa.Integer, "generation", key=True),
        *_columns(Id, "player", "rival", key=True),
        *_columns(sa.Integer, "ahead", "behind"),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO league_head_to_head"
        " SELECT l.guild_id, l.generation, r.player, r.rival, r.ahead, r.behind"
        " FROM league_rivals r JOIN league_players p ON p.id = r.player"
        " JOIN leagues l ON l.guild_id = p.guild_id WHERE r.ahead + r.behind > 0"
    )
    op.drop_table("league_rivals")


def _add_movements() -> None:
    """Of the figures under a result that is already posted, only the rating change was stored."""
    op.create_table(
        "league_movements",
        *_columns(Id, "table_id", "player", key=True),
        *_columns(sa.Integer, "rating_change"),
        *(sa.Column(name, sa.Integer) for name in ("rating", "place", "place_before")),
        sa.Column("provisional", sa.Boolean),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO league_movements (table_id, player, rating_change)"
        " SELECT DISTINCT t.id, a.player, a.rating_change FROM tables t"
        " JOIN league_matches m ON m.table_id = t.id"
        ' JOIN league_results r ON r.guild_id = m.guild_id AND r."match" = m.number'
        " JOIN league_participants p ON p.guild_id = r.guild_id AND p.result = r.number"
        ' JOIN league_appearances a ON a.player = p.player AND a."match" = m.number'
        " WHERE NOT t.is_open AND NOT m.void AND r.season > 0"
    )
