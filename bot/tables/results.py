"""Reading the league's results off a change."""

from bot.storage.results import PlayerResult, Results, RoundResult, SeatResult
from bot.tables.change import Change
from bot.tables.table import Presence, Seat, Stage, Table
from engine.events import Outcome, RoundEnded
from engine.house import teams
from engine.match import Match


def results_of(before: Table, change: Change, at: float) -> Results | None:
    """A round ends once and a table closes once, so each result is read exactly once."""
    table, match = change.table, change.table.match
    if table.guild_id is None or match is None:
        return None
    ended = next((event for event in change.events if isinstance(event, RoundEnded)), None)
    closed = table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED
    if not (ended or closed):
        return None
    return Results(
        table.id,
        table.guild_id,
        table.is_league,
        table.setup.rules,
        at,
        _round(table, match, ended.outcome) if ended else None,
        _match(table, match) if closed else None,
    )


def _round(table: Table, match: Match, outcome: Outcome) -> RoundResult:
    sides = teams.sides(table.setup.rules, len(table.seats))

    def result(index: int, seat: Seat) -> SeatResult:
        left = seat.presence is Presence.GONE
        won = index in outcome.winners and index not in match.round.left
        return SeatResult(
            seat.user_id,
            seat.name,
            is_computer=seat.computer is not None,
            side=next(number for number, side in enumerate(sides) if index in side),
            place=outcome.places[index],
            won=won,
            points=outcome.points * won,
            score=match.scores[index],
            left=left,
        )

    seats = tuple(result(index, seat) for index, seat in enumerate(table.seats))
    return RoundResult(match.number, outcome.ending, seats)


def _match(table: Table, match: Match) -> tuple[PlayerResult, ...]:
    def won(index: int, seat: Seat) -> bool | None:
        if seat.presence is Presence.GONE:
            return False
        return None if match.winners is None else index in match.winners

    return tuple(
        PlayerResult(seat.user_id, seat.name, seat.computer is not None, won(index, seat))
        for index, seat in enumerate(table.seats + table.departed)
        if not (seat.computer and seat.presence is Presence.GONE)  # a stand-in took no part
    )
