"""The real bot, on a real database, in SimCord, and people to play with it."""

import math
import re
from contextlib import asynccontextmanager
from itertools import count
from unittest.mock import patch

import discord
import msgspec
import simcord
from simcord import _settlement, actors
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.settings import Settings
from bot.tables.table import Stage, Table
from bot.ui.art.faces import NAMES

CARD_LABEL = re.compile(r"(10|[2-9AJQK])[♥♣♦♠]")
SUIT_LABEL = re.compile("Hearts|Diamonds|Clubs|Spades")
UNLIMITED = 1_000_000


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk([component[key] for key in ("accessory",) if key in component])


def text_of(message):
    texts = [part["content"] for part in walk(message.components) if part["type"] == 10]
    return "\n".join(filter(None, [message.content, *texts]))


def buttons_of(message):
    """Each label, as it reads, with its custom id, in order."""
    buttons = (p for p in walk(message.components) if p["type"] == 2 and "custom_id" in p)
    return {p["label"].replace("\N{VARIATION SELECTOR-15}", ""): p["custom_id"] for p in buttons}


def moves_of(message):
    """The labels on a hand, without those that are always there."""
    return [label for label in buttons_of(message) if label not in ("Rules", "Pause", "Leave")]


def said(result):
    """The private text that an interaction was answered with."""
    messages = [result.response, *result.followups]
    return "\n".join(text_of(message) for message in messages if message and message.ephemeral)


class Player:
    def __init__(self, world, name, *, permissions=None, guild=None):
        guild = guild or world.guild
        roles = [guild.create_role(f"{name}'s", permissions=permissions)] if permissions else []
        self.world, self.name = world, name
        self.user = world.env.create_user(name)
        self.member = guild.add_member(self.user, roles=roles)
        self.id = self.user.id

    async def slash(self, name, channel=None, **options):
        return await self.member.slash(channel or self.world.channel, f"eights {name}", **options)

    async def slash_in_dm(self, name, **options):
        return await self.user.slash(f"eights {name}", **options)

    async def press(self, message, label):
        buttons = buttons_of(message)
        assert label in buttons, f"no {label!r} among {list(buttons)} on:\n{text_of(message)}"
        return await self._actor(message).click(message, custom_id=buttons[label])

    async def pick(self, message, placeholder, value):
        menus = [part for part in walk(message.components) if part["type"] == 3]
        (menu,) = [menu for menu in menus if placeholder in menu["placeholder"]]
        return await self._actor(message).select(message, [value], custom_id=menu["custom_id"])

    async def press_id(self, message, custom_id):
        """Press a button that the message may no longer have, as a slow client does."""
        stored = self.world.env.backend.get_message(message.channel_id, message.id)
        data = {"custom_id": custom_id, "component_type": 2}
        return await actors._component_interaction(self._actor(message), stored, data)

    @property
    def dms(self):
        return self.world.messages(self.user.dm_channel)

    def private_messages(self, channel=None):
        return [m for m in self.world.messages(channel, viewer=self) if m.ephemeral]

    @property
    def dm_hand(self):
        return self.dms[-1]

    @property
    def channel_hand(self):
        return [m for m in self.private_messages() if m.flags.components_v2][-1]

    async def take_turn(self, hand, random=None):
        """Make one move from what the hand shows: the first card, or any, and else a draw."""
        choose = random.choice if random else lambda labels: labels[0]
        if "Last card!" in buttons_of(hand):
            await self.press(hand, "Last card!")
        while True:
            labels = list(buttons_of(hand))
            plays = [x for x in labels if CARD_LABEL.fullmatch(x) or SUIT_LABEL.search(x)]
            others = [x for x in labels if x.startswith(("Draw", "Pass"))]
            assert plays or others, f"{self.name} has no move on:\n{text_of(hand)}"
            result = await self.press(hand, choose(plays or others))
            if "Back" not in buttons_of(hand):
                return result

    def _actor(self, message):
        in_dm = self.world.env.backend.get_channel(message.channel_id).guild_id is None
        return self.user if in_dm else self.member


