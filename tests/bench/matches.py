"""Whole default matches with hands by DM, at 5 s a move, on a clock that runs fast.

Nobody presses in the channel after Deal, so the bot's last token there dies 15 minutes later.
"""

import asyncio
import time
from itertools import count, groupby
from statistics import mean
from unittest.mock import patch

from bot.ui.screens.parts import Press as Route
from tests.bench.figures import Figure
from tests.bench.load import EVERY
from tests.bench.rig import checked
from tests.standin.clock import sped_up
from tests.standin.party import MOVES, Crowd, Party, buttons
from tests.standin.process import Eights
from tests.standin.server import StandIn

TABLES = 14  # two of each size
SPEED = 25
TOKEN_SECONDS, GIVE_UP = 15 * 60, 4 * 3600


class Match:
    def __init__(self, party):
        self.party = party
        self.rounds = [[]]  # who made each move
        self.presses = self.seconds = 0
        party.on_press = self._note

    @property
    def moves(self):
        return sum(map(len, self.rounds))

    @property
    def turns(self):
        """Classic skips nobody, so a turn is a run of moves by one player."""
        return sum(1 for movers in self.rounds for _ in groupby(movers))

    async def play(self):
        """Whoever ends a round presses Next round on their hand, which takes a beat too."""
        party, hand, began = self.party, None, time.monotonic()
        party.minds_the_table = False
        for beat in count(1):
            await asyncio.sleep(began + beat * EVERY / SPEED - time.monotonic())
            if buttons(party.table, Route.REMATCH):
                break
            if party.live_hand and (press := await party.move()):
                self.rounds[-1].append(press.person)
                hand = press.answer.message
            elif hand and (onward := buttons(hand, Route.NEXT_ROUND)):
                await party.discord.click(hand.owner, hand, onward[0])
                self.rounds.append([])
                hand = None
        self.seconds = (time.monotonic() - began) * SPEED

    def _note(self, press):
        self.presses += press.route in MOVES


async def measure(rig):
    file, origin = rig.empty_database(), time.time()
    async with StandIn(token_seconds=TOKEN_SECONDS) as discord:
        crowd = Crowd(discord)
        matches = [Match(crowd.add(2 + n % 7, by_dm=True)) for n in range(rig.scaled(TABLES))]
        async with checked(Eights(discord, file)):  # a first run's calls are no part of a match
            pass
        discord.gateway.heartbeat_seconds /= SPEED
        bot = Eights(discord, file, paced=True)
        bot.arguments = ("tests.standin.clock:main", str(origin), str(SPEED), *bot.arguments)
        with patch("time.time", sped_up(time.time, origin, SPEED)):
            async with checked(bot):
                await asyncio.sleep(1)
                early, whole = await _play(crowd, matches)
    moves, turns = (sum(getattr(each, name) for each in matches) for name in ("moves", "turns"))
    seconds = [each.seconds for each in matches]
    return [
        Figure(f"a match, the mean of {len(matches)}", mean(seconds) / 60, "min"),
        Figure(f"a move, over {moves:,} moves and their deals", sum(seconds) / moves, "s"),
        Figure("counted calls a move, in the 15 minutes after Deal", early, "", 0.3, aim=0.1),
        Figure("counted calls a move, over whole matches", whole, "", 0.8, aim=0.5),
        Figure(
            "presses a turn in Classic", sum(each.presses for each in matches) / turns, at_most=1.15
        ),
    ]


async def _play(crowd, matches):
    """Counted calls a move, early on and in all. Both include the lobby and opening the DMs."""
    calls = crowd.discord.calls

    def so_far():
        return calls.counted.total() / sum(each.moves for each in matches)

    calls.clear()
    await crowd.each(Party.arrive)
    async with asyncio.timeout(GIVE_UP / SPEED), asyncio.TaskGroup() as group:
        plays = [group.create_task(each.play()) for each in matches]
        await asyncio.wait(plays, timeout=TOKEN_SECONDS / SPEED)
        early = so_far()
    return early, so_far()
