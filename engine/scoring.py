"""Who won a round, what they score, and how everyone placed."""

from engine.cards import points
from engine.events import Ending, Outcome
from engine.house.teams import sides
from engine.state import Round


def outcome(state: Round, ending: Ending) -> Outcome:
    """The side with the fewest cards, and then points, wins; a side that went out has neither.

    A side whose players all left cannot win, whatever the computer made of their cards.
    """
    seats = range(len(state.hands))
    held = {
        side: [card for seat in side for card in state.hands[seat]]
        for side in sides(state.rules, len(seats))
    }
    size = {side: (len(cards), points(cards)) for side, cards in held.items()}
    stayed = [side for side in size if not all(seat in state.left for seat in side)]
    contenders = size if ending is Ending.WENT_OUT else stayed
    best = min((size[side] for side in contenders), default=None)
    winners = tuple(sorted(seat for side in stayed if size[side] == best for seat in side))
    score = sum(points(state.hands[seat]) for seat in seats if seat not in winners)

    def standing(seat: int) -> tuple[int, int]:
        if seat in state.left:
            return (2, 0)
        if seat in winners:
            return (0, 0)
        return (1, next(size[side][1] for side in size if seat in side))

    standings = [standing(seat) for seat in seats]
    ranked = sorted(standings)
    places = tuple(ranked.index(mine) + 1 for mine in standings)
    return Outcome(ending, state.hands, winners, score if winners else 0, places)
