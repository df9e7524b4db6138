"""The league's tables. Standings and head-to-head are worked out from the results."""

from typing import Any

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.schema import Id

metadata = schema.metadata  # imported from here, it has the league's tables too
RANKED_BY = ("points", "rounds", "matches", "rate", "rating")


def order_by(key: str) -> tuple[str, ...]:
    """Players who are level on a figure are listed by the other figures in turn."""
    return (key, *(other for other in RANKED_BY if other != key), "player")


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _decider() -> list[sa.Column[Any]]:
    return [
        sa.Column("decided_by", sa.String, nullable=False, server_default="points"),
        sa.Column("minimum", sa.Integer, nullable=False, server_default="0"),
    ]


leagues = sa.Table(
    "leagues",
    metadata,
    sa.Column("guild_id", Id, primary_key=True, autoincrement=False),
    *_required(sa.Integer, "results", "matches", "season", "revision", "generation"),
    *_required(sa.Double, "started"),
    sa.Column("closes", sa.Double),
    sa.Column("channel_id", Id),
    sa.Column("language", sa.String),
    *_decider(),
    _flag("bans_hints"),
    _flag("has_exclusions"),
)

# Those that are over. The present one is in `leagues`.
seasons = sa.Table(
    "league_seasons",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    *_required(sa.Double, "started", "ended"),
    *_required(sa.Boolean, "unannounced"),
    *_decider(),
    sqlite_with_rowid=False,
)

# Results know a person by this table's id alone, so clearing one row makes them anonymous.
players = sa.Table(
    "league_players",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("guild_id", Id, nullable=False, index=True),
    sa.Column("user_id", Id),
    *_required(sa.String, "name"),  # with a number after it, if another player had it first
    sa.Column("given_name", sa.String),  # without that number
    _flag("excluded"),
    sa.Index("ix_league_players_name", "guild_id", "name"),
    sa.Index("ix_league_players_user", "user_id", "guild_id", unique=True),
)

matches = sa.Table(
    "league_matches",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("table_id", Id, nullable=False, unique=True),
    sa.Column("preset", sa.String),
    *_required(sa.Boolean, "void"),
    sa.Column("scoring", sa.String),  # NULL is winner takes
    sa.Column("wild_rank", sa.Integer, nullable=False, server_default="8"),
    _flag("demoted"),  # to practice, because of an exclusion
    sa.Column("voided_with", Id),  # the player whose matches were all voided in one step
    sqlite_with_rowid=False,
)

results = sa.Table(
    "league_results",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    *_required(sa.Integer, "match", "season"),  # season 0 is practice
    sa.Column("round", sa.Integer),  # NULL for the match's own result
    sa.Column("ending", sa.String),
    *_required(sa.Boolean, "counts"),
    *_required(sa.BigInteger, "at"),
    sa.Index("ix_league_results_match", "guild_id", "match", "number"),
    sa.Index("ix_league_results_season", "guild_id", "season", "counts", "match"),
    sqlite_with_rowid=False,
)

# Someone who was erased before the result came in has neither `player` nor `computer`.
participants = sa.Table(
    "league_participants",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("result", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player", Id),
    sa.Column("computer", sa.String),
    *_required(sa.Integer, "side", "place", "points", "score"),
    sa.Column("won", sa.Boolean),
    *_required(sa.Boolean, "has_left"),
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

# The figures under a posted result. They are written once, so that it never changes.
movements = sa.Table(
    "league_movements",
    metadata,
    sa.Column("table_id", Id, primary_key=True),
    sa.Column("player", Id, primary_key=True),
    *_required(sa.Integer, "rating_change"),
    *(sa.Column(name, sa.Integer) for name in ("rating", "place", "place_before")),
    sa.Column("provisional", sa.Boolean),
    sqlite_with_rowid=False,
)

# A recount fills a new generation of these two beside the one in use, and then switches over.
head_to_head = sa.Table(
    "league_head_to_head",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("generation", sa.Integer, primary_key=True),
    sa.Column("player", Id, primary_key=True),
    sa.Column("rival", Id, primary_key=True),
    *_required(sa.Integer, "ahead", "behind"),
    sqlite_with_rowid=False,
)

# An excluded player's rows are kept under the negative of each board's number.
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
        sa.Index(f"ix_league_by_{key}", "guild_id", "generation", "board", *order_by(key))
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
    *_required(sa.String, "action", "subject"),
    sa.Column("player", Id),  # whom it was done to
)

# A keyed hash of the user's id, so that an exclusion outlasts an erasure.
exclusions = sa.Table(
    "league_exclusions",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("fingerprint", sa.String, primary_key=True),
)

nights_won = sa.Table(
    "league_nights_won",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("player", Id, primary_key=True),
    sa.Column("night", Id, primary_key=True),
    *_required(sa.Double, "at"),
)

live_boards = sa.Table(
    "league_live_boards",
    metadata,
    sa.Column("guild_id", Id, primary_key=True, autoincrement=False),
    *_required(Id, "channel_id"),
    *_required(sa.String, "language"),
    sa.Column("message_id", Id),
    *_required(sa.Double, "edited"),
)

roles = sa.Table(
    "league_roles",
    metadata,
    sa.Column("guild_id", Id, primary_key=True, autoincrement=False),
    *_required(Id, "role_id"),
    *_required(sa.Boolean, "enabled"),
)

role_holders = sa.Table(
    "league_role_holders",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("user_id", Id, primary_key=True, index=True),
)

# A person's play against computers, in DMs and in every server.
solo_records = sa.Table(
    "league_solo_records",
    metadata,
    sa.Column("user_id", Id, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False, index=True),  # of the latest result
    *_required(sa.Integer, "matches"),
    *_required(sa.LargeBinary, "record"),
)

# A DM's results are here. A server's stay with its league, as they may name other people.
solo_matches = sa.Table(
    "league_solo_matches",
    metadata,
    sa.Column("user_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("table_id", Id, nullable=False, index=True),
    sa.Column("guild_id", Id, index=True),
    sa.Column("at", sa.Double, nullable=False, index=True),
    sa.Column("results", sa.LargeBinary),
)
