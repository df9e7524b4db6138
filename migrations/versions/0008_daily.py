"""The daily game, and which tips each player has seen."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
EVERY_TIP = -1


def upgrade() -> None:
    op.create_table(
        "daily_tries",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("fingerprint", sa.String, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "daily_results",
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
    op.create_table(
        "daily_board_members",
        sa.Column("guild_id", Id, primary_key=True),
        sa.Column("user_id", Id, primary_key=True, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("day", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tips_seen",
        sa.Column("user_id", Id, primary_key=True, autoincrement=False),
        sa.Column("ideas", sa.Integer, nullable=False),
        sa.Column("day", sa.Integer, nullable=False),
    )
    # Whoever has played already needs no teaching.
    op.execute(
        "INSERT INTO tips_seen (user_id, ideas, day)"
        f" SELECT user_id, {EVERY_TIP}, {int(time.time() // 86400)} FROM ("
        " SELECT id AS user_id FROM people UNION SELECT user_id FROM seats"
        " UNION SELECT user_id FROM league_players WHERE user_id IS NOT NULL) AS known"
    )
