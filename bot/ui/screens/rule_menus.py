"""Choosing a table's rules: a preset first, and single rules behind it, in groups.

A menu's value is `setting=value`, or the key of a saved rule set.
"""

from collections.abc import Sequence
from textwrap import shorten

from bot.storage import rule_sets
from bot.storage.rule_sets import RuleSet
from bot.tables.table import TIMER_OFF, Stage
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Form, Option, Screen
from bot.ui.i18n import Words
from bot.ui.screens import rules as told
from bot.ui.screens import votes
from bot.ui.screens.parts import Press, action
from bot.ui.screens.rules import RANK_OF, slug
from engine.cards import Rank
from engine.options import OPTIONS, PRESETS, idle_options, preset_of
from engine.rules import BY_SIDES, Rules, RuleValue, Scoring

GROUP, BACK, LOCK, PROPOSE_TIMER = "rule-group", "rules-back", "lock", "propose-timer"
NAME_SET, SAVE_SET, DELETE_SET = "name-set", "save-set", "delete-set"

GROUPS = {
    "drawing": ("deal", "drawing", "forced_play", "hand_limit", "empty_stock"),
    "wild": ("wild_rank", "eights"),
    "special": ("skip_rank", "reverse_rank", "twos", "two_rank", "queen_of_spades"),
    "playing": ("sets", "last_card", "teams", "hints"),
    "scoring": ("scoring", "start_level"),
}
PACES = {"quick": 90, "relaxed": 600, "daily": told.DAY, "open": TIMER_OFF}
_EFFECT_OF = {rank: effect for effect, rank in RANK_OF.items()}


def table_rules(
    table: TableView, saved: Sequence[RuleSet], words: Words, *, user_id: int, can_save: bool
) -> Screen:
    """Whatever this person can change comes first, so that it is in sight on a phone."""
    is_theirs = table.stage is not Stage.CLOSED and table.night is None and table.daily is None
    is_host = is_theirs and table.host == user_id
    is_seated = any(seat.user_id == user_id and seat.is_person for seat in table.seats)
    controls: list[Component | None] = []
    if is_host and table.stage is Stage.LOBBY:
        controls += _host_menus(table, saved, words)
    elif is_theirs and is_seated and table.game and table.has_timer:
        id = ui.custom_id(PROPOSE_TIMER, table.id)
        controls.append(ui.menu(words("choose-new-timer"), id, _timers(table, words, mark=False)))
        controls += votes.ballots(table, words)  # so that a player by DM can answer too
    buttons = ui.row(
        lock_button(table, words) if is_host and table.game and table.place.has_league else None,
        action(words, Press.SAVE_DEFAULT, table.id) if can_save else None,
        ui.button(words("button-save-set"), ui.custom_id(NAME_SET, table.id)) if can_save else None,
    )
    explained = told.explained(table.setup, table.hints, words, timed=table.has_timer)
    divider = ui.divider() if controls or buttons else None
    return ui.screen(*controls, buttons, divider, *explained, accent=Accent.BLUE)


def heading(table: TableView, words: Words) -> list[str]:
    summary = told.summary(table.setup, words, len(table.seats), timed=table.has_timer)
    return [summary, ui.small(told.about(table.setup.rules, words))]


def lock_button(table: TableView, words: Words) -> Component:
    label = words("button-unlock" if table.is_locked else "button-lock")
    return ui.button(label, ui.custom_id(LOCK, table.id, int(not table.is_locked)))


def preset_menu(table: TableView, saved: Sequence[RuleSet], words: Words) -> Component | None:
    setup = table.setup
    options = [
        ui.option(
            words(f"preset-{preset}"),
            f"preset={preset}",
            words(f"preset-{preset}-about"),
            chosen=not setup.name and preset == preset_of(setup.rules),
        )
        for preset in PRESETS
    ]
    options += [_saved(each, words, chosen=each.name == setup.name) for each in saved]
    return _menu(table, 0, words("choose-preset"), options)


def pace_menu(table: TableView, words: Words) -> Component | None:
    options = [
        ui.option(
            words(f"pace-{pace}"),
            f"timer={seconds}",
            words(f"pace-{pace}-about"),
            chosen=seconds == table.setup.timer,
        )
        for pace, seconds in PACES.items()
    ]
    return _menu(table, 1, words("choose-pace"), options) if table.has_timer else None


def group_screen(table: TableView, group: str, words: Words) -> Screen:
    rules = table.setup.rules
    hidden = idle_options(rules) - {"skip_rank", "reverse_rank", "two_rank"}
    menus = [
        ui.menu(
            words(f"option-{option.replace('_', '-')}"),
            ui.custom_id(Press.SET_RULE, table.id, f"{group}.{option}"),
            _hints(table, words) if option == "hints" else _values(option, rules, words),
        )
        for option in GROUPS[group]
        if option not in hidden
    ]
    return ui.screen(
        ui.text(f"### {words(f'group-{group}')}", *heading(table, words)),
        *menus,
        ui.row(ui.button(words("button-back"), ui.custom_id(BACK, table.id))),
        accent=Accent.BLUE,
    )


