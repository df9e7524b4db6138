"""Train June further, on all the rules against a mixed field: `python -m tests.bench.train_june`.

Every deal and every random number comes from the seed.
"""

import argparse
import gc
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine import match as matches
from engine.cards import Rank
from engine.events import Dealt
from engine.house import dealing, teams
from engine.options import PRESETS, preset_of
from engine.players import network, rosa, walter
from engine.rules import Rules, Scoring
from tests.bench import learner, styles
from tests.bench.learner import Apprentice, Learner
from tests.bench.side_by_side import NetworkPlayer, lineup, play_rounds
from tests.engine.random_rules import random_rules

ROUNDS_A_LESSON = 300
LAMBDA = 0.6
REPLAYS = 5
LESSONS_A_SELF = 100  # how often she is copied to join the field, and saved

# Presets and table sizes, which lessons take in turn. None is drawn at random.
TIMETABLE = [
    *[("tournament", 4), ("family", 2), ("tournament", 2), ("mau-mau", 2), ("classic", 4)],
    *[("countdown", 2), (None, None), ("tournament", 4), ("classic", 2), ("family", None)],
    *[("tournament", 4), ("mau-mau", None), ("tournament", 2), (None, None), ("classic", 4)],
    *[("countdown", None), ("party", None), ("tournament", 4), ("teams", 4), (None, None)],
]
TABLES = PRESETS | {"teams": Rules(teams=True)}


class Course(NamedTuple):
    timetable: list
    rate: tuple  # of learning, from the first lesson to the last
    temperature: tuple  # of her experiments, in chances of winning
    against_walter: float  # the share of rounds in which he takes every other seat


_TOURNAMENT = [("tournament", 4), ("tournament", 2), ("tournament", 4)] * 7
COURSES = {
    "broad": Course(TIMETABLE, (8e-4, 5e-5), (0.015, 0.006), 0.6),
    "polish": Course(
        [table for pair in zip(TIMETABLE, _TOURNAMENT, strict=False) for table in pair],
        (2.5e-4, 2e-5),
        (0.008, 0.005),
        0.85,
    ),
}


def table_for(timetable, lesson, random):
    name, players = timetable[lesson % len(timetable)]
    rules = TABLES[name] if name else random_rules(random, share=0.5)
    sizes = [size for size in (2, 2, 2, 3, 3, 4, 4, 5, 6, 8) if size in teams.table_sizes(rules)]
    return rules, players or random.choice(sizes)


def first_deal(rules, players, seed):
    return matches.start(rules, players, seed)[0]


def any_deal(rules, players, seed):
    """A first deal, but in Countdown one from later in a match, on levels drawn at random."""
    game, random = first_deal(rules, players, seed), Random(seed)
    if rules.scoring is not Scoring.COUNTDOWN:
        return game
    highest = random.randint(2, 8)
    levels = tuple(Rank(random.randint(max(1, highest - 3), highest)) for _ in range(players))
    state = dealing.deal(rules, players, game.dealer, seed, levels)
    dealt = Dealt(game.dealer, state.pile[-1], levels[0])
    return replace(game, scores=levels, round=state, record=(dealt,))


def seating(rules, players, hero, earlier, against_walter, random):
    """The hero among Walters, or among rivals drawn from the whole field."""
    seats = lineup(rules, players, 0, hero, walter.choose)
    if random.random() < against_walter:
        return seats
    field = [walter.choose, rosa.choose, *styles.TRAINED_AGAINST.values(), earlier, earlier]
    return [seat if seat is hero else random.choice(field) for seat in seats]


def train(layers, course, seed, lessons):
    """Yields the weights so far, and a line of progress, at each copy of her and at the end."""
    random, rng = Random(seed), np.random.default_rng(seed)
    student, selves, recent = Learner(layers, REPLAYS, rng), [layers], defaultdict(list)
    for lesson in range(lessons):
        rate, temperature = (
            float(np.interp(lesson, (0, lessons), ends))
            for ends in (course.rate, course.temperature)
        )
        rules, players = table_for(course.timetable, lesson, random)
        hero = Apprentice(NetworkPlayer(student.average), temperature, rng)
        earlier = NetworkPlayer(random.choice(selves))
        games = [
            (any_deal if deal % 3 else first_deal)(rules, players, f"train/{seed}/{lesson}/{deal}")
            for deal in range(ROUNDS_A_LESSON)
        ]
        seats = [
            seating(rules, players, hero, earlier, course.against_walter, random) for _ in games
        ]
        games = play_rounds(games, seats)
        student.learn(*hero.lessons(games, LAMBDA), rate)
        if (table := (preset_of(rules), players)) in TIMETABLE and not rules.teams:
            recent[table] += [0 in game.outcome.winners for game in games]
        if (lesson + 1) % LESSONS_A_SELF == 0 or lesson + 1 == lessons:
            selves.append([layer.copy() for layer in student.average])
            rates = [f"{name} {size}: {np.mean(won):.1%}" for (name, size), won in recent.items()]
            yield selves[-1], f"lesson {lesson + 1} won {', '.join(rates)}"
            recent.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", choices=COURSES, default="broad")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--lessons", type=int, default=1500)
    parser.add_argument("--start", type=Path, default=network.FAMILY_WEIGHTS)
    parser.add_argument("--out", type=Path, default=network.FAMILY_WEIGHTS)
    options = parser.parse_args()
    gc.disable()  # games hold no cycles, and looking for them is slow
    start, course = network.read(options.start), COURSES[options.course]
    for layers, progress in train(start, course, options.seed, options.lessons):
        learner.save(layers, options.out)
        print(progress, flush=True)


if __name__ == "__main__":
    main()
