"""A table as anyone may see it. Screens get this, never the table, which holds every card."""

from msgspec import Struct

from bot.tables import deadlines
from bot.tables.clock import Clock
from bot.tables.table import Closure, Seat, Setup, Stage, Table, Vote
from engine.view import PublicView, public_view


class TableView(Struct, frozen=True):
    id: int
    guild_id: int | None
    channel_id: int
    host: int | None
    setup: Setup
    stage: Stage
    closure: Closure | None
    seats: tuple[Seat, ...]
    joining: tuple[Seat, ...]
    votes: tuple[Vote, ...]
    is_league: bool
    league_preset: str | None
    hints: bool
    move: int
    locked_out: bool
    is_unattended: bool  # everyone has timed out, and computers do not play to an empty room
    countdown: float | None  # Unix time
    game: PublicView | None


def table_view(table: Table, clock: Clock) -> TableView:
    countdown = deadlines.countdown(table)
    return TableView(
        id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        host=table.host,
        setup=table.setup,
        stage=table.stage,
        closure=table.closure,
        seats=table.seats,
        joining=() if table.stage is Stage.CLOSED else table.joining,
        votes=table.votes,
        is_league=table.is_league if table.match else table.would_be_league,
        league_preset=table.league_preset,
        hints=table.hints_allowed,
        move=table.move,
        locked_out=table.locked_out,
        is_unattended=table.stage is Stage.PLAYING and not table.is_attended,
        countdown=clock.to_wall(countdown) if countdown else None,
        game=public_view(table.match) if table.match else None,
    )
