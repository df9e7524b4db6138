"""Measure the computer players: `python -m tests.bench.arena`. Exits non-zero on a miss.

Each deal is played once with the hero in each seat, and the intervals count a deal as one sample.
The seeds all begin with "arena", which training never uses.
"""

import argparse
import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from engine import match as matches
from engine.house.teams import sides
from engine.players import cast
from engine.players.cast import Character
from engine.rules import PRESETS, Rules
from engine.view import player_view
from tests.bench.side_by_side import lineup, play_rounds

ROUNDS = 20_000
DEALS_AT_ONCE = 125
TIMED_ROUNDS = 200
MEAN_MOVE_MS = 2


class Contest(NamedTuple):
    title: str
    rules: Rules
    players: int
    floor: float | None = None  # for the win rate; an even share by default
    ceiling: float = 1
    hero: Character = Character.JUNE
    others: Character = Character.WALTER


class Estimate(NamedTuple):
    mean: float
    margin: float  # half of the 95% interval

    @classmethod
    def of(cls, samples):
        return cls(np.mean(samples), 1.96 * np.std(samples, ddof=1) / math.sqrt(len(samples)))


class Result(NamedTuple):
    rounds: int
    wins: Estimate
    points: Estimate  # a round
    lead: Estimate  # in points a round, over the average rival


TOURNAMENT = PRESETS["tournament"]
CONTESTS = [
    Contest("tournament", TOURNAMENT, 2, floor=0.65),
    Contest("tournament", TOURNAMENT, 4, floor=0.30),
    *(
        Contest(name, rules, players)
        for name, rules in PRESETS.items()
        if rules != TOURNAMENT
        for players in (2, 4)
    ),
    Contest("teams", Rules(forced_play=True, teams=True), 4),
    Contest("two decks", TOURNAMENT, 6),
    Contest("tournament", TOURNAMENT, 2, 0.58, 0.62, Character.WALTER, Character.ROSA),
]


def run(contest, rounds):
    rules, players = contest.rules, contest.players
    seats = [side[0] for side in sides(rules, players)]
    lineups = [lineup(rules, players, seat, contest.hero, contest.others) for seat in seats]
    deals, figures = math.ceil(rounds / len(seats)), []
    for first in range(0, deals, DEALS_AT_ONCE):
        numbers = range(first, min(deals, first + DEALS_AT_ONCE))
        dealt = [matches.start(rules, players, f"arena/{contest.title}/{n}")[0] for n in numbers]
        games = play_rounds([game for game in dealt for _ in seats], lineups * len(dealt))
        for game, seat in zip(games, seats * len(dealt), strict=True):
            theirs = np.mean([game.scores[rival] for rival in seats if rival != seat])
            own = game.scores[seat]
            figures.append((seat in game.outcome.winners, own, own - theirs))
    by_deal = np.reshape(figures, (deals, len(seats), -1)).mean(1)
    return Result(len(figures), *map(Estimate.of, by_deal.T))


def misses(contest, result):
    """A floor must be cleared by the whole interval, and so must a ceiling."""
    floor = contest.floor or 1 / len(sides(contest.rules, contest.players))
    if result.wins.mean - result.wins.margin <= floor:
        yield f"wins not clearly above {floor:.1%}"
    if result.wins.mean + result.wins.margin > contest.ceiling:
        yield f"wins not clearly below {contest.ceiling:.1%}"
    if result.lead.mean - result.lead.margin <= 0:
        yield "no clear lead on points"


def move_times(rules, players, rounds):
    """Milliseconds of CPU for each of June's moves, asked for one at a time as the bot does."""
    times = []
    for number in range(rounds):
        game, _ = matches.start(rules, players, f"arena/cpu/{number}")
        while game.outcome is None:
            view = player_view(game, game.round.turn)
            character = Character.JUNE if view.seat == 0 else Character.WALTER
            began = time.process_time()
            action = cast.choose(character, view)
            if character is Character.JUNE:
                times.append(1000 * (time.process_time() - began))
            game, _ = matches.apply(game, view.seat, action)
    return times


def report(line, problems):
    print(line, *(f"MISSED: {problem}" for problem in problems), sep="  ", flush=True)
    return len(problems)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="for each contest")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    options = parser.parse_args(arguments)
    missed = 0
    print(f"{'':16}{'rules':12}players  rounds  wins            points       lead")
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(partial(run, rounds=options.rounds), CONTESTS)
        for contest, result in zip(CONTESTS, results, strict=True):
            _, wins, points, lead = result
            line = (
                f"{f'{contest.hero} v {contest.others}':16}{contest.title:12}{contest.players:7}"
                f"{result.rounds:8}  {wins.mean:5.1%} ± {wins.margin:<6.1%}"
                f"{points.mean:6.1f} ± {points.margin:<5.1f}{lead.mean:+5.1f} ± {lead.margin:.1f}"
            )
            missed += report(line, list(misses(contest, result)))
    print("\nJune's CPU a move, in ms: mean, 99th percentile, longest")
    for players in (2, 4, 8):
        times = move_times(TOURNAMENT, players, min(TIMED_ROUNDS, options.rounds))
        mean = np.mean(times)
        line = f"{players} players  {mean:.2f}  {np.percentile(times, 99):.2f}  {max(times):.2f}"
        missed += report(line, [f"mean above {MEAN_MOVE_MS} ms"] if mean > MEAN_MOVE_MS else [])
    if options.rounds < ROUNDS:
        missed += report("", [f"the figures need {ROUNDS:,} rounds each"])
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
