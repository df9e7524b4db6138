"""One player's record: in a server's league, or against the computer players."""

from bot.league.boards import Row, Stats
from bot.league.ratings import PROVISIONAL_ROUNDS, START
from bot.league.solo import (
    DAYS_OF_MATCHES,
    DAYS_OF_RECORD,
    OVERALL,
    SoloRecord,
    SoloTally,
    next_opponent,
)
from bot.league.tally import ALL_TIME, Record, Tally
from bot.storage.results import PRACTICE
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from bot.ui.screens.league import parts
from engine.players.cast import Character

CHART_FILE = "rating.png"  # to be uploaded with the screen of anyone whose rating has a trail
_TITLES_LISTED = 6


def stats_screen(words: Words, name: str, record: Stats, user_id: int) -> Screen:
    rivals = ui.button(words("stats-share-rivals"), ui.custom_id("share-rivals", user_id))
    return ui.screen(
        *_stats(words, name, record),
        ui.text(ui.small(words("stats-excluded")))
        if record.player and record.player.excluded
        else None,
        ui.row(
            parts.share(words, "stats", user_id) if _has_figures(record) else None,
            rivals if record.rivalries else None,
        ),
        accent=Accent.GOLD,
    )


def shared_stats(words: Words, name: str, record: Stats, sharer: int) -> Screen:
    shown = _stats(words, name, record._replace(rivalries=[]))
    return ui.screen(*shown, parts.shared_by(words, sharer), accent=Accent.GOLD)


def shared_rivals(words: Words, name: str, record: Stats, sharer: int) -> Screen:
    heading = ui.text(f"## {parts.person(words, name)}")
    by = parts.shared_by(words, sharer)
    return ui.screen(heading, _rivals(words, record), by, accent=Accent.GOLD)


def solo_screen(words: Words, record: SoloRecord) -> Screen:
    """Someone's record against the computer players."""
    heading = f"## {words('solo-title')}"
    if not record:
        return ui.screen(ui.text(heading, words("solo-empty")), accent=Accent.GOLD)

    def section(tally: SoloTally) -> list[str | None]:
        best = words("solo-best-round", count=tally.best_round) if tally.best_round else None
        return [best, *_wins(words, tally.rounds, tally.matches)]

    suggested = next_opponent(record)
    kept = words("solo-kept", matches=DAYS_OF_MATCHES, record=DAYS_OF_RECORD)
    against = [
        ui.text(f"### {words('solo-against', name=f'{name} 🤖')}", *section(record[name]))
        for name in Character
        if name in record
    ]
    return ui.screen(
        ui.text(heading, *section(record[OVERALL]) if len(against) > 1 else ()),
        *(part for each in against for part in (ui.divider(), each)),
        ui.divider(),
        ui.text(
            suggested and words("solo-next", beaten=suggested[0].value, next=suggested[1].value),
            ui.small(kept),
        ),
        accent=Accent.GOLD,
    )


def _has_figures(record: Stats) -> bool:
    return bool(record.career or record.practice or record.nights_won)


def _stats(words: Words, name: str, record: Stats) -> list[Component | None]:
    name = parts.person(words, name)
    if not _has_figures(record):
        key = "stats-nothing-counted" if record.player else "stats-newcomer"
        return [ui.text(f"## {name}", words(key, name=name))]
    boards = {
        record.league.season: record.season,
        ALL_TIME: record.career,
        PRACTICE: record.practice,
    }
    if record.league.season == 1:  # all time would only repeat it
        del boards[ALL_TIME]
    career = record.career.tally if record.career else None
    sections = [_record(words, board, row) for board, row in boards.items() if row]
    sections.append(_rivals(words, record))
    return [
        ui.text(f"## {name}", *_honours(words, record), _rating(words, career) if career else None),
        _chart(words, career) if career and career.trail else None,
        *(part for section in sections if section for part in (ui.divider(), section)),
        ui.text(ui.small(words("league-recounting"))) if record.league.is_stale else None,
    ]


def _honours(words: Words, record: Stats) -> list[str | None]:
    titles, nights = record.titles, record.nights_won
    latest = "… " * (len(titles) > _TITLES_LISTED) + ", ".join(map(str, titles[-_TITLES_LISTED:]))
    return [
        f"👑 {words('stats-titles', count=len(titles), seasons=latest)}" if titles else None,
        f"🌙 {words('stats-nights', count=nights)}" if nights else None,
    ]


def _rivals(words: Words, record: Stats) -> Component | None:
    lines = [
        words("stats-rival", name=parts.person(words, rival), ahead=ahead, behind=behind)
        for _, rival, ahead, behind in record.rivalries
    ]
    return ui.text(f"### {words('stats-rivals')}", *lines) if lines else None


def _rating(words: Words, career: Tally) -> str:
    skill = career.skill
    rating = words("stats-rating", rating=str(skill.rating))
    if not skill.is_provisional:
        return rating
    to_go = words("stats-provisional", count=PROVISIONAL_ROUNDS - skill.rounds)
    return f"{rating}\n{ui.small(to_go)}"


def _record(words: Words, board: int, row: Row) -> Component | None:
    tally = row.tally
    return ui.text(
        f"### {parts.dotted(parts.board_name(words, board), words('moved-not', place=row.place))}",
        parts.dotted(
            words("figure-points", count=tally.points),
            words("stats-best-round", count=tally.best_round) if tally.best_round else None,
        ),
        *_wins(words, tally.rounds, tally.matches),
    )


def _wins(words: Words, rounds: Record, matches: Record) -> list[str]:
    percent = parts.percent(rounds.won / max(1, rounds.played))
    return [
        words("stats-rounds", won=rounds.won, played=rounds.played, percent=percent),
        words("stats-matches", won=matches.won, played=matches.played),
        *(
            ui.small(words(key, now=record.streak, best=record.best_streak))
            for key, record in (("stats-round-streak", rounds), ("stats-match-streak", matches))
            if record.won
        ),
    ]


def _chart(words: Words, career: Tally) -> Component:
    ratings = [START, *(point.rating for point in career.trail)]
    figures = {"start": START, "low": min(ratings), "high": max(ratings), "now": ratings[-1]}
    written = {key: str(figure) for key, figure in figures.items()}
    description = words("stats-chart", count=career.skill.rounds, **written)
    return ui.picture(CHART_FILE, description)
