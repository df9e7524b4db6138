"""What holds at every step of random matches, under random rules, with players coming and going."""

from collections import Counter
from functools import cache
from itertools import islice, pairwise, permutations
from random import Random

import pytest
from msgspec import json
from msgspec.structs import astuple, replace

from engine import match as matches
from engine import round as rounds
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Play, PlayPair, PlaySet, Refusal
from engine.cards import DECK, SUITS, Card
from engine.events import Ending, Event, RoundEnded
from engine.house import dealing, teams
from engine.legal import legal_actions
from engine.match import Match
from engine.options import OPTIONS
from engine.rules import EmptyStock, Scoring
from engine.state import DrewPlayable, OwesPair, Phase
from engine.view import player_view, public_view
from tests.engine.random_rules import random_rules

SEEDS = range(150)
ROUNDS = 3
STEPS_A_ROUND = 300 * (2 * len(DECK) + 2)  # every turn draws every card, calls and plays

each_match = pytest.mark.parametrize("seed", SEEDS)


@cache
def history(seed):
    """Each state of a few rounds of a random match, with the events that led to it."""
    rng = Random(seed)
    rules = random_rules(rng)
    steps = [matches.start(rules, rng.choice(teams.table_sizes(rules)), str(seed))]
    for _ in range(ROUNDS * STEPS_A_ROUND):
        match, _ = steps[-1]
        is_last_round = match.number == ROUNDS or len(matches.sides_left(match)) < 2
        if match.winners is not None or (match.outcome and is_last_round):
            break
        steps.append(random_step(match, rng))
    return steps


def random_step(match, rng):
    state = match.round
    if len(matches.sides_left(match)) < 2 and rng.random() < 0.05:
        return matches.cut_short(match)
    if state.left and rng.random() < 0.02:
        return matches.come_back(match, rng.choice(state.left))
    if rng.random() < (0.2 if match.outcome else 0.005):
        return matches.leave(match, rng.randrange(len(state.hands)), for_good=rng.random() < 0.6)
    if match.outcome:
        free_seats = max(teams.table_sizes(state.rules)) - len(matches.seats_kept(match))
        return matches.deal_next(match, rng.randint(0, min(free_seats, 1)))
    return matches.apply(match, state.turn, rng.choice(legal_actions(state)))


def states(seed, every=1):
    return [match for match, _ in history(seed)][::-every]


def test_the_matches_reach_every_option_table_size_phase_event_and_ending():
    steps = [step for seed in SEEDS for step in history(seed)]
    played = {match.round.rules for match, _ in steps}
    for name, values in OPTIONS.items():
        assert {getattr(rules, name) for rules in played} == set(values)
    assert {len(match.scores) for match, _ in steps} == set(range(2, 9))
    assert {type(match.round.phase) for match, _ in steps} == set(Phase.__args__)
    happened = {type(event) for _, events in steps for event in events}
    assert [kind.__name__ for kind in set(Event.__args__) - happened] == ["TimedOut"]
    endings = {match.outcome.ending for match, _ in steps if match.outcome}
    assert endings == set(Ending) - {Ending.FORFEIT}


@each_match
def test_every_card_is_in_exactly_one_place(seed):
    for match in states(seed):
        state = match.round
        everything = sum(state.hands, state.stock + state.pile)
        assert sorted(everything) == sorted(dealing.pack_for(len(state.hands)))


@each_match
def test_there_is_always_a_move_until_the_round_ends_and_it_does_end(seed):
    assert states(seed)[0].outcome
    for match in states(seed):
        state = match.round
        assert bool(legal_actions(state)) != bool(match.outcome)
        assert state.turns_taken <= 300
        if not match.outcome:
            assert state.hands[state.turn]
            reshuffles = state.rules.empty_stock is EmptyStock.RESHUFFLE
            assert state.stock or len(state.pile) == 1 or not reshuffles


@each_match
def test_exactly_the_legal_actions_are_accepted_and_trying_changes_nothing(seed):
    rng = Random(seed)
    for match in states(seed, every=11):
        state, saved = match.round, json.encode(match)
        legal, held = legal_actions(state), state.hands[state.turn]
        some = [*rng.sample(held, min(len(held), 4)), rng.choice(DECK)]
        tried = {DRAW, PASS, CALL_LAST_CARD, *legal, *(Play(card) for card in held)}
        tried |= {Play(card, suit) for card in some for suit in (None, rng.choice(SUITS))}
        tried |= {PlayPair(first, second) for first in some for second in some}
        alike = [card for card in held if card.rank is some[0].rank][:4] + some[-1:]
        tried |= {PlaySet(order) for size in range(4) for order in permutations(alike, size)}
        accepted = [action for action in tried if accepts(state, state.turn, action)]
        assert len(set(map(essence, legal))) == len(legal)
        assert set(map(essence, accepted)) == set(map(essence, legal))
        assert set(legal) <= set(accepted)
        waiting = set(range(len(state.hands))) - {state.turn}
        assert not any(accepts(state, seat, action) for seat in waiting for action in legal)
        assert json.encode(match) == saved


