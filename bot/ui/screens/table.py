"""The table, as the whole channel sees it."""

from collections.abc import Sequence

from bot.tables.table import Presence, Stage
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import Faces
from bot.ui.components import Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import ending, parts, recap, review, votes
from bot.ui.screens.lobby import lobby_screen
from bot.ui.screens.parts import Press, action
from engine.rules import Aces
from engine.view import PublicView

_LATEST_MOVES = 4


def table_screen(table: TableView, words: Words, faces: Faces, league: Sequence[str]) -> Screen:
    if table.stage is Stage.LOBBY:
        return lobby_screen(table, words, faces)
    names, game = parts.names_at(table, words), table.game
    # At a card night, Join is only for taking a seat back.
    is_open = table.night is None or any(seat.presence is Presence.AWAY for seat in table.seats)
    join = action(words, Press.JOIN, table.id) if is_open else None
    leave = action(words, Press.LEAVE, table.id)
    notes, is_unattended = _joining(table, words), table.is_unattended
    ballots = votes.ballots(table, words)
    if game is None or ending.is_stopped(table):
        if table.countdown:
            notes.append(ui.small(words("next-deal", time=ui.relative_time(table.countdown))))
        footer = ui.text(words("unattended") if is_unattended else None, *notes)
        # A hand in the channel is gone once it is dismissed, and takes its Review with it.
        look_back = review.button(words, table.id, game.number) if game else None
        return ending.stopped_screen(
            table, words, faces, league, footer, join, leave, when_closed=look_back, below=ballots
        )
    turn = words("turn-of", name=f"**{names[game.turn]}**")
    if is_unattended:
        turn = words("unattended")
    if table.countdown:
        turn += f" · {words('turn-ends', time=ui.relative_time(table.countdown))}"
    heading = "## " + words("follow", suit=parts.follow(game, words, faces))
    if table.has_one_side_left:
        notes.insert(0, words("last-side"))
    return ui.screen(
        parts.pile(game, words, faces, heading, turn, parts.owed(game, names[game.turn], words)),
        ui.text(*recap.illustrated(words, names, game, game.record[-_LATEST_MOVES:], faces)),
        ui.divider(),
        ui.text(*_players(table, game, names, words), *notes, _footer(table, game, words)),
        ui.row(
            action(words, Press.MY_HAND, table.id, style=Style.PRIMARY),
            action(words, Press.RULES, table.id),
            parts.pause(table, words),
            join,
            parts.stop(table, words) or leave,
        ),
        *ballots,
    )


def _players(table: TableView, game: PublicView, names: list[str], words: Words) -> list[str]:
    lines = []
    for index, seat in enumerate(table.seats):
        name, count = parts.team_mark(table, index) + names[index], game.counts[index]
        held = words("cards", count=count)
        facts = [f"▶️ **{name}**" if index == game.turn else f"▫️ {name}"]
        facts.append(f"**{held}**" if count == 1 else held)
        if not game.rules.teams:
            facts.append(ui.unbroken(parts.score(game, index, words)))
        if seat.presence is not Presence.HERE and not seat.computer:
            is_idle = seat.is_person and (table.is_unattended or not count)
            facts.append(words("seat-empty") if is_idle else parts.absence(seat, words))
        lines.append(" · ".join(facts))
    if game.rules.teams:
        lines += parts.team_scores(table, game, names, words)
    return lines


def _joining(table: TableView, words: Words) -> list[str]:
    names = [parts.name_of(seat, words) for seat in table.joining]
    if not names:
        return []
    return [ui.small(words("note-joining", names=parts.listed(names, words), count=len(names)))]


def _footer(table: TableView, game: PublicView, words: Words) -> str:
    facts = [
        words("round", round=game.number),
        parts.goal(table, words),
        words("stock", count=game.stock),
    ]
    if game.rules.aces is Aces.REVERSE and len(game.counts) > 2:
        facts.append(words("direction-down" if game.direction > 0 else "direction-up"))
    return ui.small(" · ".join(facts))
