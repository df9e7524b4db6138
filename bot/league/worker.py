"""Heavy work in a process of its own, where it cannot hold up a move or swell the bot's memory.

The process lasts for one job. It streams what the job yields, so that neither side holds it all.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

QUERY_SECONDS = 120  # a worker's reads are large, and no move waits for them
_LENGTH_BYTES = 4


class WorkerFailed(Exception):
    """The job did not finish. Its own error is on standard error."""


@asynccontextmanager
async def in_worker(
    job: Callable[P, AsyncIterator[T]], *args: P.args, **kwargs: P.kwargs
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
        process.stdin.write(pickle.dumps((job, args, kwargs)))  # unlike arguments, this is private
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
    job, args, kwargs = pickle.load(sys.stdin.buffer)
    async for item in job(*args, **kwargs):
        data = pickle.dumps(item)
        sys.stdout.buffer.write(len(data).to_bytes(_LENGTH_BYTES) + data)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # on a single core, moves come first
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the bot is stopping, or has gone
        asyncio.run(_work())
        sys.exit(0)
    sys.exit(1)
