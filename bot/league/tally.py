"""What one player has done on one leaderboard. Saved as an array: add fields only at the end."""

from enum import StrEnum
from typing import NamedTuple

import msgspec
from msgspec import Struct

from bot.league.ratings import PROVISIONAL_ROUNDS, Skill
from bot.league.trail import Point, extended
from bot.storage.league.leagues import LeagueState, Season
from bot.storage.league.standings import Standing

ALL_TIME = 1_000_000  # a board is a season's number, PRACTICE or this
ROUNDS_FOR_A_RATE = 10

_PROVISIONAL = 1_000_000  # taken off a provisional figure, to rank it below all the others


class Sort(StrEnum):
    POINTS = "points"
    ROUNDS = "rounds"
    MATCHES = "matches"
    RATE = "rate"
    RATING = "rating"


class Decider(NamedTuple):
    """What decides a season."""

    by: Sort = Sort.POINTS
    minimum: int = 0  # rounds in the season; points need none

    @classmethod
    def of(cls, season: LeagueState | Season) -> "Decider":
        return cls(Sort(season.decided_by), season.minimum)

    def rounds_needed(self, sort: Sort) -> int:
        """Before a figure is no longer provisional."""
        usual = {Sort.RATE: ROUNDS_FOR_A_RATE, Sort.RATING: PROVISIONAL_ROUNDS}
        return self.minimum if sort is self.by else usual.get(sort, 0)


BY_POINTS = Decider()


class Record(Struct, array_like=True, gc=False):
    """Of rounds, or of matches."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0

    def add(self, won: bool) -> None:
        self.played += 1
        self.won += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Tally(Struct, array_like=True, gc=False):
    rounds: Record = msgspec.field(default_factory=Record)
    matches: Record = msgspec.field(default_factory=Record)
    points: int = 0
    best_round: int = 0
    skill: Skill = Skill()  # on a season's board, as it was after the player's last result there
    trail: list[Point] = msgspec.field(default_factory=list)  # on the all-time board only

    @property
    def win_rate(self) -> float:
        return self.rounds.won / max(1, self.rounds.played)

    def figure(self, sort: Sort) -> int:
        """What a leaderboard ranks by."""
        match sort:
            case Sort.POINTS:
                return self.points
            case Sort.ROUNDS:
                return self.rounds.won
            case Sort.MATCHES:
                return self.matches.won
            case Sort.RATE:
                return round(self.win_rate * 10_000)
            case Sort.RATING:
                return self.skill.rating

    def key(self, sort: Sort, decider: Decider) -> int:
        """The figure, or a negative number if it is provisional."""
        is_career = sort is Sort.RATING and sort is not decider.by
        rounds = self.skill.rounds if is_career else self.rounds.played
        return self.figure(sort) - _PROVISIONAL * (rounds < decider.rounds_needed(sort))

    def add_round(self, won: bool, points: int) -> None:
        self.rounds.add(won)
        self.points += points
        self.best_round = max(self.best_round, points)

    def move_to(self, skill: Skill, at: int) -> None:
        self.skill = skill
        self.trail = extended(self.trail, Point(skill.rounds, at, skill.rating))

    def standing(self, player: int, board: int, decider: Decider) -> Standing:
        keys = {by.value: self.key(by, decider) for by in Sort}
        return Standing(player, board, msgspec.msgpack.encode(self), **keys)


read_tally = msgspec.msgpack.Decoder(Tally).decode
