"""Tables that move on a fixed beat, however the bot is coping, and what their players wait."""

import asyncio
import gc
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

    def __init__(self, crowd, on_move=lambda party: None):
        self.crowd, self._on_move = crowd, on_move
        self.answers, self.next_hands = [], []
        self.moves = self.seconds = 0

    async def play(self, every, seconds):
        async def move(party):
            if await party.move(patience=every):
                self.moves += 1
                self._on_move(party)

        for party in self.crowd:
            party.on_press, party.on_turn = self._note, self.next_hands.append
        self.crowd.discord.calls.clear()
        self.seconds = await on_the_beat(self.crowd, move, every, seconds)
        return self

    @property
    def unanswered(self):
        return self.answers.count(float("inf"))

    def kept_up(self, label, every):
        """Waits measured at a lower rate than the one asked for would flatter the bot."""
        asked = len(self.crowd) / every
        rate = self.moves / self.seconds
        return Figure(f"{label}moves a second, of {asked:g} asked", rate, at_least=asked * 0.95)

    def _note(self, press):
        self.answers.append(press.answer.latency if press.answer else float("inf"))
