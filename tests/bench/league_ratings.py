"""How soon ratings recover the order of players whose strength is known.

Run as `python -m tests.bench.league_ratings`. Every player is Walter, slipping into a random legal
move a known share of the time. They play real rounds at random tables of two to four.
"""

import sys
from itertools import combinations
from random import Random
from statistics import fmean

from openskill.models import BradleyTerryFull, PlackettLuce

from bot.league import ratings
from bot.league.ratings import Skill
from bot.storage.results import Participant
from engine import match as matches
from engine.legal import legal_actions
from engine.players import walter
from engine.rules import CLASSIC
from engine.view import player_view

SLIPS = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7)  # the strongest first
TABLE_SIZES = (2, 3, 4)
MARKS = (10, 25, 50, 100, 200, 500, 1000)  # rounds that each player has played, on average
LEAGUES = 20
REQUIRED = 0.9  # of all pairs in the right order, at the last mark


def tuned(**changes):
    ours = {key: getattr(ratings.MODEL, key) for key in ("mu", "sigma", "beta", "tau", "gamma")}
    return BradleyTerryFull(**ours | changes)


MODELS = {
    "ours": ratings.MODEL,
    "half the spread": tuned(sigma=ratings.MODEL.sigma / 2),
    "twice the spread": tuned(sigma=ratings.MODEL.sigma * 2),
    "five times the drift": tuned(tau=ratings.MODEL.tau * 5),
    "Bradley-Terry's defaults": BradleyTerryFull(),
    "Plackett-Luce's defaults": PlackettLuce(),
}


def play_round(seated, random):
    match, _ = matches.start(CLASSIC, len(seated), str(random.random()))
    while not match.outcome:
        seat = match.round.turn
        if random.random() < SLIPS[seated[seat]]:
            action = random.choice(legal_actions(match.round))
        else:
            action = walter.choose(player_view(match, seat))
        match, _ = matches.apply(match, seat, action)
    places = match.outcome.places
    return [
        Participant(who, "", False, n, places[n], places[n] == 1, 0, 0, False)
        for n, who in enumerate(seated)
    ]


def rounds_in_all(each):
    return round(each * len(SLIPS) / fmean(TABLE_SIZES))


def play_league(seed, rounds_each):
    random = Random(seed)
    return [
        play_round(random.sample(range(len(SLIPS)), random.choice(TABLE_SIZES)), random)
        for _ in range(rounds_in_all(rounds_each))
    ]


def strengths(rounds, model, marks):
    """Everyone's estimated strength at each mark."""
    skills = [Skill(model.mu, model.sigma)] * len(SLIPS)
    stops = {rounds_in_all(mark) for mark in marks}
    for number, seats in enumerate(rounds, 1):
        rated = ratings.rate(seats, [skills[seat.user_id] for seat in seats], model)
        for seat, skill in zip(seats, rated, strict=True):
            skills[seat.user_id] = skill
        if number in stops:
            yield [skill.mu for skill in skills]


def pairs_in_order(estimates):
    return fmean(stronger > weaker for stronger, weaker in combinations(estimates, 2))


def main():
    leagues = [play_league(seed, MARKS[-1]) for seed in range(LEAGUES)]
    duels = [
        sorted(seats, key=lambda seat: seat.user_id)
        for rounds in leagues
        for seats in rounds
        if sorted(seat.user_id for seat in seats) == [0, len(SLIPS) - 1]
    ]
    print(f"The strongest beats the weakest in {fmean(best.won for best, _ in duels):.0%} of duels")
    print(f"Pairs in the right order, the mean of {LEAGUES} leagues")
    print(f"{'rounds each':26}" + "".join(f"{mark:6}" for mark in MARKS))
    last = {}
    for name, model in MODELS.items():
        by_mark = list(zip(*(strengths(rounds, model, MARKS) for rounds in leagues), strict=True))
        shares = [fmean(map(pairs_in_order, estimates)) for estimates in by_mark]
        print(f"{name:26}" + "".join(f"{share:6.0%}" for share in shares))
        last[name] = shares[-1], [fmean(each) for each in zip(*by_mark[-1], strict=True)]
    share, means = last["ours"]
    print("Mean final ratings:", *(ratings.START + round(mean) for mean in means))
    return int(share < REQUIRED)


if __name__ == "__main__":
    sys.exit(main())
