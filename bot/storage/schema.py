"""The tables that games are kept in. `migrations/` creates them."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Discord's ids need 64 bits. In SQLite only a key spelled INTEGER is the row's own address.
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    sa.Column("guild_id", Id, index=True),
    # Set only while the table holds its channel, which keeps a channel to one table.
    sa.Column("held_channel", Id, unique=True),
    sa.Column("is_open", sa.Boolean, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("shown", sa.Integer, nullable=False),  # the last version known to be on Discord
    sa.Column("touched", sa.Double, nullable=False),  # on the game clock, as is `due`
    sa.Column("due", sa.Double),
    sa.Column("posts", sa.LargeBinary),  # where its messages are
    sa.Column("snapshot", sa.LargeBinary, nullable=False),
)

# The key makes a second writer fail instead of forking the game.
moves = sa.Table(
    "moves",
    metadata,
    sa.Column("table_id", Id, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("round", sa.Integer, nullable=False),  # 0 in the lobby
    sa.Column("events", sa.LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# Everyone whom a table's snapshot names.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("user_id", Id, primary_key=True),
    sa.Column("table_id", Id, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

people = sa.Table(
    "people",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    sa.Column("dm_channel", Id),
    sa.Column("hands_by_dm", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("turn_pings", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("card_art", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("pick_out", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("four_colours", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("play_drawn", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("tips", sa.Boolean, nullable=False, server_default=sa.true()),
)

guilds = sa.Table(
    "guilds",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    sa.Column("default_setup", sa.LargeBinary),
    sa.Column("league_preset", sa.String),  # when set, only this preset counts for the league
    sa.Column("removed_at", sa.Double),  # when the bot was removed from the server
)

# Single values about the bot itself, such as the game clock's last reading.
notes = sa.Table(
    "notes",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("value", sa.String, nullable=False),
)
