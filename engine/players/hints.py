"""A hint: June's choice, with a fact that speaks for it and that the player can check."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import StrEnum

from msgspec import Struct

from engine.actions import Action, CallLastCard, Draw, Pass
from engine.cards import Suit, points
from engine.events import Dealt, Drew, ForgotLastCard, Passed, Played, TookTwos
from engine.house.dealing import pack_for
from engine.house.eights import fitting
from engine.players import june
from engine.players.clues import left_by
from engine.players.foresight import sequel
from engine.players.plays import (
    AnyPlay,
    cards_of,
    kept_after,
    opponents,
    plays_in,
    suit_count,
    suit_left,
)
from engine.state import next_seat
from engine.view import PlayerView, PublicView


class Reason(StrEnum):
    """Each comment says what the hint's facts stand for."""

    LAST_CARD = "last-card"  # count: the penalty for not calling
    NOTHING_FITS = "nothing-fits"
    CANNOT_ANSWER = "cannot-answer"
    GOES_OUT = "goes-out"
    ONLY_PLAY = "only-play"
    DELAYS = "delays"  # seat: skipped, or turned away from; count: their cards
    TWO = "two"  # seat: must answer it; count: their cards
    HAD_TO_DRAW = "had-to-draw"  # seat: drew on suit under forced play; count: kept in that suit
    DREW = "drew"  # the same, but it may have been by choice
    AVOIDS_NAMED = "avoids-named"  # seat: named suit with their last play
    SAVES_EIGHT = "saves-eight"
    LONG_SUIT = "long-suit"  # count: kept in suit
    SCARCE_SUIT = "scarce-suit"  # count: cards of suit in other hands and the stock
    KEEPS_COVER = "keeps-cover"  # count: unseen cards that a kept card goes on, Eights aside
    SHEDS_POINTS = "sheds-points"  # count: the points played


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    seat: int | None = None
    suit: Suit | None = None
    count: int | None = None


def hint(view: PlayerView) -> Hint:
    """It must be the turn of the player whose view this is."""
    action = june.choose(view)
    if isinstance(action, CallLastCard):
        return Hint(action, Reason.LAST_CARD, count=view.table.rules.last_card)
    if isinstance(action, (Draw, Pass)):
        return Hint(action, Reason.CANNOT_ANSWER if view.table.owed else Reason.NOTHING_FITS)
    if not kept_after(view.hand, action):
        return Hint(action, Reason.GOES_OUT)
    others = [play for play in plays_in(view) if play != action]
    if not others:
        return Hint(action, Reason.ONLY_PLAY)
    return next(_about_opponents(view, action, others), None) or _about_cards(view, action, others)


def _about_opponents(view: PlayerView, play: AnyPlay, others: list[AnyPlay]) -> Iterator[Hint]:
    """What this play does to an opponent, and some other play would not."""
    table, rivals, after = view.table, opponents(view), sequel(view, play)
    waiting = next_seat(table.counts, view.seat, table.direction)
    facing = after.order[0] if after.order else view.seat
    if any(sequel(view, other) != after for other in others):
        threat = after.skipped is not None or table.counts[waiting] <= table.counts[facing]
        if waiting in rivals and facing != waiting and threat:
            yield Hint(play, Reason.DELAYS, waiting, count=table.counts[waiting])
        if after.demands and facing in rivals:
            yield Hint(play, Reason.TWO, facing, count=table.counts[facing])
    suit = suit_left(play)
    other_suits = {suit_left(other) for other in others} - {suit}
    if facing in rivals and other_suits:
        drew_on, named = _last_shown(table, facing)
        if drew_on is suit:
            reason = Reason.HAD_TO_DRAW if table.rules.forced_play else Reason.DREW
            yield Hint(play, reason, facing, suit, suit_count(kept_after(view.hand, play), suit))
        if named in other_suits:
            yield Hint(play, Reason.AVOIDS_NAMED, facing, named)


def _last_shown(table: PublicView, seat: int) -> tuple[Suit | None, Suit | None]:
    """The suit that a player last drew on, unless they may have some since, and the suit that
    their last play named, unless they have drawn since."""
    drew_on = named = following = None
    drawing = False
    for event in table.record:
        if isinstance(event, Drew) and event.seat == seat:
            drew_on, named = following, None
        elif isinstance(event, (TookTwos, ForgotLastCard)) and event.seat == seat:
            drew_on = None
        elif isinstance(event, (Dealt, Played)):
            following = left_by(event)[1]
            if isinstance(event, Played) and event.seat == seat:
                named = event.named
                if not drawing and following is drew_on:
                    drew_on = None
        if isinstance(event, (Played, Drew, Passed)):
            drawing = isinstance(event, Drew) and event.seat == seat
    return drew_on, named


def _about_cards(view: PlayerView, play: AnyPlay, others: list[AnyPlay]) -> Hint:
    """The measure on which this play stands out most from the others."""
    if not cards_of(play)[-1].is_eight and all(cards_of(other)[-1].is_eight for other in others):
        return Hint(play, Reason.SAVES_EIGHT)
    table, suit = view.table, suit_left(play)
    unseen = Counter(pack_for(len(table.counts))) - Counter(view.hand + table.pile)
    by_suit = Counter(card.suit for card in unseen.elements())

    def length(play: AnyPlay) -> int:
        return suit_count(kept_after(view.hand, play), suit_left(play))

    def cover(play: AnyPlay) -> int:
        kept = {card for card in kept_after(view.hand, play) if not card.is_eight}
        return sum(
            copies
            for card, copies in unseen.items()
            if not card.is_eight and kept & fitting(table.rules.eights, card.rank, card.suit)
        )

    def shed(play: AnyPlay) -> int:
        return points(cards_of(play))

    measures: dict[Hint, Callable[[AnyPlay], int]] = {
        Hint(play, Reason.LONG_SUIT, suit=suit, count=length(play)): length,
        Hint(play, Reason.KEEPS_COVER, count=cover(play)): cover,
        Hint(play, Reason.SCARCE_SUIT, suit=suit, count=by_suit[suit]): (
            lambda play: -by_suit[suit_left(play)]
        ),
        Hint(play, Reason.SHEDS_POINTS, count=shed(play)): shed,
    }
    # Keeping an Eight needs no explaining, so a plain card is compared with plain cards.
    peers = [
        other for other in others if cards_of(other)[-1].is_eight <= cards_of(play)[-1].is_eight
    ]

    def standing(candidate: Hint) -> int:
        measure = measures[candidate]
        own = measure(play)
        return sum((own > theirs) - (own < theirs) for theirs in map(measure, peers))

    telling = [each for each in measures if each.count or each.reason is Reason.SCARCE_SUIT]
    return max(telling, key=standing)
