"""Decisions a second in random play: our engine, validating every action, against RLCard's UNO.

Run as `python -m tests.bench.engine_speed`. Both sides pay for their deals, and take turns in
short bursts so that a busy machine slows them alike.
"""

import sys
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time

from rlcard.games.uno.game import UnoGame

from engine import round as rounds
from engine.house.dealing import deal
from engine.legal import legal_actions
from engine.rules import CLASSIC

BURSTS = 25
DECISIONS_A_BURST = 4000
REQUIRED_RATIO = 1.5


def our_decisions(players):
    choose = Random(0).choice
    for number in count():
        state = deal(CLASSIC, players, number % players, f"bench/{number}")
        while legal := legal_actions(state):
            state, _ = rounds.apply(state, state.turn, choose(legal))
            yield


def rlcard_decisions(players):
    choose = Random(0).choice
    game = UnoGame(num_players=players)
    game.np_random.seed(0)
    while True:
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            yield


def rate(decisions):
    started = process_time()
    made = sum(1 for _ in islice(decisions, DECISIONS_A_BURST))
    return made / (process_time() - started)


def compare(players):
    """The medians of our rate, RLCard's rate, and the ratio between neighbouring bursts."""
    ours, theirs = our_decisions(players), rlcard_decisions(players)
    bursts = [(rate(ours), rate(theirs)) for _ in range(BURSTS)]
    return (
        median(our_rate for our_rate, _ in bursts),
        median(their_rate for _, their_rate in bursts),
        median(our_rate / their_rate for our_rate, their_rate in bursts),
    )


def measure() -> float:
    """How many times RLCard's speed the engine reaches with two players."""
    return compare(2)[-1]


def main():
    print(f"players  engine/s  RLCard/s  ratio (at least {REQUIRED_RATIO}, aiming for 2)")
    missed = False
    for players in (2, 4, 8):
        ours, theirs, ratio = compare(players)
        print(f"{players:7}  {ours:8,.0f}  {theirs:8,.0f}  {ratio:5.2f}")
        missed |= ratio < REQUIRED_RATIO
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
