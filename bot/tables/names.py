"""Telling apart members who have the same display name."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from bot.tables.table import Seat

_LONGEST = 44  # with a word or two beside it, a name must fit a button's 80 characters


def distinct_name(name: str, username: str, seats: Iterable[Seat]) -> str:
    """Only the newcomer's name changes, so that it holds nothing of anyone else's."""
    taken = {_as_read(seat.name) for seat in seats if not seat.computer}
    if _as_read(name) not in taken:
        return name
    marks = (username if number == 1 else str(number) for number in count(1 if username else 2))
    names = (f"{name[: _LONGEST - len(mark) - 3]} ({mark})" for mark in marks)
    return next(each for each in names if _as_read(each) not in taken)


def _as_read(name: str) -> str:
    """Without what the eye would miss: case, spacing and invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] not in "CZ")
