"""What holds for all three characters, and for hints, under any rules."""

import subprocess
import sys
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from engine import match as matches
from engine.actions import CALL_LAST_CARD, DRAW, PASS
from engine.events import ForgotLastCard
from engine.options import OPTIONS
from engine.players import cast, june, rosa, walter
from engine.players.cast import Character
from engine.players.hints import hint
from engine.players.plays import kept_after
from engine.rules import Twos
from tests.engine.players.games import on_turn, turns, view_after


def test_the_turns_reach_every_option_and_table_size():
    states = [match.round for match in turns()]
    for name, values in OPTIONS.items():
        reached = {getattr(state.rules, name) for state in states}
        assert len(reached) > 9 if name.endswith("_rank") else reached == set(values)
    assert {len(state.hands) for state in states} == set(range(2, 9))
    assert any(() in state.hands and not state.rules.teams for state in states)


@pytest.mark.filterwarnings("error")  # numpy warns of any division by zero or overflow
@pytest.mark.parametrize("character", Character)
def test_moves_are_legal_last_card_is_called_and_nobody_draws_by_choice(character):
    for match in turns():
        view = on_turn(match)
        action = cast.choose(character, view)
        assert action in view.legal
        after, events = matches.apply(match, view.seat, action)
        assert not any(isinstance(event, ForgotLastCard) for event in events)
        if action == CALL_LAST_CARD:
            assert len(kept_after(view.hand, cast.choose(character, on_turn(after)))) == 1
        assert action not in (DRAW, PASS) or len(view.legal) == 1


@pytest.mark.parametrize("character", Character)
def test_everyone_goes_out_with_a_set(character):
    view = view_after("2h 2c 2s", "9d", pile="7h", sets=True, twos=Twos.DRAW_TWO, last_card=2)
    assert kept_after(view.hand, cast.choose(character, view)) == ()


def test_each_character_plays_their_own_game():
    views = list(map(on_turn, turns(each=2)))
    games = {character: [cast.choose(character, view) for view in views] for character in Character}
    assert games == {
        Character.ROSA: list(map(rosa.choose, views)),
        Character.WALTER: list(map(walter.choose, views)),
        Character.JUNE: list(map(june.choose, views)),
    }
    assert len(set(map(tuple, games.values()))) == len(Character)


def rearranged(match, rng):
    """The same game to the player on turn, with all other cards dealt afresh from a new seed."""
    state = match.round
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.turn]
    hidden = [*state.stock, *(card for hand in others for card in hand)]
    pack = iter(rng.sample(hidden, len(hidden)))
    hands = tuple(
        hand if seat == state.turn else tuple(sorted(islice(pack, len(hand))))
        for seat, hand in enumerate(state.hands)
    )
    drawn = tuple(cards * (seat == state.turn) for seat, cards in enumerate(state.just_drawn))
    state = replace(state, hands=hands, stock=tuple(pack), just_drawn=drawn, seed="another")
    return replace(match, round=state, seed="another")


def test_rearranging_hidden_cards_changes_no_decision_and_no_hint():
    def decisions(match):
        view = on_turn(match)
        return [cast.choose(character, view) for character in Character], hint(view)

    rng, moved = Random(0), 0
    for match in turns(each=5):
        twin = rearranged(match, rng)
        moved += twin.round.hands != match.round.hands
        assert decisions(twin) == decisions(match)
    assert moved > 250


def test_numpy_is_imported_only_when_june_is_needed():
    program = """
import sys
from engine.players import cast, hints
assert "numpy" not in sys.modules
cast.load_june()
assert "numpy" in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
