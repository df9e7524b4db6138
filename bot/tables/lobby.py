"""Before the deal: computer players, partners and the rules."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from math import inf
from typing import Any
from zlib import crc32

from bot.refusal import Refused
from bot.tables.change import Change, TableRefusal, require_ordinary
from bot.tables.table import Seat, Setup, Stage, Table
from engine import match as matches
from engine.house import teams
from engine.players.cast import Character
from engine.state import with_item

HOST_IDLE = 120  # seconds, after which anyone seated may deal
WATCHED_FOR = 15 * 60  # seconds, after which the players of a slow game's lobby may have gone


def add_computer(change: Change, user_id: int, character: Character | None = None) -> None:
    """Seat the given character, or else the one that the table has fewest of."""
    _as_host(change, user_id)
    seats = change.table.seats
    require_room(change.table)
    seated = [seat.computer for seat in seats]
    character = character or min(Character, key=seated.count)
    sit(change, Seat(free_name(character, seats), computer=character))


def free_name(character: Character, seats: Iterable[Seat]) -> str:
    taken = {seat.name for seat in seats if seat.computer}
    names = (f"{character} {number}" if number > 1 else str(character) for number in count(1))
    return next(name for name in names if name not in taken)


def sit(change: Change, newcomer: Seat) -> None:
    """At a rematch, players get their old places back and anyone new fills the gaps."""
    seats, places = (*change.table.seats, newcomer), change.table.line_up
    known = dict(zip(line_up(seats), seats, strict=True))
    new = (seat for mark, seat in known.items() if mark not in places)
    placed = [known.get(mark) or next(new, None) for mark in places]
    change.set(seats=(*filter(None, placed), *new) if places else seats)


def line_up(seats: Iterable[Seat]) -> tuple[int, ...]:
    return tuple(checksum(key(seat)) for seat in seats)


def checksum(player: str) -> int:
    """Stands for a player's `key`, so that a lobby holds no id of someone who never joined it."""
    return crc32(player.encode())


def remove_computer(change: Change, user_id: int, name: str) -> None:
    _as_host(change, user_id)
    seats = change.table.seats
    change.set(seats=tuple(seat for seat in seats if not (seat.computer and seat.name == name)))


def choose_partner(change: Change, user_id: int, partner: str) -> None:
    """Swap seats so that the player with this `key` sits opposite."""
    mine = _in_lobby(change, user_id)
    seats = change.table.seats
    opposite = teams.partner(change.table.setup.rules, mine)
    theirs = next((index for index, seat in enumerate(seats) if key(seat) == partner), mine)
    if opposite is None or len(seats) != teams.TEAM_PLAYERS:
        raise Refused(TableRefusal.TEAMS_NEED_FOUR, count=len(seats))
    if theirs == mine:
        raise Refused(TableRefusal.NOT_A_PARTNER)
    change.set(seats=with_item(with_item(seats, opposite, seats[theirs]), theirs, seats[opposite]))


def key(seat: Seat) -> str:
    """Identifies a player in a lobby, whichever seat they are in."""
    return str(seat.user_id or seat.name)


def configure(change: Change, user_id: int, edit: Callable[[Setup], Setup]) -> None:
    _as_host(change, user_id)
    setup, seated = edit(change.table.setup), len(change.table.seats)
    if seated > teams.table_sizes(setup.rules)[-1]:
        raise Refused(TableRefusal.TEAMS_NEED_FOUR, count=seated)
    if change.now - change.table.since >= WATCHED_FOR:
        excuse_if_quicker(change, user_id, setup.timer)
    change.set(setup=setup)


def excuse_if_quicker(change: Change, user_id: int, timer: int) -> None:
    """When someone speeds up a slow game, the others have no timer until they act."""
    table = change.table
    if table.is_slow and 0 < timer < (table.setup.timer or inf):
        for index, seat in enumerate(table.seats):
            change.set_seat(index, excused=seat.is_present and seat.user_id != user_id)


def lock(change: Change, user_id: int, *, is_locked: bool) -> None:
    """Keep newcomers out, or let them in again. Anyone seated, joining or invited stays so."""
    change.acting(user_id)
    require_ordinary(change.table)
    _require_host(change.table, user_id)
    change.set(is_locked=is_locked)


def deal(change: Change, user_id: int, seed: str, league_terms: Mapping[str, Any] | None) -> None:
    """The league's terms, given as fields of the table, are those that hold at the deal."""
    waiting = change.table
    _in_lobby(change, user_id)
    host_active = waiting.active if waiting.host_active is None else waiting.host_active
    if user_id != waiting.host and change.now - host_active < HOST_IDLE:
        raise Refused(TableRefusal.HOST_DEALS, host=f"<@{waiting.host}>")
    change.set(**league_terms or {})
    start_match(change, seed)


def start_match(change: Change, seed: str) -> None:
    table = change.table
    rules, seated = table.setup.rules, len(table.seats)
    if seated not in teams.table_sizes(rules):
        raise Refused(
            TableRefusal.TEAMS_NEED_FOUR if rules.teams else TableRefusal.TOO_FEW, count=seated
        )
    change.set(stage=Stage.PLAYING, is_league=table.would_be_league, move=1, votes=(), line_up=())
    change.advance(matches.start(rules, seated, seed))


def require_room(table: Table) -> None:
    rules = table.setup.rules
    most = teams.table_sizes(rules)[-1]
    staying = len(matches.seats_kept(table.match)) if table.match else len(table.seats)
    if staying + len(table.joining) >= most:
        raise Refused(TableRefusal.TABLE_FULL, count=most)


def _in_lobby(change: Change, user_id: int) -> int:
    seat = change.acting(user_id)
    if change.table.stage is not Stage.LOBBY:
        raise Refused(TableRefusal.ALREADY_DEALT)
    return seat


def _as_host(change: Change, user_id: int) -> None:
    _in_lobby(change, user_id)
    _require_host(change.table, user_id)


def _require_host(table: Table, user_id: int) -> None:
    if user_id != table.host:
        raise Refused(TableRefusal.HOST_ONLY, host=f"<@{table.host}>")
