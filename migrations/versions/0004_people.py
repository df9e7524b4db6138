"""Three more personal settings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    defaults = {"four_colours": sa.false(), "play_drawn": sa.true(), "tips": sa.true()}
    for name, default in defaults.items():
        op.add_column("people", sa.Column(name, sa.Boolean, nullable=False, server_default=default))
