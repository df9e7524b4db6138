"""Recent matches, a match's score sheet, and a round move by move."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.league.history import RecentMatches, ScoreSheet
from bot.storage.results import Participant, Result
from bot.ui import components as ui
from bot.ui.art.faces import Faces
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens.league import parts, replay
from bot.ui.screens.rules import preset_name
from engine.events import Events
from engine.rules import Scoring

EVERYONE = 0

_ROUNDS_A_PAGE = 10
_MOVES_A_PAGE = 30
_SCORES_LISTED = 4
_ENDINGS_NAMED = ("blocked", "forfeit")


class Origin(NamedTuple):
    """Whose matches were listed and on which page. Buttons carry it, so that Back returns there."""

    user_id: int = EVERYONE
    page: int = 0


def recent_screen(
    words: Words, user_id: int, recent: RecentMatches, *, in_dm: bool = False
) -> Screen:
    def entry(sheet: ScoreSheet) -> Component | None:
        everyone = sheet.participants
        stayed = _scores(words, (each for each in everyone if not each.left))
        left = _scores(words, (each for each in everyone if each.left))
        return ui.text(
            parts.dotted(f"**{_title(words, sheet)}**", _outcome(words, sheet, most=2)),
            parts.dotted(_few(stayed, _SCORES_LISTED, " · "), *left),
            ui.small(_about(words, sheet)),
        )

    whose = f"<@{user_id}>" if user_id else None
    empty = words("stats-newcomer", name=whose) if whose else words("history-empty")
    empty = words("solo-empty") if in_dm else empty
    options = [ui.option(_title(words, sheet), str(sheet.latest.match)) for sheet in recent.sheets]
    choose = ui.custom_id("history-match", user_id, recent.page)
    return ui.screen(
        ui.text(f"## {words('history-title')}", ui.small(whose) if whose and options else None),
        *(part for sheet in recent.sheets for part in (ui.divider(), entry(sheet))),
        ui.menu(words("match-open"), choose, options) if options else ui.text(empty),
        ui.row(*parts.pager(words, recent.page, recent.has_older, "history", user_id)),
        accent=Accent.GOLD,
    )


def sheet_screen(
    words: Words,
    origin: Origin,
    sheet: ScoreSheet,
    page: int,
    *,
    is_admin: bool,
    can_share: bool = True,
) -> Screen:
    latest, pages = sheet.latest, _sheet_pages(words, sheet)
    page = min(page, len(pages) - 1)
    rounds = sheet.rounds[sum(map(len, pages[:page])) :][: len(pages[page])]
    options = [ui.option(_round_name(words, played), str(played.round)) for played in rounds]
    here = (*origin, latest.match)
    voiding = ui.button(
        words("match-restore" if latest.void else "match-void"),
        ui.custom_id("void", *here, int(not latest.void)),
        Style.PLAIN if latest.void else Style.DANGER,
    )
    return ui.screen(
        *_sheet(words, sheet, pages, page),
        ui.menu(words("match-moves"), ui.custom_id("sheet-round", *here), options)
        if options
        else None,
        ui.row(*parts.pager(words, page, page + 1 < len(pages), "sheet", *here)),
        ui.row(
            ui.button(words("league-back"), ui.custom_id("history", *origin)),
            parts.share(words, "sheet", latest.match, page) if can_share else None,
            voiding if is_admin else None,
        ),
        accent=Accent.GREY if latest.void else Accent.GOLD,
    )


def shared_sheet(words: Words, sheet: ScoreSheet, page: int, sharer: int) -> Screen:
    pages = _sheet_pages(words, sheet)
    shown = _sheet(words, sheet, pages, min(page, len(pages) - 1))
    accent = Accent.GREY if sheet.latest.void else Accent.GOLD
    return ui.screen(*shown, parts.shared_by(words, sharer), accent=accent)


def _sheet(
    words: Words, sheet: ScoreSheet, pages: list[list[str]], page: int
) -> list[Component | None]:
    latest = sheet.latest
    rules = preset_name(latest.preset or "custom", words)
    is_usual = latest.scoring is Scoring.WINNER_TAKES
    heading = ui.text(
        f"## {_title(words, sheet)}",
        summary(words, sheet),
        _teams(words, sheet),
        ui.small(_about(words, sheet)),
        ui.small(parts.dotted(rules, parts.page_of(words, page, len(pages)))),
        None
        if is_usual
        else ui.small(words(f"match-scoring-{latest.scoring.name.lower().replace('_', '-')}")),
    )
    return [heading, ui.divider(), ui.text(*pages[page])]


def moves_screen(
    words: Words,
    faces: Faces,
    origin: Origin,
    sheet: ScoreSheet,
    played: Result,
    events: Events,
    page: int,
) -> Screen:
    names = [_name(words, each) for each in played.participants]
    lines = [*replay.lines(words, faces, names, played, events), _round_text(words, sheet, played)]
    pages = parts.paged(lines, _MOVES_A_PAGE)
    page = min(page, len(pages) - 1)
    here = (*origin, played.match)
    ends = accumulate(map(len, _sheet_pages(words, sheet)))
    sheet_page = sum(end <= sheet.rounds.index(played) for end in ends)
    return ui.screen(
        ui.text(
            f"## {_round_name(words, played)}",
            ui.small(parts.dotted(_title(words, sheet), parts.page_of(words, page, len(pages)))),
        ),
        ui.text(*pages[page]),
        ui.row(
            *parts.pager(words, page, page + 1 < len(pages), "moves", *here, played.round),
            ui.button(words("league-back"), ui.custom_id("sheet", *here, sheet_page)),
        ),
        accent=Accent.GOLD,
    )


def summary(words: Words, sheet: ScoreSheet) -> str:
    """Who won, and everyone's score."""
    everyone = sheet.participants
    return f"{_outcome(words, sheet, len(everyone))}\n{parts.dotted(*_scores(words, everyone))}"


