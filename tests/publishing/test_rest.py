"""Requests by token over real HTTP, which SimCord leaves out."""

import discord
import pytest
from discord.http import Route

from bot.ui.rest import ORIGINAL, Code, Rest, code_of
from tests.standin import payloads
from tests.standin.launch import HOST
from tests.standin.server import StandIn


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
async def rest(standin, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://{HOST}:{standin.port}/api/v10")
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(payloads.TOKEN)
        rest = Rest(client)
        yield rest
        await rest.close()


async def test_a_refused_edit_keeps_its_reason(rest):
    with pytest.raises(discord.HTTPException) as refusal:
        await rest.edit_by_token("expired", ORIGINAL, {"content": "Hello"})
    assert code_of(refusal.value) in (Code.UNKNOWN_WEBHOOK, Code.INVALID_TOKEN)
