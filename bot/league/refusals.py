"""Why the league refuses something."""

from enum import StrEnum


class LeagueRefusal(StrEnum):
    NO_SEASON = "no-season"
    NO_MATCH = "no-match"
    NO_ROUND = "no-round"
    SEASON_EMPTY = "season-empty"
    SEASON_OVER = "season-over"
    ALREADY_VOID = "already-void"
    NOT_VOID = "not-void"