def _sheet_pages(words: Words, sheet: ScoreSheet) -> list[list[str]]:
    rounds = (_round_text(words, sheet, played) for played in sheet.rounds)
    return parts.paged(rounds, _ROUNDS_A_PAGE)


def _title(words: Words, sheet: ScoreSheet) -> str:
    key = "match-title-void" if sheet.latest.void else "match-title"
    return words(key, match=str(sheet.latest.match))


def _round_name(words: Words, played: Result) -> str:
    return words("match-round", round=played.round or 0)


def _round_text(words: Words, sheet: ScoreSheet, played: Result) -> str:
    """Who scored, and beneath it the running scores of those who have any."""
    winners = [each for each in played.participants if each.won]
    who = " & ".join(_name(words, each) for each in winners)
    is_usual = played.scoring is Scoring.WINNER_TAKES  # otherwise a winner's score does not rise
    won = f"{who} **+{winners[0].points}**" if winners and is_usual else f"🏆 {who}"
    lead = parts.dotted(
        f"**{_round_name(words, played)}**",
        won if winners else words("match-no-winner"),
        words(f"match-{played.ending}")
        if played.counts and played.ending in _ENDINGS_NAMED
        else None,
        None if played.counts else ui.unbroken(words("match-not-counted")),
        ui.unbroken(parts.board_name(words, played.season)) if len(sheet.seasons) > 1 else None,
    )
    listed = (each for each in played.participants if each.score or each.left or not is_usual)
    scores = _scores(words, listed)
    return f"{lead}\n{ui.small(parts.dotted(*scores))}" if scores else lead


def _name(words: Words, participant: Participant) -> str:
    name = parts.person(words, participant.name)
    return f"{name} 🤖" if participant.is_computer else name


def _scores(words: Words, participants: Iterable[Participant]) -> list[str]:
    def score(each: Participant) -> str:
        # The name itself may wrap: a long one that could not would be cut inside the number.
        score = f"{_name(words, each)}\N{NO-BREAK SPACE}**{each.score}**"
        return words("match-left", player=score) if each.left else score

    return [score(each) for each in participants]


def _teams(words: Words, sheet: ScoreSheet) -> str | None:
    seats = sheet.results[0].participants
    sides = sorted({each.side for each in seats})
    if len(sides) == len(seats):
        return None
    one, other = (" & ".join(_name(words, p) for p in seats if p.side == side) for side in sides)
    return words("match-teams", one=one, other=other)


def _outcome(words: Words, sheet: ScoreSheet, most: int) -> str:
    if not sheet.is_over:
        return words("match-unfinished")
    everyone = sheet.latest.participants
    if winners := [_name(words, each) for each in everyone if each.won]:
        return f"🏆 {_few(winners, most, ' & ')}"
    called_off = any(each.won is None for each in everyone)
    return words("match-called-off" if called_off else "match-no-winner")


def _few(items: Sequence[str], most: int, separator: str) -> str:
    return separator.join(items[:most]) + "\N{NO-BREAK SPACE}…" * (len(items) > most)


def _about(words: Words, sheet: ScoreSheet) -> str:
    first, last = sheet.seasons[0], sheet.seasons[-1]
    spanning = words("match-seasons", first=str(first), last=str(last))
    return parts.dotted(
        parts.board_name(words, first) if first == last else spanning,
        words("figure-rounds", count=len(sheet.rounds)),
        ui.relative_time(sheet.latest.at),
    )
