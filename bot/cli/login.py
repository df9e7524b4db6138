"""Logging in to Discord, and what to say when that fails."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.cli.errors import TOKEN_STEPS, TRY_AGAIN, CliError
from bot.settings import Settings
from bot.ui.rest import describe

_AUTHENTICATION_FAILED = 4004
_REJECTED = f"Discord rejected DISCORD_TOKEN. It may have been reset.\n{TOKEN_STEPS}"


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise CliError(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    return settings.discord_token.get_secret_value()


@contextmanager
def reaching_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CliError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise CliError(_REJECTED) from None
        raise CliError(
            f"Discord closed the connection with code {error.code}.", TRY_AGAIN
        ) from None
    except (
        discord.HTTPException,
        discord.RateLimited,
        discord.GatewayNotFound,
        aiohttp.ClientError,
        ConnectionError,
        TimeoutError,
    ) as error:
        advice = "Check this machine's internet connection and https://discordstatus.com."
        raise CliError(f"Cannot reach Discord ({describe(error)}).\n{advice}", TRY_AGAIN) from None
