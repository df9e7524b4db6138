"""Putting a chosen position on a live table."""

from msgspec.structs import replace

from engine.cards import cards
from engine.state import OPEN
from tests.engine.positions import hand


async def stage(world, *hands, pile, stock="2c 3c 4c 5c 6c", turn=0):
    """Hands are given by seat, as card codes. The pile's top card is written last."""

    def edit(change):
        state = replace(
            change.match.round,
            hands=tuple(map(hand, hands)),
            pile=cards(pile),
            stock=cards(stock),
            suit=cards(pile)[-1].suit,
            turn=turn,
            phase=OPEN,
            direction=1,
            just_drawn=((),) * len(hands),
        )
        change.set(match=replace(change.match, round=state), move=change.table.move + 1)

    await world.rig(edit)


async def held_by(world, player):
    table = await world.table()
    return " ".join(card.code for card in table.match.round.hands[table.seat_of(player.id)])
