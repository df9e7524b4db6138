"""Why one play is better than another, in facts that the player can check.

June's network cannot explain itself, so a reason is a fact that speaks for her play and does not
hold of the other.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action, AnyPlay, cards_of
from engine.card_rules import fitting, points
from engine.cards import Card, Suit
from engine.events import Dealt, Drew, ForgotLastCard, Passed, Played, TookCards
from engine.house.dealing import pack_for
from engine.players.foresight import sequel
from engine.players.plays import kept_after, left_by, opponents, suit_left
from engine.rules import Scoring
from engine.state import next_seat
from engine.view import PlayerView, PublicView


class Reason(StrEnum):
    """Each comment says what the hint's facts stand for."""

    LAST_CARD = "last-card"  # count: the penalty for not calling
    NOTHING_FITS = "nothing-fits"
    CANNOT_ANSWER = "cannot-answer"
    GOES_OUT = "goes-out"
    ONLY_PLAY = "only-play"
    PLAY_FIRST = "play-first"  # rather than draw
    CLOSE = "close"
    DELAYS = "delays"  # seat: skipped, or turned away from; count: their cards
    ATTACKS = "attacks"  # seat: must answer or take cards; count: their cards
    SAVES_WILD = "saves-wild"
    SHEDS_CARDS = "sheds-cards"  # count: the cards played
    HAD_TO_DRAW = "had-to-draw"  # seat: drew on suit under forced play
    DREW = "drew"  # the same, but it may have been by choice
    AVOIDS_NAMED = "avoids-named"  # seat: named suit with their last play
    LONG_SUIT = "long-suit"  # count: kept in suit, wild cards included as on the screen
    KEEPS_COVER = "keeps-cover"  # the kept cards go on more of the unseen cards
    SCARCE_SUIT = "scarce-suit"  # count: cards of suit in other hands and the stock
    KEEPS_MATCH = "keeps-match"  # more of the kept cards share a rank
    SHEDS_POINTS = "sheds-points"  # count: the points played
    SCARCE_RANK = "scarce-rank"  # fewer unseen cards have its rank
    JUDGEMENT = "judgement"  # no simple fact sets it apart


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    seat: int | None = None
    suit: Suit | None = None
    count: int | None = None
    instead: AnyPlay | None = None  # the play that the reason compares it with


def contrast(view: PlayerView, play: AnyPlay, other: AnyPlay) -> Hint:
    """The weightiest fact in favour of `play` over `other`."""
    facts = chain.from_iterable(
        about(view, play, other) for about in (_effects, _spending, _suit_shown, _cards_kept)
    )
    return replace(next(facts, Hint(play, Reason.JUDGEMENT)), instead=other)


def _effects(view: PlayerView, play: AnyPlay, other: AnyPlay) -> Iterator[Hint]:
    table, rivals = view.table, opponents(view)
    after, otherwise = sequel(view, play), sequel(view, other)
    waiting, facing = next_seat(table.counts, view.seat, table.direction), after.facing
    threat = after.skipped or table.counts[waiting] <= table.counts[facing]
    if after.takes > otherwise.takes and (victim := after.skipped[0]) in rivals:
        yield Hint(play, Reason.ATTACKS, victim, count=table.counts[victim])
    if waiting in rivals and facing != waiting == otherwise.facing and threat:
        yield Hint(play, Reason.DELAYS, waiting, count=table.counts[waiting])
    if facing in rivals and after.owes > otherwise.owes + otherwise.takes:
        yield Hint(play, Reason.ATTACKS, facing, count=table.counts[facing])


def _spending(view: PlayerView, play: AnyPlay, other: AnyPlay) -> Iterator[Hint]:
    if view.is_wild(cards_of(other)[-1]) and not view.is_wild(cards_of(play)[-1]):
        yield Hint(play, Reason.SAVES_WILD)
    if (count := len(cards_of(play))) > len(cards_of(other)):
        yield Hint(play, Reason.SHEDS_CARDS, count=count)


def _suit_shown(view: PlayerView, play: AnyPlay, other: AnyPlay) -> Iterator[Hint]:
    facing, suit = sequel(view, play).facing, suit_left(play)
    if facing in opponents(view) and suit is not suit_left(other):
        drew_on, named = _last_shown(view.table, facing)
        if drew_on is suit:
            reason = Reason.HAD_TO_DRAW if view.table.rules.forced_play else Reason.DREW
            yield Hint(play, reason, facing, suit)
        if named is suit_left(other):
            yield Hint(play, Reason.AVOIDS_NAMED, facing, named)


def _last_shown(table: PublicView, seat: int) -> tuple[Suit | None, Suit | None]:
    """The suit that a player last drew on, unless they may have some since, and the suit that
    their last play named, unless they have drawn since."""
    drew_on = named = following = None
    drawing = False
    for event in table.record:
        if isinstance(event, Drew) and event.seat == seat:
            drew_on, named = following, None
        elif isinstance(event, (TookCards, ForgotLastCard)) and event.seat == seat:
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


def _cards_kept(view: PlayerView, play: AnyPlay, other: AnyPlay) -> Iterator[Hint]:
    table, suit, wild = view.table, suit_left(play), view.wild_rank
    top, other_top = cards_of(play)[-1], cards_of(other)[-1]
    unseen = Counter(pack_for(len(table.counts))) - Counter(view.hand + table.pile)
    by_suit = Counter(card.suit for card in unseen.elements())
    by_rank = Counter(card.rank for card in unseen.elements())

    def plain(play: AnyPlay) -> set[Card]:
        return {card for card in kept_after(view.hand, play) if card.rank is not wild}

    def length(play: AnyPlay) -> int:
        return [card.suit for card in kept_after(view.hand, play)].count(suit_left(play))

    def cover(play: AnyPlay) -> int:
        kept = plain(play)
        return sum(
            copies
            for card, copies in unseen.items()
            if card.rank is not wild
            and kept & fitting(table.rules.eights, wild, card.rank, card.suit)
        )

    def matches(play: AnyPlay) -> int:
        return len(plain(play)) - len({card.rank for card in plain(play)})

    if suit is not suit_left(other) and length(play) > length(other):
        yield Hint(play, Reason.LONG_SUIT, suit=suit, count=length(play))
    # Spending a wild card keeps one more plain card, which says nothing for spending it.
    if view.is_wild(top) == view.is_wild(other_top):
        if cover(play) > cover(other):
            yield Hint(play, Reason.KEEPS_COVER)
        if matches(play) > matches(other):
            yield Hint(play, Reason.KEEPS_MATCH)
    if by_suit[suit] < by_suit[suit_left(other)]:
        yield Hint(play, Reason.SCARCE_SUIT, suit=suit, count=by_suit[suit])
    shed = points(cards_of(play), wild)
    if shed > points(cards_of(other), wild) and table.rules.scoring is not Scoring.COUNTDOWN:
        yield Hint(play, Reason.SHEDS_POINTS, count=shed)
    if top.rank is not wild and by_rank[top.rank] < by_rank[other_top.rank]:
        yield Hint(play, Reason.SCARCE_RANK)
