"""A season's podium, and the hall of fame."""

from collections.abc import Sequence

from bot.league.boards import HallOfFame, Row
from bot.league.tally import Decider, Sort
from bot.storage.league.leagues import Season
from bot.ui import components as ui
from bot.ui.art.podium import Step
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from bot.ui.screens.league import parts
from bot.ui.screens.league.leaderboard import dates, decided_by, figure

PODIUM_FILE = "podium.png"


def podium_screen(
    words: Words, season: Season, rows: Sequence[Row], *footer: Component | None, has_picture: bool
) -> Screen:
    """The names are in the text as well, since the picture cannot show every script."""
    title = words("season-over", season=str(season.number))
    lines = [_line(words, season, row, parts.MEDALS[row.place]) for row in rows]
    described = words("podium-picture", season=str(season.number))
    return ui.screen(
        ui.text(
            f"## 🏆 {title}",
            ui.small(dates(season)),
            ui.small(decided_by(words, Decider.of(season))),
        ),
        ui.picture(PODIUM_FILE, described) if has_picture else None,
        ui.text(*lines or [words("fame-nobody")]),
        *footer,
        accent=Accent.GOLD,
    )


def podium_steps(words: Words, season: Season, rows: Sequence[Row]) -> list[Step]:
    def short(row: Row) -> str:
        if season.decided_by == Sort.RATE:
            return f"{parts.percent(row.tally.win_rate)}%"
        return figure(words, row.tally, Sort(season.decided_by))

    return [Step(row.place, row.name or words("forgotten"), short(row)) for row in rows]


def fame_screen(words: Words, hall: HallOfFame) -> Screen:
    won = [season.number for season, champions in hall.champions if champions]
    options = [ui.option(parts.board_name(words, number), str(number)) for number in won]
    return ui.screen(
        *_hall(words, hall),
        ui.menu(words("fame-podium"), "podium", options) if options else None,
        ui.row(*parts.pager(words, hall.page, hall.has_older, "fame")),
        ui.row(
            ui.button(words("league-back"), "board-now"),
            parts.share(words, "fame", hall.page) if won else None,
        ),
        accent=Accent.GOLD,
    )


def shared_fame(words: Words, hall: HallOfFame, user_id: int) -> Screen:
    return ui.screen(*_hall(words, hall), parts.shared_by(words, user_id), accent=Accent.GOLD)


def _hall(words: Words, hall: HallOfFame) -> list[Component | None]:
    def entry(season: Season, champions: Sequence[Row]) -> Component | None:
        lines = [_line(words, season, row, "👑") for row in champions]
        when = ui.small(parts.dotted(parts.board_name(words, season.number), dates(season)))
        return ui.text(when, *lines or [words("fame-nobody")])

    entries = [entry(*each) for each in hall.champions]
    return [ui.text(f"## {words('fame-title')}"), ui.divider(), *entries, ui.divider()]


def _line(words: Words, season: Season, row: Row, mark: str) -> str:
    name = f"{mark} **{parts.person(words, row.name)}**"
    return parts.dotted(name, figure(words, row.tally, Sort(season.decided_by)))
