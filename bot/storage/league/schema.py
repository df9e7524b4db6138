"""The league's tables. `entries` holds the results; the standings follow from it."""

from typing import Any

import sqlalchemy as sa

from bot.storage.schema import Id, metadata

RANKED_BY = ("points", "rounds", "matches", "rate", "rating")


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


leagues = sa.Table(
    "leagues",
    metadata,
    sa.Column("guild_id", Id, primary_key=True, autoincrement=False),
    *_required(sa.Integer, "entries", "matches", "season", "revision", "generation"),
    *_required(sa.Double, "started"),
    *_required(sa.Boolean, "played"),
    sa.Column("closes", sa.Double),
    sa.Column("channel_id", Id),
    sa.Column("language", sa.String),
)

# Those that are over. The present one is in `leagues`.
seasons = sa.Table(
    "league_seasons",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    *_required(sa.Double, "started", "ended"),
    *_required(sa.Boolean, "unannounced"),
    sqlite_with_rowid=False,
)

# Results know a person by this table's id alone, so clearing one row makes them anonymous.
players = sa.Table(
    "league_players",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("guild_id", Id, nullable=False, index=True),
    sa.Column("user_id", Id),
    *_required(sa.String, "name"),
    sa.Index("ix_league_players_user", "user_id", "guild_id", unique=True),
)

matches = sa.Table(
    "league_matches",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("table_id", Id, nullable=False, unique=True),
    sa.Column("preset", sa.String),
    *_required(sa.Integer, "rounds", "last_entry"),
    *_required(sa.Boolean, "void"),
    sqlite_with_rowid=False,
)

entries = sa.Table(
    "league_entries",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    *_required(sa.Integer, "match"),
    *_required(sa.LargeBinary, "entry"),
    sa.Index("ix_league_entries_match", "guild_id", "match", "number"),
    sqlite_with_rowid=False,
)

appearances = sa.Table(
    "league_appearances",
    metadata,
    sa.Column("player", Id, primary_key=True),
    sa.Column("match", sa.Integer, primary_key=True),
    *_required(sa.Integer, "rating_change"),  # as it was when the match was played
    sqlite_with_rowid=False,
)

rivals = sa.Table(
    "league_rivals",
    metadata,
    sa.Column("player", Id, primary_key=True),
    sa.Column("rival", Id, primary_key=True),
    *_required(sa.Integer, "ahead", "behind"),
    sqlite_with_rowid=False,
)

# A recount fills a new generation beside the one in use, and then switches over.
standings = sa.Table(
    "league_standings",
    metadata,
    sa.Column("player", Id, primary_key=True),
    sa.Column("generation", sa.Integer, primary_key=True),
    sa.Column("board", sa.Integer, primary_key=True),
    *_required(Id, "guild_id"),
    *_required(sa.Integer, *RANKED_BY),
    *_required(sa.LargeBinary, "tally"),
    *(
        sa.Index(f"ix_league_by_{key}", "guild_id", "generation", "board", key, "player")
        for key in RANKED_BY
    ),
)

audit = sa.Table(
    "league_audit",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("guild_id", Id, nullable=False, index=True),
    sa.Column("user_id", Id, index=True),
    *_required(sa.Double, "at"),
    *_required(sa.String, "deed", "subject"),
)
