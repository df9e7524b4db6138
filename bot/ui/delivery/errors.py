"""The ways in which a request to Discord fails."""

from enum import IntEnum
from http import HTTPStatus

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
RESETS = (aiohttp.ClientConnectionError, ConnectionError)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    FLAGGED_AS_SPAM = 20026
    TOO_OLD_TO_EDIT = 30046
    TOO_MANY_DMS = 40003
    ALREADY_ANSWERED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    NO_ACCESS = 50001
    NOT_THE_AUTHOR = 50005
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_rate_limit(error: BaseException) -> bool:
    status = getattr(error, "status", None)
    return isinstance(error, discord.RateLimited) or status == HTTPStatus.TOO_MANY_REQUESTS


def is_temporary(error: BaseException) -> bool:
    """Whether the same request may succeed later."""
    if not isinstance(error, discord.HTTPException):
        return True
    return is_rate_limit(error) or error.status >= 500 or error.code == Code.TOO_MANY_DMS


def describe(error: BaseException) -> str:
    """For the log. An error's own text can quote a URL, and so a token."""
    status = getattr(error, "status", "")
    return f"{type(error).__name__} {status} {code_of(error) or ''}".strip()