def essence(action):
    """A set is the same play in any order that keeps its top card."""
    if isinstance(action, PlaySet):
        return tuple(sorted(action.cards)), action.cards[-1]
    return action


def accepts(state, seat, action):
    return not isinstance(rounds.apply(state, seat, action), Refusal)


@each_match
def test_a_saved_match_comes_back_the_same_and_plays_on_the_same(seed):
    for match in states(seed, every=5):
        loaded = json.decode(json.encode(match), type=Match)
        assert loaded == match
        turn = match.round.turn
        for action in legal_actions(match.round)[:2]:
            assert matches.apply(loaded, turn, action) == matches.apply(match, turn, action)


@each_match
def test_rearranging_hidden_cards_changes_no_view(seed):
    rng = Random(seed)
    for match in states(seed, every=5):
        if not match.outcome:
            seat = rng.randrange(len(match.scores))
            assert player_view(rearranged(match, rng, seat), seat) == player_view(match, seat)
            assert public_view(rearranged(match, rng, None)) == public_view(match)


def rearranged(match, rng, viewer):
    """The match with another seed, and every card that the viewer cannot see dealt afresh."""
    state = match.round
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    hidden = sum((state.hands[seat] for seat in others), state.stock)
    pack = iter(rng.sample(hidden, len(hidden)))
    hands, just_drawn, phase = list(state.hands), list(state.just_drawn), state.phase
    for seat in others:
        hands[seat] = tuple(sorted(islice(pack, len(hands[seat]))))
        just_drawn[seat] = hands[seat][: len(just_drawn[seat])]
    if isinstance(phase, DrewPlayable) and state.turn != viewer:
        phase = DrewPlayable(hands[state.turn][0])
    state = replace(
        state,
        seed="other",
        hands=tuple(hands),
        just_drawn=tuple(just_drawn),
        stock=tuple(pack),
        phase=phase,
    )
    return replace(match, seed="other", round=state)


@each_match
def test_events_show_only_cards_laid_face_up_until_the_round_ends(seed):
    for (before, _), (match, events) in pairwise(history(seed)):
        shown = [card for event in events for card in cards_in(event)]
        if match.number != before.number:
            assert shown == list(match.round.pile)
        elif shown:
            played = Counter(shown)
            assert played <= Counter(before.round.hands[before.round.turn])
            assert shown[-1] is match.round.pile[-1]
            is_set = before.round.rules.sets and len({card.rank for card in shown}) == 1
            assert len(shown) == 1 or is_set or before.round.phase == OwesPair()


def cards_in(event):
    fields = () if isinstance(event, RoundEnded) else astuple(event)
    items = [item for field in fields for item in (field if type(field) is tuple else [field])]
    return [item for item in items if isinstance(item, Card)]


@each_match
def test_a_round_is_scored_once_and_as_its_rules_say(seed):
    for (before, _), (match, events) in pairwise(history(seed)):
        if match.number == before.number:
            gains = [now - then for now, then in zip(match.scores, before.scores, strict=True)]
            ended = [event.outcome for event in events if isinstance(event, RoundEnded)]
            assert ended == ([match.outcome] if match.outcome and not before.outcome else [])
            for result in ended:
                assert not result.winners or set(result.winners) - set(match.round.left)
            assert gains == [
                sum(gain(match.round, result, seat) for result in ended)
                for seat in range(len(gains))
            ]


def gain(state, result, seat):
    rules, won = state.rules, seat in result.winners
    if rules.scoring is Scoring.COUNTDOWN:
        return -won
    if rules.scoring is Scoring.WINNER_TAKES or won or not result.winners:
        return result.points * (won and rules.scoring is Scoring.WINNER_TAKES)
    held = result.hands[seat] + (result.hands[(seat + 2) % 4] if rules.teams else ())
    return sum(50 if card.rank is rules.wild_rank else min(card.rank, 10) for card in held)


def test_the_matches_play_sets_and_countdown_on_mixed_levels():
    steps = [step for seed in SEEDS for step in history(seed)]
    sizes = {len(cards_in(event)) for _, events in steps for event in events}
    assert sizes >= {1, 2, 3, 4}
    assert any(len(set(match.round.levels)) > 1 for match, _ in steps)
