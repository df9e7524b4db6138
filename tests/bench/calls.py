"""Presses and calls for a played card, one table at a time, so that each call has its cause."""

import asyncio
from statistics import mean

from bot.ui.screens.parts import Press as Route
from tests.bench.figures import Figure
from tests.bench.rig import checked
from tests.standin.party import Crowd
from tests.standin.process import Eights
from tests.standin.saved import latest_tables, table_is_current
from tests.standin.seeding import seeder
from tests.standin.server import StandIn

MOVES_A_TABLE = 40
_QUIET, _QUIET_AFTER_A_DEAL = 0.015, 0.2  # seconds without a call


async def measure(rig):
    file, figures = rig.empty_database(), []
    async with StandIn() as discord:
        crowd = Crowd(discord)
        ways = {
            name: [crowd.add(seats, by_dm) for seats in range(2, 9)]
            for name, by_dm in (("by DM", True), ("in the channel", False))
        }
        async with seeder(file) as tables, checked(Eights(discord, file)):
            for name, parties in ways.items():
                cards, moves = [], []
                for party in parties:
                    await tables.deal(party, mid_round=False)  # any sooner, and it would ping
                    await _play(party, file, cards, moves)
                presses, calls, counted = zip(*cards, strict=True)
                figures += [
                    Figure(f"{name}: cards played, Eights aside, with live tokens", len(cards)),
                    Figure(f"{name}: presses a card, the most", max(presses), at_most=1),
                    Figure(f"{name}: calls a card, the most", max(calls), at_most=3),
                    Figure(f"{name}: counted calls a card, the most", max(counted), at_most=1),
                    Figure(f"{name}: counted calls a card, the mean", mean(counted)),
                    Figure(f"{name}: counted calls a move of any kind, with deals", mean(moves)),
                ]
    return figures


async def _play(party, file, cards, moves):
    """A DM has no token until its player has pressed on it, which each deal undoes."""
    calls, presses, pressed_on = party.discord.calls, [], set()
    party.on_press = presses.append
    await _settle(party, file)
    for _ in range(MOVES_A_TABLE):
        calls.clear()
        presses.clear()
        table = party.table
        pressed_on.add(party.live_hand)
        press = await party.move()
        await _settle(party, file, table)
        counted = calls.counted.total()
        moves.append(counted)
        tokens_live = party.live_hand in pressed_on or not party.by_dm
        if press.route == Route.CARD and party.table is table and tokens_live:
            cards.append((len(presses), counted + calls.exempt.total(), counted))
    # Left in play, it would send a ping in the middle of another table's count.
    await party.discord.command(party.people[0], party.channel, "eights pause")


async def _settle(party, file, table=None):
    """Wait until the next hand is live, the table is current and the calls have stopped."""
    calls, seen = party.discord.calls, None
    async with asyncio.timeout(30):
        while True:
            await party.arrive()
            made = calls.counted.total() + calls.exempt.total()
            if made == seen and table_is_current(party, latest_tables(file)[party.channel.id]):
                return
            seen = made
            await asyncio.sleep(_QUIET if party.table is table else _QUIET_AFTER_A_DEAL)
