"""The table of saved rule sets. `migrations/` creates it."""

import sqlalchemy as sa

from bot.storage.schema import Id, metadata

# The key holds a server to its ten places, even if two admins save at once.
rule_sets = sa.Table(
    "rule_sets",
    metadata,
    sa.Column("guild_id", Id, primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("rules", sa.LargeBinary, nullable=False),
)
