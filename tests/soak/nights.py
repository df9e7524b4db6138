"""Card nights with faults, through the real bot: `python -m tests.soak.nights COUNT [FIRST_SEED]`.

Each seed plays one night. People come, go, stall and are erased, the organiser meddles, Discord
and the database fail, and the bot is killed. The night must end, and have made nothing twice.
"""

import asyncio
import logging
import sys
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import msgspec

from bot.nights.night import Ending, Phase
from bot.nights.standings import TOP_POINTS, champion
from bot.storage.database import Unavailable
from bot.storage.league.schema import nights_won
from bot.storage.nights.store import NightStore
from bot.storage.schema import tables
from bot.tables.table import Stage, Table
from bot.ui.i18n import words_in
from tests import outages
from tests.harness import buttons_of, running, text_of
from tests.nights.evening import Evening
from tests.publishing.wire import error, wired
from tests.soak.simulation_rig import repeatable_and_quick

_STEPS = 40


def _is_by_the_bot(call):
    return not call.by_token and call.reader is None and call.kind != "other"


class Simulation:
    def __init__(self, world, wire, seed):
        self.world, self.wire, self.random = world, wire, Random(seed)
        self.evening = Evening(world)
        self.idle, self.erased = [], []
        self.seeds = {}  # of each table's deal, as first seen
        self.commits_to_lose = 0

    async def run(self):
        evening, random, commit = self.evening, self.random, NightStore.commit

        async def unreliable(store, change):
            is_lost, self.commits_to_lose = self.commits_to_lose == 1, self.commits_to_lose - 1
            if not is_lost or random.random() < 0.5:
                await commit(store, change)
            if is_lost:
                raise Unavailable("simulated: no answer")

        field = random.choice([4, 5, 6, 7, 9, 12, 17])
        await evening.open(field, table_size=random.randint(2, 6), minutes=random.choice([5, 15]))
        self.idle = [player for player in evening.players if random.random() < 0.12]
        steps = {
            self.play: 12,
            self.wait: 4,
            self.restart: 2,
            self.fail_requests: 3,
            self.lose_a_commit: 3,
            self.outage: 1,
            self.join: 2,
            self.leave: 1,
            self.erase: 0.5,
            self.stall: 0.5,
            self.organise: 1.5,
            self.delete_a_thread: 0.3,
        }
        with patch.object(NightStore, "commit", unreliable):
            await random.choice([self.fail_requests, self.lose_a_commit])()
            await evening.press(evening.organiser, "Start now")
            for step in random.choices([*steps], [*steps.values()], k=_STEPS):
                if (await evening.night()).phase is not Phase.CLOSED:
                    await step()
                    await self.check()
        await self.finish()
        await self.check()
        await self.check_end()
        return await evening.night()

    async def play(self):
        night = await self.evening.night()
        if night.phase is Phase.SIGN_UP:
            await self.press(self.evening.organiser, "Start now")
        elif night.phase is Phase.BREAK:
            await self.evening.end_break()
        for table in await self.evening.tables():
            if self.random.random() < 0.7 and table.stage is Stage.PLAYING:
                await self.evening.play_round(table, idle=self.idle)
        await self.world.wait(25)

    async def wait(self):
        await self.world.wait(self.random.choice([5, 50, 200]))

    async def restart(self):
        """Nonces are good for a few minutes, so a stop with a send in doubt is a short one."""
        is_in_doubt = self.wire.faults or self.commits_to_lose >= 0
        await self.world.restart(down_for=0 if is_in_doubt else self.random.choice([0, 7200]))

    async def fail_requests(self):
        arrives, times = self.random.random() < 0.6, self.random.randint(1, 4)
        self.wire.fail(_is_by_the_bot, error(503), arrives=arrives, times=times)

    async def lose_a_commit(self):
        self.commits_to_lose = self.random.randint(1, 8)

    async def outage(self):
        kind = self.random.choice([outages.api_down, outages.read_only, outages.sleep])
        await kind(self.world, self.wire, 40)

    async def join(self):
        if self.random.random() < 0.5:
            self.evening.players.append(self.world.player(f"P{len(self.evening.players)}"))
            await self.press(self.evening.players[-1], "Join")
        else:
            await self.press(self.someone(), "Join")

    async def leave(self):
        answer = await self.press(player := self.someone(), "Leave")
        if answer and "Leave" in buttons_of(answer):
            await player.press(answer, "Leave")

    async def erase(self):
        self.commits_to_lose = -1
        question = (await (player := self.someone()).slash("forget-me")).response
        await player.press(question, words_in("en")("forget-confirm"))
        self.erased.append(player)

    async def stall(self):
        self.idle.append(self.someone())

    async def organise(self):
        organiser, night = self.evening.organiser, await self.evening.night()
        routes = {"pause": 4, "skip": 2, f"drop:{self.someone().id}": 3, "call-off": 0.5}
        (route,) = (
            ["resume"] if night.is_paused else self.random.choices([*routes], routes.values())
        )
        name, *arguments = route.split(":")
        custom_id = ":".join([f"night-{name}", str(night.id), *arguments])
        await organiser.press_id(self.evening.boards[-1], custom_id)

    async def delete_a_thread(self):
        if threads := self.evening.threads:
            self.world.env.backend.delete_channel(self.random.choice(threads).id)
            await self.world.wait(0)

    def someone(self):
        return self.random.choice([p for p in self.evening.players if p not in self.erased])

    async def press(self, player, label):
        board = self.evening.boards[-1]
        return (await player.press(board, label)).response if label in buttons_of(board) else None

    async def finish(self):
        """With the faults mended, it must end even if nobody plays."""
        self.wire.mend()
        organiser, evening = self.evening.organiser, self.evening
        night = await evening.night()
        if night.phase is Phase.SIGN_UP or night.is_paused:
            route = "resume" if night.is_paused else "call-off"
            await organiser.press_id(evening.boards[-1], f"night-{route}:{night.id}")
        is_played = self.random.random() < 0.8
        for _ in range(200):
            if (await evening.night()).is_settled:
                break
            await (self.play() if is_played else self.world.wait(120))
        await self.world.wait(60)

    async def saved_tables(self):
        rows = await self.world.bot.database.rows(tables.select())
        return [msgspec.json.decode(row.snapshot, type=Table) for row in rows]

    async def check(self):
        night, saved = await self.evening.night(), await self.saved_tables()
        for table in saved:
            assert self.seeds.setdefault(table.id, table.match.seed) == table.match.seed, "redealt"
        assert len(saved) <= sum(map(len, night.stages)), "a table was dealt twice"
        playing = [t for t in saved if t.stage is not Stage.CLOSED]
        seated = [seat.user_id for table in playing for seat in table.people]
        assert len(seated) == len(set(seated)), "someone is at two tables"
        names = [thread.name for thread in self.evening.threads]
        assert len(names) == len(set(names)), "a thread was made twice"
        for sitting in (each for stage in night.stages for each in stage):
            finishes = sitting.finishes or ()
            assert {each.player for each in finishes} <= set(sitting.players)
            assert all(0 <= each.points <= TOP_POINTS for each in finishes)
        for player in self.erased:
            assert str(player.id).encode() not in msgspec.json.encode([night, saved]), "not erased"

    async def check_end(self):
        night, evening = await self.evening.night(), self.evening
        assert night.is_settled, "it never ended"
        assert all(table.stage is Stage.CLOSED for table in await self.saved_tables())
        assert len(evening.podiums) == (night.ending is Ending.FINISHED), "podiums"
        assert words_in("en")(f"night-ended-{night.ending}") in text_of(evening.boards[-1])
        winner = champion(night)
        is_won = winner is not None and night.entrants[winner].user_id is not None
        assert len(await self.world.bot.database.rows(nights_won.select())) == is_won


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.unexpected = []

    def emit(self, record):
        if "simulated" not in record.getMessage():
            self.unexpected.append(self.format(record))


async def simulate(seed):
    logging.getLogger("bot").addHandler(errors := _Errors())
    try:
        with TemporaryDirectory() as folder, repeatable_and_quick(art=False):
            async with running(f"sqlite:///{folder}/eights.db", f"{seed}/") as world:
                with wired(world) as wire:
                    night = await Simulation(world, wire, seed).run()
    finally:
        logging.getLogger("bot").removeHandler(errors)
    assert not errors.unexpected, errors.unexpected[0]
    return night


def main(count=20, first=0):
    endings = Counter()
    for seed in range(first, first + count):
        try:
            endings[asyncio.run(simulate(seed)).ending.value] += 1
        except Exception:
            logging.exception("Seed %d failed", seed)
            endings["FAILED"] += 1
    print(f"{count} nights:", dict(endings))
    return int("FAILED" in endings)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
