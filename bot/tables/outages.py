"""Giving a table back the time in which its players could not see it or answer it.

An outage of the whole bot stops the game clock. These are the ones that reach only some tables.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bot.tables.change import Change

_NOTICEABLE = 2  # seconds
_LEAST_REFUND = 20  # enough to notice that the bot is back, and to answer


class Outage(NamedTuple):
    """Between two readings of the game clock."""

    began: float
    ended: float = math.inf


def overlap(outages: Iterable[Outage], start: float, end: float) -> float:
    """How much of the time from start to end fell in any of the outages."""
    total = 0.0
    for began, ended in sorted(outages):
        began, ended = max(began, start), min(ended, end)
        if ended > began:
            total, start = total + ended - began, ended
    return total


def refund(change: Change, outages: list[Outage], refunded_until: float) -> None:
    """Move the start of each of the table's waits forward by the time that it lost."""
    for wait in ("since", "active", "turn_began"):
        if began := getattr(change.table, wait):
            lost = overlap(outages, max(began, refunded_until), change.now)
            if lost >= _NOTICEABLE:
                change.set(**{wait: min(change.now, began + max(lost, _LEAST_REFUND))})
