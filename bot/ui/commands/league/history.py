"""`/eights history`: recent matches, a match's score sheet, and a round move by move."""

from itertools import accumulate

import discord

from bot.league.history import Names, Recent, Sheet
from bot.storage.league.entries import Entry, Placing, Round
from bot.storage.league.matches import Match
from bot.ui import components as ui
from bot.ui.commands.league.inputs import Number, TypedNumber, picked
from bot.ui.commands.league.leaderboard import board_name
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens import recap
from bot.ui.screens.league import parts
from engine.events import Ending, Events

# Buttons carry whose matches were listed and on which page, so that Back returns there.
EVERYONE = 0
Origin = tuple[int, int]

_ROUNDS_A_PAGE = 10
_MOVES_A_PAGE = 30


@command("history")
async def history(
    request: Request, player: discord.User | None = None, match: TypedNumber | None = None
) -> None:
    whose = player.id if player else EVERYONE
    if match:
        await request.show(await sheet_for(request, (whose, 0), match))
    else:
        await request.show(await _recent_for(request, whose, 0))


@on_press("history")
async def turn_list(request: Request, whose: int, page: Number) -> None:
    await request.update(await _recent_for(request, whose, page))


@on_press("history-match")
async def choose_match(request: Request, whose: int, at: Number) -> None:
    await open_sheet(request, whose, at, picked(request, Number), 0)


@on_press("sheet")
async def open_sheet(request: Request, whose: int, at: Number, match: Number, page: Number) -> None:
    await request.update(await sheet_for(request, (whose, at), match, page))


@on_press("sheet-round")
async def choose_round(request: Request, whose: int, at: Number, match: Number) -> None:
    await turn_moves(request, whose, at, match, picked(request, Number), 0)


@on_press("moves")
async def turn_moves(
    request: Request, whose: int, at: Number, match: Number, number: Number, page: Number
) -> None:
    past = request.services.league.history
    sheet = await past.sheet(request.require_guild(), match)
    played, events = await past.moves(sheet, number)
    await request.update(moves_screen(request.words, (whose, at), sheet, played, events, page))


async def _recent_for(request: Request, whose: int, page: int) -> Screen:
    past = request.services.league.history
    recent = await past.recent(request.require_guild(), whose or None, page)
    return recent_screen(request.words, whose, recent)


async def sheet_for(request: Request, origin: Origin, match: int, page: int = 0) -> Screen:
    sheet = await request.services.league.history.sheet(request.require_guild(), match)
    return sheet_screen(request.words, origin, sheet, page, is_admin=request.is_admin)


def recent_screen(words: Words, whose: int, recent: Recent) -> Screen:
    def listed(match: Match, entry: Entry) -> Component | None:
        result = _result(words, recent.names, entry, briefly=True)
        return ui.text(
            parts.dotted(f"**{_title(words, match)}**", result),
            _few(_everyone(words, recent.names, entry), 4),
            ui.small(_about(words, match, entry)),
        )

    options = [ui.option(_title(words, match), str(match.number)) for match, _ in recent.matches]
    choose = ui.custom_id("history-match", whose, recent.page)
    return ui.screen(
        ui.text(f"## {words('history-title')}", ui.small(f"<@{whose}>") if whose else None),
        *(part for each in recent.matches for part in (ui.divider(), listed(*each))),
        ui.menu(words("match-open"), choose, options)
        if options
        else ui.text(words("history-empty")),
        ui.row(*parts.turners(words, recent.page, recent.has_older, "history", whose)),
        accent=Accent.GOLD,
    )


def sheet_screen(
    words: Words, origin: Origin, sheet: Sheet, page: int, *, is_admin: bool
) -> Screen:
    match, last = sheet.match, sheet.entries[-1]
    pages = _sheet_pages(words, sheet)
    page = min(page, len(pages) - 1)
    rounds = sheet.rounds[sum(map(len, pages[:page])) :][: len(pages[page])]
    rules = words(f"preset-{match.preset or 'custom'}")
    scored = next((entry for entry in reversed(sheet.entries) if entry.round), last)
    options = [ui.option(_round_name(words, played), str(played.number)) for played in rounds]
    here = (*origin, match.number)
    voiding = ui.button(
        words("match-restore" if match.void else "match-void"),
        ui.custom_id("void", *here, int(not match.void)),
        Style.PLAIN if match.void else Style.DANGER,
    )
    return ui.screen(
        ui.text(
            f"## {_title(words, match)}",
            _result(words, sheet.names, last),
            parts.dotted(*_everyone(words, sheet.names, scored)),
            ui.small(_about(words, match, last)),
            ui.small(parts.dotted(rules, parts.page_of(words, page, len(pages)))),
        ),
        ui.divider(),
        ui.text(*pages[page]),
        ui.menu(words("match-moves"), ui.custom_id("sheet-round", *here), options)
        if options
        else None,
        ui.row(*parts.turners(words, page, page + 1 < len(pages), "sheet", *here)),
        ui.row(
            ui.button(words("league-back"), ui.custom_id("history", *origin)),
            voiding if is_admin else None,
        ),
        accent=Accent.GREY if match.void else Accent.GOLD,
    )


