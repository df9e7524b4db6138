"""Teams: partners sit opposite and win together. Without teams, each player is a side."""

from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

Side = tuple[int, ...]

TEAM_PLAYERS = 4


def table_sizes(rules: Rules) -> range:
    if rules.teams:
        return range(TEAM_PLAYERS, TEAM_PLAYERS + 1)
    return range(MIN_PLAYERS, MAX_PLAYERS + 1)


def partner(rules: Rules, seat: int) -> int | None:
    return (seat + 2) % TEAM_PLAYERS if rules.teams else None


def sides(rules: Rules, players: int) -> tuple[Side, ...]:
    return ((0, 2), (1, 3)) if rules.teams else tuple((seat,) for seat in range(players))
