"""Reading a host's choices, from command options, menus and forms alike."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bot.refusal import Refused
from bot.storage import rule_sets
from bot.storage.preferences import Guild
from bot.storage.rule_sets import RuleSet
from bot.tables.table import TIMER_OFF, TIMERS, Setup, plays_alike
from bot.ui import components as ui
from bot.ui.request import Request, RequestRefusal
from bot.ui.screens.rules import RANK_OF, slug, switched_on, target_slug
from engine.options import OPTIONS, PRESETS, changed, preset_of, with_preset
from engine.rules import BY_SIDES, CLASSIC, SINGLE_ROUND, TARGETS, Conflict, Rules, Scoring

_SECONDS_IN = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 24 * 3600}
_TIMER = re.compile(r"(\d{1,8}) *(?:(s)(?:ec|econd)?|(m)(?:in|inute)?|(h)(?:r|our)?|(d)(?:ay)?)?s?")


class LobbyRefusal(StrEnum):
    """Why a table cannot be opened or set up as asked."""

    NO_SUCH_SET = "no-such-set"
    TOO_MANY_SETS = "too-many-sets"
    SET_REQUIRED = "set-required"
    BAD_SET_NAME = "bad-set-name"
    BAD_INVITE = "bad-invite"
    NO_THREAD = "no-thread"
    NO_ACCESS = "no-access"


class Server(NamedTuple):
    """What a server has chosen for its tables. A DM has chosen nothing."""

    settings: Guild = Guild()
    saved: Sequence[RuleSet] = ()
    bans_hints: bool = False

    @property
    def required(self) -> RuleSet | None:
        return next((each for each in self.saved if each.key == self.settings.league_preset), None)

    @property
    def default(self) -> Setup:
        """A league that counts only one set of rules starts its tables on it."""
        with suppress(msgspec.MsgspecError):
            if self.settings.default_setup:
                return self.named(msgspec.json.decode(self.settings.default_setup, type=Setup))
        if self.required:
            return Setup(self.required.rules, name=self.required.name)
        preset = PRESETS.get(self.settings.league_preset or "", CLASSIC)
        return Setup(replace(preset, target=BY_SIDES))

    @property
    def league_terms(self) -> dict[str, Any]:
        """The fields of a table that say whether its match counts, and on what terms."""
        return {
            "league_preset": self.settings.league_preset,
            "league_rules": self.required and self.required.rules,
            "league_bans_hints": self.bans_hints,
        }

    def find(self, name: str) -> RuleSet | None:
        wanted = name.strip().casefold()
        return next((each for each in self.saved if each.name.casefold() == wanted), None)

    def named(self, setup: Setup) -> Setup:
        """With the server's name for these rules. A preset at another target keeps its own."""
        same = [each for each in self.saved if each.rules == setup.rules]
        if not same and not preset_of(setup.rules):
            same = [each for each in self.saved if plays_alike(each.rules, setup.rules)]
        names = [each.name for each in same] or [""]
        return replace(setup, name=setup.name if setup.name in names else names[0])


async def server_of(request: Request, guild_id: int | None) -> Server:
    if guild_id is None:
        return Server()
    services = request.services
    return Server(
        await services.preferences.guild(guild_id),
        await rule_sets.of_guild(services.database, guild_id),
        await services.league.bans_hints(guild_id),
    )


def with_choices(setup: Setup, choices: Mapping[str, str], server: Server) -> Setup:
    """A rule set or a preset is applied first, so that single rules can differ from it."""
    rules, name = setup.rules, setup.name
    if "rule_set" in choices:
        if (saved := server.find(choices["rule_set"])) is None:
            raise Refused(LobbyRefusal.NO_SUCH_SET, name=ui.escaped(choices["rule_set"][:50]))
        rules, name = saved.rules, saved.name
    try:
        if preset := choices.get("preset"):
            teams = rules.teams and "teams" not in choices
            rules = _playable(with_preset(replace(rules, teams=teams), preset))
        fields = {
            option: {slug(value): value for value in OPTIONS[option]}[choices[option]]
            for option in OPTIONS.keys() & choices.keys()
        }
    except KeyError:
        raise Refused(RequestRefusal.UNKNOWN_BUTTON) from None
    for effect, rank in RANK_OF.items():
        if rank in fields:
            fields.setdefault(effect, switched_on(effect, rules))
    if "target" in choices:
        fields["target"] = _target(choices["target"])
    elif fields.get("scoring") is Scoring.COUNTDOWN:
        fields["target"] = BY_SIDES
    timer = read_timer(choices["timer"]) if "timer" in choices else setup.timer
    hints = choices["hints"] == "on" if "hints" in choices else setup.hints
    return server.named(Setup(_playable(changed(rules, fields)), timer, hints, name))


def read_timer(typed: str) -> int:
    if typed.strip().lower() == "off":
        return TIMER_OFF
    if found := _TIMER.fullmatch(typed.strip().lower()):
        number, *unit = found.groups("")
        seconds = int(number) * _SECONDS_IN["".join(unit)]
        if seconds == TIMER_OFF or seconds in TIMERS:
            return seconds
    raise Refused(RequestRefusal.BAD_TIMER)


def _playable(rules: Rules | Conflict) -> Rules:
    if isinstance(rules, Conflict):
        raise Refused(rules)
    return rules


def _target(typed: str) -> int:
    if typed.strip().lower() == target_slug(BY_SIDES):
        return BY_SIDES
    digits = re.sub(r"[\s,.](?=\d{3}$)", "", typed.strip())  # 1,000 and 1.000 and 1 000
    points = int(digits) if digits.isdecimal() and len(digits) < 9 else None
    if points is None or (points != SINGLE_ROUND and points not in TARGETS):
        raise Refused(RequestRefusal.BAD_TARGET, least=TARGETS[0], most=TARGETS[-1])
    return points
