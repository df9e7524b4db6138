"""Heavy work in a process of its own, where it cannot hold up a move or swell the bot's memory.

The process lasts for one job. It streams what the job yields, so that neither side holds it all.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, suppress
from typing import Protocol, TypeVar

from bot.storage.database import Database
from bot.storage.league.sql import address_of

T = TypeVar("T")

_QUERY_SECONDS = 120  # a worker's reads are large, and no move waits for them
_LENGTH_BYTES = 4
_RESULTS_IN_A_WORKER, _RESULTS_ON_THE_LOOP = 5000, 25  # read at once

# Given the database, a server's id, a number of its own, and how many results to read at once.
Job = Callable[[Database, int, int, int], AsyncGenerator[T, None]]


class Runner(Protocol):
    def __call__(
        self, job: Job[T], database: Database, guild_id: int, number: int
    ) -> AbstractAsyncContextManager[AsyncIterator[T]]: ...


class WorkerFailed(Exception):
    """The job did not finish. Its own error is on standard error."""


def in_pieces(
    job: Job[T], database: Database, guild_id: int, number: int
) -> AbstractAsyncContextManager[AsyncIterator[T]]:
    """Run a small league's job here, with a pause for moves after every few results."""
    return aclosing(job(database, guild_id, number, _RESULTS_ON_THE_LOOP))


@asynccontextmanager
async def in_worker(
    job: Job[T], database: Database, guild_id: int, number: int
) -> AsyncIterator[AsyncIterator[T]]:
    """Run a module's generator function elsewhere. Leaving the block stops it."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
    )

    async def yielded() -> AsyncGenerator[T, None]:
        assert process.stdin
        assert process.stdout
        order = (job, address_of(database), guild_id, number)
        process.stdin.write(pickle.dumps(order))  # unlike arguments, this is private
        process.stdin.close()
        with suppress(asyncio.IncompleteReadError):
            while True:
                length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
                yield pickle.loads(await process.stdout.readexactly(length))
        if status := await process.wait():
            raise WorkerFailed(f"{job.__name__} ended with status {status}")

    try:
        async with aclosing(yielded()) as items:
            yield items
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def _work() -> None:
    job, url, guild_id, number = pickle.load(sys.stdin.buffer)
    database = Database(url, _QUERY_SECONDS)
    try:
        async for item in job(database, guild_id, number, _RESULTS_IN_A_WORKER):
            data = pickle.dumps(item)
            sys.stdout.buffer.write(len(data).to_bytes(_LENGTH_BYTES) + data)
            sys.stdout.buffer.flush()
    finally:
        await database.close()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # on a single core, moves come first
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the bot is stopping, or has gone
        asyncio.run(_work())
        sys.exit(0)
    sys.exit(1)
