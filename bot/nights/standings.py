"""Night points, and the order that they put people in."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.nights.night import Ending, Finish, Night, Status

TOP_POINTS = 100


class Standing(NamedTuple):
    player: int
    points: int
    wins: int  # tables at which they came first, alone or not
    opposition: int  # the points of everyone they have met
    played: int


def finishes(ranks: Mapping[int, Any], forfeits: frozenset[int]) -> tuple[Finish, ...]:
    """Places at one table, from a key for each player that is lower the better they did.

    Points are the share of their opponents that a player beat, a tie counting half. So they
    average the same at any size of table.
    """

    def finish(player: int) -> Finish:
        others = [rank for other, rank in ranks.items() if other != player]
        ahead = sum(rank < ranks[player] for rank in others)
        beaten = len(others) - ahead - others.count(ranks[player]) / 2
        share = 0 if player in forfeits else beaten / len(others) if others else 1
        return Finish(player, ahead + 1, round(TOP_POINTS * share))

    return tuple(sorted(map(finish, ranks), key=lambda each: each.place))


def standings(night: Night) -> list[Standing]:
    """By points, then tables won, then opponents' points, then who joined first.

    The final gives places and no points.
    """
    stages = night.stages[: night.plan.stages]
    tables = [sitting.finishes for stage in stages for sitting in stage if sitting.finishes]
    points, wins, opposition, played = ([0] * len(night.entrants) for _ in range(4))
    for table in tables:
        for finish in table:
            points[finish.player] += finish.points
            wins[finish.player] += finish.place == 1 and finish.points > 0
            played[finish.player] += 1
    for table in tables:
        total = sum(points[finish.player] for finish in table)
        for finish in table:
            opposition[finish.player] += total - points[finish.player]
    rows = map(Standing, range(len(points)), points, wins, opposition, played)
    listed = [row for row in rows if row.played or night.entrants[row.player].status is Status.IN]
    return sorted(listed, key=lambda row: (-row.points, -row.wins, -row.opposition, row.player))


def final_order(night: Night) -> list[Standing]:
    """Finalists by their places, then everyone else by standing. Anyone dropped has no place."""
    final = night.sittings[0].finishes if night.is_final else None
    places = {finish.player: finish.place for finish in final or ()}

    def key(row: Standing) -> tuple[int, bool]:
        is_out = night.entrants[row.player].status is not Status.IN
        return (places.get(row.player, len(places) + 1), is_out and not final)

    placed = [
        row
        for row in standings(night)
        if (row.played or row.player in places)
        and night.entrants[row.player].status is not Status.DROPPED
    ]
    return sorted(placed, key=key)


def champion(night: Night) -> int | None:
    """Who is credited with the night. Nobody is for walkovers alone."""
    if night.ending is not Ending.FINISHED:
        return None
    winner = final_order(night)[0].player
    tables = [sitting.finishes or () for stage in night.stages for sitting in stage]
    is_earned = any(len(table) > 1 and winner in [f.player for f in table] for table in tables)
    return winner if is_earned else None
