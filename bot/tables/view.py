"""A table as anyone may see it. Screens get this, never the table, which holds every card."""

from msgspec import Struct
from msgspec.structs import replace

from bot.tables import deadlines
from bot.tables.clock import Clock
from bot.tables.place import Place
from bot.tables.table import Closure, Seat, Setup, Stage, Table, Vote
from engine.view import PublicView, public_view


class TableView(Struct, frozen=True):
    id: int
    place: Place
    host: int | None
    setup: Setup  # with the target that the first deal fixed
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
    paused_by: int | None
    ended_by_moderator: bool
    uncounted: bool
    has_one_side_left: bool
    is_unattended: bool  # everyone has timed out, so computers wait too
    countdown: float | None  # Unix time
    game: PublicView | None
    night: int | None = None
    daily: int | None = None
    is_last_round: bool = False
    is_locked: bool = False
    is_against_excluded: bool = False
    is_slow: bool = False
    has_timer: bool = True  # one person against computers has none, whatever the setup says
    turn: int | None = None  # the seat that play is waiting for


def table_view(table: Table, clock: Clock) -> TableView:
    countdown = deadlines.countdown(table)
    return TableView(
        id=table.id,
        place=table.place,
        host=table.host,
        setup=replace(table.setup, rules=table.match.round.rules) if table.match else table.setup,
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
        paused_by=table.paused_by,
        ended_by_moderator=table.ended_by_moderator,
        uncounted=table.uncounted,
        has_one_side_left=table.has_one_side_left,
        is_unattended=table.stage is Stage.PLAYING and not table.is_attended,
        countdown=clock.to_wall(countdown) if countdown else None,
        game=public_view(table.match) if table.match else None,
        night=table.night,
        daily=table.daily,
        is_last_round=table.is_last_round,
        is_locked=table.is_locked,
        is_against_excluded=table.match is None and table.is_against_excluded,
        is_slow=table.is_slow,
        has_timer=table.night is not None or not table.is_solo or _awaits_company(table),
        turn=table.turn,
    )


def _awaits_company(table: Table) -> bool:
    return table.match is None and len(table.seats) == 1
