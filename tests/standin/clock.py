"""A clock that runs fast, for measuring what takes an evening.

The launcher's target `tests.standin.clock:main ORIGIN SPEED run` is the bot on such a clock.
"""

import asyncio
import selectors
import sys
import time
from datetime import UTC, datetime
from pkgutil import resolve_name

import discord
import uvloop


def sped_up(read, origin, speed):
    """Processes with the same `origin` agree on the time."""
    return lambda: origin + (read() - origin) * speed


def main():
    origin, speed = float(sys.argv.pop(1)), float(sys.argv.pop(1))

    class Selector(selectors.DefaultSelector):
        def select(self, timeout=None):
            return super().select(timeout and timeout / speed)

    selectors.DefaultSelector = Selector
    uvloop.new_event_loop = asyncio.SelectorEventLoop  # its own timers cannot be sped up
    time.time = sped_up(time.time, origin, speed)
    time.monotonic = sped_up(time.monotonic, time.monotonic(), speed)
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
    return resolve_name("bot.cli:main")()  # imported now, so that it binds the new clocks
