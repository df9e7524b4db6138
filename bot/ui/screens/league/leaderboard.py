"""A leaderboard, and a season's podium. Rows are two short lines, as columns do not fit a phone."""

from collections.abc import Iterator, Sequence

from bot.league.boards import Leaderboard, Row
from bot.league.ratings import PROVISIONAL_ROUNDS
from bot.league.tally import ALL_TIME, ROUNDS_FOR_A_RATE, Sort, Tally
from bot.storage.league.leagues import Season
from bot.storage.results import PRACTICE
from bot.ui import components as ui
from bot.ui.components import Accent, Screen
from bot.ui.i18n import Words
from bot.ui.screens.league import parts

_SEASONS_LISTED = 23  # a menu holds 25 options; older seasons are asked for by number
_DOT = "\N{NO-BREAK SPACE}· "  # so that a wrapped line does not begin with it
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard_screen(words: Words, shown: Leaderboard) -> Screen:
    board, sort, own = shown.board, shown.sort, shown.own
    elsewhere = own if own and own not in shown.rows else None
    empty = words("board-empty-practice" if board == PRACTICE else "board-empty")
    boards = [*range(shown.league.season, 0, -1)[:_SEASONS_LISTED]]
    boards[1:1] = [ALL_TIME, PRACTICE]
    sorts = [each for each in Sort if not (board == PRACTICE and each is Sort.RATING)]
    return ui.screen(
        ui.text(f"## 🏆 {parts.board_name(words, board)}", _about(words, shown)),
        ui.divider(),
        ui.text(*_rows(words, shown.rows, shown)) if shown.rows else ui.text(empty),
        ui.divider() if elsewhere else None,
        ui.text(*_rows(words, [elsewhere], shown)) if elsewhere else None,
        ui.divider(),
        ui.text(
            ui.small(words("board-not-on")) if shown.rows and not own else None,
            ui.small(words("league-recounting")) if shown.league.is_stale else None,
        ),
        ui.menu(
            words("board-choose"),
            ui.custom_id("board-season", sort),
            (ui.option(parts.board_name(words, b), str(b), chosen=b == board) for b in boards),
        ),
        ui.menu(
            words("option-sort"),
            ui.custom_id("board-sort", board),
            (ui.option(words(f"sort-{each}"), each, chosen=each is sort) for each in sorts),
        )
        if shown.rows
        else None,
        ui.row(
            *parts.pager(words, shown.page, shown.page + 1 < shown.pages, "board", board, sort),
            elsewhere and ui.button(words("board-find-me"), ui.custom_id("board-me", board, sort)),
        ),
        accent=Accent.GOLD,
    )


def podium_screen(words: Words, season: Season, rows: Sequence[Row]) -> Screen:
    def line(row: Row) -> str:
        name = f"{_MEDALS[row.place]} **{parts.person(words, row.name)}**"
        return parts.dotted(name, _figure(words, row.tally, Sort.POINTS))

    title = f"## 🏆 {words('season-over', season=str(season.number))}"
    return ui.screen(
        ui.text(title, ui.small(_dates(season))),
        ui.text(*map(line, rows)),
        ui.divider(),
        ui.text(words("season-begun", season=str(season.number + 1))),
        accent=Accent.GOLD,
    )


def _rows(words: Words, rows: Sequence[Row], shown: Leaderboard) -> Iterator[str]:
    """Provisional figures rank below the others however high, so they get a heading."""
    proven = [row for row in rows if not row.is_provisional]
    yield from (_row(words, row, shown) for row in proven)
    if provisional := rows[len(proven) :]:
        needed = PROVISIONAL_ROUNDS if shown.sort is Sort.RATING else ROUNDS_FOR_A_RATE
        yield f"### {words('board-provisional')}"
        yield ui.small(words("board-provisional-why", count=needed))
        yield from (_row(words, row, shown) for row in provisional)


def _row(words: Words, row: Row, shown: Leaderboard) -> str:
    """The figure that it is ranked by, and the others beneath."""
    tally, sort = row.tally, shown.sort
    name = f"**{parts.person(words, row.name)}**"
    if row == shown.own:
        name = words("board-you", name=name)
    # The backslash keeps Discord from making a list of the rows and numbering that itself.
    rank = _MEDALS[row.place] if row.has_medal else f"{row.place}\\."
    others = {
        Sort.POINTS: True,
        Sort.ROUNDS: tally.rounds.played > 0,
        Sort.MATCHES: tally.matches.played > 0,
        Sort.RATING: not tally.skill.is_provisional,
    }
    beneath = [_figure(words, tally, each) for each in others if others[each] and each is not sort]
    lead = parts.dotted(f"{rank} {name}", _figure(words, tally, sort))
    return f"{lead}\n{ui.small(_DOT.join(beneath))}" if beneath else lead


def _figure(words: Words, tally: Tally, sort: Sort) -> str:
    match sort:
        case Sort.POINTS:
            phrase = words("figure-points", count=tally.points)
        case Sort.ROUNDS | Sort.MATCHES:
            record = tally.rounds if sort is Sort.ROUNDS else tally.matches
            phrase = words(f"figure-{sort}-won", won=record.won, played=record.played)
        case Sort.RATE:
            phrase = words("figure-rate", percent=parts.percent(tally.win_rate))
        case Sort.RATING:
            phrase = words("figure-rating", rating=str(tally.skill.rating))
    return ui.unbroken(phrase)


def _about(words: Words, shown: Leaderboard) -> str:
    league, when = shown.league, None
    if shown.past:
        when = _dates(shown.past)
    elif shown.board == league.season and league.closes:
        when = words("board-ends", when=ui.relative_time(league.closes))
    elif shown.board == PRACTICE:
        when = words("board-unrated")
    players = words("board-players", count=shown.size) if shown.size else None
    lines = (when, parts.dotted(players, parts.page_of(words, shown.page, shown.pages)))
    return "\n".join(ui.small(line) for line in lines if line)


def _dates(season: Season) -> str:
    return f"<t:{season.started:.0f}:d> – <t:{season.ended:.0f}:d>"
