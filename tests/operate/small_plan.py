"""A hosted plan's limits, on the tests' own PostgreSQL server."""

import uuid

import sqlalchemy as sa

from bot.storage.database import Database


class SmallPlan:
    """A database whose owner has five connections, and no privilege beyond it."""

    def __init__(self, server_url):
        self._server, self._name = Database(server_url, 60), f"plan_{uuid.uuid4().hex}"
        url = sa.make_url(server_url).set(database=self._name)
        self.admin_url = url.render_as_string(False)
        self.url = url.set(username=self._name, password="hunter2").render_as_string(False)

    async def __aenter__(self):
        await self.run("CREATE ROLE {name} LOGIN PASSWORD 'hunter2' CONNECTION LIMIT 5")
        await self.run("CREATE DATABASE {name} OWNER {name}")
        return self

    async def __aexit__(self, *error):
        await self.run("DROP DATABASE {name} WITH (FORCE)")
        await self.run("DROP ROLE {name}")
        await self._server.close()

    async def run(self, sql):
        engine = self._server.engine.execution_options(isolation_level="AUTOCOMMIT")
        async with engine.connect() as connection:
            await connection.exec_driver_sql(sql.format(name=self._name))

    async def close_connections(self):
        await self.run(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{name}'"
        )
