"""The questions asked before a change that is hard to undo, and the admins' log."""

from collections.abc import Sequence

from bot.league.admin import AdminAction
from bot.league.history import ScoreSheet
from bot.league.tally import Decider, Sort
from bot.storage.league.leagues import LogEntry
from bot.ui import components as ui
from bot.ui.components import Accent, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens.league import parts
from bot.ui.screens.league.history import Origin, summary
from bot.ui.screens.league.leaderboard import decided_by
from bot.ui.screens.rules import preset_name


def new_season_question(words: Words, season: int) -> Screen:
    confirm = ui.button(words("season-confirm"), ui.custom_id("new-season", season), Style.PRIMARY)
    return parts.question(words, words("season-ask", season=str(season)), confirm)


def void_question(
    words: Words,
    origin: Origin,
    sheet: ScoreSheet,
    at_stake: Sequence[int],
    in_doubt: Sequence[int],
) -> Screen:
    """Whether to void a match, or to restore it if it is void."""
    match, void = sheet.latest.match, not sheet.latest.void
    action = "void" if void else "restore"
    lines = [
        words(f"{action}-ask", match=str(match)),
        summary(words, sheet),
        *(f"⚠️ {words('void-champion', season=str(season))}" for season in at_stake),
        *(f"⚠️ {words('void-champion-maybe', season=str(season))}" for season in in_doubt),
    ]
    id = ui.custom_id("void-confirm", *origin, match, int(void))
    confirm = ui.button(words(f"match-{action}"), id, Style.DANGER)
    back = ui.custom_id("sheet", *origin, match, 0)
    return parts.question(words, "\n\n".join(lines), confirm, back)


def void_player_question(words: Words, user_id: int, count: int, *, void: bool) -> Screen:
    action = "void" if void else "restore"
    id = ui.custom_id("void-player", user_id, int(void))
    confirm = ui.button(words(f"{action}-player-confirm"), id, Style.DANGER)
    asked = words(f"{action}-player-ask", name=f"<@{user_id}>", count=count)
    return parts.question(words, asked, confirm)


def log_screen(words: Words, entries: Sequence[LogEntry], page: int, *, has_next: bool) -> Screen:
    lines = [_log_line(words, entry) for entry in entries] or [words("log-empty")]
    return ui.screen(
        ui.text(f"## {words('log-title')}", *lines),
        ui.row(*parts.pager(words, page, has_next, "league-log")),
        accent=Accent.GOLD,
    )


def _log_line(words: Words, entry: LogEntry) -> str:
    subject = parts.person(words, entry.subject) if entry.player else entry.subject
    if entry.action == AdminAction.RULES:
        subject = preset_name(subject, words)
    elif entry.action == AdminAction.DECIDER:
        by, minimum = subject.split()
        subject = decided_by(words, Decider(Sort(by), int(minimum)))
    who = f"<@{entry.user_id}>" if entry.user_id else words("forgotten")
    done = words(f"log-{entry.action}", subject=subject)
    return f"{done}\n{ui.small(parts.dotted(who, f'<t:{entry.at:.0f}:f>'))}"
