"""A leaderboard. Rows are two short lines, as columns do not fit a phone."""

from collections.abc import Iterator, Sequence

from bot.league.boards import Leaderboard, Row
from bot.league.tally import ALL_TIME, Decider, Sort, Tally
from bot.storage.league.leagues import Season
from bot.storage.results import PRACTICE
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from bot.ui.screens.league import parts

_SEASONS_LISTED = 23  # a menu holds 25 options; older seasons are asked for by number
_DOT = "\N{NO-BREAK SPACE}· "  # so that a wrapped line does not begin with it


def leaderboard_screen(words: Words, shown: Leaderboard) -> Screen:
    board, sort, own = shown.board, shown.sort, shown.own
    is_elsewhere = own and own not in shown.rows
    boards = [*range(shown.league.season, 0, -1)[:_SEASONS_LISTED]]
    boards[1:1] = [ALL_TIME, PRACTICE]
    sorts = [each for each in Sort if not (board == PRACTICE and each is Sort.RATING)]
    return ui.screen(
        *_board(words, shown, you=own),
        ui.text(ui.small(words("board-not-on"))) if shown.rows and not own else None,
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
            ui.button(words("board-find-me"), ui.custom_id("board-me", board, sort))
            if is_elsewhere
            else None,
        ),
        ui.row(
            parts.share(words, "board", board, sort, shown.page) if shown.rows else None,
            ui.button(words("fame-title"), ui.custom_id("fame", 0))
            if shown.league.season > 1
            else None,
        ),
        accent=Accent.GOLD,
    )


def posted_leaderboard(words: Words, shown: Leaderboard, *footer: Component | None) -> Screen:
    """Without the controls, which would change it for everyone."""
    return ui.screen(*_board(words, shown, you=None), *footer, accent=Accent.GOLD)


def live_leaderboard(words: Words, shown: Leaderboard) -> Screen:
    note = ui.text(ui.small(words("live-note")))
    return posted_leaderboard(words, shown, note, parts.standings(words, shown.league.guild_id))


def decided_by(words: Words, decider: Decider) -> str:
    return words(f"decided-by-{decider.by}", count=decider.minimum)


def _board(words: Words, shown: Leaderboard, you: Row | None) -> list[Component | None]:
    elsewhere = [shown.own] if shown.own and shown.own not in shown.rows else []
    empty = words("board-empty-practice" if shown.board == PRACTICE else "board-empty")
    return [
        ui.text(f"## 🏆 {parts.board_name(words, shown.board)}", _about(words, shown)),
        ui.divider(),
        ui.text(*_rows(words, shown.rows, shown, you)) or ui.text(empty),
        ui.divider() if elsewhere else None,
        ui.text(*_rows(words, elsewhere, shown, you)),
        ui.divider(),
        ui.text(ui.small(words("league-recounting"))) if shown.league.is_stale else None,
    ]


def _rows(words: Words, rows: Sequence[Row], shown: Leaderboard, you: Row | None) -> Iterator[str]:
    """Provisional figures rank below the others however high, so they get a heading."""
    proven = [row for row in rows if not row.is_provisional]
    yield from (_row(words, row, shown.sort, row == you) for row in proven)
    if provisional := rows[len(proven) :]:
        needed = shown.decider.rounds_needed(shown.sort)
        yield f"### {words('board-provisional')}"
        yield ui.small(words("board-provisional-why", count=needed))
        yield from (_row(words, row, shown.sort, row == you) for row in provisional)


def _row(words: Words, row: Row, sort: Sort, is_you: bool) -> str:
    """The figure that it is ranked by, and the others beneath."""
    tally = row.tally
    name = f"**{parts.person(words, row.name)}**"
    if is_you:
        name = words("board-you", name=name)
    # The backslash keeps Discord from making a list of the rows and numbering that itself.
    rank = parts.MEDALS[row.place] if row.has_medal else f"{row.place}\\."
    others = {
        Sort.POINTS: True,
        Sort.ROUNDS: tally.rounds.played > 0,
        Sort.MATCHES: tally.matches.played > 0,
        Sort.RATING: not tally.skill.is_provisional,
    }
    beneath = [figure(words, tally, each) for each in others if others[each] and each is not sort]
    lead = parts.dotted(f"{rank} {name}", figure(words, tally, sort))
    return f"{lead}\n{ui.small(_DOT.join(beneath))}" if beneath else lead


def figure(words: Words, tally: Tally, sort: Sort) -> str:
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
        when = dates(shown.past)
    elif shown.board == league.season and league.closes:
        when = words("board-ends", when=ui.relative_time(league.closes))
    elif shown.board == PRACTICE:
        when = words("board-unrated")
    players = words("board-players", count=shown.size) if shown.size else None
    is_season = shown.board not in (PRACTICE, ALL_TIME)
    decided = decided_by(words, shown.decider) if is_season else None
    order = None if is_season and shown.sort is shown.decider.by else words(f"sort-{shown.sort}")
    page = parts.page_of(words, shown.page, shown.pages)
    lines = (when, decided, parts.dotted(order, players, page))
    return "\n".join(ui.small(line) for line in lines if line)


def dates(season: Season) -> str:
    return f"<t:{season.started:.0f}:d> – <t:{season.ended:.0f}:d>"
