"""The daily round itself: its table, its score, and how June does with the same cards."""

from functools import lru_cache

from bot.storage.solo.daily import Score, Verdict
from bot.tables.change import Change
from bot.tables.place import Place
from bot.tables.table import TIMER_OFF, Seat, Setup, Stage, Table
from engine import match as matches
from engine.actions import Refusal
from engine.events import Passed, Played
from engine.match import Match
from engine.players import cast
from engine.players.cast import Character
from engine.rules import SINGLE_ROUND, Rules
from engine.view import player_view

PLAYER = 0  # their seat
_RULES = Rules(target=SINGLE_ROUND)
_SETUP = Setup(_RULES, TIMER_OFF, hints=False)
_JUNE = Seat(Character.JUNE.value, computer=Character.JUNE)


def new_table(table_id: int, place: Place, player: Seat, day: int) -> Table:
    guild_id, channel_id, host = place.guild_id, place.channel_id, player.user_id
    seats = (player, _JUNE)
    return Table(1, table_id, guild_id, channel_id, player.locale, host, _SETUP, seats, daily=day)


def deal(change: Change, *, seed: str, seconds_left: float) -> None:
    change.set(stage=Stage.PLAYING, move=1, expires=change.now + seconds_left)
    change.advance(matches.start(_RULES, 2, seed))


def score_of(match: Match) -> Score:
    outcome = match.outcome
    turns = sum(isinstance(e, (Played, Passed)) and e.seat == PLAYER for e in match.record)
    if outcome is None or not outcome.winners:
        return Score(Verdict.UNFINISHED, 0, turns)
    if len(outcome.winners) > 1:
        return Score(Verdict.DRAWN, 0, turns)
    return Score(Verdict.WON if PLAYER in outcome.winners else Verdict.LOST, outcome.points, turns)


@lru_cache(maxsize=4)
def junes_score(seed: str) -> Score:
    """June plays the player's cards against herself. It blocks, so call it in a thread."""
    match, _ = matches.start(_RULES, 2, seed)
    while match.outcome is None:
        seat = match.round.turn
        step = matches.apply(match, seat, cast.choose(Character.JUNE, player_view(match, seat)))
        assert not isinstance(step, Refusal)
        match, _ = step
    return score_of(match)
