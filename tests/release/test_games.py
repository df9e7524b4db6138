"""The games that 1.0.0 left open are played to their end, from the buttons that they had."""

from random import Random
from types import SimpleNamespace

from tests.harness import CARD_LABEL, buttons_of
from tests.release import reports

EPHEMERAL = 1 << 6


class OldGame:
    def __init__(self, world, cast, saved):
        self.world, self.cast, self.id = world, cast, saved["id"]
        self.position = saved["position"]
        self.messages = [SimpleNamespace(**message) for message in saved["messages"]]

    async def table(self):
        return await self.world.table(self.id)

    async def press(self, name, wanted, *, in_dm=False, privately=False):
        """Press the first such button as it was posted, however its message looks by now."""
        player, before = self.cast.people[name], await self.table()
        dms = {channel.id: owner for owner, channel in self.cast.dms.items()}
        message, custom_id = next(
            (message, custom_id)
            for message in reversed(self.messages)
            if dms.get(message.channel_id) == (name if in_dm else None)
            and bool(message.flags & EPHEMERAL) == privately
            for label, custom_id in buttons_of(message).items()
            if wanted(label)
        )
        await player.press_id(message, custom_id)
        hand = self.world.message(message.channel_id, message.id)
        if hand and "Back" in buttons_of(hand):  # the card needs a suit or a second card
            await player.take_turn(hand)
        assert reports.position_of(await self.table()) != reports.position_of(before)

    async def move(self, **where):
        name = self.position["seats"][self.position["turn"]]
        await self.press(name, lambda x: CARD_LABEL.fullmatch(x) or x.startswith("Draw"), **where)
        return self.cast.people[name]

    async def play_out(self):
        """The match must end with the first round that reaches the target that it was given."""
        random, target = Random(1), self.position["target"]
        while True:
            await self.world.play_round(self.id, random)
            table = await self.table()
            assert bool(table.match.winners) == (max(table.match.scores) >= target)
            if table.match.winners:
                assert table.stage == "closed"
                return
            player = self.world.players[table.seats[0].user_id]
            await player.press(player.dm_hand, "Next round")


async def matches_played(world, cast):
    played = {}
    for server in cast.guilds:
        for name, record in (await reports.stats(world, cast, server)).items():
            if career := record["tallies"].get("career"):
                played[name] = played.get(name, 0) + career["matches"]["played"]
    return played


async def test_every_open_game_is_played_to_its_end(world, cast, on_discord):
    games = {name: OldGame(world, cast, saved) for name, saved in on_discord["games"].items()}
    for name, game in games.items():
        assert reports.position_of(await game.table()) == game.position, name
    before = await matches_played(world, cast)

    await games["party"].move(in_dm=True)
    in_channel = await games["teams"].move(privately=True)
    await in_channel.slash_in_dm("hand")  # the rest is played from DMs
    await games["dm"].move(in_dm=True)
    await games["paused"].press("Fay", "Resume".__eq__)
    await games["aside"].press("Lee", "Resume".__eq__, in_dm=True)
    await games["lobby"].press("Ned", "Join".__eq__)
    await games["lobby"].press("Max", "Deal".__eq__)
    for game in games.values():
        await game.play_out()

    seated = [name for game in games.values() for name in game.position["seats"]]
    in_league = {*seated, "Ned"} - set(games["dm"].position["seats"])
    after = await matches_played(world, cast)
    assert after == before | {name: before.get(name, 0) + 1 for name in in_league}
