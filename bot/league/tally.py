"""What one player has done on one leaderboard. Saved as an array: add fields only at the end."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from bot.league.ratings import Skill
from bot.league.trail import Point, extended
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

    def is_provisional(self, sort: Sort) -> bool:
        if sort is Sort.RATE:
            return self.rounds.played < ROUNDS_FOR_A_RATE
        return sort is Sort.RATING and self.skill.is_provisional

    def add_round(self, won: bool, points: int) -> None:
        self.rounds.add(won)
        self.points += points
        self.best_round = max(self.best_round, points)

    def move_to(self, skill: Skill, at: int) -> None:
        self.skill = skill
        self.trail = extended(self.trail, Point(skill.rounds, at, skill.rating))

    def standing(self, player: int, board: int) -> Standing:
        keys = {by.value: self.figure(by) - _PROVISIONAL * self.is_provisional(by) for by in Sort}
        return Standing(player, board, msgspec.msgpack.encode(self), **keys)


read_tally = msgspec.msgpack.Decoder(Tally).decode
