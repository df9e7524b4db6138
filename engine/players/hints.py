"""June's advice: a hint before a move, and her view of a move that was made."""

from collections.abc import Sequence

from msgspec import Struct

from engine.actions import CALL_LAST_CARD, Action, AnyPlay, Draw, Pass, cards_of
from engine.players.plays import candidates, kept_after, needs_call, plays_in, suit_left
from engine.players.reasons import Hint, Reason, contrast
from engine.view import PlayerView

__all__ = ["Comparison", "Hint", "Reason", "compare", "hint"]

TIED = 0.003  # a smaller gap between two plays is within June's own error
CLOSE = 0.01  # a smaller gap is called close when no fact speaks for her play


class Comparison(Struct, frozen=True):
    """The gap is how much worse June rates the move made than her own, roughly in chances of
    winning the round. It is 0 for her own move, and None for one that she never considers:
    drawing while able to play, or not calling "last card"."""

    hint: Hint
    gap: float | None


def hint(view: PlayerView) -> Hint:
    """June's move, with what sets it apart from the next best. It must be this player's turn."""
    return _advice(view, _merits(view, plays_in(view)))


def compare(view: PlayerView, made: Action) -> Comparison:
    """June's move, with what sets it apart from the legal move that was made from this view."""
    merits = _merits(view, plays_in(view))
    advice = _advice(view, merits)
    if made in (advice.action, CALL_LAST_CARD):  # a call costs nothing
        return Comparison(advice, 0)
    best = next(iter(merits))
    if isinstance(made, Draw):
        return Comparison(Hint(best, Reason.PLAY_FIRST), None)
    assert isinstance(made, AnyPlay)
    play = next(play for play in merits if _alike(play, made))
    if play == advice.action:
        return Comparison(advice, 0)
    if needs_call(view, play):
        return Comparison(_call(view), None)
    gap = max(merits[best] - merits[play], 0)
    return Comparison(_against(view, best, play, gap), gap)


def _alike(play: AnyPlay, other: AnyPlay) -> bool:
    """The order of a set's cards does not matter, but for the one on top."""
    ours, theirs = cards_of(play), cards_of(other)
    same_cards = sorted(ours) == sorted(theirs) and ours[-1] is theirs[-1]
    return same_cards and suit_left(play) is suit_left(other)


def _merits(view: PlayerView, plays: Sequence[AnyPlay]) -> dict[AnyPlay, float]:
    """What June thinks each play is worth, best first."""
    if len(plays) < 2:
        return dict.fromkeys(plays, 0)
    from engine.players import june  # imported late, as in `cast`

    merits, preferred = june.weigh(view, plays), candidates(view)
    order = sorted(plays, key=lambda play: (play not in preferred, -merits[play]))
    return {play: merits[play] for play in order}


def _advice(view: PlayerView, merits: dict[AnyPlay, float]) -> Hint:
    if not merits:
        action = view.legal[0]
        assert isinstance(action, (Draw, Pass))
        return Hint(action, Reason.CANNOT_ANSWER if view.table.owed else Reason.NOTHING_FITS)
    best, *others = merits
    if needs_call(view, best):
        return _call(view)
    if not others:
        return Hint(best, Reason.ONLY_PLAY if kept_after(view.hand, best) else Reason.GOES_OUT)
    return _against(view, best, others[0], merits[best] - merits[others[0]])


def _against(view: PlayerView, best: AnyPlay, other: AnyPlay, gap: float) -> Hint:
    if not kept_after(view.hand, best):
        return Hint(best, Reason.GOES_OUT)
    advice = contrast(view, best, other)
    is_close = gap < (CLOSE if advice.reason is Reason.JUDGEMENT else TIED)
    return Hint(best, Reason.CLOSE, instead=other) if is_close else advice


def _call(view: PlayerView) -> Hint:
    return Hint(CALL_LAST_CARD, Reason.LAST_CARD, count=view.table.rules.last_card)
