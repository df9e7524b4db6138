"""Tables, their move logs, and what people and servers have chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Id, index=True),
        sa.Column("held_channel", Id, unique=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("shown", sa.Integer, nullable=False),
        sa.Column("touched", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("posts", sa.LargeBinary),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "moves",
        sa.Column("table_id", Id, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        sa.Column("user_id", Id, primary_key=True),
        sa.Column("table_id", Id, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "people",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("dm_channel", Id),
        *(
            sa.Column(choice, sa.Boolean, nullable=False, server_default=sa.true())
            for choice in ("hands_by_dm", "turn_pings", "card_art", "pick_out")
        ),
    )
    op.create_table(
        "guilds",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("default_setup", sa.LargeBinary),
        sa.Column("league_preset", sa.String),
        sa.Column("removed_at", sa.Double),
    )
    op.create_table(
        "notes",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
