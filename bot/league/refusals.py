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
    NO_SOLO_MATCH = "no-solo-match"
    MOVES_GONE = "moves-gone"
    ALREADY_EXCLUDED = "already-excluded"
    NOT_EXCLUDED = "not-excluded"
    NOTHING_TO_VOID = "nothing-to-void"
    NOTHING_TO_RESTORE = "nothing-to-restore"
    NO_SUCH_RULES = "no-such-rules"
    CANNOT_SHARE = "cannot-share"
    STANDINGS_ELSEWHERE = "standings-elsewhere"
    ROLE_NOT_ALLOWED = "role-not-allowed"
    ROLE_NOT_MADE = "role-not-made"
    ROLE_TOO_HIGH = "role-too-high"
