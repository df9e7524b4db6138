"""`eights doctor --channel`, against the stand-in."""

import pytest
from discord import Permissions

from bot.ui.art.faces import NAMES
from bot.ui.invite import PERMISSIONS
from tests.standin.channels import Channels
from tests.standin.server import StandIn
from tests.standin.world import Refusal


@pytest.fixture
def try_in(discord, eights):
    """Returns each step's verdict, the whole output, and every text that was on show."""
    discord.rest.emojis = {
        str(n): {"id": str(n), "name": name} for n, name in enumerate(NAMES.values(), 10**17)
    }
    shown = []
    discord.watch(lambda message: message.deleted or shown.append(message.layout.decode()))

    async def run(channel, written=None):
        _, output = await eights("doctor", "--channel", written or str(channel.id))
        lines = [line.split() for line in output.splitlines() if line.startswith(("ok", "MEND"))]
        assert not any(each.seen_by(None) for each in discord.world.channels.values())
        return {subject: verdict for verdict, subject, *_ in lines[5:]}, output, shown

    return run


STEPS = ("Channel", "Permissions", "Table", "Hand", "Threads", "Clean-up")


@pytest.mark.parametrize("where", ["channel", "thread", "own thread"])
async def test_a_sample_game_is_shown_with_art_and_cleared_away(discord, try_in, where):
    allowed = Permissions.all_channel() if where == "own thread" else PERMISSIONS
    channel = discord.add_channel(app_permissions=allowed.value)
    channel = discord.add_thread(channel) if where == "thread" else channel
    before = set(discord.world.channels)
    link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"
    verdicts, output, shown = await try_in(channel, link)
    assert verdicts == dict.fromkeys(STEPS, "ok"), output
    assert len(shown) == (5 if where == "own thread" else 3)
    assert "cdn.discordapp.com/emojis" in shown[1]
    assert set(discord.world.channels) == before


async def test_missing_permissions_are_named_beside_discords_refusal(discord, try_in):
    channel = discord.add_channel(app_permissions=Permissions(view_channel=True).value)
    verdicts, output, _ = await try_in(channel)
    failed = [subject for subject, verdict in verdicts.items() if verdict == "MEND"]
    assert failed == ["Permissions", "Table", "Threads"], output
    assert "Allow the bot Send Messages in this channel" in output
    assert "refused to post a lobby: Missing Permissions (status 403, code 50013)" in output


async def test_a_server_without_the_bot_gets_the_invite_link(discord, try_in):
    verdicts, output, _ = await try_in(discord.add_channel(discord.add_guild(has_bot=False)))
    assert verdicts == {"Channel": "MEND"}
    assert "oauth2/authorize" in output.partition("MEND  Channel")[2]


async def test_a_refused_edit_is_quoted_and_the_lobby_is_still_deleted(eights, monkeypatch):
    def edit(self, request, body):
        raise Refusal(400, 50035, "Invalid Form Body")

    monkeypatch.setattr(Channels, "edit", edit)
    async with StandIn() as discord:
        channel = discord.add_channel()
        status, output = await eights("doctor", "--channel", str(channel.id), port=discord.port)
    assert (status, channel.seen_by(None)) == (1, [])
    assert "refused to edit the lobby into a table: Invalid Form Body" in output
