"""`/eights stats`: one player's record."""

import logging

import discord

from bot.league.boards import Row, Stats
from bot.league.ratings import PROVISIONAL_ROUNDS, START
from bot.league.service import League
from bot.league.tally import ALL_TIME, Tally
from bot.league.worker import WorkerFailed, in_worker
from bot.storage.league.entries import PRACTICE
from bot.ui import components as ui
from bot.ui.commands.league.leaderboard import board_name
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import command
from bot.ui.screens.league import chart, parts

log = logging.getLogger(__name__)

_CHART = "rating.png"


@command("stats")
async def stats(request: Request, player: discord.User | None = None) -> None:
    league, person = request.services.league, player or request.interaction.user
    record = await league.boards.stats(request.require_guild(), person.id, request.user_id)
    if record.career and record.career.tally.trail:
        await request.defer()  # the chart takes about half a second
    picture = await draw_chart(league, record.career.tally) if record.career else None
    body = screen(request.words, person.display_name, record, has_chart=picture is not None)
    await request.show(body, {_CHART: picture} if picture else None)


async def draw_chart(league: League, career: Tally) -> bytes | None:
    if not career.trail:
        return None
    try:
        async with league.chart_workers, in_worker(chart.draw, career.trail, START) as pictures:
            return await anext(pictures)
    except WorkerFailed as error:
        log.error("Stats are shown without their chart: %s", error)
        return None


def screen(words: Words, name: str, record: Stats, *, has_chart: bool) -> Screen:
    heading = f"## {ui.escaped(name)}"
    boards = {
        record.league.season: record.season,
        ALL_TIME: record.career,
        PRACTICE: record.practice,
    }
    if record.league.season == 1:  # all time would only repeat it
        del boards[ALL_TIME]
    if not any(boards.values()):
        return ui.screen(ui.text(heading, words("stats-empty")), accent=Accent.GOLD)
    career = record.career.tally if record.career else None
    rivalries = [
        words("stats-rival", name=ui.escaped(each.name), ahead=each.ahead, behind=each.behind)
        for each in record.rivalries
    ]
    sections = [_record(words, board, row) for board, row in boards.items() if row]
    if rivalries:
        sections.append(ui.text(f"### {words('stats-rivals')}", *rivalries))
    return ui.screen(
        ui.text(heading, _rating(words, career) if career else None),
        _chart(words, career) if career and has_chart else None,
        *(part for section in sections for part in (ui.divider(), section)),
        ui.text(ui.small(words("league-recounting"))) if record.league.is_stale else None,
        accent=Accent.GOLD,
    )


def _rating(words: Words, career: Tally) -> str:
    skill = career.skill
    rating = words("stats-rating", rating=str(skill.rating))
    if not skill.is_provisional:
        return rating
    to_go = words("stats-provisional", count=PROVISIONAL_ROUNDS - skill.rounds)
    return f"{rating}\n{ui.small(to_go)}"


def _record(words: Words, board: int, row: Row) -> Component | None:
    tally = row.tally
    rounds, matches = tally.rounds, tally.matches
    return ui.text(
        f"### {parts.dotted(board_name(words, board), words('moved-not', place=row.place))}",
        parts.dotted(
            words("figure-points", count=tally.points),
            words("stats-best-round", count=tally.best_round) if tally.best_round else None,
        ),
        words(
            "stats-rounds",
            won=rounds.won,
            played=rounds.played,
            percent=parts.percent(tally.win_rate),
        ),
        words("stats-matches", won=matches.won, played=matches.played),
        *(
            ui.small(words(key, now=record.streak, best=record.best_streak))
            for key, record in (("stats-round-streak", rounds), ("stats-match-streak", matches))
            if record.won
        ),
    )


def _chart(words: Words, career: Tally) -> Component:
    ratings = [START, *(point.rating for point in career.trail)]
    figures = {"start": START, "low": min(ratings), "high": max(ratings), "now": ratings[-1]}
    written = {key: str(figure) for key, figure in figures.items()}
    description = words("stats-chart", count=career.skill.rounds, **written)
    return ui.picture(_CHART, description)
