"""The servers, channels and people of the saved database, with the same ids on every run."""

from copy import copy

PEOPLE = {
    "club": ["Boss", "Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Max", "Ned", "Oz"],
    "pub": ["Keeper", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lee"],
}
GUESTS = ["Ann", "Eve"]  # of the club, and also in the pub
CHANNELS = {"club": ["cards", "party", "paused", "lobby"], "pub": ["bar", "teams", "aside"]}


class Cast:
    """SimCord makes ids from its clock, so each thing is created at a second of its own."""

    def __init__(self, world):
        self.guilds, self.admins, self.channels, self.people, self.guests = {}, {}, {}, {}, {}
        self.dms = {}

        def next_second():
            world.env.backend.advance_clock(1)

        for server, names in PEOPLE.items():
            next_second()
            guild = self.guilds[server] = world.env.create_guild(server)
            for name in CHANNELS[server]:
                next_second()
                self.channels[name] = guild.create_text_channel(name)
            for name in names:
                next_second()
                self.people[name] = world.player(name, admin=name == names[0], guild=guild)
                next_second()
                self.dms[name] = self.people[name].user.dm_channel
            self.admins[server] = self.people[names[0]]
        for name in GUESTS:
            guest = self.guests[name] = copy(self.people[name])
            guest.member = self.guilds["pub"].add_member(guest.user)
        world.guild, world.channel = self.guilds["club"], self.channels["cards"]

    def ids(self):
        kinds = ("guilds", "channels", "people", "dms")
        return {kind: {k: v.id for k, v in getattr(self, kind).items()} for kind in kinds}

    async def slash(self, server, name, **options):
        """A command from the server's admin."""
        channel = self.channels[CHANNELS[server][0]]
        return await self.admins[server].slash(name, channel, **options)

    async def administer(self, server, name, **options):
        channel = self.channels[CHANNELS[server][0]]
        return await self.admins[server].member.slash(channel, f"eights-admin {name}", **options)
