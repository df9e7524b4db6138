"""A hand: private, and enough to play a whole match from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bot.tables.table import Presence, Stage
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT, Faces, Held
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import ending, parts, recap, votes
from bot.ui.screens.controls import Controls
from bot.ui.screens.parts import Press, action
from engine.card_rules import QUEEN_OF_SPADES
from engine.cards import Card, Cards
from engine.rules import CLASSIC, Effect
from engine.view import PlayerView, PublicView

_LONGEST_RECAP = 6  # any more push the cards off a phone's first screen
_PHONE_LINE = 28  # characters
_MOST_NAMED_AS_NEW = 12
_HEADING_ROOM = 250  # characters, for the lines beside the top card


class Focus(NamedTuple):
    """What a player is in the middle of. It is never saved, and lapses with the move."""

    move: int
    picked: Card | None = None  # a wild card that needs a suit, or the first card of a pair
    page: int = 0
    notice: str | None = None
    stacked: Cards = ()  # the start of a set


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
    tip: str | None = None,
    closing: Sequence[Component | None] = (),
    is_beside_table: bool = False,
) -> Screen:
    """`tip` goes under the cards, and `closing` above the buttons once play has stopped."""
    is_away = table.seats[view.seat].presence is Presence.AWAY and table.stage is not Stage.CLOSED
    come_back = (
        ui.button(words("button-come-back"), ui.custom_id(Press.JOIN, table.id), Style.GOOD)
        if is_away
        else None
    )
    notes = [*votes.lines(table, words), focus.notice, tip]
    link = None if is_beside_table else parts.table_link(table, words)
    if ending.is_stopped(table):
        where = ui.small(" · ".join(_whereabouts(table, view.table, words)))
        footer = ui.text(*notes, where if table.daily is None else None)
        buttons = (*_table_buttons(table, words), come_back or link)
        return ending.stopped_screen(
            table, words, faces, league, footer, *buttons, when_closed=link, above=closing
        )
    if table.has_one_side_left:
        notes.insert(0, words("last-side"))
    if is_away or not view.legal:
        return _waiting(table, view, words, faces, notes, come_back, link)
    return _on_turn(table, view, words, faces, notes, focus, pick_out)


def _on_turn(
    table: TableView,
    view: PlayerView,
    words: Words,
    faces: Faces,
    notes: list[str | None],
    focus: Focus,
    pick_out: bool,
) -> Screen:
    game, names = view.table, parts.names_at(table, words)
    timed_out = table.seats[view.seat].timeouts > 0
    happened = recap.since_last_turn(words, names, view, faces, _LONGEST_RECAP, timed_out=timed_out)
    others = _side_by_side(
        (parts.team_mark(table, seat) + names[seat], words("cards", count=game.counts[seat]))
        for seat in parts.in_order(game, view.seat)[1:]
    )
    facts = [*_whereabouts(table, game, words), words("stock", count=game.stock)]
    if table.countdown:
        facts.append(words("turn-ends", time=ui.relative_time(table.countdown)))
    footer = _footer(table, view, words, facts)
    controls = Controls(table, view, words, focus.picked, focus.stacked, pick_out=pick_out)
    below = [_new_cards(view, words), *controls.prompt(), *notes]
    heading = "### " + words("your-turn", suit=parts.follow(game, words, faces))
    return ui.screen(
        parts.pile(game, words, faces, heading, others),
        ui.text(*happened),
        ui.divider(),
        _cards(view, words, faces, controls.choices, below, [others, *happened, *footer]),
        *controls.rows(focus.page),
        ui.text(*footer),
        ui.row(*_table_buttons(table, words)),
    )


def _waiting(
    table: TableView,
    view: PlayerView,
    words: Words,
    faces: Faces,
    notes: list[str | None],
    come_back: Component | None,
    link: Component | None,
) -> Screen:
    """It is not redrawn when others move, so it shows nothing that their moves change."""
    away = "hand-unattended" if table.is_unattended else "hand-away"
    heading = f"**{words(away)}**" if come_back else f"### {words('hand-waiting')}"
    footer = _footer(table, view, words, _whereabouts(table, view.table, words))
    below = [_new_cards(view, words), *notes]
    timed_out = table.seats[view.seat].timeouts > 0
    return ui.screen(
        ui.text(heading, *recap.own_line(words, view, faces, timed_out=timed_out)),
        ui.divider(),
        _cards(view, words, faces, view.hand, below, footer),
        ui.text(*footer),
        ui.row(come_back, *_table_buttons(table, words), link),
        accent=Accent.GREY,
    )


def _cards(
    view: PlayerView,
    words: Words,
    faces: Faces,
    playable: Collection[Card],
    below: Sequence[str | None],
    elsewhere: Sequence[str],
) -> Component | None:
    """The cards, as large as the message's other lines leave room for, and the lines below."""
    if not view.hand:
        out = words("hand-out" if view.table.rules.teams else "hand-played-out")
        return ui.text(out, *below)
    new, held = Counter(view.just_drawn), []
    for card in view.hand:
        held.append(Held(card, view.is_wild(card), card not in playable, new[card] > 0))
        new[card] -= 1
    room = (
        ui.MOST_TEXT - _HEADING_ROOM - sum(len(line) + 1 for line in (*below, *elsewhere) if line)
    )
    picture = faces.large(held)
    if not picture or len(picture) > room:
        faces = faces.for_count(len(view.hand))
        picture = f"{'#' if faces.has_art else '###'} {faces.spread(view.hand, view.wild_rank)}"
    return ui.text(picture, *below)


