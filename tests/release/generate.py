"""Writes the fixtures in `1.0.0/`. This runs on commit e104c68, the release, and on no other.

Copy this folder into a checkout of that commit and run `python -m tests.release.generate` there.
The fixtures stand for databases in use, so they are never rewritten to make a test pass.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.tables.table import Stage
from engine.state import OwesPair
from tests.harness import buttons_of, running
from tests.release import reports
from tests.release.cast import Cast

FIXTURES = Path(__file__).parent / "1.0.0"
SEED = "release"


class Evening:
    def __init__(self, world):
        self.world, self.cast, self.random = world, Cast(world), Random(SEED)
        self.games, self.defaults = {}, {}

    def people(self, names):
        return [self.cast.people[name] for name in names.split()]

    async def play(self, players, **options):
        await self.world.deal(players, **options)
        await self.world.play_match(random=self.random)
        await self.world.wait(60)

    async def leave(self, player):
        question = (await player.slash("leave")).response
        await player.press(question, "Leave the match")

    async def play_until(self, is_there):
        world = self.world
        while not is_there(table := await world.table()):
            assert table.stage is not Stage.CLOSED, "The match ended too soon. Try another seed."
            if player := await world.to_play():
                await player.take_turn(player.dm_hand, self.random)
            else:
                player = world.players[table.people[0].user_id]
                await player.press(player.dm_hand, "Next round")

    async def first_season(self):
        world, cast = self.world, self.cast
        ann, ben, cat, dan, eve, fay = self.people("Ann Ben Cat Dan Eve Fay")
        for _ in range(3):
            await self.play([ann, eve], target="40")
        await self.play([ann, ben, cat, eve], target="60", preset="party")
        await self.play([ben, cat], target="25")  # match 5, to be voided
        await self.play([ann, ben, cat, dan], target="25", teams="on")
        await self.play([cat, eve], target="25", computers=1)
        await world.deal([ann, dan])  # a forfeit
        await self.leave(dan)

        await world.deal([ben, cat, dan], target="300")  # a latecomer, and then a leaver
        await fay.press(world.table_message(), "Join")
        await self.play_until(lambda table: table.match.number == 2)
        await self.leave(dan)
        await world.play_round(random=self.random)
        await world.play_match(random=Random(SEED))  # later rounds, without the leaver's seat

        await cast.administer("club", "void", match=5)
        await world.wait(60)
        question = (await cast.administer("club", "new-season")).response
        await cast.admins["club"].press(question, "Start a new season")

    async def second_season(self):
        ann, ben, cat, eve = self.people("Ann Ben Cat Eve")
        await self.play([ben, eve, cat], target="30")
        await self.world.deal([ann, cat], target="1000")  # called off after one round
        await self.world.play_round(random=self.random)
        await self.cast.slash("club", "end")

    async def second_server(self):
        cast, bar = self.cast, self.cast.channels["bar"]
        await self.play([*cast.guests.values(), cast.people["Gus"]], target="25", channel=bar)
        await self.play(self.people("Hal"), target="25", computers=1, channel=bar)
        await cast.administer("pub", "rules", allowed="classic")
        await self.world.wait(60)
        await cast.administer("pub", "monthly", enabled=True)

    async def stopped_games(self):
        world, channels = self.world, self.cast.channels
        for name, names, target in (("aside", "Kim Lee", "25"), ("paused", "Dan Fay", "0")):
            players = self.people(names)
            self.games[name] = await world.deal(players, channel=channels[name], target=target)
            await self.play_until(lambda table: table.match.round.turns_taken >= 6)
            await players[0].press(world.table_message(channels[name]), "Pause")
            await world.wait(41 * 60 if name == "aside" else 60)

    async def running_games(self):
        world, channels = self.world, self.cast.channels

        def is_late(table):
            return table.turn is not None and max(table.match.scores) >= 70

        players = self.people("Ann Ben Cat")
        self.games["party"] = await world.deal(players, channel=channels["party"], preset="party")
        await self.play_until(lambda t: is_late(t) and isinstance(t.match.round.phase, OwesPair))

        players = self.people("Gus Hal Ivy Jon")
        self.games["teams"] = await world.deal(players, channel=channels["teams"], teams="on")
        await self.play_until(lambda t: t.match.number == 2 and t.match.round.turns_taken >= 8)
        await (await world.to_play()).press(world.table_message(channels["teams"]), "My hand")

        await self.cast.people["Oz"].slash_in_dm("start")
        world.table_id = await world.bot.tables.store.in_channel(self.cast.dms["Oz"].id)
        self.games["dm"] = world.table_id
        await self.play_until(is_late)

        lobby = world.lobby(self.people("Max"), channel=channels["lobby"], target="25")
        self.games["lobby"] = await lobby

    async def choices(self):
        world, cast = self.world, self.cast
        for server, channel, options in (
            ("club", "cards", {"preset": "five-card", "timer": "5m", "hints": "on"}),
            ("pub", "bar", {"target": "250"}),
        ):
            admin, channel = cast.admins[server], cast.channels[channel]
            await world.lobby([admin], channel=channel, **options)
            self.defaults[server] = reports.setup_of(await world.table())
            rules = (await admin.press(world.table_message(channel), "Rules")).response
            await admin.press(rules, "Save as server default")
            await admin.press(world.table_message(channel), "Leave")
        for name, preference in (
            ("Boss", "hands_by_dm"),
            ("Keeper", "pick_out"),
            ("Ben", "card_art"),
            ("Cat", "turn_pings"),
        ):
            screen = (await cast.people[name].slash("settings", self.home_of(name))).response
            await cast.people[name].member.click(screen, custom_id=f"preference:{preference}:0")

    def home_of(self, name):
        return self.cast.channels["bar" if name == "Keeper" else "cards"]

    async def league(self):
        readers = (reports.standings, reports.stats, reports.exports)
        return {
            server: {read.__name__: await read(self.world, self.cast, server) for read in readers}
            for server in self.cast.guilds
        }

    async def figures(self):
        world, cast = self.world, self.cast
        before = await self.league()
        eve = cast.people["Eve"]
        await eve.press((await eve.slash("forget-me")).response, "Erase my data")
        servers = await self.league()
        for server, reported in servers.items():
            results = reports.lines_of(reported["exports"]["results.csv"])
            matches = dict.fromkeys(line["match"] for line in results)
            reported["sheets"] = {n: await reports.sheet(cast, server, n) for n in matches}
            reported["log"] = await reports.admin_log(cast, server)
            reported["default"] = self.defaults[server]
            reported["before_erasure"] = before[server]
        settings = {name: await reports.settings(world, p) for name, p in cast.people.items()}
        return {"servers": servers, "settings": settings}

    async def discord(self):
        """What each open game had on Discord."""
        world, games = self.world, {}
        stored = [m for channel in world.env.backend.messages.values() for m in channel.values()]
        fields = ("id", "channel_id", "flags", "content", "components", "interaction_metadata")
        for name, table_id in self.games.items():
            games[name] = {
                "id": table_id,
                "position": reports.position_of(await world.table(table_id)),
                "messages": [
                    {field: getattr(message, field) for field in fields}
                    for message in stored
                    if any(str(table_id) in id for id in buttons_of(message).values())
                ],
            }
        return {"ids": self.cast.ids(), "seconds": world.env.backend.clock.elapsed, "games": games}


async def play(file):
    async with running(f"sqlite:///{file}", SEED) as world:
        evening = Evening(world)
        await evening.first_season()
        await evening.second_season()
        await evening.second_server()
        await evening.stopped_games()
        await evening.running_games()
        await evening.choices()
        return {"figures": await evening.figures(), "discord": await evening.discord()}


def main():
    FIXTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        file = Path(folder) / "eights.db"
        for name, content in asyncio.run(play(file)).items():
            written = json.dumps(content, ensure_ascii=False, indent=1)
            (FIXTURES / f"{name}.json").write_text(written + "\n", "utf-8")
        with closing(sqlite3.connect(file)) as database:
            (FIXTURES / "eights.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")


if __name__ == "__main__":
    main()
