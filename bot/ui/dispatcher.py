"""Every command and press comes through here, and leaves with an answer."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord

from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.ui import flood, routes
from bot.ui.delivery.errors import FAILURES, Code, code_of, describe
from bot.ui.request import Request, RequestRefusal, Services
from bot.ui.routes import Handler

log = logging.getLogger(__name__)

_DEFER_AFTER = 2  # of Discord's three seconds


class Dispatcher:
    def __init__(self, services: Services, flood_limit: int) -> None:
        self.is_open = True
        self._services = services
        self._background = services.transport.background
        self._presses = flood.FloodGate(flood_limit)
        self._keystrokes = flood.FloodGate(5 * flood_limit)

    def admit_keystroke(self, interaction: discord.Interaction[Any]) -> Request | None:
        """For autocomplete, which a flood simply goes without."""
        admitted = self.is_open and self._keystrokes.admits(interaction.user.id)
        return Request(interaction, self._services) if admitted else None

    async def is_ours(self, press: discord.Interaction[Any]) -> bool:
        """A press with no route is left to any other view, unless nothing answers it."""
        if routes.has_route(press):
            return True
        await asyncio.sleep(_DEFER_AFTER)
        return not press.response.is_done()

    async def serve(self, interaction: discord.Interaction[Any], handler: Handler) -> None:
        request = Request(interaction, self._services)
        if task := asyncio.current_task():
            self._background.watch(task)
        running_late = asyncio.get_running_loop().call_later(
            _DEFER_AFTER, lambda: self._background.spawn(_defer_quietly(request))
        )
        try:
            if refusal := await self._attempt(request, handler):
                await request.say(request.words.refusal(refusal))
        except FAILURES as error:
            log.warning("An interaction could not be answered: %s", describe(error))
            if code_of(error) == Code.UNKNOWN_MESSAGE:  # what was clicked has just been deleted
                await _defer_quietly(request)
        finally:
            running_late.cancel()

    async def _attempt(self, request: Request, handler: Handler) -> Refused | None:
        if not self.is_open:
            return Refused(RequestRefusal.STOPPING)
        if not self._presses.admits(request.user_id):
            return Refused(RequestRefusal.FLOOD, count=self._presses.limit, seconds=flood.SECONDS)
        try:
            await request.find_channel()
            await handler(request)
        except Refused as refusal:
            return refusal
        except Unavailable as error:
            log.error("The database refused a request: %s", error)
            return Refused(RequestRefusal.DATABASE)
        except FAILURES as error:
            if code_of(error) != Code.INVALID_BODY:
                raise
            log.error("Discord refused an answer: %s", describe(error))
            return Refused(RequestRefusal.UNEXPECTED)
        except Exception:
            log.exception("An interaction failed")
            return Refused(RequestRefusal.UNEXPECTED)
        finally:
            if request.made_a_move:  # playing quickly is not flooding
                self._presses.forgive(request.user_id)
        return None


async def _defer_quietly(request: Request) -> None:
    with suppress(*FAILURES):
        await request.defer()