def numbers_form(table: TableView, words: Words) -> Form:
    values = {"target": told.target_slug(table.setup.rules.target), "timer": table.setup.timer}
    return ui.form(
        words("numbers-title"),
        ui.custom_id(Press.SET_NUMBERS, table.id),
        *(
            ui.field(key, words(f"numbers-{key}"), words(f"option-{key}"), str(value))
            for key, value in values.items()
        ),
    )


def name_form(table: TableView, words: Words) -> Form:
    label, help = words("numbers-set-name"), words("set-name-about")
    box = ui.field("name", label, help, table.setup.name, rule_sets.LONGEST_NAME)
    return ui.form(words("button-save-set"), ui.custom_id(SAVE_SET, table.id), box)


def saved_screen(saved: Sequence[RuleSet], words: Words, news: str | None = None) -> Screen:
    lines = (f"- **{ui.escaped(each.name)}** · {told.about(each.rules, words)}" for each in saved)
    options = [_saved(each, words) for each in saved]
    return ui.screen(
        ui.text(news, "### " + words("sets-title", count=len(saved), most=rule_sets.MOST), *lines),
        ui.text(ui.small(words("sets-about"))),
        ui.menu(words("choose-set-to-delete"), ui.custom_id(DELETE_SET), options)
        if saved
        else None,
        accent=Accent.BLUE,
    )


def _host_menus(table: TableView, saved: Sequence[RuleSet], words: Words) -> list[Component | None]:
    rules = table.setup.rules
    groups = [
        ui.option(words(f"group-{group}"), group, words(f"group-{group}-about")) for group in GROUPS
    ]
    has_target = rules.scoring is not Scoring.COUNTDOWN
    numbers = words("button-ask" if table.has_timer else "button-other-target")
    return [
        ui.text(*heading(table, words)),
        preset_menu(table, saved, words),
        _menu(table, 1, words("choose-target"), _targets(rules, words)) if has_target else None,
        _menu(table, 2, words("choose-timer"), _timers(table, words)) if table.has_timer else None,
        ui.menu(words("choose-rule"), ui.custom_id(GROUP, table.id), groups),
        ui.row(ui.button(numbers, ui.custom_id(Press.ASK_NUMBERS, table.id))),
    ]


def _menu(table: TableView, number: int, placeholder: str, among: list[Option]) -> Component | None:
    return ui.menu(placeholder, ui.custom_id(Press.SET_RULE, table.id, number), among)


def _saved(saved: RuleSet, words: Words, *, chosen: bool = False) -> Option:
    about = shorten(told.about(saved.rules, words), 100, placeholder=" …")
    return ui.option(ui.plain(saved.name), saved.key, about, chosen)


def _targets(rules: Rules, words: Words) -> list[Option]:
    is_lowest = rules.scoring is Scoring.LOWEST_WINS  # where the usual target is one of the others
    return [
        ui.option(
            told.goal(rules, points, words),
            f"target={told.target_slug(points)}",
            words("target-by-sides-about")
            if points == BY_SIDES
            else words("target-about", count=points),
            chosen=points == rules.target,
        )
        for points in told.TARGETS_OFFERED
        if not (is_lowest and points == BY_SIDES)
    ]


def _timers(table: TableView, words: Words, *, mark: bool = True) -> list[Option]:
    paces = {seconds: words(f"pace-{pace}") for pace, seconds in PACES.items() if seconds}
    return [
        ui.option(
            told.timer(seconds, words),
            f"timer={seconds}",
            paces.get(seconds),
            chosen=mark and seconds == table.setup.timer,
        )
        for seconds in told.TIMERS_OFFERED
    ]


def _hints(table: TableView, words: Words) -> list[Option]:
    return [
        ui.option(
            words(f"hints-{slug(state)}"),
            f"hints={slug(state)}",
            words(f"explain-hints-{slug(state)}"),
            chosen=state == table.hints,
        )
        for state in (True, False)
    ]


def _values(option: str, rules: Rules, words: Words) -> list[Option]:
    if option in _EFFECT_OF:
        return _ranks(option, rules, words)
    return [_value(option, value, rules, words) for value in OPTIONS[option]]


def _value(option: str, value: RuleValue, rules: Rules, words: Words) -> Option:
    return ui.option(
        told.rule_words("rule", option, value, words),
        f"{option}={slug(value)}",
        told.rule_words("explain", option, value, words),
        chosen=value == getattr(rules, option),
    )


def _ranks(option: str, rules: Rules, words: Words) -> list[Option]:
    """Choosing a rank switches its effect on, so an effect can start clear of a rank in use."""
    effect = _EFFECT_OF[option]
    now, kind = getattr(rules, effect), told.switched_on(effect, rules)
    ranks = [
        ui.option(
            told.label(effect, kind, rules, words, int(rank)),
            f"{option}={slug(rank)}",
            told.rule_words("explain", effect, kind, words),
            chosen=(kind, rank) == (now, getattr(rules, option)),
        )
        for rank in Rank
    ]
    has_own_menu = any(effect in options for options in GROUPS.values())
    return ranks if has_own_menu else [_value(effect, OPTIONS[effect][0], rules, words), *ranks]
