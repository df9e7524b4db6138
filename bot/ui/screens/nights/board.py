"""The live message: first the sign-up sheet, and then the standings and the tables."""

from collections.abc import Callable

from bot.nights import deadlines, entries, seating
from bot.nights.night import FIELD, Bell, Ending, Night, Phase
from bot.tables.clock import Clock
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import rules
from bot.ui.screens.nights.parts import (
    Press,
    action,
    name_of,
    ranking,
    stage_name,
    standing_line,
    table_name,
)

_LEADERS = 10
_ROOM_FOR_NAMES = 2900  # of a message's 4000 characters


def board_screen(night: Night, words: Words, clock: Clock) -> Screen:
    if night.phase is Phase.SIGN_UP:
        return _sheet(night, words)
    leaders = _leaders(night, words)
    if night.phase is Phase.CLOSED:
        return ui.screen(
            ui.text(f"## {words('night-title')}", words(f"night-ended-{night.ending}")),
            leaders,
            ui.row(action(words, Press.STANDINGS, night.id)) if leaders else None,
            accent=Accent.GOLD if night.ending is Ending.FINISHED else Accent.GREY,
        )
    can_join = entries.has_stage_for(night, is_new=False)
    heading = f"### {words('night-title')} · {stage_name(night, words)}"
    return ui.screen(
        ui.text(heading, _status(night, words, clock)),
        leaders and ui.divider(),
        leaders,
        ui.divider(),
        ui.text(_fitted(lambda longest: _tables(night, words, longest))),
        ui.row(
            action(words, Press.MY_TABLE, night.id, style=Style.PRIMARY),
            action(words, Press.STANDINGS, night.id),
        ),
        ui.row(
            action(words, Press.JOIN, night.id) if can_join else None,
            action(words, Press.LEAVE, night.id),
            action(words, Press.ORGANISE, night.id),
        ),
        accent=Accent.GREY if night.is_paused else Accent.FELT,
    )


def _sheet(night: Night, words: Words) -> Screen:
    plan, field = night.plan, len(night.entrants)
    when = words("night-starts-by-hand")
    if plan.starts_at:
        at, soon = f"<t:{plan.starts_at:.0f}:F>", ui.relative_time(plan.starts_at)
        when = words("night-starts-at", at=at, soon=soon)
    stages = plan.stages or seating.default_stages(max(field, FIELD[0]))
    shape = words("night-shape", count=stages, minutes=plan.minutes, size=plan.table_size)

    def names(longest: int) -> str:
        return ", ".join(name_of(night, player, words, longest) for player in range(field))

    return ui.screen(
        ui.text(f"## {words('night-title')}", when),
        ui.text(shape, rules.summary(plan.setup, words)),
        ui.divider(),
        ui.text(words("night-field", count=field, least=FIELD[0], most=FIELD[-1]), _fitted(names)),
        ui.row(
            action(words, Press.JOIN, night.id, style=Style.GOOD),
            action(words, Press.LEAVE, night.id),
        ),
        ui.row(
            action(words, Press.START, night.id, style=Style.PRIMARY),
            action(words, Press.ORGANISE, night.id),
        ),
        accent=Accent.BLUE,
    )


def _status(night: Night, words: Words, clock: Clock) -> str:
    if night.is_paused:
        return words("night-blocked" if night.is_blocked else "night-paused")
    if (countdown := deadlines.countdown(night)) is None:
        return words("night-dealing" if night.is_dealing else "night-stopping")
    when = ui.relative_time(clock.to_wall(countdown))
    if night.phase is Phase.BREAK:
        return words("night-break", when=when)
    playing = sum(not sitting.is_over for sitting in night.sittings)
    key = "night-playing" if night.bell is Bell.NONE else "night-last-round"
    return words(key, count=playing, when=when)


def _leaders(night: Night, words: Words) -> Component | None:
    rows = ranking(night)
    if not any(row.played for row in rows):
        return None
    lines = [standing_line(night, i, row, words) for i, row in enumerate(rows[:_LEADERS], 1)]
    return ui.text(f"**{words('button-night-standings')}**", *lines)


def _tables(night: Night, words: Words, longest: int) -> str:
    lines = []
    for table, sitting in enumerate(night.sittings):
        mark = "✅" if sitting.is_over else "🃏" if sitting.is_dealt else "⏳"
        names = ", ".join(name_of(night, player, words, longest) for player in sitting.players)
        lines.append(f"{mark} {table_name(night, table, words)} {names}")
    return "\n".join(lines)


def _fitted(write: Callable[[int], str]) -> str:
    """In a large field names are shortened, so that everyone is still listed."""
    texts = map(write, (24, 16, 12, 8, 5))
    return next((text for text in texts if len(text) <= _ROOM_FOR_NAMES), None) or write(3)
