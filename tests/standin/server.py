"""A stand-in for Discord on loopback, and the ways to act in it as a player.

async with StandIn() as discord, BotProcess(discord, folder, "run") as bot:
    player, channel = discord.add_person("Player"), discord.add_channel()
    await discord.command(player, channel, "eights start")
    lobby = await discord.until(lambda: channel.seen_by(player))
    answer = await discord.click(player, lobby[-1], "Deal")
"""

import asyncio
from contextlib import contextmanager

from aiohttp import web

from tests.standin import payloads
from tests.standin.gateway import Gateway
from tests.standin.interactions import Interactions, Token
from tests.standin.launch import HOST, gateway_url
from tests.standin.limits import UNLIMITED
from tests.standin.rest import Rest
from tests.standin.world import PUBLIC_THREAD, Channel, Guild, Person, World, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5


class StandIn:
    """`latency` is a round trip in seconds. A channel keeps its `history` last-changed messages."""

    def __init__(
        self,
        *,
        latency=0.0,
        global_rate=UNLIMITED,
        channel_rate=UNLIMITED,
        answer_seconds=3.0,
        token_seconds=900.0,
        history=50,
        shards=1,
    ):
        self.answer_seconds = answer_seconds
        self.world = World(history)
        self.switches = self.world.switches
        self.gateway = Gateway(self.world, shards)
        self._interactions = Interactions(self.world, token_seconds)
        self.rest = Rest(
            self.world, self.gateway, self._interactions, latency, global_rate, channel_rate
        )
        self.calls = self.rest.calls

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.add_routes([*self.rest.routes(), web.get("/gateway", self.gateway.serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = gateway_url(self.port)
        return self

    async def __aexit__(self, *error):
        await self.gateway.close()
        await self._runner.cleanup()

    def add_guild(self, *, shard=0, has_bot=True):
        guild = Guild(has_bot=has_bot)
        guild.id += (shard - self.gateway.shard_of(guild)) % self.gateway.shards << 22
        return guild

    def add_channel(self, guild=None, **traits):
        """A text channel, in a new server unless one is given. GUILD_CREATE lists it at log-in."""
        return self.world.add(Channel(guild or Guild(), **traits))

    def add_thread(self, parent):
        return self.add_channel(parent.guild, parent=parent, type=PUBLIC_THREAD)

    def delete_channel(self, channel):
        """As a moderator would. A thread counts as a channel."""
        self.rest.channels.remove(channel)

    def chat(self, person, channel, text="Hello"):
        """The bot hears of it only if it asked for message events."""
        return self.world.post(channel, {"content": text}, author=person)

    @contextmanager
    def silence(self):
        """Nothing crosses the network and nothing is closed. Requests hang, and events are lost."""
        self.world.network.clear()
        try:
            yield
        finally:
            self.world.network.set()

    def add_person(self, name, **traits):
        """A member of every server."""
        person = Person(name, **traits)
        self.world.people[person.id], self.world.channels[person.dm.id] = person, person.dm
        return person

    def watch(self, callback):
        """Call `callback(message)` whenever a message is posted, edited or deleted."""
        self.world.watchers.append(callback)

    async def until(self, condition, seconds=10):
        """Wait for the messages to make `condition()` true, and return its value."""
        changed = asyncio.Event()
        self.watch(watcher := lambda message: changed.set())
        try:
            async with asyncio.timeout(seconds):
                while not (value := condition()):
                    await changed.wait()
                    changed.clear()
            return value
        finally:
            self.world.watchers.remove(watcher)

    async def command(self, person, channel, path, /, **options):
        return await self._interact(person, channel, COMMAND, payloads.command(path, options))

    async def autocomplete(self, person, channel, path, focused, /, **options):
        data = payloads.command(path, options, focused)
        return await self._interact(person, channel, AUTOCOMPLETE, data)

    async def click(self, person, message, control, *values):
        """Press a button, or pick `values` in a select: by its name, or from `message.controls`.

        Passing a copy of the message (`copy.copy`) made before an edit gives a stale click.
        """
        if isinstance(control, str):
            control = message.control(control)
        data = {
            "id": control["id"],
            "custom_id": control["custom_id"],
            "component_type": control["type"],
            **({"values": values} if values else {}),
        }
        return await self._interact(person, message.channel, COMPONENT, data, message)

    async def submit(self, person, message, form):
        """Send back, as it was filled in, the form that a press on `message` opened."""
        data = {"custom_id": form["custom_id"], "components": form["components"]}
        return await self._interact(person, message.channel, FORM, data, message)

    async def _interact(self, person, channel, kind, data, clicked=None):
        """Return the bot's Answer, or raise TimeoutError when Discord would give up."""
        token = Token(snowflake(), person, channel, clicked.id if clicked else 0)
        event = payloads.interaction(token, kind, data, clicked)
        if self.switches.omits_channel:
            del event["channel"]
        with self._interactions.expect(token) as answer:
            try:
                async with asyncio.timeout(self.answer_seconds):
                    await self.rest.travel()
                    await self.gateway.dispatch(channel.guild, "INTERACTION_CREATE", event)
                    return await answer
            except TimeoutError:
                # The answer and the deadline can fall in the same turn of the loop.
                if answer.done() and not answer.cancelled():
                    return answer.result()
                raise
