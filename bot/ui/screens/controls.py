"""The buttons under a hand on its player's turn."""

from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT, Faces
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from bot.ui.screens import parts
from bot.ui.screens.parts import Press, action
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Play, PlayPair
from engine.cards import Card, Cards
from engine.house.twos import CARDS_FOR_A_TWO
from engine.players.plays import AnyPlay, cards_of, plays_in, suit_count
from engine.state import OwesCards
from engine.view import PlayerView

CARDS_A_PAGE = 20  # at most 19 different cards can be playable


def ways_to_play(view: PlayerView, card: Card) -> list[AnyPlay]:
    return [play for play in plays_in(view) if cards_of(play)[0] is card]


class Controls:
    def __init__(self, table: TableView, view: PlayerView, words: Words, faces: Faces) -> None:
        self._table, self._view, self._words, self._faces = table, view, words, faces
        self._playable = tuple(dict.fromkeys([cards_of(play)[0] for play in plays_in(view)]))

    def prompt(self, picked: Card | None) -> str | None:
        view, words = self._view, self._words
        if picked:
            key = "prompt-suit" if picked.is_eight else "prompt-second"
            return words(key, card=TEXT.inline(picked))
        if view.must_play:
            return words("prompt-drawn", card=TEXT.inline(view.must_play))
        if isinstance(owed := view.table.owed, OwesCards):
            return "⚠️ " + words("prompt-debt", count=owed.count)
        if owed:
            return "⚠️ " + words("prompt-pair")
        return words("prompt-pass") if PASS in view.legal else None

    def rows(self, picked: Card | None, page: int, *, pick_out: bool) -> list[Component | None]:
        if picked:
            choices = [self._completion(play) for play in ways_to_play(self._view, picked)]
            back = ui.button(self._words("button-back"), self._id(Press.PAGE, page))
            return [*ui.rows(choices), ui.row(self._call(), back)]
        offered = self._playable if pick_out else tuple(dict.fromkeys(self._view.hand))
        style = Style.PRIMARY if pick_out else Style.PLAIN
        shown, paging = self._page(offered, page)
        cards = [self._card(card, self._id(Press.CARD, card.value), style) for card in shown]
        hint = self._action(Press.HINT) if self._table.hints else None
        link = parts.table_link(self._table, self._words)
        stuck = pick_out and not self._playable
        stop = parts.stop(self._table, self._words)
        others = ui.row(self._call(), self._otherwise(stuck), hint, link, stop)
        return [*ui.rows(cards), paging, others]

    def _page(self, cards: Cards, page: int) -> tuple[Cards, Component | None]:
        if len(cards) <= CARDS_A_PAGE:
            return cards, None
        pages = -(-len(cards) // CARDS_A_PAGE)
        page %= pages
        label = self._words("button-more-cards", page=page + 1, pages=pages)
        more = ui.button(label, self._id(Press.PAGE, (page + 1) % pages))
        return cards[page * CARDS_A_PAGE : (page + 1) * CARDS_A_PAGE], ui.row(more)

    def _completion(self, play: AnyPlay) -> Component:
        if isinstance(play, PlayPair):
            id = self._id(Press.PAIR, play.first.value, play.second.value)
            return self._card(play.second, id, Style.PRIMARY)
        assert isinstance(play, Play)
        assert play.suit
        emoji = self._faces.emoji(play.suit)
        held = suit_count(self._view.hand, play.suit)
        label = f"{parts.suit_name(play.suit, self._words)} ({held})"
        id = self._id(Press.SUIT, play.card.value, play.suit)
        return ui.button(label if emoji else f"{play.suit.sign} {label}", id, Style.PRIMARY, emoji)

    def _otherwise(self, stuck: bool) -> Component | None:
        """Draw or Pass, highlighted when it is all there is."""
        view, style = self._view, Style.PRIMARY if stuck else Style.PLAIN
        if DRAW not in view.legal:
            return self._action(Press.PASS, style) if PASS in view.legal else None
        if not (owed := view.table.owed):
            return self._action(Press.DRAW, style)
        count = owed.count if isinstance(owed, OwesCards) else CARDS_FOR_A_TWO
        return ui.button(self._words("button-take", count=count), self._id(Press.DRAW), style)

    def _call(self) -> Component | None:
        return self._action(Press.CALL, Style.GOOD) if CALL_LAST_CARD in self._view.legal else None

    def _card(self, card: Card, id: str, style: Style) -> Component:
        return ui.button(card.label, id, style, self._faces.emoji(card))

    def _action(self, press: Press, style: Style = Style.PLAIN) -> Component:
        return action(self._words, press, self._table.id, self._table.move, style=style)

    def _id(self, press: Press, *arguments: object) -> str:
        return ui.custom_id(press, self._table.id, self._table.move, *arguments)
