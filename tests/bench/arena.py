"""Measure the computer players: `python -m tests.bench.arena`. Exits non-zero on a miss.

Each deal is played once with the hero in each seat, and the intervals count a deal as one sample.
The seeds all begin with "arena", which training never uses.
"""

import argparse
import math
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine import match as matches
from engine.house.teams import sides
from engine.options import PRESETS
from engine.players import cast, network
from engine.players.cast import Character
from engine.rules import Rules
from engine.view import player_view
from tests.bench import styles
from tests.bench.side_by_side import NetworkPlayer, lineup, play_rounds
from tests.bench.train_june import any_deal, first_deal

ROUNDS = 20_000
DEALS_AT_ONCE = 250
TIMED_ROUNDS = 200
MEAN_MOVE_MS = 2


class Contest(NamedTuple):
    title: str
    rules: Rules
    players: int
    floor: float | None = None  # for the win rate; an even share by default
    ceiling: float = 1
    hero: str = Character.JUNE  # a character or a style
    others: str = Character.WALTER
    length: float = 1  # times the usual number of rounds
    deal: Callable = first_deal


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
NEW_PRESETS = ("family", "countdown", "mau-mau")
CONTESTS = [
    Contest("tournament", TOURNAMENT, 2, floor=0.67, length=2),
    Contest("tournament", TOURNAMENT, 4, floor=0.31, length=3),
    *(Contest(name, PRESETS[name], 2, floor=0.58) for name in NEW_PRESETS),
    *(Contest(name, PRESETS[name], 2, length=0.2) for name in ("classic", "five-card", "party")),
    *(Contest(name, PRESETS[name], 4, length=0.2) for name in PRESETS if name != "tournament"),
    Contest("any level", PRESETS["countdown"], 2, length=0.2, deal=any_deal),
    Contest("teams", Rules(forced_play=True, teams=True), 4, length=0.2),
    Contest("two decks", TOURNAMENT, 6, length=0.5),
    # Classic, because one style draws by choice.
    *(
        Contest("classic", PRESETS["classic"], 2, others=name, length=0.2)
        for name in (Character.ROSA, *styles.TRAINED_AGAINST, *styles.HELD_OUT)
    ),
    Contest("tournament", TOURNAMENT, 2, 0.58, 0.62, Character.WALTER, Character.ROSA),
    *(
        Contest(name, PRESETS[name], 2, hero=Character.WALTER, others=Character.ROSA, length=0.5)
        for name in NEW_PRESETS
    ),
]


def player(name, rules, weights):
    if name == Character.JUNE:
        return NetworkPlayer(network.read(weights) if weights else network.shipped(rules))
    return (styles.TRAINED_AGAINST | styles.HELD_OUT).get(name) or partial(cast.choose, name)


def run(contest, rounds, weights=None):
    rules, players, rounds = contest.rules, contest.players, rounds * contest.length
    hero, others = (player(name, rules, weights) for name in (contest.hero, contest.others))
    seats = [side[0] for side in sides(rules, players)]
    lineups = [lineup(rules, players, seat, hero, others) for seat in seats]
    deals, figures = math.ceil(rounds / len(seats)), []
    for first in range(0, deals, DEALS_AT_ONCE):
        numbers = range(first, min(deals, first + DEALS_AT_ONCE))
        dealt = [contest.deal(rules, players, f"arena/{contest.title}/{n}") for n in numbers]
        games = play_rounds([game for game in dealt for _ in seats], lineups * len(dealt))
        for game, seat in zip(games, seats * len(dealt), strict=True):
            # Points are as the league counts them, whatever the scoring.
            winners, prize = game.outcome.winners, game.outcome.points
            own, rivals = prize * (seat in winners), [rival for rival in seats if rival != seat]
            theirs = prize * sum(rival in winners for rival in rivals) / len(rivals)
            figures.append((seat in winners, own, own - theirs))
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
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="in a contest of usual length")
    parser.add_argument("--weights", type=Path, help="for June's contests, in place of her own")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    options = parser.parse_args(arguments)
    missed = 0
    print(f"{'':17}{'rules':12}players  rounds  wins            points       lead")
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(partial(run, rounds=options.rounds, weights=options.weights), CONTESTS)
        for contest, result in zip(CONTESTS, results, strict=True):
            _, wins, points, lead = result
            line = (
                f"{f'{contest.hero} v {contest.others}':17}{contest.title:12}{contest.players:7}"
                f"{result.rounds:8}  {wins.mean:5.1%} ± {wins.margin:<6.1%}"
                f"{points.mean:6.1f} ± {points.margin:<5.1f}{lead.mean:+5.1f} ± {lead.margin:.1f}"
            )
            missed += report(line, list(misses(contest, result)))
    print("\nJune's CPU a move, in ms: mean, 99th percentile, longest")
    for name, players in product(("tournament", "family"), (2, 4, 8)):
        times = move_times(PRESETS[name], players, min(TIMED_ROUNDS, options.rounds))
        mean = np.mean(times)
        figures = f"{mean:.2f}  {np.percentile(times, 99):.2f}  {max(times):.2f}"
        line = f"{name:12}{players} players  {figures}"
        missed += report(line, [f"mean above {MEAN_MOVE_MS} ms"] if mean > MEAN_MOVE_MS else [])
    if options.rounds < ROUNDS:
        missed += report("", [f"the figures need --rounds {ROUNDS}"])
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
