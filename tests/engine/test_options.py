"""The options, the presets, and the combinations that are refused."""

import pytest
from msgspec import ValidationError, json
from msgspec.structs import replace

from bot.ui.i18n import ENGLISH, source_of
from engine.cards import Rank
from engine.options import OPTIONS, PRESETS, changed, preset_of, with_preset
from engine.rules import BY_SIDES, CLASSIC, Conflict, Deal, Rules, Scoring

CONFLICTS = [
    ("party", {"skip_rank": Rank.ACE}, Conflict.TWO_EFFECTS),
    ("mau-mau", {"wild_rank": Rank.SEVEN}, Conflict.WILD_EFFECT),
    ("party", {"two_rank": Rank.EIGHT}, Conflict.WILD_EFFECT),
    ("family", {"wild_rank": Rank.QUEEN}, Conflict.WILD_QUEEN),
    ("countdown", {"teams": True}, Conflict.COUNTDOWN_TEAMS),
    ("countdown", {"target": 300}, Conflict.COUNTDOWN_TARGET),
    ("countdown", {"target": 100}, Conflict.COUNTDOWN_TARGET),
    ("mau-mau", {"scoring": Scoring.COUNTDOWN}, Conflict.COUNTDOWN_WILD),
]


def test_every_rule_but_the_target_is_an_option_with_classics_value_first():
    assert {*OPTIONS, "target"} == set(Rules.__struct_fields__)
    assert Rules(**{name: values[0] for name, values in OPTIONS.items()}) == CLASSIC


@pytest.mark.parametrize(("preset", "options", "conflict"), CONFLICTS)
def test_a_refused_combination_says_why(preset, options, conflict):
    assert changed(PRESETS[preset], options) is conflict
    assert f"\nrefused-{conflict} = " in source_of(ENGLISH)


def test_a_refused_combination_cannot_be_loaded():
    with pytest.raises(ValidationError, match="wild-effect"):
        json.decode(b'{"queens": "skip", "wild_rank": 12}', type=Rules)


def test_the_rank_of_an_effect_that_is_off_conflicts_with_nothing():
    assert changed(CLASSIC, {"wild_rank": Rank.QUEEN}) == Rules(wild_rank=Rank.QUEEN)


def test_a_preset_is_known_whatever_makes_no_difference_to_play():
    assert [preset_of(rules) for rules in PRESETS.values()] == list(PRESETS)
    assert preset_of(Rules(skip_rank=Rank.JACK, teams=True, target=300)) == "classic"
    assert preset_of(replace(PRESETS["countdown"], start_level=3, deal=Deal.FIVE)) == "countdown"
    assert preset_of(replace(PRESETS["party"], skip_rank=Rank.JACK)) is None


def test_choosing_a_preset_keeps_the_target_and_teams_where_it_can():
    rules = Rules(target=300, teams=True)
    assert with_preset(rules, "family") == replace(PRESETS["family"], target=300, teams=True)
    assert with_preset(rules, "countdown") is Conflict.COUNTDOWN_TEAMS
    assert with_preset(Rules(target=300), "countdown").target == BY_SIDES
