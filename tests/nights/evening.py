"""A card night in SimCord, with an organiser and a field of players."""

import re

import discord
import msgspec

from bot.nights import deadlines
from bot.nights.night import Night, Phase
from bot.storage.league import results
from bot.tables import play
from bot.tables.table import Stage
from engine.players import cast
from engine.view import player_view
from tests.harness import Player, buttons_of, text_of

PACE = 6  # seconds, within which the live message is up to date


class Evening:
    def __init__(self, world):
        self.world = world
        self.organiser = Player(world, "Olga", permissions=discord.Permissions(manage_events=True))
        self.players = []
        self.id = None

    async def open(self, players, **options):
        await self.organiser.slash("night", **options)
        self.id = await self.world.bot.nights.store.in_channel(self.world.channel.id)
        for _ in range(players):
            await self.newcomer()

    async def newcomer(self):
        self.players.append(player := self.world.player(f"P{len(self.players)}"))
        await self.press(player, "Join")
        return player

    async def start(self, players, **options):
        await self.open(players, **options)
        await self.press(self.organiser, "Start now")
        await self.world.wait(PACE)

    @property
    def boards(self):
        return [m for m in self.world.messages() if re.match("#+ Card night", text_of(m))]

    @property
    def board(self):
        (board,) = self.boards
        return board

    @property
    def podiums(self):
        return [m for m in self.world.messages() if "wins the night" in text_of(m)]

    @property
    def threads(self):
        return self.world.channel.threads

    def thread_of(self, table):
        return next(thread for thread in self.threads if thread.id == table.channel_id)

    async def shown(self):
        await self.world.wait(PACE)
        return text_of(self.board)

    async def press(self, player, label):
        return await player.press(self.board, label)

    async def organise(self, *labels):
        """Press through the organiser's controls, and return them."""
        controls = (await self.press(self.organiser, "Organise")).response
        for label in labels:
            await self.organiser.press(controls, label)
        return controls

    async def drop(self, player):
        controls = await self.organise("Drop a player")
        await self.organiser.pick(controls, " – ", str(player.id))
        await self.organiser.press(controls, "Drop them")

    async def leave(self, player):
        answer = (await self.press(player, "Leave")).response
        if "Leave" in buttons_of(answer):
            await player.press(answer, "Leave")

    async def night(self):
        """As the database has it."""
        return msgspec.json.decode(await self.world.bot.nights.store.snapshot(self.id), type=Night)

    async def tables(self):
        night = await self.night()
        dealt = [number for number, sitting in enumerate(night.sittings) if sitting.is_dealt]
        return [await self.world.table(night.table_id(number)) for number in dealt]

    def seated(self, table):
        return [self.world.players[seat.user_id] for seat in table.seats]

    async def results(self, table):
        return await results.of_table(self.world.bot.database, table.id)

    async def play_round(self, table, *, idle=(), moves=10_000):
        """Play as Walter would, in one change, until the round ends or waits for someone idle."""

        def moves_of(change):
            for _ in range(moves):
                turn = change.table.turn
                seat = None if turn is None else change.table.seats[turn]
                if seat is None or not seat.is_present or seat.user_id in [p.id for p in idle]:
                    return
                action = cast.choose(cast.Character.WALTER, player_view(change.match, turn))
                play.move(change, seat.user_id, action)

        await self.world.rig(moves_of, table.id)
        return await self.world.table(table.id)

    async def play_table(self, table, *, idle=()):
        while (table := await self.play_round(table, idle=idle)).stage is Stage.PLAYING:
            if table.turn is None:
                await self.world.rig(play.deal_next, table.id)
            elif table.seats[table.turn].user_id in [player.id for player in idle]:
                await self.world.wait(table.setup.timer + 1)
        return table

    async def play_stage(self, *, idle=()):
        if (await self.night()).phase is Phase.BREAK:
            await self.end_break()
        for table in await self.tables():
            await self.play_table(table, idle=idle)

    async def end_break(self):
        await self.world.wait(deadlines.BREAK + 1)

    async def play_out(self):
        for _ in range(8):
            if (await self.night()).phase is not Phase.CLOSED:
                await self.play_stage()
        await self.world.wait(2 * PACE)
        return await self.night()
