"""The tables that card nights are kept in."""

import sqlalchemy as sa

from bot.storage.schema import Id, metadata

nights = sa.Table(
    "nights",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    sa.Column("guild_id", Id, nullable=False, index=True),
    # Set only while the night is open, which keeps a channel to one night.
    sa.Column("held_channel", Id, unique=True),
    sa.Column("is_settled", sa.Boolean, nullable=False),
    sa.Column("touched", sa.Double, nullable=False),  # on the wall clock
    sa.Column("snapshot", sa.LargeBinary, nullable=False),
)

# Everyone whom a night's snapshot names. Their result is set once it is finished.
players = sa.Table(
    "night_players",
    metadata,
    sa.Column("user_id", Id, primary_key=True),
    sa.Column("night_id", Id, primary_key=True, index=True),
    sa.Column("place", sa.Integer),
    sa.Column("points", sa.Integer),
    sqlite_with_rowid=False,
)