def moves_screen(
    words: Words, origin: Origin, sheet: Sheet, played: Round, events: Events, page: int
) -> Screen:
    names = [parts.name_of(words, sheet.names, seat.who) for seat in played.seats]
    lines = [*recap.lines(words, names, events), _round_text(words, sheet.names, played)]
    pages = parts.paged(lines, _MOVES_A_PAGE)
    page = min(page, len(pages) - 1)
    here = (*origin, sheet.match.number)
    title = _title(words, sheet.match)
    ends = accumulate(map(len, _sheet_pages(words, sheet)))
    sheet_page = sum(end <= sheet.rounds.index(played) for end in ends)
    return ui.screen(
        ui.text(
            f"## {_round_name(words, played)}",
            ui.small(parts.dotted(title, parts.page_of(words, page, len(pages)))),
        ),
        ui.text(*pages[page]),
        ui.row(
            *parts.turners(words, page, page + 1 < len(pages), "moves", *here, played.number),
            ui.button(words("league-back"), ui.custom_id("sheet", *here, sheet_page)),
        ),
        accent=Accent.GOLD,
    )


def _sheet_pages(words: Words, sheet: Sheet) -> list[list[str]]:
    rounds = (_round_text(words, sheet.names, played) for played in sheet.rounds)
    return parts.paged(rounds, _ROUNDS_A_PAGE)


def _title(words: Words, match: Match) -> str:
    return words("match-title-void" if match.void else "match-title", match=str(match.number))


def _round_name(words: Words, played: Round) -> str:
    return words("match-round", round=played.number)


def _round_text(words: Words, names: Names, played: Round) -> str:
    """Who scored, and beneath it the running scores of those who have any."""
    winners = [seat for seat in played.seats if seat.won]
    who = " & ".join(parts.name_of(words, names, seat.who) for seat in winners)
    lead = parts.dotted(
        f"**{_round_name(words, played)}**",
        f"{who} **+{winners[0].points}**" if winners else words("match-no-winner"),
        None if played.ending is Ending.WENT_OUT else words(f"match-{played.ending}"),
    )
    scores = [_score(words, names, seat) for seat in played.seats if seat.score or seat.left]
    return f"{lead}\n{ui.small(parts.dotted(*scores))}" if scores else lead


def _score(words: Words, names: Names, seat: Placing) -> str:
    score = f"{parts.name_of(words, names, seat.who)}\N{NO-BREAK SPACE}**{seat.score}**"
    return words("match-left", player=score) if seat.left else score


def _everyone(words: Words, names: Names, entry: Entry) -> list[str]:
    """The leader first. A result from between rounds has only names to show."""
    seats = sorted(entry.seats, key=lambda seat: -seat.score)
    scores = [_score(words, names, seat) for seat in seats]
    return scores or [parts.name_of(words, names, who) for who in entry.everyone]


def _result(words: Words, names: Names, entry: Entry, *, briefly: bool = False) -> str:
    if entry.finishes is None:
        return words("match-unfinished")
    winners = [parts.name_of(words, names, finish.who) for finish in entry.finishes if finish.won]
    if winners:
        return f"🏆 {_few(winners, 2 if briefly else len(winners), ' & ')}"
    called_off = any(finish.won is None for finish in entry.finishes)
    return words("match-called-off" if called_off else "match-no-winner")


def _few(items: list[str], most: int, separator: str = " · ") -> str:
    return separator.join(items[:most]) + "\N{NO-BREAK SPACE}…" * (len(items) > most)


def _about(words: Words, match: Match, entry: Entry) -> str:
    return parts.dotted(
        board_name(words, entry.season),
        words("figure-rounds", count=match.rounds),
        ui.relative_time(entry.at),
    )
