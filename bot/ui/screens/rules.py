"""A table's rules in words: by name, in one line, and explained."""

from bot.storage import rule_sets
from bot.tables.table import Setup
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from engine.match import target_for
from engine.options import OPTIONS, idle_options, preset_of
from engine.rules import (
    BY_SIDES,
    CLASSIC,
    LOWEST_WINS_TARGET,
    POINTS_A_SIDE,
    SINGLE_ROUND,
    Rules,
    RuleValue,
    Scoring,
)

HOUR, DAY = 3600, 24 * 3600
TARGETS_OFFERED = (BY_SIDES, 100, 300, 500, SINGLE_ROUND)
TIMERS_OFFERED = (0, 30, 60, 90, 180, 600, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY)

# The options that say what a rank does, each with the option that says which rank.
RANK_OF = {"eights": "wild_rank", "queens": "skip_rank", "aces": "reverse_rank", "twos": "two_rank"}
_ALWAYS_EXPLAINED = ("deal", "drawing", "forced_play", "empty_stock", "eights", "scoring")


def slug(value: RuleValue) -> str:
    """A rule's value as it is written in commands, ids and the keys of words."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(int(value) if isinstance(value, int) else value)


def rule_key(kind: str, option: str, value: RuleValue) -> tuple[str, dict[str, int]]:
    """`kind` is "rule" for the short name and "explain" for the sentence."""
    if option in RANK_OF.values():
        return f"rank-{slug(value)}", {}
    key = f"{kind}-{option.replace('_', '-')}"
    return (key, {"count": value}) if type(value) is int else (f"{key}-{slug(value)}", {})


def rule_words(kind: str, option: str, value: RuleValue, words: Words) -> str:
    key, facts = rule_key(kind, option, value)
    return words(key, **facts)


def label(option: str, value: RuleValue, rules: Rules, words: Words, rank: int = 0) -> str:
    """A rule's short name, on the rank that it has under these rules unless one is given."""
    if option not in RANK_OF or value == "plain":
        return rule_words("rule", option, value, words)
    if option == "eights" and rules.scoring is Scoring.COUNTDOWN:
        ranks = words("ranks-of-level")
    else:
        ranks = words(f"ranks-{rank or int(getattr(rules, RANK_OF[option]))}")
    return words(f"ranked-{option}-{value}", ranks=ranks)


def switched_on(effect: str, rules: Rules) -> RuleValue:
    """What an option in RANK_OF is set to once a rank is chosen for it."""
    now: RuleValue = getattr(rules, effect)
    return OPTIONS[effect][-1] if now == "plain" else now


def preset_name(key: str, words: Words) -> str:
    """For a message, given a preset's name or the key of a server's rule set."""
    return ui.escaped(rule_sets.name_in(key) or "") or words(f"preset-{key}")


def name(setup: Setup, words: Words) -> str:
    return ui.escaped(setup.name) or words(f"preset-{preset_of(setup.rules) or 'custom'}")


def target(points: int, words: Words) -> str:
    if points == BY_SIDES:
        return words("target-by-sides", count=POINTS_A_SIDE)
    return words("target", count=points)


def target_slug(points: int) -> str:
    return "auto" if points == BY_SIDES else str(points)


def goal(rules: Rules, points: int, words: Words) -> str:
    """What a match to this target would be played for, under these rules."""
    if rules.scoring is Scoring.COUNTDOWN:
        return rule_words("rule", "start_level", rules.start_level, words)
    if rules.scoring is Scoring.LOWEST_WINS and points != SINGLE_ROUND:
        return words("target-lowest", count=LOWEST_WINS_TARGET if points == BY_SIDES else points)
    return target(points, words)


def timer(seconds: int, words: Words) -> str:
    for unit, size, least in (("days", DAY, 2 * DAY), ("hours", HOUR, HOUR), ("minutes", 60, 120)):
        if seconds >= least and seconds % size == 0:
            return words(f"timer-{unit}", count=seconds // size)
    return words("timer-seconds", count=seconds)


def summary(setup: Setup, words: Words, seated: int = 0, *, timed: bool = True) -> str:
    """Given how many are seated, a target that grows with them is spelled out."""
    rules = setup.rules
    aim = goal(rules, rules.target, words)
    if seated and rules.target == BY_SIDES and rules.scoring is Scoring.WINNER_TAKES:
        aim = f"{target(target_for(rules, seated), words)} ({aim})"
    parts = [
        f"**{name(setup, words)}**",
        label("teams", rules.teams, rules, words) if rules.teams else None,
        aim,
        timer(setup.timer, words) if timed else None,
    ]
    return " · ".join(filter(None, parts))


def about(rules: Rules, words: Words) -> str:
    """What a preset is, or else how these rules differ from Classic."""
    if preset := preset_of(rules):
        return words(f"preset-{preset}-about")
    differences = (option for option in _in_force(rules) if _is_house_rule(option, rules))
    return " · ".join(
        label(o, getattr(rules, o), rules, words) for o in differences if o != "teams"
    )


def rules_screen(setup: Setup, hints: bool, words: Words, *, timed: bool) -> Screen:
    return ui.screen(*explained(setup, hints, words, timed=timed), accent=Accent.BLUE)


def explained(setup: Setup, hints: bool, words: Words, *, timed: bool) -> list[Component | None]:
    """House rules come first and are marked, since they are what people look up."""
    rules = setup.rules
    house, classic = [], []
    for option in _in_force(rules):
        value = getattr(rules, option)
        title = label(option, value, rules, words)
        line = f"**{title}**\n{ui.small(rule_words('explain', option, value, words))}"
        if _is_house_rule(option, rules):
            house.append(f"⭐ {line}")
        elif option in _ALWAYS_EXPLAINED:
            classic.append(line)
    small_print = [timer(setup.timer, words)] if timed else []
    return [
        ui.text("### " + words("rules-title", name=name(setup, words)), words("explain-play")),
        ui.text(*house, *classic),
        ui.text(
            _how_to_win(rules, words),
            ui.small(" · ".join([*small_print, words(f"hints-{slug(hints)}")])),
        ),
    ]


def _how_to_win(rules: Rules, words: Words) -> str:
    if rules.scoring is Scoring.COUNTDOWN:
        return words("explain-levels", count=rules.start_level)
    if rules.scoring is Scoring.LOWEST_WINS and rules.target != SINGLE_ROUND:
        match = words("explain-target-lowest", count=target_for(rules, 0))
    elif rules.target == BY_SIDES:
        match = words("explain-target-by-sides", count=POINTS_A_SIDE)
    else:
        match = words("explain-target", count=rules.target)
    return f"{words('explain-points')}\n{match}"


def _in_force(rules: Rules) -> list[str]:
    """A rank is told with its effect, and the starting level with the goal."""
    untold = {*idle_options(rules), *RANK_OF.values(), "start_level"}
    return [option for option in OPTIONS if option not in untold]


def _is_house_rule(option: str, rules: Rules) -> bool:
    fields = [option, "wild_rank"] if option == "eights" else [option]
    return any(getattr(rules, field) != getattr(CLASSIC, field) for field in fields)
