"""Ending work on a signal, or when other work ends."""

import asyncio
import signal
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def stop_signal() -> asyncio.Future[int]:
    """The number of the first SIGTERM or Ctrl+C. Windows's loop has no `add_signal_handler`."""
    loop = asyncio.get_running_loop()
    stop: asyncio.Future[int] = loop.create_future()

    def note(number: int) -> None:
        if not stop.done():
            stop.set_result(number)

    def on_signal(number: int, _frame: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(note, number)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, on_signal)
    return stop


async def until(
    end: asyncio.Future[Any], work: Coroutine[Any, Any, T], *, wait: bool = False
) -> T | None:
    """The work's result, or None if `end` comes first. An error in either is raised.

    `wait` lets cancelled work clean up. discord.py would never finish while it is reconnecting.
    """
    task = asyncio.create_task(work)
    try:
        await asyncio.wait([task, end], return_when=asyncio.FIRST_COMPLETED)
        if task.done():
            return task.result()
        end.result()
        return None
    finally:
        task.cancel()
        if wait:
            await asyncio.wait([task])
