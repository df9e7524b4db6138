"""A table: who sits at it, what they agreed to play, and where their match stands."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from bot.tables.place import Place
from engine.house import teams
from engine.match import Match, sides_left
from engine.options import OPTIONS, idle_options, preset_of
from engine.players.cast import Character
from engine.rules import CLASSIC, Rules, Scoring

TIMER_OFF = 0
TIMERS = range(30, 7 * 24 * 3600 + 1)
SLOW_TIMER = 5 * 60  # from here on, players are not expected to be watching


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ASIDE = "aside"  # paused, and no longer holding its channel
    CLOSED = "closed"


class Closure(StrEnum):
    FINISHED = "finished"
    CALLED_OFF = "called-off"
    NO_CONTEST = "no-contest"  # whoever would have won had played in no round that counted
    DESERTED = "deserted"
    ABANDONED = "abandoned"  # everyone stopped answering
    EXPIRED = "expired"
    CHANNEL_GONE = "channel-gone"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # timed out; Walter keeps the seat until they take it back
    GONE = "gone"


class Setup(Struct, frozen=True, omit_defaults=True):
    """What the host chooses, and what a server can save as its default."""

    rules: Rules = CLASSIC
    timer: int = 90  # seconds a turn
    hints: bool | None = None  # unless chosen, on in practice and off in the league
    name: str = ""  # the server's own for these rules


def plays_alike(one: Rules, other: Rules) -> bool:
    """Whether the play is the same, however long the match and with or without teams."""
    options = OPTIONS.keys() - idle_options(one) - {"teams", "start_level"}
    return all(getattr(one, option) == getattr(other, option) for option in options)


class Seat(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    user_id: int | None = None
    computer: Character | None = None
    locale: str = "en"
    presence: Presence = Presence.HERE
    timeouts: int = 0  # in a row
    pauses: int = 0
    excused: bool = False  # has no timer until they act, as the game went on in their absence
    awaited: bool = False  # has not moved since someone else resumed the game
    removed: bool = False
    own_turns: int = 0  # taken in this round by their own presses
    final_score: int = 0  # of someone who has left, kept once their seat is dropped
    unproven: bool = False  # has played in no round of this match that counted
    expected: bool = False  # seated by a card night, and yet to make a move
    given_name: str = ""  # their display name, if `name` had to differ from a namesake's
    excluded: bool = False  # from the server's league

    @property
    def is_person(self) -> bool:
        """Someone who still has this seat, even if a stand-in is playing it."""
        return self.user_id is not None and self.presence is not Presence.GONE

    @property
    def has_left(self) -> bool:
        """A person who has gone for good. The stand-in who replaces one in a team is GONE too."""
        return self.presence is Presence.GONE and not self.computer

    @property
    def is_present(self) -> bool:
        return self.user_id is not None and self.presence is Presence.HERE


class Vote(Struct, frozen=True, array_like=True):
    voter: int
    remove: int | None  # None is a vote to call the match off, or else for this timer
    timer: int | None = None


class Table(Struct, frozen=True, omit_defaults=True):
    """Saved whole with every change. Fields at their default are left out, so never change one."""

    format: Literal[1]
    id: int
    guild_id: int | None  # None in a DM
    channel_id: int
    locale: str
    host: int | None
    setup: Setup
    seats: tuple[Seat, ...]  # during a match, in the engine's order
    league_preset: str | None = None
    stage: Stage = Stage.LOBBY
    match: Match | None = None
    is_league: bool = False  # settled at the first deal
    joining: tuple[Seat, ...] = ()  # at the next deal, or else at a rematch
    departed: tuple[Seat, ...] = ()
    votes: tuple[Vote, ...] = ()
    closure: Closure | None = None
    version: int = 0  # counts every change
    move: int = 0  # counts the changes that make a hand's buttons stale
    reposts: int = 0  # counts the requests to bring the table to the bottom of its channel
    since: float = 0  # when the present wait began, on the game clock
    active: float = 0  # when a person last did something
    nudged: bool = False  # the present turn has lasted long enough for a ping, or a reminder
    paused_by: int | None = None
    locked_out: bool = False  # paused because the bot may no longer post in the channel
    waited: float = 0  # how much of the turn was used before the pause
    rematch_of: int | None = None
    line_up: tuple[int, ...] = ()  # the seating that a team rematch's lobby restores
    barred: tuple[str, ...] = ()  # fingerprints of the people removed, which outlast an erasure
    host_active: float | None = None  # when the host last did something in the lobby
    turn_began: float | None = None  # unlike `since`, this runs on while a game is put aside
    uncounted: bool = False  # the round that has just ended does not count for the league
    ended_by_moderator: bool = False
    night: int | None = None  # the card night that it is part of
    daily: int | None = None  # the day, counted from 1970, whose daily deal it is
    expires: float | None = None  # when a daily deal's day ends, on the game clock
    league_rules: Rules | None = None  # when the league requires one of the server's rule sets
    league_bans_hints: bool = False
    is_last_round: bool = False  # the match is called off once this round ends
    is_locked: bool = False  # only those invited can join
    invited: tuple[str, ...] = ()  # fingerprints, since they may never join
    shares_channel: bool = False  # it plays on while another table holds the channel

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id, is_private=self.daily is not None)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.joining + self.departed

    @property
    def is_attended(self) -> bool:
        return any(seat.is_present for seat in self.seats)

    @property
    def is_solo(self) -> bool:
        return len(self.people) <= 1

    @property
    def is_slow(self) -> bool:
        """Whether the players are not expected to be watching."""
        if self.setup.timer == TIMER_OFF:
            return not self.is_solo
        return self.setup.timer >= SLOW_TIMER

    @property
    def is_one_persons(self) -> bool:
        """A match against computers, in which nobody else has a stake."""
        return self.match is not None and self.is_solo and not (self.joining or self.is_league)

    @property
    def is_running(self) -> bool:
        return self.stage not in (Stage.ASIDE, Stage.CLOSED)

    @property
    def turn_timer(self) -> int:
        """How long the present turn may take."""
        turn = self.turn
        return TIMER_OFF if turn is not None and self.seats[turn].excused else self.setup.timer

    @property
    def holds_channel(self) -> bool:
        return self.is_running and not (self.place.is_private or self.shares_channel)

    @property
    def is_against_excluded(self) -> bool:
        """Whether exclusions leave the league fewer than two sides here."""
        sides = {self.side_of(index) for index, seat in enumerate(self.seats) if not seat.excluded}
        return len(sides) < 2 and any(seat.excluded for seat in self.seats)

    @property
    def would_be_league(self) -> bool:
        has_computer = any(seat.computer for seat in self.seats)
        if has_computer or self.is_against_excluded or not self.place.has_league:
            return False
        if self.league_rules:
            return plays_alike(self.league_rules, self.setup.rules)
        return self.league_preset in (None, preset_of(self.setup.rules))

    @property
    def hints_allowed(self) -> bool:
        is_league = self.is_league if self.match else self.would_be_league
        if self.daily is not None or (is_league and self.league_bans_hints):
            return False
        return not is_league if self.setup.hints is None else self.setup.hints

    @property
    def turn(self) -> int | None:
        """The seat that play is waiting for."""
        if self.stage is not Stage.PLAYING or not self.match or self.match.outcome:
            return None
        return self.match.round.turn

    @property
    def has_one_side_left(self) -> bool:
        return self.match is not None and len(sides_left(self.match)) == 1

    @property
    def all_want_to_end(self) -> bool:
        return all(person.user_id in self.voters(None) for person in self.people)

    def voters(self, remove: int | None) -> set[int]:
        """Who has voted to remove this person, or with None to call the match off."""
        return {vote.voter for vote in self.votes if vote == Vote(vote.voter, remove)}

    def timer_voters(self, timer: int) -> set[int]:
        return {vote.voter for vote in self.votes if vote.timer == timer}

    def is_in(self, user_id: int) -> bool:
        """Whether they are seated or joining."""
        seat = self.find(user_id)
        return seat is not None and seat.is_person

    def is_joining(self, user_id: int) -> bool:
        return self.stage is not Stage.CLOSED and any(s.user_id == user_id for s in self.joining)

    def find(self, user_id: int) -> Seat | None:
        """Whether they are seated, joining or gone."""
        return next((seat for seat in self.everyone if seat.user_id == user_id), None)

    def standing(self, score: int) -> int:
        """Sorts the best match score first."""
        return -score if self.setup.rules.scoring is Scoring.WINNER_TAKES else score

    def side_of(self, index: int) -> int:
        """Partners share a side. An index past the seats, as a leaver has, is a side of its own."""
        sides = teams.sides(self.setup.rules, len(self.seats))
        return next((number for number, side in enumerate(sides) if index in side), index)

    def seat_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user_id == user_id and seat.presence is not Presence.GONE:
                return index
        return None
