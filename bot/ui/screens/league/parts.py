"""Pieces that the league's screens share."""

from collections.abc import Iterable

from bot.league.history import Names
from bot.league.ratings import Skill
from bot.storage.league.entries import Who
from bot.ui import components as ui
from bot.ui.components import Component
from bot.ui.i18n import Words

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PAGE_CHARACTERS = 1500  # about two screens of a phone, and well within a message's 4000


def person(words: Words, name: str) -> str:
    return ui.escaped(name) if name else words("forgotten")


def name_of(words: Words, names: Names, who: Who) -> str:
    return f"{ui.escaped(who)} 🤖" if isinstance(who, str) else person(words, names.get(who, ""))


def rank(place: int, *, has_scored: bool = True) -> str:
    """The backslash keeps Discord from making a list of it and numbering that itself."""
    return _MEDALS[place] if has_scored and place in _MEDALS else f"{place}\\."


def rating(skill: Skill) -> str:
    return f"{skill.rating}?" if skill.is_provisional else str(skill.rating)


def percent(share: float) -> str:
    return f"{share * 100:.0f}"


def date(unix_time: float) -> str:
    return f"<t:{unix_time:.0f}:d>"


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def paged(blocks: Iterable[str], most: int) -> list[list[str]]:
    """Split text into pages that each fit a message. There is always one."""
    pages: list[list[str]] = [[]]
    used = 0
    for block in blocks:
        if pages[-1] and (len(pages[-1]) == most or used + len(block) > _PAGE_CHARACTERS):
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += len(block) + 1
    return pages


def turners(words: Words, page: int, has_next: bool, *route: object) -> list[Component]:
    """Buttons to the neighbouring pages. Both stay in place, so that a thumb can too."""
    if page == 0 and not has_next:
        return []
    name, *arguments = route

    def turner(key: str, to: int, enabled: bool) -> Component:
        id = ui.custom_id(str(name), *arguments, to)
        return ui.button(words(key), id, disabled=not enabled)

    return [
        turner("league-previous", page - 1, page > 0),
        turner("league-next", page + 1, has_next),
    ]


def page_of(words: Words, page: int, pages: int) -> str | None:
    return words("league-page", page=page + 1, pages=pages) if pages > 1 else None
