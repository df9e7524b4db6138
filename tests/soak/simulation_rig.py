"""What makes a seed take the same course every time, and take it quickly."""

import asyncio
import pickle
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import aiosqlite
from simcord.http import router

from bot.tables import deadlines
from bot.ui.art.uploader import ArtUploader


async def _connect_at_once(connection):
    connection._connection = connection._connector()
    return connection


async def _execute_at_once(connection, function, *args, **kwargs):
    if function.__name__ == "commit":
        await asyncio.sleep(0)  # other work runs during a real one
    if args[:1] == ("PRAGMA synchronous = FULL",):  # no power fails here
        args = ("PRAGMA synchronous = OFF",)
    return function(*args, **kwargs)


async def _call_at_once(function, *args):
    return function(*args)


def _copy(value):
    return pickle.loads(pickle.dumps(value))


@contextmanager
def repeatable_and_quick(*, art):
    """Nothing runs in a thread, and SimCord copies its payloads faster."""
    patches = [
        patch.object(aiosqlite.Connection, "_connect", _connect_at_once),
        patch.object(aiosqlite.Connection, "_execute", _execute_at_once),
        patch.object(deadlines, "SLOW_IDLE", 3600),  # a fortnight of hourly upkeep is slow to run
        patch.object(asyncio, "to_thread", _call_at_once),
        patch.object(router, "copy", SimpleNamespace(deepcopy=_copy)),
        *(
            patch.object(module, "deepcopy", _copy)
            for name, module in sys.modules.items()
            if name.startswith("simcord.") and "deepcopy" in vars(module)
        ),
    ]
    if not art:
        patches.append(patch.object(ArtUploader, "start", lambda gallery: None))
    with ExitStack() as stack:
        for each in patches:
            stack.enter_context(each)
        yield
