"""Pieces that the league's screens share."""

from collections.abc import Iterable

from bot.league.tally import ALL_TIME
from bot.storage.results import PRACTICE
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words

_PAGE_CHARACTERS = 1500  # about two screens of a phone, and well within a message's 4000


MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def person(words: Words, name: str) -> str:
    return ui.escaped(name) if name else words("forgotten")


def board_name(words: Words, board: int) -> str:
    key = {PRACTICE: "board-practice", ALL_TIME: "board-all-time"}.get(board, "board-season")
    return words(key, season=str(board))


def question(words: Words, text: str, confirm: Component, cancel: str = "league-cancel") -> Screen:
    buttons = ui.row(confirm, ui.button(words("league-cancel"), cancel))
    return ui.screen(ui.text(text), buttons, accent=Accent.GREY)


def answer(text: str) -> Screen:
    """What a question turns into once it is answered."""
    return ui.screen(ui.text(text), accent=Accent.GREY)


def share(words: Words, what: str, *arguments: object) -> Component:
    return ui.button(words("league-share"), ui.custom_id(f"share-{what}", *arguments))


def standings(words: Words, guild_id: int) -> Component | None:
    """The only button that a public message needs: it opens a private leaderboard."""
    return ui.row(ui.button(words("league-standings"), ui.custom_id("standings", guild_id)))


def shared_by(words: Words, user_id: int) -> Component | None:
    return ui.text(ui.small(words("league-shared-by", name=f"<@{user_id}>")))


def percent(share: float) -> str:
    return f"{share * 100:.0f}"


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


def pager(words: Words, page: int, has_next: bool, *route: object) -> list[Component]:
    """Buttons to the neighbouring pages. Both always show, so that neither moves when pressed."""
    if page == 0 and not has_next:
        return []
    name, *arguments = route

    def page_button(key: str, to: int, enabled: bool) -> Component:
        id = ui.custom_id(str(name), *arguments, to)
        return ui.button(words(key), id, disabled=not enabled)

    return [
        page_button("league-previous", page - 1, page > 0),
        page_button("league-next", page + 1, has_next),
    ]


def page_of(words: Words, page: int, pages: int) -> str | None:
    return words("league-page", page=page + 1, pages=pages) if pages > 1 else None
