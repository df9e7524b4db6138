"""Ratings: OpenSkill's Bradley-Terry model, set for a game that is mostly luck.

`tests/bench/league_ratings.py` compares these settings with others.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from bot.storage.results import Participant

START = 1000
PROVISIONAL_ROUNDS = 50

_SPREAD = 100.0  # how far apart players are expected to be
_LUCK = 250.0  # how far one round's showing strays from a player's strength
_DRIFT = 1.0  # how far strength may change in a round


def _full_weight(*_: object) -> float:
    """The library's default gains certainty too slowly when luck outweighs the spread."""
    return 1.0


MODEL = BradleyTerryFull(mu=0, sigma=_SPREAD, beta=_LUCK, tau=_DRIFT, gamma=_full_weight)


class Skill(Struct, frozen=True, array_like=True, gc=False):
    mu: float = 0.0
    sigma: float = _SPREAD
    rounds: int = 0

    @property
    def rating(self) -> int:
        return START + round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


def rate(seats: Sequence[Participant], skills: Sequence[Skill], model: Any = MODEL) -> list[Skill]:
    """Everyone's skill after a round, by seat.

    Partners are rated together. One who left is rated as if their side had come last, and
    the others by how the round really ended.
    """
    sides: dict[int, list[int]] = defaultdict(list)
    for index, seat in enumerate(seats):
        sides[seat.side].append(index)
    places = {side: min(seats[i].place for i in members) for side, members in sides.items()}

    def rated(places: dict[int, int]) -> dict[int, Skill]:
        teams = [[model.rating(skills[i].mu, skills[i].sigma) for i in s] for s in sides.values()]
        after = model.rate(teams, ranks=[places[side] for side in sides])
        return {
            index: Skill(rating.mu, rating.sigma, skills[index].rounds + 1)
            for members, team in zip(sides.values(), after, strict=True)
            for index, rating in zip(members, team, strict=True)
        }

    as_played = rated(places)
    return [
        as_played[index]
        if seat.place == places[seat.side]
        else rated(places | {seat.side: len(seats) + 1})[index]
        for index, seat in enumerate(seats)
    ]


def rate_leavers(seats: Sequence[Participant], skills: Sequence[Skill]) -> list[Skill]:
    """After a round that does not count: a leaver has lost to all others, who do not move."""

    def lost(index: int) -> Skill:
        placed = [replace(seat, place=1 + (seat.side == seats[index].side)) for seat in seats]
        return rate(placed, skills)[index]

    return [lost(index) if seat.left else skills[index] for index, seat in enumerate(seats)]
