"""A hand: private, and enough to play from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.tables.table import Presence, Stage
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT, Faces
from bot.ui.components import Accent, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import ending, parts, recap, votes
from bot.ui.screens.controls import Controls
from bot.ui.screens.parts import Press
from engine.cards import Card
from engine.view import PlayerView, PublicView

_LONGEST_RECAP = 6  # any more push the cards off a phone's first screen
_PHONE_LINE = 28  # characters


class Focus(NamedTuple):
    """What a player is in the middle of. It is never saved, and lapses with the move."""

    move: int
    picked: Card | None = None  # an Eight that needs a suit, or the first card of a pair
    page: int = 0
    notice: str | None = None


NO_FOCUS = Focus(move=-1)


def hand_screen(
    table: TableView,
    view: PlayerView,
    words: Words,
    faces: Faces,
    focus: Focus,
    *,
    pick_out: bool,
    league: Sequence[str],
) -> Screen:
    game, link = view.table, parts.table_link(table, words)
    is_away = table.seats[view.seat].presence is Presence.AWAY and table.stage is not Stage.CLOSED
    come_back = (
        ui.button(words("button-come-back"), ui.custom_id(Press.JOIN, table.id), Style.GOOD)
        if is_away
        else None
    )
    where = words("round", round=game.number)
    if table.place.has_table_message:
        where += f" · {table.place.mention}"
    notes = [*votes.lines(table, words), focus.notice]
    if ending.is_stopped(table):
        footer = ui.text(*notes, ui.small(where))
        onward = link or parts.rematch(table, words)  # a server's rematch is on its table
        return ending.stopped_screen(
            table, words, faces, league, footer, come_back, link, when_closed=onward
        )
    cards = _cards(view, words, faces)
    if table.has_one_side_left:
        notes.insert(0, words("last-side"))
    if is_away or not view.legal:
        away = "hand-unattended" if is_away and table.is_unattended else "hand-away"
        heading = f"**{words(away if is_away else 'hand-waiting')}**"
        return ui.screen(
            ui.text(heading, *cards, *notes, ui.small(where)),
            ui.row(come_back, link, parts.stop(table, words)),
            accent=Accent.GREY,
        )
    names = parts.names_at(table, words)
    happened = recap.since_last_turn(game.record, view.seat, _LONGEST_RECAP)
    others = _side_by_side(
        (parts.team_mark(table, seat) + names[seat], words("cards", count=game.counts[seat]))
        for seat in parts.in_order(game, view.seat)[1:]
    )
    footer_facts = [where, words("stock", count=game.stock)]
    if table.countdown:
        footer_facts.append(words("turn-ends", time=ui.relative_time(table.countdown)))
    # In a DM game there is no table to show the match's score.
    scores = [] if table.place.has_table_message else _scores(table, game, names, words)
    controls = Controls(table, view, words, faces)
    heading = "### " + words("your-turn", suit=parts.follow(game, words, faces))
    return ui.screen(
        parts.pile(game, words, faces, heading, others),
        recap.quoted(words, names, happened),
        ui.divider(),
        ui.text(*cards, controls.prompt(focus.picked), *notes),
        *controls.rows(focus.picked, focus.page, pick_out=pick_out),
        ui.text(*map(ui.small, [*scores, " · ".join(footer_facts)])),
    )


def _scores(table: TableView, game: PublicView, names: list[str], words: Words) -> list[str]:
    if game.rules.teams:
        return parts.team_scores(table, game, names, words)
    points = (words("points", count=score) for score in game.scores)
    return [_side_by_side(zip(names, points, strict=True))]


def _side_by_side(figures: Iterable[tuple[str, str]]) -> str:
    """Each name with its figure. A phone wraps between entries, and inside only a long one."""
    entries = (f"{name}: {ui.unbroken(figure)}" for name, figure in figures)
    return " · ".join(ui.unbroken(each) if len(each) <= _PHONE_LINE else each for each in entries)


def _cards(view: PlayerView, words: Words, faces: Faces) -> list[str]:
    faces = faces.for_count(len(view.hand))
    if not view.hand:
        return [words("hand-out" if view.table.rules.teams else "hand-played-out")]
    lines = [f"{'#' if faces.has_art else '###'} {faces.spread(view.hand)}"]
    if view.just_drawn:
        drawn = TEXT.spread(view.just_drawn[-12:])
        lines.append(ui.small(words("hand-drawn", cards=drawn)))
    return lines
