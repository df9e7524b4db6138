"""The network between the bot and the tests' own PostgreSQL server, with faults to order."""

import asyncio
from contextlib import suppress

import sqlalchemy as sa


class Relay:
    def __init__(self, url):
        self._target = sa.make_url(url)
        self._ends, self._silent, self._tasks = set(), set(), set()
        self.is_down = False  # new connections are silent too

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._target.set(host="127.0.0.1", port=port).render_as_string(False)
        return self

    async def __aexit__(self, *error):
        self._server.close()
        self.close_connections()
        await asyncio.gather(*self._tasks)

    def go_silent(self):
        """Neither end of any open connection hears from the other again, not even a close."""
        self._silent |= self._ends

    def close_connections(self):
        for end in self._ends:
            end.transport.abort()
        self._ends.clear()

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        self._ends.add(writer)
        if not self.is_down:
            far = await asyncio.open_connection(self._target.host, self._target.port)
            self._ends.add(far[1])
            await asyncio.gather(self._carry(reader, far[1]), self._carry(far[0], writer))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if writer not in self._silent and not writer.is_closing():
                    writer.write(data)
        if writer not in self._silent:
            writer.close()
