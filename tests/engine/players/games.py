"""Turns from rounds under random rules, and positions with a history, for the players' tests."""

from functools import cache
from random import Random

from msgspec.structs import replace

from engine import match as matches
from engine.events import Dealt
from engine.house import teams
from engine.legal import legal_actions
from engine.players import cast
from engine.players.cast import Character
from engine.rules import Scoring
from engine.view import player_view
from tests.bench.train_june import any_deal
from tests.engine.positions import match_after, match_at, position
from tests.engine.random_rules import random_rules

SEEDS = range(70)


@cache
def history(seed):
    """Each state of a round, with the action taken. Some moves are random, as people's seem."""
    rng = Random(seed)
    rules = random_rules(rng, share=0.7)
    sizes = teams.table_sizes(rules)
    match, _ = matches.start(rules, sizes[seed % len(sizes)], str(seed))
    if rules.scoring is Scoring.COUNTDOWN:
        match = any_deal(rules, len(match.scores), str(seed))
    elif seed % 4 == 1:  # a stand-in who goes out leaves an empty seat
        for seat in range(len(match.scores) // 2):
            match, _ = matches.leave(match, seat, for_good=True)
    steps = []
    while match.outcome is None:
        if rng.random() < 0.3:
            action = rng.choice(legal_actions(match.round))
        else:
            action = cast.choose(rng.choice([Character.ROSA, Character.WALTER]), on_turn(match))
        steps.append((match, action))
        match, _ = matches.apply(match, match.round.turn, action)
    return steps


def turns(each=20):
    """States spread over each round, the last among them."""
    for seed in SEEDS:
        steps = history(seed)
        yield from (match for match, _ in steps[:: -(len(steps) // each + 1)])


def on_turn(match):
    return player_view(match, match.round.turn)


def view_after(*hands, pile, moves="", scores=None, **setting):
    """The view of whoever is to move after these moves, of which seat 0 makes the first."""
    state = position(*hands, pile=pile, **setting)
    dealt = Dealt(len(hands) - 1, state.pile[-1], len(state.hands[0]))
    return on_turn(match_after(replace(match_at(state, scores), record=(dealt,)), moves))
