"""`/eights leaderboard`. A row is two short lines, since a table's columns do not fit a phone."""

from discord import app_commands

from bot.league.boards import Leaderboard, Row
from bot.league.tally import ALL_TIME, Sort, Tally
from bot.storage.league.entries import PRACTICE
from bot.ui import components as ui
from bot.ui.commands.league.inputs import Number, TypedNumber, picked
from bot.ui.components import Accent, Screen
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command, on_press, translated
from bot.ui.screens.league import parts

_SEASONS_LISTED = 23  # a menu holds 25 options; older seasons are asked for by number


@command("leaderboard")
@app_commands.choices(
    sort=[app_commands.Choice(name=translated(f"sort-{sort}"), value=sort.value) for sort in Sort]
)
async def leaderboard(
    request: Request, sort: str = Sort.POINTS.value, season: TypedNumber | None = None
) -> None:
    await request.show(await _screen(request, season, Sort(sort), 0))


@on_press("board")
async def turn_page(request: Request, board: Number, sort: Sort, page: Number) -> None:
    await request.update(await _screen(request, board, sort, page))


@on_press("board-me")
async def find_me(request: Request, board: Number, sort: Sort) -> None:
    await request.update(await _screen(request, board, sort, None))


@on_press("board-sort")
async def choose_sort(request: Request, board: Number) -> None:
    await turn_page(request, board, picked(request, Sort), 0)


@on_press("board-season")
async def choose_board(request: Request, sort: Sort) -> None:
    await turn_page(request, picked(request, Number), sort, 0)


async def _screen(request: Request, board: int | None, sort: Sort, page: int | None) -> Screen:
    boards = request.services.league.boards
    shown = await boards.leaderboard(request.require_guild(), request.user_id, board, sort, page)
    return screen(request.words, shown)


def screen(words: Words, shown: Leaderboard) -> Screen:
    board, sort, own = shown.board, shown.sort, shown.own
    elsewhere = own if own and own not in shown.rows else None
    empty = words("board-empty-practice" if board == PRACTICE else "board-empty")
    boards = [*range(shown.league.season, 0, -1)[:_SEASONS_LISTED]]
    boards[1:1] = [ALL_TIME, PRACTICE]
    sorts = [each for each in Sort if not (board == PRACTICE and each is Sort.RATING)]
    return ui.screen(
        ui.text(f"## 🏆 {board_name(words, board)}", _about(words, shown)),
        ui.divider(),
        ui.text(*(_row(words, row, shown) for row in shown.rows)) or ui.text(empty),
        elsewhere and ui.divider(),
        elsewhere and ui.text(_row(words, elsewhere, shown)),
        ui.divider(),
        ui.text(*map(ui.small, _notes(words, shown))),
        ui.menu(
            words("board-choose"),
            ui.custom_id("board-season", sort),
            (ui.option(board_name(words, b), str(b), chosen=b == board) for b in boards),
        ),
        ui.menu(
            words("option-sort"),
            ui.custom_id("board-sort", board),
            (ui.option(words(f"sort-{each}"), each, chosen=each is sort) for each in sorts),
        )
        if shown.rows
        else None,
        ui.row(
            *parts.turners(words, shown.page, shown.page + 1 < shown.pages, "board", board, sort),
            elsewhere and ui.button(words("board-find-me"), ui.custom_id("board-me", board, sort)),
        ),
        accent=Accent.GOLD,
    )


def board_name(words: Words, board: int) -> str:
    key = {PRACTICE: "board-practice", ALL_TIME: "board-all-time"}.get(board, "board-season")
    return words(key, season=str(board))


def _row(words: Words, row: Row, shown: Leaderboard) -> str:
    """The figure that it is ranked by, and the others beneath."""
    figures = _figures(words, row.tally, shown.board)
    name = f"**{parts.person(words, row.name)}**"
    if row == shown.own:
        name = words("board-you", name=name)
    rank = parts.rank(row.place, has_scored=row.tally.rounds.won > 0)
    lead = parts.dotted(f"{rank} {name}", figures.pop(shown.sort))
    return f"{lead}\n{ui.small(parts.dotted(*figures.values()))}"


def _figures(words: Words, tally: Tally, board: int) -> dict[Sort, str]:
    rate = words("figure-rate", percent=parts.percent(tally.win_rate))
    figures = {
        Sort.POINTS: words("figure-points", count=tally.points),
        Sort.ROUNDS: words("figure-rounds", count=tally.rounds.won),
        Sort.RATE: rate + "?" * tally.rate_is_provisional,
        Sort.MATCHES: words("figure-matches", count=tally.matches.won),
    }
    if board != PRACTICE:
        figures[Sort.RATING] = f"★{parts.rating(tally.skill)}"
    return figures


def _about(words: Words, shown: Leaderboard) -> str:
    league, when = shown.league, None
    if shown.past:
        when = f"{parts.date(shown.past.started)} – {parts.date(shown.past.ended)}"
    elif shown.board == league.season and league.closes:
        when = words("board-ends", when=ui.relative_time(league.closes))
    elif shown.board == PRACTICE:
        when = words("board-unrated")
    players = words("board-players", count=shown.size) if shown.size else None
    lines = (when, parts.dotted(players, parts.page_of(words, shown.page, shown.pages)))
    return "\n".join(ui.small(line) for line in lines if line)


def _notes(words: Words, shown: Leaderboard) -> list[str]:
    tallies = [row.tally for row in (*shown.rows, shown.own) if row]
    rated = shown.board != PRACTICE
    unproven = (t.rate_is_provisional or (rated and t.skill.is_provisional) for t in tallies)
    notes = {
        "board-legend" if rated else "board-legend-practice": bool(tallies),
        "board-provisional": any(unproven),
        "board-not-on": bool(tallies) and not shown.own,
        "league-recounting": shown.league.is_stale,
    }
    return [words(key) for key, applies in notes.items() if applies]
