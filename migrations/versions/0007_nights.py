"""Card nights, and who is in them."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Id, nullable=False, index=True),
        sa.Column("held_channel", Id, unique=True),
        sa.Column("is_settled", sa.Boolean, nullable=False),
        sa.Column("touched", sa.Double, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "night_players",
        sa.Column("user_id", Id, primary_key=True),
        sa.Column("night_id", Id, primary_key=True, index=True),
        sa.Column("place", sa.Integer),
        sa.Column("points", sa.Integer),
        sqlite_with_rowid=False,
    )
