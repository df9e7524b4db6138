"""Reading a host's choices, from command options, menus and forms alike."""

import re
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from bot.refusal import Refused
from bot.storage.preferences import Guild
from bot.tables.table import TIMER_OFF, TIMERS, Setup
from bot.ui.request import RequestRefusal
from bot.ui.screens.rules import slug, target_slug
from engine.rules import BY_SIDES, OPTIONS, PRESETS, SINGLE_ROUND, TARGETS

_SECONDS_IN = {"": 1, "s": 1, "m": 60, "h": 3600}


def default_of(guild: Guild) -> Setup:
    """A league that counts only one preset starts its tables on it."""
    with suppress(msgspec.MsgspecError):
        if guild.default_setup:
            return msgspec.json.decode(guild.default_setup, type=Setup)
    return Setup(replace(PRESETS[guild.league_preset or "classic"], target=BY_SIDES))


def with_choices(setup: Setup, choices: Mapping[str, str]) -> Setup:
    """A preset is applied first, so that single rules can differ from it."""
    rules = setup.rules
    try:
        if preset := choices.get("preset"):
            rules = replace(PRESETS[preset], target=rules.target, teams=rules.teams)
        for option in OPTIONS.keys() & choices.keys():
            value = {slug(value): value for value in OPTIONS[option]}[choices[option]]
            rules = replace(rules, **{option: value})
    except KeyError:
        raise Refused(RequestRefusal.UNKNOWN_BUTTON) from None
    if "target" in choices:
        rules = replace(rules, target=_target(choices["target"]))
    return Setup(
        rules,
        _timer(choices["timer"]) if "timer" in choices else setup.timer,
        choices["hints"] == "on" if "hints" in choices else setup.hints,
    )


def _target(typed: str) -> int:
    if typed.strip().lower() == target_slug(BY_SIDES):
        return BY_SIDES
    digits = re.sub(r"[\s,.](?=\d{3}$)", "", typed.strip())  # 1,000 and 1.000 and 1 000
    points = int(digits) if digits.isdecimal() and len(digits) < 9 else None
    if points is None or (points != SINGLE_ROUND and points not in TARGETS):
        raise Refused(RequestRefusal.BAD_TARGET, least=TARGETS[0], most=TARGETS[-1])
    return points


def _timer(typed: str) -> int:
    if typed.strip().lower() == "off":
        return TIMER_OFF
    if found := re.fullmatch(
        r"(\d{1,8}) *(?:([smh])(?:ec(?:ond)?|in(?:ute)?|(?:ou)?r)?s?)?", typed.strip().lower()
    ):
        seconds = int(found[1]) * _SECONDS_IN[found[2] or ""]
        if seconds == TIMER_OFF or seconds in TIMERS:
            return seconds
    raise Refused(RequestRefusal.BAD_TIMER)
