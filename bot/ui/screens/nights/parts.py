"""Pieces that a night's screens share."""

from enum import StrEnum

from bot.nights.night import Ending, Night, Status
from bot.nights.standings import Standing, final_order, standings
from bot.ui import components as ui
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from bot.ui.screens.parts import MEDALS


class Press(StrEnum):
    """The routes of a night's buttons. Messages outlive releases, so keep the values."""

    JOIN = "night-join"
    LEAVE = "night-leave"
    START = "night-start"
    MY_TABLE = "night-table"
    WHAT_NEXT = "night-next"
    STANDINGS = "night-standings"
    PAGE = "night-page"
    ORGANISE = "night-organise"
    PAUSE = "night-pause"
    RESUME = "night-resume"
    ASK_SKIP = "night-ask-skip"
    SKIP = "night-skip"
    ASK_CALL_OFF = "night-ask-call-off"
    CALL_OFF = "night-call-off"
    CHOOSE = "night-choose"
    ASK_DROP = "night-ask-drop"
    DROP = "night-drop"


def action(words: Words, press: Press, *arguments: int, style: Style = Style.PLAIN) -> Component:
    """A button that asks first has the label of the one that confirms."""
    label = words(f"button-{press.replace('-ask', '')}")
    return ui.button(label, ui.custom_id(press, *arguments), style)


def name_of(night: Night, player: int, words: Words, longest: int = 44) -> str:
    name = night.entrants[player].name
    name = name if len(name) <= longest else name[: longest - 1] + "…"
    return ui.escaped(name) or words("forgotten")


def stage_name(night: Night, words: Words) -> str:
    if night.is_final:
        return words("night-final")
    return words("night-stage", stage=len(night.stages), stages=night.plan.stages or 0)


def table_name(night: Night, table: int, words: Words) -> str:
    thread_id = night.thread_of(table)
    return f"<#{thread_id}>" if thread_id else words("night-table", table=table + 1)


def ranking(night: Night) -> list[Standing]:
    return final_order(night) if night.ending is Ending.FINISHED else standings(night)


def standing_line(night: Night, place: int, row: Standing, words: Words) -> str:
    is_finished = night.ending is Ending.FINISHED
    mark = MEDALS[place - 1] if is_finished and place <= len(MEDALS) else f"`{place:>2}`"
    name = name_of(night, row.player, words, 24)
    if is_finished and night.is_final and night.table_of(row.player) is not None:
        return f"{mark} {name} · {words('night-finalist')}"  # points did not decide their place
    is_out = night.entrants[row.player].status is not Status.IN and not is_finished
    return f"{mark} {name} · **{row.points}**" + (f" · {words('night-out')}" if is_out else "")
