"""Who won a round, what they score, and how everyone placed."""

from engine.absence import is_absent
from engine.card_rules import points
from engine.events import Ending, Outcome
from engine.house.teams import sides
from engine.state import Round


def outcome(state: Round, ending: Ending) -> Outcome:
    """The side with the fewest cards, and then points, wins; a side that went out has neither.

    An absent side cannot win, and nobody wins a round that was cut short.
    """
    seats = range(len(state.hands))
    held = {
        side: [card for seat in side for card in state.hands[seat]]
        for side in sides(state.rules, len(seats))
    }
    worth = [points(state.hands[seat], state.wild_rank(seat)) for seat in seats]
    size = {side: (len(cards), sum(worth[seat] for seat in side)) for side, cards in held.items()}
    present = [side for side in size if not is_absent(state, side)]
    if ending is Ending.WENT_OUT and all(held[side] for side in present):
        ending = Ending.STAND_IN_OUT
    contenders = present if ending in (Ending.WENT_OUT, Ending.BLOCKED) else []
    best = min((size[side] for side in contenders), default=None)
    winners = tuple(sorted(seat for side in contenders if size[side] == best for seat in side))
    score = sum(worth[seat] for seat in seats if seat not in winners)

    def standing(seat: int) -> tuple[int, int]:
        if seat in state.left:
            return (2, 0)
        if seat in winners or not winners:
            return (0, 0)
        return (1, next(size[side][1] for side in size if seat in side))

    standings = [standing(seat) for seat in seats]
    ranked = sorted(standings)
    places = tuple(ranked.index(mine) + 1 for mine in standings)
    return Outcome(ending, state.hands, winners, score if winners else 0, places)
