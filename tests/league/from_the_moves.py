"""Every figure, counted from the raw move log without the league's code or the engine's scoring."""

import json
from collections import Counter, defaultdict
from copy import deepcopy
from itertools import groupby, permutations
from typing import NamedTuple

from bot.league.ratings import MODEL
from bot.storage.schema import moves


class Played(NamedTuple):
    """What the log does not say about a match. A computer's name is None."""

    table_id: int
    names: list[str | None]
    season: int | None  # None for practice
    target: int
    teams: bool


class Figures:
    def __init__(self):
        self.rounds, self.matches, self.points, self.rating = [], [], [], None


def longest_run(wins):
    return max((len(list(run)) for won, run in groupby(wins) if won), default=0)


def latest_run(wins):
    return [*reversed(wins), False].index(False)


def worth(hand):
    ranks = [(card - 1) % 13 + 1 for card in hand]
    return sum(50 if rank == 8 else min(rank, 10) for rank in ranks)


class Recount:
    def __init__(self):
        self.boards = defaultdict(lambda: defaultdict(Figures))
        self.ahead = Counter()
        self._ratings = defaultdict(MODEL.rating)

    async def add(self, database, match):
        query = moves.select().where(moves.c.table_id == match.table_id).order_by(moves.c.version)
        events = [event for row in await database.rows(query) for event in json.loads(row.events)]
        boards = ["Practice"] if match.season is None else [f"Season {match.season}", "All time"]
        seated, left, gone, scores = list(match.names), set(), set(), Counter()
        for kind, *facts in events:
            if kind == "deal":
                seated, left = [name for name in seated if name not in gone], set()
            elif kind == "leave":
                left.add(facts[0])
                gone |= {seated[facts[0]]} if facts[1] else set()
            elif kind == "end":
                ending, hands, *_ = facts[0]
                if ending in ("went-out", "blocked"):
                    scores += self._round(match, boards, seated, left, hands)
                else:
                    self._unscored(boards, seated, left)
        stayed = [name for name in match.names if name not in gone]
        best = max(scores[name] for name in stayed)
        decided = best >= match.target or (len(stayed) == 1 and bool(scores))
        for name in filter(None, match.names):
            for board in boards if decided or name in gone else ():
                self.boards[board][name].matches.append(name in stayed and scores[name] == best)

    def _unscored(self, boards, seated, left):
        before = [[self._ratings[name]] for name in seated]
        for seat in left:
            ranks = [other == seat for other in range(len(seated))]
            (rating,) = MODEL.rate(deepcopy(before), ranks=[*map(int, ranks)])[seat]
            self._ratings[seated[seat]] = rating
            for board in boards:
                figures = self.boards[board][seated[seat]]
                figures.rounds.append(False)
                figures.points.append(0)
                figures.rating = 1000 + round(rating.mu)

    def _round(self, match, boards, seated, left, hands):
        seats = range(len(seated))
        sides = [(0, 2), (1, 3)] if match.teams else [(seat,) for seat in seats]
        held = {side: [card for seat in side for card in hands[seat]] for side in sides}
        stayed = [side for side in sides if not left.issuperset(side)]
        fewest = min((len(held[side]), worth(held[side])) for side in stayed)
        won = [side for side in stayed if (len(held[side]), worth(held[side])) == fewest]
        points = sum(worth(held[side]) for side in sides if side not in won)
        badness = {s: 0 if s in won else worth(held[s]) if s in stayed else 9999 for s in sides}

        if match.season:
            teams = [[self._ratings[seated[seat]] for seat in side] for side in sides]
            for side, team in zip(sides, MODEL.rate(teams, ranks=[*badness.values()]), strict=True):
                self._ratings.update(zip((seated[seat] for seat in side), team, strict=True))
            for one, other in permutations(sides, 2):
                if badness[one] < badness[other]:
                    self.ahead.update((seated[a], seated[b]) for a in one for b in other)
        has_won = {seated[seat]: side in won for side in sides for seat in side}
        for name, win in has_won.items():
            for board in boards if name else ():
                figures = self.boards[board][name]
                figures.rounds.append(win)
                figures.points.append(points * win)
                figures.rating = match.season and 1000 + round(self._ratings[name].mu)
        return Counter({seated[seat]: points for side in won for seat in side})
