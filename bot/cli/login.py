"""Logging in to Discord, and what to say when that fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.cli.errors import TOKEN_STEPS, TRY_AGAIN, CliError
from bot.settings import Settings, token_source

_AUTHENTICATION_FAILED = 4004
_USUAL_BLOCK = 3600
_CERTIFICATES = (
    "Check its date, install or update its CA certificates (on macOS, run Python's "
    "Install Certificates.command), or name your proxy's in SSL_CERT_FILE."
)


class Blocked(CliError):
    """Cloudflare turns away every request from this address, and counts each against it."""

    def __init__(self, seconds: int) -> None:
        super().__init__(
            "Discord has blocked this machine's IP address, which other bots may share. "
            f"The block ends in {seconds / 60:.0f} minutes.",
            TRY_AGAIN,
        )
        self.seconds = seconds


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise CliError(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    return settings.discord_token.get_secret_value()


@contextmanager
def reaching_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise _rejected() from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise _rejected() from None
        raise CliError(
            f"Discord closed the connection with code {error.code}.", TRY_AGAIN
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "it is not valid")
        message = f"This machine does not trust Discord's certificate ({reason})."
        raise CliError(f"{message}\n{_CERTIFICATES}", TRY_AGAIN) from None
    except discord.HTTPException as error:
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:  # discord.py waits out the ordinary kind
            wait = error.response.headers.get("Retry-After", "")
            raise Blocked(int(wait) + 1 if wait.isdecimal() else _USUAL_BLOCK) from None
        raise _unreachable(f"it answered with status {error.status}") from None
    except aiohttp.ClientConnectorError as error:
        raise _unreachable(error.os_error.strerror or type(error).__name__) from None
    except (
        discord.RateLimited,
        discord.GatewayNotFound,
        aiohttp.ClientError,
        ConnectionError,
        TimeoutError,
    ) as error:
        raise _unreachable(type(error).__name__) from None


def _rejected() -> CliError:
    return CliError(
        f"Discord rejected DISCORD_TOKEN, which came from {token_source()}.\n"
        "For a new one, press Reset Token on the Bot page of the developer portal."
    )


def _unreachable(reason: str) -> CliError:
    advice = "Check this machine's internet connection and https://discordstatus.com."
    return CliError(f"Cannot reach Discord ({reason}).\n{advice}", TRY_AGAIN)
