"""One player's record."""

from bot.league.boards import Row, Stats
from bot.league.ratings import PROVISIONAL_ROUNDS, START
from bot.league.tally import ALL_TIME, Tally
from bot.storage.results import PRACTICE
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from bot.ui.screens.league import parts

CHART_FILE = "rating.png"  # to be uploaded with the screen of anyone whose rating has a trail


def stats_screen(words: Words, name: str, record: Stats) -> Screen:
    heading = f"## {ui.escaped(name)}"
    boards = {
        record.league.season: record.season,
        ALL_TIME: record.career,
        PRACTICE: record.practice,
    }
    if record.league.season == 1:  # all time would only repeat it
        del boards[ALL_TIME]
    if not any(boards.values()):
        key = "stats-nothing-counted" if record.player else "stats-newcomer"
        return ui.screen(ui.text(heading, words(key, name=ui.escaped(name))), accent=Accent.GOLD)
    career = record.career.tally if record.career else None
    rivalries = [
        words("stats-rival", name=parts.person(words, rival), ahead=ahead, behind=behind)
        for _, rival, ahead, behind in record.rivalries
    ]
    sections = [_record(words, board, row) for board, row in boards.items() if row]
    if rivalries:
        sections.append(ui.text(f"### {words('stats-rivals')}", *rivalries))
    return ui.screen(
        ui.text(heading, _rating(words, career) if career else None),
        _chart(words, career) if career and career.trail else None,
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
        f"### {parts.dotted(parts.board_name(words, board), words('moved-not', place=row.place))}",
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
    return ui.picture(CHART_FILE, description)
