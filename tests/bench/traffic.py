"""Tables that move on a fixed beat, however the bot is coping, and what their players wait."""

import asyncio
import gc
import time
from random import Random

from tests.bench.figures import Figure


async def on_the_beat(actors, act, every, seconds):
    """Call `act(actor)` every so often, each at its own phase. Returns how long it took."""
    loop, random = asyncio.get_running_loop(), Random(0)
    began, beats = loop.time(), max(1, round(seconds / every))

    async def keep_time(actor, phase):
        for beat in range(beats):
            await asyncio.sleep(began + phase + beat * every - loop.time())
            await act(actor)

    gc.disable()  # a pause of the stand-in's would be charged to the bot
    try:
        await asyncio.gather(*(keep_time(actor, random.uniform(0, every)) for actor in actors))
    finally:
        gc.enable()
    return max(beats * every, loop.time() - began)


class Traffic:
    """One spell of play. A press that got no answer counts as an endless wait."""

    def __init__(self, crowd, bot, on_move=lambda party: None):
        self.crowd, self._bot, self._on_move = crowd, bot, on_move
        self.answers, self.next_hands = [], []
        self.moves = 0

    async def play(self, every, seconds):
        async def move(party):
            if await party.move(patience=max(every, 1)):
                self.moves += 1
                self._on_move(party)

        for party in self.crowd:
            party.on_press, party.on_turn = self._note, self.next_hands.append
        calls = self.crowd.discord.calls
        calls.clear()
        cpu, own_cpu = self._bot.cpu_seconds(), time.process_time()
        self.seconds = await on_the_beat(self.crowd, move, every, seconds)
        self._cpu, self._own_cpu = self._bot.cpu_seconds() - cpu, time.process_time() - own_cpu
        self.counted, self.exempt = calls.counted.total(), calls.exempt.total()
        self._asked = len(self.crowd) / every
        return self

    @property
    def cpu_a_move(self):
        """All that the bot used, deals and results included."""
        return self._cpu / self.moves

    @property
    def unanswered(self):
        return self.answers.count(float("inf"))

    def kept_up(self):
        """Waits measured at a lower rate than the one asked for would flatter the bot."""
        label, rate = f"moves a second, of {self._asked:g} asked", self.moves / self.seconds
        return Figure(label, rate, at_least=self._asked * 0.95)

    def core_shares(self):
        """Near a whole core, the stand-in's own queue is part of every wait."""
        return [
            Figure(f"{whose} use of a core", cpu / self.seconds * 100, "%")
            for whose, cpu in (("the bot's", self._cpu), ("the stand-in's", self._own_cpu))
        ]

    def _note(self, press):
        self.answers.append(press.answer.latency if press.answer else float("inf"))
