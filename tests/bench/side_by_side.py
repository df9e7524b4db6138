"""Many rounds played side by side, so that June can weigh a play at every table at once."""

from engine import match as matches
from engine.actions import CALL_LAST_CARD
from engine.house.teams import sides
from engine.players import cast, june
from engine.players.cast import Character
from engine.players.plays import plays_in
from engine.view import player_view


def play_rounds(games, lineups, pick=lambda _, choices: june.best(choices), fewest=2):
    """Finish the round of each match. The matches share their rules and number of seats.

    `pick(numbers, choices)` stands in for June whenever she has at least `fewest` plays.
    """
    games = list(games)
    waiting = range(len(games))
    while waiting:
        choices = {}
        for number in waiting:
            games[number], choice = _until_june_picks(games[number], lineups[number], fewest)
            if choice:
                choices[number] = choice
        waiting = list(choices)
        if waiting:
            for number, play in zip(waiting, pick(waiting, list(choices.values())), strict=True):
                games[number], _ = matches.apply(games[number], games[number].round.turn, play)
    return games


def _until_june_picks(game, lineup, fewest):
    while game.outcome is None:
        seat = game.round.turn
        view = player_view(game, seat)
        if lineup[seat] is Character.JUNE and CALL_LAST_CARD not in view.legal:
            plays = plays_in(view)
            if len(plays) >= fewest:
                return game, (view, plays)
        game, _ = matches.apply(game, seat, cast.choose(lineup[seat], view))
    return game, None


def lineup(rules, players, seat, hero, others):
    """The hero at this seat, and opposite too in teams, among the others."""
    side = next(side for side in sides(rules, players) if seat in side)
    return tuple(hero if place in side else others for place in range(players))
