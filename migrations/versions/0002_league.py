"""The league: its results, seasons, standings and record of what admins did."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
RANKED_BY = ("points", "rounds", "matches", "rate", "rating")


def _columns(kind: Any, *names: str, key: bool = False) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, kind, nullable=False, primary_key=key, autoincrement=False)
        for name in names
    ]


def _numbered_in_guild() -> list[sa.Column[Any]]:
    return _columns(Id, "guild_id", key=True) + _columns(sa.Integer, "number", key=True)


def upgrade() -> None:
    op.create_table(
        "leagues",
        *_columns(Id, "guild_id", key=True),
        *_columns(sa.Integer, "entries", "matches", "season", "revision", "generation"),
        *_columns(sa.Double, "started"),
        *_columns(sa.Boolean, "played"),
        sa.Column("closes", sa.Double),
        sa.Column("channel_id", Id),
        sa.Column("language", sa.String),
    )
    op.create_table(
        "league_seasons",
        *_numbered_in_guild(),
        *_columns(sa.Double, "started", "ended"),
        *_columns(sa.Boolean, "unannounced"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_players",
        sa.Column("id", Id, primary_key=True),
        sa.Column("guild_id", Id, nullable=False, index=True),
        sa.Column("user_id", Id),
        *_columns(sa.String, "name"),
        sa.Index("ix_league_players_user", "user_id", "guild_id", unique=True),
    )
    op.create_table(
        "league_matches",
        *_numbered_in_guild(),
        sa.Column("table_id", Id, nullable=False, unique=True),
        sa.Column("preset", sa.String),
        *_columns(sa.Integer, "rounds", "last_entry"),
        *_columns(sa.Boolean, "void"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_entries",
        *_numbered_in_guild(),
        *_columns(sa.Integer, "match"),
        *_columns(sa.LargeBinary, "entry"),
        sa.Index("ix_league_entries_match", "guild_id", "match", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_appearances",
        *_columns(Id, "player", key=True),
        *_columns(sa.Integer, "match", key=True),
        *_columns(sa.Integer, "rating_change"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_rivals",
        *_columns(Id, "player", "rival", key=True),
        *_columns(sa.Integer, "ahead", "behind"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_standings",
        *_columns(Id, "player", key=True),
        *_columns(sa.Integer, "generation", "board", key=True),
        *_columns(Id, "guild_id"),
        *_columns(sa.Integer, *RANKED_BY),
        *_columns(sa.LargeBinary, "tally"),
        *(
            sa.Index(f"ix_league_by_{key}", "guild_id", "generation", "board", key, "player")
            for key in RANKED_BY
        ),
    )
    op.create_table(
        "league_audit",
        sa.Column("id", Id, primary_key=True),
        sa.Column("guild_id", Id, nullable=False, index=True),
        sa.Column("user_id", Id, index=True),
        *_columns(sa.Double, "at"),
        *_columns(sa.String, "deed", "subject"),
    )
