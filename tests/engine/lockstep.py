"""Classic, played in lock step with OpenSpiel's `crazy_eights`, which is fed our cards.

Run as `python -m tests.engine.lockstep 20000`. After every action the two must agree on whose
turn it is, the legal cards, whether a draw or pass is possible, and whether the round is over.

OpenSpiel is known to differ, and is excused, only in these ways: it names the suit in a separate
action, offers a pass whenever the stock is empty, does not force a drawn card, and has no limit
of 300 turns. Its scores are not compared.
"""

import sys
from collections import Counter
from functools import cache
from random import Random

import pyspiel

from engine import round as rounds
from engine.actions import DRAW, PASS, Play
from engine.events import Drew, Ending
from engine.house.dealing import deal
from engine.legal import legal_actions
from engine.rules import CLASSIC
from engine.state import DrewPlayable, Over

THEIR_SUITS = "cdhs"
THEIR_DRAW = 52
THEIR_PASS = 53
THEIR_FIRST_SUIT = 54
THEIR_FIRST_DEALER = 52


class DifferenceError(Exception):
    pass


def agree(what, ours, theirs):
    if ours != theirs:
        raise DifferenceError(f"{what}: we have {ours}, OpenSpiel has {theirs}")


def their_card(card):
    """Numbered by rank from Two to Ace, and then by suit."""
    return (card.rank - 2) % 13 * 4 + THEIR_SUITS.index(card.suit)


def their_action(action):
    if isinstance(action, Play):
        return their_card(action.card)
    return {DRAW: THEIR_DRAW, PASS: THEIR_PASS}[action]


@cache
def their_game(players):
    options = {"max_draw_cards": 52, "reshuffle": True, "max_turns": 1_000_000}
    return pyspiel.load_game("crazy_eights", {"players": players, **options})


def feed(theirs, number):
    if number not in theirs.legal_actions():
        raise DifferenceError(f"OpenSpiel refuses action {number}")
    theirs.apply_action(number)


def deal_alike(ours, dealer):
    players = len(ours.hands)
    theirs = their_game(players).new_initial_state()
    feed(theirs, THEIR_FIRST_DEALER + dealer)
    for place in range(len(ours.hands[0])):
        for seat in range(dealer + 1, dealer + 1 + players):
            feed(theirs, their_card(ours.hands[seat % players][place]))
    feed(theirs, their_card(ours.pile[0]))
    return theirs


def compare(ours, theirs):
    agree("the turn", ours.turn, theirs.current_player())
    our_legal = {their_action(action) for action in legal_actions(ours)}
    their_legal = set(theirs.legal_actions())
    if isinstance(ours.phase, DrewPlayable):
        their_legal &= {their_card(ours.phase.card)}
    elif their_legal != {THEIR_PASS} and not ours.stock:
        their_legal.discard(THEIR_PASS)
    agree("the legal actions", our_legal, their_legal)


def follow(theirs, action, drawn, stuck):
    """Repeat our action. Our one draw can be several of theirs."""
    for place, card in enumerate(drawn):
        if place:
            agree("being unable to play", stuck, min(theirs.legal_actions()) >= THEIR_DRAW)
        feed(theirs, THEIR_DRAW)
        feed(theirs, their_card(card))
    if not drawn:
        feed(theirs, their_action(action))
    if isinstance(action, Play) and action.suit:
        feed(theirs, THEIR_FIRST_SUIT + THEIR_SUITS.index(action.suit))


def play(seed):
    """Play one round. Counts what happened in it, or raises at the first difference."""
    rng, players = Random(seed), 2 + seed % 3
    dealer = rng.randrange(players)
    ours = deal(CLASSIC, players, dealer, f"lockstep/{seed}")
    theirs = deal_alike(ours, dealer)
    seen = Counter()
    while not isinstance(ours.phase, Over):
        compare(ours, theirs)
        seat, legal = ours.turn, legal_actions(ours)
        action = rng.choice(legal)
        ours, events = rounds.apply(ours, seat, action)
        count = sum(event.count for event in events if isinstance(event, Drew))
        drawn = ours.just_drawn[seat][-count:] if count else ()
        follow(theirs, action, drawn, stuck=legal == [DRAW])
        seen.update(type(event).__name__ for event in events)
    ending = ours.phase.outcome.ending
    out_of_turns = ending is Ending.BLOCKED and ours.turns_taken == 300
    agree("the round being over", not out_of_turns, theirs.is_terminal())
    return seen + Counter(["out of turns" if out_of_turns else ending.value])


def main(games):
    seen = Counter()
    for seed in range(games):
        try:
            seen += play(seed)
        except DifferenceError as difference:
            print(f"Game {seed} differs. {difference}")
            return 1
    print(f"{games:,} games agree with OpenSpiel.")
    for what, count in seen.most_common():
        print(f"{count:12,} {what}")
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
