"""Choosing rules: what each option can be set to, the presets, and making changes to them."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from engine.cards import Rank
from engine.rules import (
    BY_SIDES,
    CLASSIC,
    HAND_LIMIT,
    LAST_CARD_PENALTIES,
    START_LEVELS,
    Aces,
    Conflict,
    Deal,
    Drawing,
    Eights,
    EmptyStock,
    QueenOfSpades,
    Queens,
    Rules,
    RulesConflictError,
    RuleValue,
    Scoring,
    Twos,
)


def _ranks(first: Rank) -> tuple[Rank, ...]:
    return (first, *(rank for rank in Rank if rank is not first))


# What each field of Rules but the target can be set to, Classic's value first.
OPTIONS: dict[str, tuple[RuleValue, ...]] = {
    "deal": tuple(Deal),
    "drawing": tuple(Drawing),
    "forced_play": (False, True),
    "hand_limit": (0, HAND_LIMIT),
    "empty_stock": tuple(EmptyStock),
    "eights": tuple(Eights),
    "wild_rank": _ranks(CLASSIC.wild_rank),
    "queens": tuple(Queens),
    "skip_rank": _ranks(CLASSIC.skip_rank),
    "aces": tuple(Aces),
    "reverse_rank": _ranks(CLASSIC.reverse_rank),
    "twos": tuple(Twos),
    "two_rank": _ranks(CLASSIC.two_rank),
    "queen_of_spades": tuple(QueenOfSpades),
    "sets": (False, True),
    "last_card": tuple(LAST_CARD_PENALTIES),
    "teams": (False, True),
    "scoring": tuple(Scoring),
    "start_level": START_LEVELS,
}

PRESETS = {
    "classic": CLASSIC,
    "five-card": Rules(deal=Deal.FIVE, empty_stock=EmptyStock.PASS_THEN_RESHUFFLE),
    "party": Rules(queens=Queens.SKIP, aces=Aces.REVERSE, twos=Twos.PLAY_TWO, last_card=2),
    "tournament": Rules(forced_play=True),
    "family": Rules(
        deal=Deal.EIGHT,
        drawing=Drawing.ONE,
        sets=True,
        queens=Queens.SKIP,
        skip_rank=Rank.JACK,
        twos=Twos.DRAW_TWO,
        queen_of_spades=QueenOfSpades.DRAW_FIVE,
        last_card=2,
    ),
    "countdown": Rules(
        scoring=Scoring.COUNTDOWN,
        drawing=Drawing.ONE,
        twos=Twos.DRAW_TWO,
        queen_of_spades=QueenOfSpades.DRAW_FIVE,
    ),
    "mau-mau": Rules(
        deal=Deal.FIVE,
        drawing=Drawing.ONE,
        wild_rank=Rank.JACK,
        twos=Twos.DRAW_TWO,
        two_rank=Rank.SEVEN,
        queens=Queens.SKIP,
        skip_rank=Rank.EIGHT,
        last_card=2,
    ),
}


def changed(rules: Rules, options: Mapping[str, RuleValue]) -> Rules | Conflict:
    """These rules with some fields set, or why the result cannot be played."""
    try:
        result = Rules(**{**asdict(rules), **options})
    except RulesConflictError as error:
        return error.conflict
    # Rules cannot tell a target of 100 that was chosen from their own default.
    if result.scoring is Scoring.COUNTDOWN and options.get("target", BY_SIDES) != BY_SIDES:
        return Conflict.COUNTDOWN_TARGET
    return result


def with_preset(rules: Rules, name: str) -> Rules | Conflict:
    """The preset, keeping the teams, and the target if the preset has one."""
    preset = PRESETS[name]
    target = BY_SIDES if preset.scoring is Scoring.COUNTDOWN else rules.target
    return changed(preset, {"teams": rules.teams, "target": target})


def idle_options(rules: Rules) -> set[str]:
    """The fields whose values make no difference under these rules."""
    countdown = rules.scoring is Scoring.COUNTDOWN
    idle = {
        "skip_rank": rules.queens is Queens.PLAIN,
        "reverse_rank": rules.aces is Aces.PLAIN,
        "two_rank": rules.twos is Twos.PLAIN,
        "hand_limit": rules.forced_play,
        "start_level": not countdown,
        "deal": countdown,
        "wild_rank": countdown,
        "target": countdown,
    }
    return {name for name, is_idle in idle.items() if is_idle}


def preset_of(rules: Rules) -> str | None:
    """The preset that these rules play by, however long the match and with or without teams."""
    ignored = idle_options(rules) | {"target", "start_level", "teams"}
    play = replace(rules, **{name: getattr(CLASSIC, name) for name in ignored})
    return next((name for name, preset in PRESETS.items() if preset == play), None)
