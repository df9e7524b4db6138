"""The buttons that make a move, and the line that explains them."""

from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import TEXT, label
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from bot.ui.screens import parts
from bot.ui.screens.parts import Press, action
from engine.actions import CALL_LAST_CARD, DRAW, PASS, AnyPlay, Play, PlayPair, cards_of
from engine.cards import Card, Cards, cards
from engine.house.twos import cards_owed
from engine.players.plays import plays_in, suit_count
from engine.state import OwesCards
from engine.view import PlayerView

CARDS_A_PAGE = 19  # as many as can be playable at once


def ways_to_play(view: PlayerView, card: Card) -> list[AnyPlay]:
    """Alone, or first in a pair. A set has buttons of its own."""
    plays = (play for play in view.legal if isinstance(play, (Play, PlayPair)))
    return [play for play in plays if cards_of(play)[0] is card]


def write_set(picked: Cards) -> str:
    return ".".join(card.code for card in picked)


def read_set(written: str) -> Cards:
    return cards(written.replace(".", " "))


class Controls:
    """`picked` awaits a suit or the second card of a pair, and `stacked` is the start of a set."""

    def __init__(
        self,
        table: TableView,
        view: PlayerView,
        words: Words,
        picked: Card | None,
        stacked: Cards,
        *,
        pick_out: bool,
    ) -> None:
        self._table, self._view, self._words = table, view, words
        self._stacked, self._pick_out = stacked, pick_out
        self._playable = tuple(dict.fromkeys([cards_of(play)[0] for play in plays_in(view)]))
        # When a wild card is all that fits, there is only its suit to ask for.
        only = self._playable[0] if len(self._playable) == 1 else None
        asks_suit = only and view.is_wild(only) and Play(only) not in view.legal
        self._is_only_suit = bool(asks_suit and (pick_out or view.must_play))
        self._picked = only if self._is_only_suit else picked

    @property
    def choices(self) -> Cards:
        """The cards that the next press can play."""
        if not self._pick_out:
            return self._view.hand
        if self._stacked:
            return self._view.next_in_set(self._stacked)
        if self._picked:
            return tuple(cards_of(play)[-1] for play in ways_to_play(self._view, self._picked))
        return self._playable

    def prompt(self) -> list[str]:
        view, words = self._view, self._words
        if self._stacked:
            return [words("prompt-set", cards=TEXT.spread(self._stacked))]
        if self._picked and view.is_wild(self._picked):
            ask = words(
                "prompt-only-wild" if self._is_only_suit else "prompt-suit",
                card=TEXT.inline(self._picked),
            )
            return [*self._reminder(), ask, ui.small(words("prompt-suit-counts"))]
        if self._picked:
            return [words("prompt-second", card=TEXT.inline(self._picked))]
        if situation := self._situation():
            return [situation]
        return [ui.small(words("prompt-sets"))] if view.next_in_set() else []

    def rows(self, page: int) -> list[Component | None]:
        view, pick_out = self._view, self._pick_out
        back = ui.button(self._words("button-back"), self._id(Press.PAGE, page))
        hint = self._action(Press.HINT) if self._table.hints else None
        if self._stacked:
            return [*ui.rows(self._set_buttons()), ui.row(self._call(), back)]
        if self._picked:
            choices = [self._completion(play) for play in ways_to_play(view, self._picked)]
            width = 2 if view.is_wild(self._picked) else ui.ROW_WIDTH
            others = (self._otherwise(stuck=False), hint) if self._is_only_suit else (back,)
            return [*ui.rows(choices, width), ui.row(self._call(), *others)]
        offered = self._playable if pick_out else dict.fromkeys(view.hand)
        style = Style.PRIMARY if pick_out else Style.PLAIN
        buttons = [ui.button(label(c), self._id(Press.CARD, c.value), style) for c in offered]
        shown, more = self._page([*buttons, *map(self._adder, view.next_in_set())], page)
        otherwise = self._otherwise(stuck=pick_out and not self._playable)
        return [*ui.rows(shown), ui.row(self._call(), otherwise, hint, more)]

    def _situation(self) -> str | None:
        view, words = self._view, self._words
        if view.must_play:
            key = "prompt-drawn-call" if self._must_call() else "prompt-drawn"
            return words(key, card=TEXT.inline(view.must_play))
        if isinstance(owed := view.table.owed, OwesCards):
            rank = parts.rank_name(view.table.rules.two_rank, words)
            return "⚠️ " + words("prompt-debt", rank=rank, count=owed.count)
        if owed and len(view.hand) == 1:
            return "⚠️ " + words("prompt-only-card" if self._playable else "prompt-no-answer")
        if owed:
            return "⚠️ " + words("prompt-pair")
        return words("prompt-pass") if PASS in view.legal else None

    def _reminder(self) -> list[str]:
        return [self._words("prompt-call")] if self._must_call() else []

    def _must_call(self) -> bool:
        """Whether playing a single card now would cost the penalty."""
        return CALL_LAST_CARD in self._view.legal and len(self._view.hand) == 2

    def _page(
        self, buttons: list[Component], page: int
    ) -> tuple[list[Component], Component | None]:
        size = CARDS_A_PAGE
        if len(buttons) <= size:
            return buttons, None
        pages = -(-len(buttons) // size)
        page %= pages
        text = self._words("button-more-cards", page=page + 1, pages=pages)
        more = ui.button(text, self._id(Press.PAGE, (page + 1) % pages))
        return buttons[page * size : (page + 1) * size], more

    def _set_buttons(self) -> list[Component]:
        stacked, following = self._stacked, self._view.next_in_set(self._stacked)
        ends = [
            ui.button(label(c), self._id(Press.PLAY_SET, write_set((*stacked, c))), Style.PRIMARY)
            for c in following
        ]
        return ends + [self._adder(c) for c in following if self._view.next_in_set((*stacked, c))]

    def _adder(self, card: Card) -> Component:
        id = self._id(Press.ADD_TO_SET, write_set((*self._stacked, card)))
        return ui.button(f"{label(card)} +", id)

    def _completion(self, play: AnyPlay) -> Component:
        if isinstance(play, PlayPair):
            id = self._id(Press.PAIR, play.first.value, play.second.value)
            return ui.button(label(play.second), id, Style.PRIMARY)
        assert isinstance(play, Play)
        assert play.suit
        held = suit_count(self._view.hand, play.suit, self._view.wild_rank)
        text = f"{label(play.suit)} {parts.suit_name(play.suit, self._words)} ({held})"
        return ui.button(text, self._id(Press.SUIT, play.card.value, play.suit), Style.PRIMARY)

    def _otherwise(self, *, stuck: bool) -> Component | None:
        """Draw or Pass, highlighted when it is all there is."""
        view, style = self._view, Style.PRIMARY if stuck else Style.PLAIN
        if DRAW not in view.legal:
            return self._action(Press.PASS, style) if PASS in view.legal else None
        if not (count := cards_owed(view.table.owed)):
            return self._action(Press.DRAW, style)
        return ui.button(self._words("button-take", count=count), self._id(Press.DRAW), style)

    def _call(self) -> Component | None:
        return self._action(Press.CALL, Style.GOOD) if CALL_LAST_CARD in self._view.legal else None

    def _action(self, press: Press, style: Style = Style.PLAIN) -> Component:
        return action(self._words, press, self._table.id, self._table.move, style=style)

    def _id(self, press: Press, *arguments: object) -> str:
        return ui.custom_id(press, self._table.id, self._table.move, *arguments)
