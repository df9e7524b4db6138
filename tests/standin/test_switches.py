"""Each of the stand-in's switches, as stock discord.py meets it."""

import asyncio
from io import BytesIO

import aiohttp
import discord as library
import pytest
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.standin import payloads
from tests.standin.launch import api_url
from tests.standin.server import StandIn
from tests.standin.switches import FLAGGED_AS_SPAM, OPENING_DMS_TOO_FAST
from tests.standin.world import MEMBER, MODERATOR


class Client(library.AutoShardedClient):
    async def before_identify_hook(self, shard_id, *, initial=False):
        await asyncio.sleep(0.05)


class Scene:
    """Two shards with a channel each, and a client in this process."""

    def __init__(self, discord, client):
        self.discord, self.switches, self.client = discord, discord.switches, client
        self.person = discord.add_person("One")
        self.channel, self.far_channel = (
            discord.add_channel(discord.add_guild(shard=shard)) for shard in range(2)
        )

    @property
    def cached(self):
        return self.client.get_channel(self.channel.id)

    def hear(self, event):
        return self.client.wait_for(event, timeout=10)

    async def deferred(self, channel=None):
        heard = self.hear("interaction")
        typed = asyncio.create_task(self.discord.command(self.person, channel or self.channel, "x"))
        interaction = await heard
        try:
            await interaction.response.defer()
            await typed
        finally:
            typed.cancel()
        return interaction


@pytest.fixture
async def scene(monkeypatch):
    intents = library.Intents(guilds=True, guild_messages=True)
    client = Client(intents=intents, guild_ready_timeout=0.05, max_ratelimit_timeout=30)
    async with StandIn(shards=2, answer_seconds=30) as discord, client:
        monkeypatch.setattr(Route, "BASE", api_url(discord.port))
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(discord.gateway.url))
        discord.switches.requires_user_agent = False
        scene = Scene(discord, client)
        await client.login(payloads.TOKEN)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield scene
    await connection


async def refusal(request):
    with pytest.raises(library.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code


def text():
    return ui.LayoutView().add_item(ui.TextDisplay("Text"))


def gallery():
    return ui.LayoutView().add_item(ui.MediaGallery(library.MediaGalleryItem("attachment://a.png")))


def picture():
    return library.File(BytesIO(b"png"), "a.png")


async def test_a_deferral_is_filled_by_an_edit_and_a_gallery_needs_a_new_message(scene):
    scene.switches.refuses_late_content = True
    interaction = await scene.deferred()
    edit, follow_up = interaction.edit_original_response, interaction.followup.send
    assert await refusal(follow_up(view=text())) == (400, 50035)
    assert await refusal(edit(view=gallery(), attachments=[picture()])) == (400, 50035)
    await edit(view=text())
    posted = await follow_up(view=gallery(), file=picture())
    assert posted.interaction_metadata.user.id == scene.person.id
    by_channel = scene.cached.get_partial_message(posted.id)
    assert await refusal(by_channel.edit(view=gallery(), attachments=[picture()])) == (400, 50035)
    await by_channel.edit(view=text())

    scene.switches.refuses_channel_edits_of_token_messages = True
    assert await refusal(by_channel.edit(view=text())) == (403, 50005)
    await posted.edit(view=text())
    await (await scene.cached.send("Plain")).edit(content="Edited")


async def test_the_library_sends_its_user_agent_except_by_token(scene):
    scene.switches.requires_user_agent = True
    await scene.cached.send("Plain")
    assert await refusal(scene.deferred()) == (403, 40333)


async def test_a_slow_bucket_trips_the_librarys_timeout_with_quota_left(scene):
    scene.switches.has_slow_buckets = True
    image = b"\x89PNG\r\n\x1a\n"
    with pytest.raises(library.RateLimited):  # noqa: PT012
        for name in ("one", "two", "three"):
            await scene.client.create_application_emoji(name=name, image=image)
    assert not scene.discord.calls.limited


@pytest.mark.parametrize("code", [OPENING_DMS_TOO_FAST, FLAGGED_AS_SPAM])
async def test_opening_a_dm_can_be_refused(scene, code):
    scene.switches.dm_opening_error = code
    assert (await refusal(scene.client.create_dm(scene.person)))[1] == code


async def test_an_interaction_can_lack_its_channel_or_its_bot(scene):
    channel = scene.discord.add_channel(scene.discord.add_guild(has_bot=False))
    interaction = await scene.deferred(channel)
    assert not interaction.app_permissions.view_channel
    assert await refusal(interaction.channel.send("Plain")) == (403, 50001)
    scene.switches.omits_channel = True
    assert (await scene.deferred()).channel is None


async def test_the_api_can_be_down_or_blocked_while_the_gateway_is_up(scene):
    scene.switches.is_api_down = True
    assert await refusal(scene.cached.send("Plain")) == (503, 0)
    scene.switches.blocked_seconds = 3600
    async with aiohttp.request("GET", f"{Route.BASE}/users/@me") as blocked:
        assert (blocked.status, blocked.content_type) == (429, "text/html")
        assert blocked.headers["Retry-After"] == "3600"
    heard = scene.hear("message")
    scene.discord.chat(scene.person, scene.channel)
    assert (await heard).author.id == scene.person.id


async def test_a_silent_network_holds_requests_and_closes_nothing(scene):
    with scene.discord.silence():
        sending = asyncio.create_task(scene.cached.send("Plain"))
        await asyncio.wait([sending], timeout=0.2)
        assert not scene.channel.messages
        assert scene.discord.gateway.connected.is_set()
    assert (await sending).id in scene.channel.messages


async def test_one_shard_can_be_kept_out(scene):
    gateway = scene.discord.gateway
    await gateway.cut_off(1)
    for _ in range(3):
        assert await scene.hear("shard_disconnect") == 1
    assert (await scene.deferred()).guild.shard_id == 0
    gateway.let_back(1)
    await asyncio.wait_for(gateway.connected.wait(), 10)
    assert (await scene.deferred(scene.far_channel)).guild.shard_id == 1


async def test_threads_and_permissions(scene):
    assert scene.cached.permissions_for(scene.cached.guild.me).value == MEMBER
    assert (await scene.client.fetch_channel(scene.channel.id)).name == "cards"
    assert await refusal(scene.cached.create_thread(name="Private")) == (403, 50013)
    message = await scene.cached.send("Plain")
    thread = await message.create_thread(name="Public")
    assert await refusal(message.create_thread(name="Again")) == (400, 160004)
    await thread.add_user(scene.person)
    await thread.send("Inside")
    assert await refusal(thread.delete()) == (403, 50013)
    scene.discord.world.channels[thread.id].app_permissions = MODERATOR
    heard = scene.hear("raw_thread_delete")
    await thread.delete()
    assert (await heard).thread_id == message.id
    assert await refusal(thread.send("Gone")) == (404, 10003)