def _new_cards(view: PlayerView, words: Words) -> str | None:
    new = view.just_drawn[-_MOST_NAMED_AS_NEW:]
    return ui.small(words("hand-drawn", cards=TEXT.spread(new))) if new else None


def _table_buttons(table: TableView, words: Words) -> list[Component | None]:
    return [
        action(words, Press.RULES, table.id),
        parts.pause(table, words) if table.stage is Stage.PLAYING else None,
        parts.stop(table, words) or action(words, Press.LEAVE, table.id),
    ]


def _whereabouts(table: TableView, game: PublicView, words: Words) -> list[str]:
    channel = [table.place.mention] if table.place.has_table_message else []
    return [words("round", round=game.number), *channel]


def _footer(table: TableView, view: PlayerView, words: Words, facts: list[str]) -> list[str]:
    game, lines = view.table, [_special_cards(view, words)]
    if not table.place.is_private:
        lines += _scores(table, game, words)
        facts = [facts[0], parts.goal(table, words), *facts[1:]]
    return [ui.small(line) for line in (*lines, " · ".join(facts)) if line]


def _special_cards(view: PlayerView, words: Words) -> str:
    """What this player's cards do, where that is not Classic."""
    ranked = [pair for pair in view.table.rules.ranked_effects() if pair[0] is not view.wild_rank]
    special = [(parts.rank_name(rank, words), words(f"does-{effect}")) for rank, effect in ranked]
    if view.effect(QUEEN_OF_SPADES) is Effect.DRAW_FIVE:
        special.append((parts.card_name(QUEEN_OF_SPADES, words), words("does-draw-five")))
    if special or view.table.levels or view.wild_rank is not CLASSIC.wild_rank:
        special.insert(0, (parts.rank_name(view.wild_rank, words), words("does-wild")))
    return _side_by_side(special)


def _scores(table: TableView, game: PublicView, words: Words) -> list[str]:
    names = parts.names_at(table, words)
    if game.rules.teams:
        return parts.team_scores(table, game, names, words)
    title = words("levels" if game.levels else "scores")
    return [f"{title} · {_side_by_side(zip(names, map(str, game.scores), strict=True))}"]


def _side_by_side(figures: Iterable[tuple[str, str]]) -> str:
    """Each name with its figure. A phone wraps between entries, and inside only a long one."""
    entries = (f"{name}: {ui.unbroken(figure)}" for name, figure in figures)
    return " · ".join(ui.unbroken(each) if len(each) <= _PHONE_LINE else each for each in entries)
