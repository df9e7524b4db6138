"""Reading a start time. Discord does not tell a bot anyone's time zone, so none is ever assumed."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.nights.change import NightRefusal
from bot.refusal import Refused

DAYS_AHEAD = 14

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::\w)?>")
_DELAY = re.compile(
    r"(?:in )?(?=\d)(?:(\d{1,4}) ?d(?:ays?)? ?)?(?:(\d{1,4}) ?h(?:ours?)? ?)?"
    r"(?:(\d{1,5}) ?m(?:in(?:ute)?s?)?)?",
    re.I,
)
_CLOCK = re.compile(r"(?:(\d{4}-\d\d-\d\d) )?(\d\d?)(?:[:.](\d\d))? ?([ap]m)? (\S+)", re.I)
_OFFSET = re.compile(r"(?:UTC|GMT)(?:([+-])(\d\d?)(?::([0-5]\d))?)?", re.I)
_ZONE = re.compile(r"[A-Za-z]+(?:/[A-Za-z_-]+){1,2}")


def parse(typed: str, now: float) -> float:
    """A delay, a time of day with its zone, or one of Discord's own timestamps."""
    at = None
    with suppress(ValueError, OSError, OverflowError, ZoneInfoNotFoundError):
        at = _read(" ".join(typed.split()), now)
    if at is None:
        raise Refused(NightRefusal.BAD_START)
    if not now < at <= now + timedelta(DAYS_AHEAD).total_seconds():
        raise Refused(NightRefusal.START_OUT_OF_RANGE, days=DAYS_AHEAD)
    return at


def _read(typed: str, now: float) -> float | None:
    if found := _TIMESTAMP.fullmatch(typed):
        return float(found[1])
    if found := _DELAY.fullmatch(typed):
        days, hours, minutes = map(int, found.groups("0"))
        return now + timedelta(days, hours=hours, minutes=minutes).total_seconds()
    if not (found := _CLOCK.fullmatch(typed)) or not (zone := _zone(found[5])):
        return None
    day, hour, minute, half = found[1], int(found[2]), int(found[3] or 0), found[4]
    if half:
        hour = datetime.strptime(str(hour), "%I").hour + 12 * (half.lower() == "pm")
    date = datetime.fromisoformat(day) if day else datetime.fromtimestamp(now, zone)
    at = datetime(date.year, date.month, date.day, hour, minute, tzinfo=zone)
    return (at if day or at.timestamp() > now else at + timedelta(1)).timestamp()


def _zone(name: str) -> tzinfo | None:
    """Abbreviations are refused: CST is three zones, and people say EST all summer."""
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    if not _ZONE.fullmatch(name):
        return None
    return ZoneInfo(name.title() if name.islower() else name)
