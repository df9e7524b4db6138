"""Seeded matches through the real bot, with unruly players and a failing Discord.

python -m tests.soak.simulation 2000        # that many matches
python -m tests.soak.simulation --seed 17   # replay one seed, step by step
"""

import argparse
import asyncio
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord

from bot.storage.database import Database, Unavailable
from bot.tables import deadlines
from bot.tables.table import Stage
from tests.harness import running
from tests.outages import OUTAGES, step_wall_clock
from tests.publishing.wire import HANG, error, wired
from tests.soak.simulation_checks import Referee, require
from tests.soak.simulation_messages import check_messages, is_publishing
from tests.soak.simulation_players import DmParty, Party
from tests.soak.simulation_results import ResultsAudit
from tests.soak.simulation_rig import repeatable_and_quick

MATCHES_A_SEED = 5  # played at once, by the same people; one is in a DM
_UNRULY_STEPS = 110
_PLAYS_TO_FINISH = 60  # then people leave, to keep matches short
_HOUR = 3600

_ANY = ("answer", "send", "edit", "delete", "other")
_FAULTS = [
    (_ANY, {"error": error(500)}),
    (_ANY, {"error": error(503), "arrives": True}),
    (_ANY, {"error": ConnectionResetError()}),
    (_ANY, {"error": ConnectionResetError(), "arrives": True}),
    (_ANY, {"delay": HANG}),
    (_ANY, {"delay": HANG, "arrives": True}),
    (_ANY, {"delay": 1}),
    (_ANY, {"delay": 2.5, "arrives": True}),
    (("send", "edit", "delete"), {"error": error(429)}),
    (("send", "edit", "delete"), {"error": discord.RateLimited(45)}),
    (("answer",), {"error": error(404, 10062)}),
]


class Simulation:
    def __init__(self, seed, world, wire, referee, report):
        self.random, self.world, self.wire, self.referee = Random(seed), world, wire, referee
        self.people = [world.player(f"P{n}", moderator=n == 0) for n in range(8)]
        channels = [world.guild.create_text_channel(f"t{n}") for n in range(MATCHES_A_SEED - 1)]
        self.parties = [Party(self, channel) for channel in channels]
        self.tally = Counter()
        self._dms_closed = {person.id for person in self.people[1:] if self.random.random() < 0.2}
        reachable = [person for person in self.people if person.id not in self._dms_closed]
        self.parties.append(DmParty(self, self.random.choice(reachable)))
        self._results = ResultsAudit(world, referee)
        self._deleted = set()
        self._walks_away = seed % 2 == 1
        self._report = report

    async def run(self):
        self._mend()
        for party in self.parties:
            await self._step(party.begin)
        for _ in range(_UNRULY_STEPS):
            if parties := self._open():
                await self._step(self._anything(self.random.choice(parties)))
        await self._step(self.lull)
        if self._walks_away:
            await self._step(self.walk_away)
        for party in self._open():
            await self._finish(party)
        await self._step(self.lull)
        require(not len(self.world.bot.timers.alarms), "a closed table still has a deadline")
        await self._step(self.erasure)
        self.tally.update(f"tables {party.table.closure}" for party in self.parties)

    async def _finish(self, party):
        moves = []
        while party in self._open() and len(moves) < _PLAYS_TO_FINISH:
            await self._step(party.play)
            moves.append(party.table.move)
            require(len(moves) < 15 or moves[-1] > moves[-15], "a table is stuck")
        for _ in self.people:
            if party in self._open():
                await self._step(party.leave)
        require(party not in self._open(), "a table cannot be closed")

    def _anything(self, party):
        weights = {
            party.play: 50,
            party.double_click: 8,
            party.stale_click: 5,
            party.meddle: 10,
            party.leave: 2,
            self.wait: 7,
            self.fault: 8,
            self.refusal: 2,
            self.deletion: 1,
            self.failed_write: 2,
            self.crash: 1.5,
            self.lull: 2,
            self.outage: 3,
            self.clock_step: 0.5,
            self.chat: 1,
        }
        return self.random.choices(list(weights), list(weights.values()))[0]

    async def _step(self, deed):
        self.tally[deed.__name__] += 1
        await deed()
        self.referee.check()
        await self._results.check()
        party = getattr(deed, "__self__", None)
        if party in self.parties and not is_publishing(self.world, party.table):
            self._check_messages(party)
        self._report(deed, self)

    def _check_messages(self, party):
        check_messages(
            self.world,
            party.table,
            self.referee.saved_posts(party.table),
            dms_closed=self._dms_closed,
            may_be_deleted=party in self._deleted,
        )

    def _open(self):
        return [party for party in self.parties if party.table.stage is not Stage.CLOSED]

    def _mend(self):
        self.wire.mend()
        closed = self._dms_closed
        self.wire.fail(
            lambda call: call.kind == "send" and call.reader in closed, error(403, 50007)
        )

    async def wait(self):
        await self.world.wait(self.random.choice([1, 3, 3, 16, 16, 31, 31, 95, 95, 16 * 60]))

    async def fault(self):
        kinds, how = self.random.choice(_FAULTS)
        kinds = self.random.sample(kinds, self.random.randint(1, len(kinds)))
        self.wire.fail(lambda call: call.kind in kinds, times=self.random.choice([1, 3, 12]), **how)

    async def refusal(self):
        """Discord says no, for a reason that the bot must act on."""
        status, code, applies = self.random.choice(
            [
                (403, 50013, lambda call: call.kind == "send" and call.reader is None),
                (400, 50083, lambda call: call.kind == "edit" and call.reader is None),
                (429, 30046, lambda call: call.kind == "edit" and not call.by_token),
                (401, 50027, lambda call: call.kind == "edit" and call.by_token),
            ]
        )
        self.wire.fail(applies, error(status, code), times=1)

    async def deletion(self):
        """Nobody tells the bot, so it can find out only when the table next changes."""
        party = self.random.choice([p for p in self.parties if p.table.place.has_table_message])
        for message in self.world.messages(party.channel)[-2:]:
            self.world.env.backend.delete_message(message.channel_id, message.id)
            self._deleted.add(party)

    async def failed_write(self):
        with patch.object(Database, "_commit", side_effect=Unavailable("simulated")):
            await self.random.choice([self._open()[0].play, self.wait])()

    async def crash(self):
        """Often in mid-move: from some request on, the process does nothing more."""
        self.wire.fail(lambda call: True, times=self.random.randrange(4))
        self.wire.fail(lambda call: True, delay=HANG, arrives=self.random.random() < 0.5)
        await self._open()[0].play()
        self.referee.check()
        self._mend()
        await self.world.restart(down_for=self.random.choice([0, 5, 200, 2 * _HOUR]))

    async def outage(self):
        """No timeout, lost seat or result may fall inside it, bar one due as it begins."""
        await self.lull()
        kind = self.random.choice(list(OUTAGES))
        self.tally[f"outage: {kind}"] += 1
        with self.world.env._bot_scope():
            soon = self.world.bot.tables.clock.now() + 2
        before = {p: p.table for p in self._open() if deadlines.due(p.table) > soon}
        await OUTAGES[kind](self.world, self.wire, self.random.choice([35, 100, 100, 45 * 60]))
        self.referee.check()
        for party, table in before.items():
            if table.turn is not None or kind != "silent gateway":  # which may miss the next deal
                facts = [(t.seats, t.match, t.closure) for t in (table, party.table)]
                require(facts[0] == facts[1], f"a game moved on during an outage: {kind}")

    async def clock_step(self):
        step_wall_clock(self.world, self.random.choice([-3, 3]) * _HOUR)

    async def chat(self):
        party = self.random.choice([p for p in self.parties if p.table.place.has_table_message])
        async with self.wire.together():
            for _ in range(12):
                await self.people[0].member.send(party.channel, "chatter")

    async def lull(self):
        """Faults stop, and without anybody's help every message must catch up."""
        self._mend()
        waited = 0
        while any(is_publishing(self.world, party.table) for party in self.parties):
            require(waited < _HOUR / 2, "the messages never catch up")
            await self.world.wait(waited / 2 + 1)
            waited += waited / 2 + 1
            self.referee.check()
        for party in self.parties:
            self._check_messages(party)

    async def erasure(self):
        """It comes last, when every table has a result that it could disturb."""
        player = self.random.choice(self.people)
        asked = await player.slash("forget-me")
        await player.press(asked.response, "Erase my data")
        await self.world.restart()
        await self.world.wait(60)

    async def walk_away(self):
        """Slow games get a few turns for each player and the rest an hour."""
        for _ in range(4):
            if any(party.table.holds_channel for party in self.parties):
                await self.world.wait(_HOUR)
                self.referee.check()
        require(not any(p.table.holds_channel for p in self.parties), "a channel is never freed")


