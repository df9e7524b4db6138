"""What the player of a slow game must not miss. Edits notify nobody, so each is a new message."""

from enum import StrEnum

from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.components import Notice
from bot.ui.i18n import Words
from bot.ui.screens.parts import listed, name_of


class Alert(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    SEAT_LOST = "seat-lost"
    RESULT = "result"


def alert(kind: Alert, table: TableView, words: Words) -> Notice:
    winners = (table.game.winners if table.game else None) or ()
    names = [
        name_of(table.seats[seat], words) for seat in winners if not table.seats[seat].has_left
    ]
    return ui.notice(
        words(
            f"alert-{kind}",
            channel=table.place.mention,
            time=ui.relative_time(table.countdown or 0),
            names=listed(names, words),
            count=len(names),
        )
    )


def rematch(table: TableView, words: Words) -> Notice:
    line = words("alert-rematch", channel=table.place.mention)
    return ui.notice(line, ui.link(words("button-go-to-table"), table.place.url))
