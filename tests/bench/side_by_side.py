"""Many rounds played side by side, so that a network can weigh a move at every table at once.

A player is a function from a view to an action, or a `NetworkPlayer`.
"""

from collections import defaultdict

from engine import match as matches
from engine.actions import CALL_LAST_CARD, DRAW
from engine.house.teams import sides
from engine.players import june, network
from engine.players.features import describe
from engine.players.plays import candidates, decide, needs_call
from engine.view import player_view


class NetworkPlayer:
    """Plays as June does, by the given weights."""

    fewest = 2  # options that are worth weighing

    def __init__(self, layers):
        self.layers = layers

    def options(self, view):
        return candidates(view)

    def describe(self, choices):
        return describe(choices)

    def pick(self, numbers, choices):
        """The place of its move among each choice's options. The numbers are the tables'."""
        return june.merits(choices, network.foresee(self.layers, self.describe(choices))).argmax(1)


def play_rounds(games, lineups):
    """Finish the round of each match. The matches share their rules and number of seats."""
    games = list(games)
    waiting = range(len(games))
    while waiting:
        asked = defaultdict(dict)
        for number in waiting:
            games[number], choice = _until_a_network_picks(games[number], lineups[number])
            if choice:
                asked[lineups[number][choice[0].seat]][number] = choice
        for player, choices in asked.items():
            places = player.pick(list(choices), list(choices.values()))
            for (number, (view, options)), place in zip(choices.items(), places, strict=True):
                games[number] = _after(games[number], view, options[place])
        waiting = [number for choices in asked.values() for number in choices]
    return games


def _until_a_network_picks(game, lineup):
    while game.outcome is None:
        view = player_view(game, game.round.turn)
        player = lineup[view.seat]
        if not isinstance(player, NetworkPlayer):
            action = player(view)
        elif len(options := player.options(view)) >= player.fewest:
            return game, (view, options)
        else:
            action = decide(view, pick=None)
        game, _ = matches.apply(game, view.seat, action)
    return game, None


def _after(game, view, action):
    if action != DRAW and needs_call(view, action):
        game, _ = matches.apply(game, view.seat, CALL_LAST_CARD)
    return matches.apply(game, view.seat, action)[0]


def lineup(rules, players, seat, hero, others):
    """The hero at this seat, and opposite too in teams, among the others."""
    side = next(side for side in sides(rules, players) if seat in side)
    return tuple(hero if place in side else others for place in range(players))
