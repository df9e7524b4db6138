"""The tables of the daily game and of tips. A day is counted from 1970, in UTC."""

import sqlalchemy as sa

from bot.storage.schema import Id, metadata

DAY = 24 * 3600

# The key allows one try a day. It names nobody, so it can outlast an erasure.
tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("day", sa.Integer, primary_key=True),
    sa.Column("fingerprint", sa.String, primary_key=True),
    sqlite_with_rowid=False,
)

# Each row carries its streaks forward, so they survive the deletion of older rows.
results = sa.Table(
    "daily_results",
    metadata,
    sa.Column("user_id", Id, primary_key=True),
    sa.Column("day", sa.Integer, primary_key=True, index=True),
    sa.Column("table_id", Id, nullable=False),
    sa.Column("verdict", sa.String, nullable=False),
    *(
        sa.Column(name, sa.Integer, nullable=False)
        for name in ("points", "turns", "streak", "best_streak")
    ),
    sqlite_with_rowid=False,
)

board_members = sa.Table(
    "daily_board_members",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("user_id", Id, primary_key=True, index=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("day", sa.Integer, nullable=False),  # when they were last seen in this server
    sqlite_with_rowid=False,
)

tips_seen = sa.Table(
    "tips_seen",
    metadata,
    sa.Column("user_id", Id, primary_key=True, autoincrement=False),
    sa.Column("ideas", sa.Integer, nullable=False),  # a bit for each; -1 is all, present and future
    sa.Column("day", sa.Integer, nullable=False),  # when they last played, to within a week
)


def day_of(unix_time: float) -> int:
    return int(unix_time // DAY)
