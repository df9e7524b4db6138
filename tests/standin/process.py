"""The bot as a real process, to start, stop and kill."""

import asyncio
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.standin.payloads import TOKEN

ROOT = Path(__file__).parents[2]


class BotProcess:
    """Runs the launcher with `arguments` in `folder`, where its output goes to bot.log.

    It inherits no environment and its home is `folder`, so it meets no real token or database.
    """

    def __init__(self, standin, folder, *arguments, **environment):
        self.standin, self.folder, self.arguments = standin, folder, arguments
        self.log = folder / "bot.log"
        self.environment = {
            "HOME": str(folder),
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            **environment,
        }
        self.process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.kill()

    async def start(self, seconds=60):
        """Return once every shard has logged in. If the bot exits instead, raise with its log."""
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.standin.launch", str(self.standin.port)),
                *self.arguments,
                cwd=self.folder,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        connected = asyncio.create_task(self.standin.gateway.connected.wait())
        exited = asyncio.create_task(self.process.wait())
        done, _ = await asyncio.wait(
            (connected, exited), timeout=seconds, return_when=asyncio.FIRST_COMPLETED
        )
        connected.cancel()
        exited.cancel()
        if connected not in done:
            status = await self.kill()
            raise RuntimeError(f"The bot did not log in (status {status}):\n{self.log.read_text()}")

    async def stop(self, how=signal.SIGTERM, seconds=30):
        """Send a signal and return the exit status."""
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        status = await asyncio.wait_for(self.process.wait(), seconds)
        # The next start must not mistake the dead process's socket for its own.
        await self.standin.gateway.close()
        return status

    async def kill(self):
        return await self.stop(signal.SIGKILL)