class World:
    def __init__(self, database_url, seed="", **settings):
        unhurried = {"requests_per_second": UNLIMITED, "flood_limit": UNLIMITED}
        self.settings = Settings(_env_file=None, database_url=database_url, **unhurried | settings)
        self._seeds = (f"{seed}{number}" for number in count())
        self.players = {}

    def new_bot(self):
        return create_bot(self.settings, new_seed=lambda: next(self._seeds))

    @property
    def bot(self):
        return self.env.bot

    def player(self, name, *, admin=False, moderator=False, guild=None):
        permissions = discord.Permissions(manage_guild=admin, manage_messages=moderator)
        player = Player(self, name, permissions=permissions.value and permissions, guild=guild)
        self.players[player.id] = player
        return player

    def messages(self, channel=None, viewer=None):
        """Live views of a channel's messages, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        visible = [m for m in stored if m.visible_to(viewer and viewer.id)]
        return [ResponseMessage(self.env, m) for m in sorted(visible, key=lambda m: m.id)]

    def message(self, channel_id, message_id):
        """A live view of one message, or None if there is no such message."""
        stored = self.env.backend.messages.get(channel_id, {}).get(message_id)
        return stored and ResponseMessage(self.env, stored)

    def table_message(self, channel=None):
        return [m for m in self.messages(channel) if m.flags.components_v2][-1]

    async def table(self, table_id=None):
        """A table as the database has it: by default, the one opened last."""
        snapshot = await self.bot.tables.store.snapshot(table_id or self.table_id)
        return msgspec.json.decode(snapshot, type=Table)

    async def lobby(self, players, *, computers=0, channel=None, **options):
        channel = channel or self.channel
        await players[0].slash("start", channel, **options)
        self.table_id = await self.bot.tables.store.in_channel(channel.id)
        for player in players[1:]:
            await player.press(self.table_message(channel), "Join")
        for _ in range(computers):
            await players[0].press(self.table_message(channel), "Add computer")
        return self.table_id

    async def deal(self, players, *, channel=None, **options):
        await self.lobby(players, channel=channel, **options)
        await players[0].press(self.table_message(channel), "Deal")
        return self.table_id

    async def to_play(self, table_id=None):
        table = await self.table(table_id)
        return None if table.turn is None else self.players[table.seats[table.turn].user_id]

    async def play_round(self, table_id=None, random=None):
        while player := await self.to_play(table_id):
            await player.take_turn(player.dm_hand, random)

    async def play_match(self, table_id=None, random=None):
        while True:
            await self.play_round(table_id, random)
            table = await self.table(table_id)
            if table.stage is Stage.CLOSED:
                return table
            player = next(self.players[seat.user_id] for seat in table.seats if seat.is_present)
            await player.press(player.dm_hand, "Next round")

    async def rig(self, edit, table_id=None):
        """Change a table through the service, to set up a position."""
        with self.env._bot_scope():
            await self.bot.tables.change(table_id or self.table_id, edit)
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, *, down_for=0):
        """A crash: nothing is drained or saved on the way out."""
        old = self.bot
        await self.env.settle()
        await old.background.drain(0)
        await self.env._detach_bot()
        await old.release()
        self.env.backend.advance_clock(down_for)
        await simcord.env._attach_bot(self.env, self.new_bot())


@asynccontextmanager
async def running(database_url, seed="", **settings):
    """Timers ring only in `World.wait`. Left alone, SimCord sits through near ones for real."""

    def fire_time(state, record):
        is_due = record.when is None or record.when <= state.virtual_time
        return -math.inf if is_due else math.inf

    world = World(database_url, seed, **settings)
    with (
        patch.object(simcord.Env, "_schedule_timer", lambda *_: None),
        patch.object(_settlement, "_callback_fire_time", fire_time),
        patch.object(simcord.Env, "_validate_idle", lambda *_: 0.001),
    ):
        env = world.env = simcord.Env(world.new_bot(), settle_timeout=60)
        for name in NAMES.values():  # as on any start but the first
            env.backend.create_application_emoji(name)
        try:
            await env.start()
            world.guild = env.create_guild()
            world.channel = world.guild.create_text_channel("cards")
            yield world
        finally:
            await env.shutdown()
            await world.bot.release()
        env.raise_errors()
