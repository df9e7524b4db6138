"""The bot as a real process, to start, stop and kill."""

import asyncio
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from bot.ui.art.catalogue import STAGES, USUAL_STAGES
from bot.ui.art.faces import NAMES
from tests.standin.limits import UNLIMITED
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

    async def launch(self):
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.standin.launch", str(self.standin.port)),
                *self.arguments,
                cwd=self.folder,
                env=self.environment,
                stdout=log,
                stderr=log,
            )

    async def start(self, seconds=60):
        """Return once every shard has logged in. If the bot exits instead, raise with its log."""
        await self.launch()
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

    def cpu_seconds(self):
        """In every thread, the kernel's share included."""
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def resident_megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    def errors(self):
        lines = self.log.read_text().splitlines()
        return [line for line in lines if re.search(r"\b(ERROR|CRITICAL|Traceback)\b", line)]


class Eights(BotProcess):
    """`eights run` on a SQLite file. Unless `paced`, it does not hold back for Discord's limit."""

    def __init__(self, standin, database, *, paced=False, has_art=True):
        if has_art and not standin.rest.emojis:  # as if from some earlier run
            for name in NAMES.values():
                standin.rest.create_emoji(None, {"name": name})
        pace = {} if paced else {"EIGHTS_REQUESTS_PER_SECOND": str(UNLIMITED.calls)}
        url = f"sqlite:///{database}"
        super().__init__(standin, database.parent, "run", DATABASE_URL=url, **pace)

    async def __aenter__(self):
        """The first start uploads the card art, which changes every message."""
        await self.start()
        for _ in range(600):
            if len(self.standin.rest.emojis) >= sum(map(len, STAGES[:USUAL_STAGES])):
                return self
            await asyncio.sleep(0.1)
        await self.kill()
        raise RuntimeError(f"The bot did not upload its art:\n{self.log.read_text()}")
