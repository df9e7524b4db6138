"""The daily game's result, the line that is shared, and a server's board."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.daily.service import Board, Summary, date_of
from bot.storage.solo.daily import DayEntry, MonthEntry, Score, Verdict
from bot.storage.solo.schema import DAY
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Notice, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import review
from bot.ui.screens.parts import MEDALS

SHARE = "daily-share"
BOARD = "daily-board"
APPEAR = "daily-appear"

_LISTED = 10

Entry = TypeVar("Entry", DayEntry, MonthEntry)


def result_parts(summary: Summary, words: Words, *, in_server: bool) -> list[Component | None]:
    result, score = summary.result, summary.result.score
    streak = words("daily-streak", count=result.streak)
    if result.best_streak > result.streak:
        streak += " · " + words("daily-best", count=result.best_streak)
    lines = ui.text(
        f"### {_title(result.day, words)}",
        words("daily-yours", score=_score(score, words)),
        words("daily-junes", score=_score(summary.junes, words)),
        _comparison(summary, "daily", words),
        f"🔥 {streak}" if result.streak else None,
        ui.small(words("daily-next", time=ui.relative_time((result.day + 1) * DAY))),
    )
    share = ui.button(words("daily-share"), ui.custom_id(SHARE, result.day), Style.PRIMARY)
    board = ui.button(words("daily-board"), BOARD) if in_server else None
    return [lines, ui.row(share, review.button(words, result.table_id, 1), board)]


def result_screen(summary: Summary, words: Words, *, in_server: bool) -> Screen:
    accent = Accent.GOLD if summary.result.score.verdict is Verdict.WON else Accent.FELT
    return ui.screen(*result_parts(summary, words, in_server=in_server), accent=accent)


def shared_line(summary: Summary, name: str, words: Words) -> Notice:
    """It leaves out the points, from which the cards left at the end could be guessed."""
    result, score = summary.result, summary.result.score
    facts = [
        f"🃏 **{_title(result.day, words)}**",
        words(f"daily-shared-{score.verdict}", name=ui.escaped(name), count=score.turns),
        _comparison(summary, "daily-shared", words),
        f"🔥 {words('daily-streak', count=result.streak)}" if result.streak > 1 else None,
        "`/eights daily`",
    ]
    return ui.notice(" · ".join(filter(None, facts)))


def board_screen(board: Board, user_id: int, words: Words) -> Screen:
    def totals(entry: MonthEntry) -> str:
        wins = words("daily-wins", won=entry.wins, count=entry.days)
        return f"{wins} · {words('points', count=entry.points)}"

    if board.has_played or not board.today:
        today = _ranked(
            board.today, user_id, lambda e: e.score.merit, lambda e: _score(e.score, words)
        )
    else:
        today = [words("daily-board-hidden", count=len(board.today))]
    month = _ranked(board.month, user_id, lambda entry: entry.merit, totals)
    empty = [words("daily-board-empty")]
    month_key = "daily-board-month" if board.has_played else "daily-board-month-so-far"
    choice = "leave" if board.is_member else "join"
    style = Style.PLAIN if board.is_member else Style.PRIMARY
    id = ui.custom_id(APPEAR, int(not board.is_member))
    return ui.screen(
        ui.text(
            f"### {_title(board.day, words)}", f"**{words('daily-board-today')}**", *today or empty
        ),
        ui.divider(),
        ui.text(f"**{words(month_key)}**", *month or empty),
        ui.text(ui.small(words("daily-board-about"))),
        ui.row(ui.button(words(f"daily-board-{choice}"), id, style)),
        accent=Accent.BLUE,
    )


def _ranked(
    entries: Sequence[Entry],
    user_id: int,
    merit: Callable[[Entry], tuple[int, int]],
    figures: Callable[[Entry], str],
) -> list[str]:
    """The best few, and the viewer wherever they are. Those who are level share a place."""
    places: dict[tuple[int, int], int] = {}
    lines = []
    for index, entry in enumerate(entries):
        place = places.setdefault(merit(entry), index)
        if index < _LISTED or entry.user_id == user_id:
            has_medal = place < len(MEDALS) and merit(entry) > (0, 0)
            mark = MEDALS[place] if has_medal else f"{place + 1}\\."
            name = ui.escaped(entry.name)
            name = f"**{name}**" if entry.user_id == user_id else name
            lines.append(f"{mark} {name} · {ui.unbroken(figures(entry))}")
    return lines


def _title(day: int, words: Words) -> str:
    """Not a Discord timestamp, which would show another date in some time zones."""
    return words("daily-title", date=date_of(day).isoformat())


def _score(score: Score, words: Words) -> str:
    return words(f"daily-score-{score.verdict}", points=words("points", count=score.points))


def _comparison(summary: Summary, prefix: str, words: Words) -> str | None:
    own, junes = summary.result.score, summary.junes
    if own.verdict is Verdict.UNFINISHED:
        return None
    how = "level" if own.merit == junes.merit else "better" if own.merit > junes.merit else "worse"
    return words(f"{prefix}-{how}")
