"""A table's rules: in one line, in plain words, and as the host's controls."""

from bot.tables.table import Setup
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Form, Screen
from bot.ui.i18n import Words
from bot.ui.screens.parts import Press, action
from engine.match import target_for
from engine.rules import (
    BY_SIDES,
    CLASSIC,
    OPTIONS,
    POINTS_A_SIDE,
    PRESETS,
    SINGLE_ROUND,
    Rules,
    RuleValue,
    preset_of,
)

TARGETS_OFFERED = (BY_SIDES, 100, 300, 500, SINGLE_ROUND)
TIMERS_OFFERED = (0, 30, 60, 90, 180, 600, 3600, 8 * 3600, 24 * 3600)


def slug(value: RuleValue) -> str:
    """A rule's value as it is written in commands, ids and the keys of words."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def rule_key(kind: str, option: str, value: RuleValue) -> tuple[str, dict[str, int]]:
    """`kind` is "rule" for the short name and "explain" for the sentence."""
    key = f"{kind}-{option.replace('_', '-')}"
    return (key, {"count": value}) if type(value) is int else (f"{key}-{slug(value)}", {})


def rule_words(kind: str, option: str, value: RuleValue, words: Words) -> str:
    key, facts = rule_key(kind, option, value)
    return words(key, **facts)


def name(rules: Rules, words: Words) -> str:
    return words(f"preset-{preset_of(rules) or 'custom'}")


def target(points: int, words: Words) -> str:
    if points == BY_SIDES:
        return words("target-by-sides", count=POINTS_A_SIDE)
    return words("target", count=points)


def target_slug(points: int) -> str:
    return "auto" if points == BY_SIDES else str(points)


def timer(seconds: int, words: Words) -> str:
    for unit, size in (("hours", 3600), ("minutes", 60)):
        if seconds > 90 and seconds % size == 0:
            return words(f"timer-{unit}", count=seconds // size)
    return words("timer-seconds", count=seconds)


def summary(setup: Setup, words: Words, seated: int = 0) -> str:
    """Given how many are seated, a target that grows with them is spelled out."""
    rules = setup.rules
    goal = target(rules.target, words)
    if seated and rules.target == BY_SIDES:
        goal = f"{target(target_for(rules, seated), words)} ({goal})"
    parts = [f"**{name(rules, words)}**"]
    parts += [
        rule_words("rule", option, value, words)
        for option in OPTIONS
        if (value := getattr(rules, option)) != getattr(CLASSIC, option)
    ]
    return " · ".join([*parts, goal, timer(setup.timer, words)])


def rules_screen(setup: Setup, hints: bool, words: Words) -> Screen:
    return ui.screen(*_explained(setup, hints, words), accent=Accent.BLUE)


def _explained(setup: Setup, hints: bool, words: Words) -> list[Component | None]:
    """House rules come first and are marked, since they are what people look up."""
    rules = setup.rules
    house, classic = [], []
    for option in OPTIONS:
        value = getattr(rules, option)
        if value != getattr(CLASSIC, option):
            house.append(f"- ⭐ {rule_words('explain', option, value, words)}")
        elif option in ("deal", "drawing", "forced_play", "empty_stock", "eights"):
            classic.append(f"- {rule_words('explain', option, value, words)}")
    return [
        ui.text("### " + words("rules-title", name=name(rules, words)), words("explain-play")),
        ui.text(*house, *classic),
        ui.text(
            words("explain-scoring"),
            words("explain-target-by-sides", count=POINTS_A_SIDE)
            if rules.target == BY_SIDES
            else words("explain-target", count=rules.target),
            ui.small(f"{timer(setup.timer, words)} · {words(f'hints-{slug(hints)}')}"),
        ),
    ]


def table_rules(table: TableView, words: Words, *, can_edit: bool, can_save: bool) -> Screen:
    buttons = ui.row(
        action(words, Press.ASK_NUMBERS, table.id) if can_edit else None,
        action(words, Press.SAVE_DEFAULT, table.id) if can_save else None,
    )
    explained = _explained(table.setup, table.hints, words)
    if not can_edit:
        return ui.screen(*explained, buttons, accent=Accent.BLUE)
    controls = [
        ui.text(summary(table.setup, words, len(table.seats))),
        *_menus(table, words),
        buttons,
    ]
    return ui.screen(*controls, ui.divider(), *explained, accent=Accent.BLUE)


def _menus(table: TableView, words: Words) -> list[Component | None]:
    """Each menu's value is a list of `setting=value` pairs, applied together."""
    setup = table.setup
    rules = setup.rules
    games = [
        ui.option(
            f"{words(f'preset-{preset}')} · {target(points, words)}",
            f"preset={preset} target={target_slug(points)}",
            words(f"preset-{preset}-about"),
            chosen=(preset, points) == (preset_of(rules), rules.target),
        )
        for preset in PRESETS
        for points in TARGETS_OFFERED
    ]
    changes = [
        ui.option(rule_words("rule", option, value, words), f"{option}={slug(value)}")
        for option, values in OPTIONS.items()
        for value in values
        if value != getattr(rules, option)
    ]
    hints = slug(not table.hints)
    changes.append(ui.option(words(f"hints-{hints}"), f"hints={hints}"))
    timers = [
        ui.option(timer(seconds, words), f"timer={seconds}", chosen=seconds == setup.timer)
        for seconds in TIMERS_OFFERED
    ]
    return [
        ui.menu(words(placeholder), ui.custom_id(Press.SET_RULE, table.id, number), options)
        for number, (placeholder, options) in enumerate(
            [("choose-game", games), ("choose-rule", changes), ("choose-timer", timers)]
        )
    ]


def numbers_form(table: TableView, words: Words) -> Form:
    values = {"target": target_slug(table.setup.rules.target), "timer": table.setup.timer}
    return ui.form(
        words("numbers-title"),
        ui.custom_id(Press.SET_NUMBERS, table.id),
        *(
            ui.field(key, words(f"numbers-{key}"), words(f"option-{key}"), str(value))
            for key, value in values.items()
        ),
    )