async def simulate(seed, report=lambda deed, simulation: None):
    with TemporaryDirectory() as folder, repeatable_and_quick(art=seed % 8 == 0):
        url = f"sqlite:///{Path(folder) / 'eights.db'}"
        async with running(url, seed=f"secret-{seed}-") as world:
            with wired(world) as wire, Referee(world, wire).watching() as referee:
                simulation = Simulation(seed, world, wire, referee, report)
                try:
                    await simulation.run()
                except Exception as failure:
                    failure.add_note(f"Replay it: python -m tests.soak.simulation --seed {seed}")
                    raise
    return simulation.tally


def _attempt(seed):
    started = time.process_time()
    try:
        tally = asyncio.run(simulate(seed))
    except Exception:
        print(f"Seed {seed} failed.\n{traceback.format_exc(limit=-3)}", flush=True)
        tally = Counter({"failed seeds": 1})
    return tally + Counter({"CPU seconds": time.process_time() - started})


def _narrate(deed, simulation):
    tables = [f"{t.stage} v{t.version}" for t in simulation.referee.tables.values()]
    calls = [f"{call.kind}{'*' * call.by_token}" for call in simulation.wire.calls]
    print(f"{deed.__name__:13}{' | '.join(tables)}   {' '.join(calls[:12])}")
    simulation.wire.calls.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matches", type=int, nargs="?", default=100)
    parser.add_argument("--seed", type=int, help="replay this seed alone")
    parser.add_argument("--first", type=int, default=0, help="the seed to start from")
    parser.add_argument("--processes", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.seed is not None:
        asyncio.run(simulate(arguments.seed, _narrate))
        return
    seeds = range(arguments.first, arguments.first + -(-arguments.matches // MATCHES_A_SEED))
    with ProcessPoolExecutor(arguments.processes) as pool:
        tally = sum(pool.map(_attempt, seeds), Counter())
    print(", ".join(f"{name}: {count:.0f}" for name, count in sorted(tally.items())))
    failed = tally["failed seeds"]
    print(
        f"{len(seeds) * MATCHES_A_SEED} matches from {len(seeds)} seeds, of which {failed} failed"
    )
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
