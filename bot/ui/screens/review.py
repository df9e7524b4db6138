"""A finished round beside June's choices. It is built from one player's views alone."""

from bot.review.moments import Findings, Moment
from bot.review.service import Review
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT
from bot.ui.components import Accent, Component, Screen
from bot.ui.i18n import Words
from bot.ui.screens import notices, parts
from engine.actions import Action, AnyPlay, Play, cards_of

OPEN = "review"
TURN_TO = "review-round"


def button(words: Words, table_id: int, round: int) -> Component:
    return ui.button(words("review-button"), ui.custom_id(OPEN, table_id, round))


def offer(words: Words, table_id: int, round: int) -> Component | None:
    """Beside text, the button stays on a past round's hand, whose rows of buttons are removed."""
    return ui.beside(button(words, table_id, round), ui.text(ui.small(words("review-offer"))))


def review_screen(review: Review, table: TableView, words: Words) -> Screen:
    """The table's seats are those of the round under review."""
    found = review.findings
    heading = ui.text(f"### {words('review-title', round=review.round)}", _verdict(found, words))
    moments = [
        part for moment in found.moments for part in (ui.divider(), _moment(moment, table, words))
    ]
    footer = ui.text(ui.small(words("review-fair"))) if moments else None
    return ui.screen(heading, *moments, footer, _other_rounds(review, words), accent=Accent.BLUE)


def _verdict(found: Findings, words: Words) -> str:
    if not found.choices:
        return words("review-no-choices")
    if found.same == found.choices:
        return words("review-same")
    agreed = words("review-agreed", same=found.same, count=found.choices)
    return f"{agreed} {words('review-differed' if found.moments else 'review-close')}"


def _moment(moment: Moment, table: TableView, words: Words) -> Component | None:
    view, game, names = moment.view, moment.view.table, parts.names_at(table, words)
    key = "review-pile" if game.top.suit is game.suit else "review-pile-named"
    pile = words(key, card=TEXT.inline(game.top), suit=parts.suit_name(game.suit, words))
    others = [
        f"{names[seat]}: {ui.unbroken(words('cards', count=game.counts[seat]))}"
        for seat in parts.in_order(game, view.seat)[1:]
    ]
    return ui.text(
        f"**{words('review-turn', turn=moment.turn)}** · {pile}",
        ui.small(" · ".join(others)),
        words("review-hand", cards=TEXT.spread(view.hand)),
        f"{_made(moment.made, words)} {words('review-instead')}",
        notices.hint_line(moment.hint, table, words),
    )


def _made(move: Action, words: Words) -> str:
    if not isinstance(move, AnyPlay):  # a pass or a call never differs from June
        return words("review-drew")
    cards = TEXT.spread(cards_of(move))
    if isinstance(move, Play) and move.suit:
        return words("review-named", cards=cards, suit=parts.suit_name(move.suit, words))
    return words("review-played", cards=cards)


def _other_rounds(review: Review, words: Words) -> Component | None:
    def turn_to(round: int, label: str) -> Component | None:
        id = ui.custom_id(TURN_TO, review.table_id, round)
        name = words("round", round=round)
        return ui.button(label.format(name), id) if round in review.rounds else None

    return ui.row(turn_to(review.round - 1, "← {}"), turn_to(review.round + 1, "{} →"))
