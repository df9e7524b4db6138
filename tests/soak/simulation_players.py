"""What the simulation's people do. They go by what their messages show, like anyone else."""

from contextlib import suppress

from bot.refusal import Refused
from bot.tables.table import Stage
from bot.ui.commands.setups import Server, with_choices
from bot.ui.commands.start import RULE_OPTIONS
from bot.ui.screens.rules import slug
from engine.options import OPTIONS
from tests.harness import CARD_LABEL, SUIT_LABEL, buttons_of

_BUTTONS = ["My hand", "My hand", "Join", "Join", "Pause", "Next round", "Resume", "Leave", "Rules"]
_BUTTONS += ["Agree", "Agree", "Withdraw", "Stop here"]
_COMMANDS = ["table", "hint", "draw", "pass", "end", "remove", "remove"]


class Party:
    """One match, in a channel of its own, among people who also sit at other tables."""

    def __init__(self, simulation, channel):
        self.random, self.world, self.wire = simulation.random, simulation.world, simulation.wire
        self.channel, self.id = channel, None
        self._referee, self._people = simulation.referee, simulation.people
        self._pressed = []

    @property
    def table(self):
        return self._referee.tables[self.id]

    async def begin(self):
        random = self.random
        options = self._options()
        seats = 4 if options.get("teams") == "on" else random.choice([2, 2, 2, 3, 3, 4, 5, 8])
        people = random.choice([seats, seats, random.randint(1, seats)])
        self.id = await self.world.deal(
            random.sample(self._people, people),
            computers=seats - people,
            channel=self.channel,
            **options,
        )

    async def play(self):
        """Whatever moves the game on."""
        table = self.table
        waiting = table.turn is not None and table.seats[table.turn].is_present
        seat = table.seats[table.turn] if waiting else self.random.choice(table.people)
        player = self.world.players[seat.user_id]
        if table.stage is not Stage.PLAYING:
            await self._slash(player, "resume")
            return
        hand = self._current_hand(player) if self.random.random() < 0.95 else None
        labels = list(buttons_of(hand)) if hand else []
        plays = [x for x in labels if CARD_LABEL.fullmatch(x) or SUIT_LABEL.search(x)]
        plays += [x for x in labels if x.endswith(" +")]
        onward = [x for x in labels if x.startswith(("Draw", "Pass", "Next", "Take my"))]
        if "Last card!" in labels and self.random.random() < 0.7:
            await self._press(player, hand, "Last card!")
        elif plays or onward:
            sensible = self.random.random() < 0.95
            await self._press(
                player, hand, self.random.choice((sensible and plays) or plays + onward)
            )
        elif not await self._press_on_table(player, "My hand"):
            await self._slash(player, "hand")

    async def double_click(self):
        async with self.wire.together():
            await self.play()
            await self.random.choice([self.play, self.repeat_last, self.meddle])()

    async def repeat_last(self):
        await self._repeat(self._pressed[-1:])

    async def stale_click(self):
        await self._repeat(self._pressed)

    async def meddle(self):
        """Anyone at all uses one of the table's buttons or commands."""
        player = self.random.choice(self._anyone())
        deed = self.random.choice(_BUTTONS + _COMMANDS)
        if deed in _BUTTONS:
            await self._press_on_table(player, deed)
        elif deed == "remove":
            await self._slash(player, deed, player=self.random.choice(self._anyone()).user)
        else:
            asked = (await self._slash(player, deed)).response
            if asked and "End the match" in buttons_of(asked):
                await self._press(player, asked, "End the match")

    async def leave(self):
        player = self.world.players[self.random.choice(self.table.people).user_id]
        asked = (await self._slash(player, "leave")).response
        if asked and buttons_of(asked):
            await self._press(player, asked, next(iter(buttons_of(asked))))

    def _options(self):
        random = self.random
        while True:  # some combinations are refused
            chosen = [option for option in RULE_OPTIONS if random.random() < 0.3]
            options = {option: slug(random.choice(OPTIONS[option])) for option in chosen}
            options["target"] = random.choice(["0", "0", "25", "60", "auto"])
            options["timer"] = random.choice(["30", "90", "90", "0", "10m"])
            with suppress(Refused):
                with_choices(Server().default, options, Server())
                return options

    async def _slash(self, player, name, /, **options):
        return await player.slash(name, self.channel, **options)

    def _anyone(self):
        seated = [self.world.players[seat.user_id] for seat in self.table.people]
        return seated * 3 + self._people

    def _current_hand(self, player):
        """The newest copy with buttons for this move, or for the end of this round."""
        table = self.table
        number, move = table.match.number, f":{table.id}:{table.move}:"
        wanted = f"next:{table.id}:{number}:" if table.match.outcome else move
        if not table.seats[table.seat_of(player.id)].is_present:
            wanted = f"join:{table.id}:"
        for hand in reversed(player.dms + player.private_messages(self.channel)):
            if any(wanted in f"{custom_id}:" for custom_id in buttons_of(hand).values()):
                return hand
        return None

    async def _press_on_table(self, player, label):
        for message in reversed(self.world.messages(self.channel)):
            if f":{self.id}" in buttons_of(message).get(label, ""):
                await self._press(player, message, label)
                return True
        return False

    async def _press(self, player, message, label):
        self._pressed.append((player, message, buttons_of(message)[label]))
        await player.press_id(message, self._pressed[-1][-1])

    async def _repeat(self, presses):
        if presses:
            player, message, custom_id = self.random.choice(presses)
            if self.world.message(message.channel_id, message.id):
                await player.press_id(message, custom_id)


class DmParty(Party):
    """One person against computers, in the DM that also holds their hands from the server."""

    def __init__(self, simulation, player):
        super().__init__(simulation, player.user.dm_channel)
        self._people = [player]

    async def begin(self):
        computer = self.random.choice(["Rosa", "Walter"])
        await self._slash(self._people[0], "start", computer=computer, **self._options())
        self.id = await self.world.bot.tables.store.in_channel(self.channel.id)

    async def _slash(self, player, name, /, **options):
        return await player.slash_in_dm(name, **options)
