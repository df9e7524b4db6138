"""Tables caught at the moment when a command or button has something to do."""

from random import Random

from msgspec.structs import replace

from bot.tables import lobby, pausing, play, seating, votes
from bot.tables.table import Setup, Stage
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Play, PlayPair
from engine.cards import Rank
from engine.legal import legal_actions
from engine.options import PRESETS
from engine.players.cast import Character
from engine.rules import SINGLE_ROUND, EmptyStock, Rules
from engine.state import with_item

PARTY = Setup(replace(PRESETS["party"], target=1000), hints=True)
_STOCK_LEFT = 6
_DEALS = 2000


def _legal(table):
    return legal_actions(table.match.round) if table.turn == 0 else ()


def plain_cards(table):
    plays = (action for action in _legal(table) if isinstance(action, Play))
    return [action.card for action in plays if action.card.rank is not Rank.EIGHT]


def _can_do_anything(table):
    legal = _legal(table)
    has_eight = any(isinstance(action, Play) and action.suit for action in legal)
    return DRAW in legal and has_eight and plain_cards(table)


def _can_go_out(table):
    return len(table.match.round.hands[0]) == 1 and plain_cards(table)


def _played_until(is_reached, setup=PARTY, then=None, *, hoards=True):
    """Play at random, dealing afresh as often as it takes. The first seat is the one timed."""

    def prepare(change, is_large):
        lobby_table = change.table
        for seed in range(_DEALS):
            change.table, change.events, random = lobby_table, [], Random(seed)
            lobby.deal(change, lobby_table.host, str(seed), None)
            if is_large and hoards:
                _take_the_stock(change)
            while not is_reached(change.table) and (seat := change.table.turn) is not None:
                action = random.choice(legal_actions(change.match.round))
                play.move(change, change.table.seats[seat].user_id, action)
            if is_reached(change.table):
                return then and then(change, lobby_table.host)
        raise LookupError("No deal led to the scene")

    return setup, prepare


def _take_the_stock(change):
    state = change.match.round
    hand = tuple(sorted(state.hands[0] + state.stock[_STOCK_LEFT:]))
    state = replace(state, hands=with_item(state.hands, 0, hand), stock=state.stock[:_STOCK_LEFT])
    change.set(match=replace(change.match, round=state))


def _one_seat_free(change, is_large):
    change.set(seats=change.table.seats[: 7 if is_large else 2])


def _four_in_teams(change, is_large):
    change.set(seats=change.table.seats[:2])
    for _ in range(2):
        lobby.add_computer(change, change.table.host)


def _before_junes_turn(change, is_large):
    """The timed move waits for every computer's reply, and June thinks the longest."""
    change.set(seats=change.table.seats[:1])
    for _ in range(7 if is_large else 1):
        lobby.add_computer(change, change.table.host, Character.JUNE)
    lobby_table = change.table
    for seed in range(_DEALS):
        change.table, change.events = lobby_table, []
        lobby.deal(change, lobby_table.host, str(seed), None)
        if plain_cards(change.table):
            return
    raise LookupError("No deal led to the scene")


def _vote_to_end(change, user_id):
    votes.end(change, user_id, is_moderator=False, is_sure=False)


def _rival_votes(change, host):
    _vote_to_end(change, change.table.seats[1].user_id)


def _rivals_leave(change, host):
    for seat in change.table.seats[1:]:
        seating.leave(change, seat.user_id)


SCENES = {
    "lobby": (PARTY, _one_seat_free),
    "teams": (Setup(Rules(teams=True)), _four_in_teams),
    "june": (Setup(), _before_junes_turn),
    "turn": _played_until(_can_do_anything),
    "pair": _played_until(lambda table: any(isinstance(a, PlayPair) for a in _legal(table))),
    "call": _played_until(lambda table: CALL_LAST_CARD in _legal(table), hoards=False),
    "pass": _played_until(
        lambda table: PASS in _legal(table),
        Setup(Rules(empty_stock=EmptyStock.NO_RESHUFFLE)),
        hoards=False,
    ),
    "paused": _played_until(_can_do_anything, then=pausing.pause),
    "own vote": _played_until(_can_do_anything, then=_vote_to_end),
    "rival's vote": _played_until(_can_do_anything, then=_rival_votes),
    "left alone": _played_until(_can_do_anything, then=_rivals_leave),
    "scored": _played_until(lambda table: table.match.outcome and table.stage is Stage.PLAYING),
    "last card": _played_until(_can_go_out, Setup(Rules(target=SINGLE_ROUND)), hoards=False),
}
