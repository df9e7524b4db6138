"""Our rules, played in lock step with OpenSpiel's `crazy_eights`, which is fed our cards.

Run as `python -m tests.engine.lockstep 20000`. After every action the two must agree on whose
turn it is, the legal cards, whether a draw or pass is possible, and whether the round is over.
Half of the games are Classic. The rest have the house rules that OpenSpiel has options for:
drawing one or up to three, and Queens that skip, Aces that reverse and Twos that draw two.

OpenSpiel is known to differ, and is excused, only in these ways: it names the suit in a separate
action, offers a pass whenever the stock is empty, does not force a drawn card, ends a turn with a
pass after its last draw, and has no limit of 300 turns. It gives a starter its effect, so such
deals are not used, and it forgives a debt once the stock is empty, so a game stops there. Its
scores are not compared.
"""

import sys
from collections import Counter
from functools import cache
from itertools import count
from random import Random

import pyspiel

from engine import round as rounds
from engine.actions import DRAW, PASS, Play
from engine.card_rules import effects
from engine.events import Drew, Ending, TookCards
from engine.house.dealing import deal
from engine.legal import legal_actions
from engine.rules import CLASSIC, Aces, Drawing, Queens, Rules, Twos
from engine.state import DrewPlayable, Open, Over, OwesCards

THEIR_SUITS = "cdhs"
THEIR_DRAW = 52
THEIR_PASS = 53
THEIR_FIRST_SUIT = 54
THEIR_FIRST_DEALER = 52
THEIR_DRAWS = {Drawing.UNTIL_PLAYABLE: 52, Drawing.ONE: 1, Drawing.UP_TO_THREE: 3}

SPECIAL_CARDS = {"queens": Queens.SKIP, "aces": Aces.REVERSE, "twos": Twos.DRAW_TWO}
HOUSE_RULES = [
    Rules(drawing=Drawing.ONE),
    Rules(drawing=Drawing.UP_TO_THREE),
    *(Rules(drawing=drawing, **SPECIAL_CARDS) for drawing in Drawing),
]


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
def their_game(rules, players):
    options = {
        "max_draw_cards": THEIR_DRAWS[rules.drawing],
        "use_special_cards": bool(rules.ranked_effects()),
        "reshuffle": True,
        "max_turns": 1_000_000,
    }
    return pyspiel.load_game("crazy_eights", {"players": players, **options})


def feed(theirs, number):
    if number not in theirs.legal_actions():
        raise DifferenceError(f"OpenSpiel refuses action {number}")
    theirs.apply_action(number)


def deal_alike(ours, dealer):
    players = len(ours.hands)
    theirs = their_game(ours.rules, players).new_initial_state()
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


def take(theirs, cards):
    for card in cards:
        if theirs.current_player() != pyspiel.PlayerId.CHANCE:
            feed(theirs, THEIR_DRAW)
        feed(theirs, their_card(card))


def drawable(ours):
    return len(ours.stock) + len(ours.pile) - 1


def deal_without_effect(rules, players, dealer, seed):
    deals = (deal(rules, players, dealer, f"lockstep/{seed}/{attempt}") for attempt in count())
    return next(state for state in deals if state.pile[0] not in effects(rules, None))


def play(seed):
    """Play one round. Counts what happened in it, or raises at the first difference."""
    rng, players = Random(seed), 2 + seed % 3
    dealer = rng.randrange(players)
    rules = rng.choice(HOUSE_RULES) if seed % 2 else CLASSIC
    ours = deal_without_effect(rules, players, dealer, seed)
    theirs = deal_alike(ours, dealer)
    seen = Counter()
    while not isinstance(ours.phase, Over):
        if isinstance(ours.phase, OwesCards) and drawable(ours) <= ours.phase.count:
            return seen + Counter(["stopped at a debt too large to draw"])
        compare(ours, theirs)
        seat, legal, ordinary = ours.turn, legal_actions(ours), isinstance(ours.phase, Open)
        action = rng.choice(legal)
        ours, events = rounds.apply(ours, seat, action)
        taken = sum(event.count for event in events if isinstance(event, (Drew, TookCards)))
        drawn = ours.just_drawn[seat][-taken:] if taken else ()
        if drawn and not ordinary:
            take(theirs, drawn)
        else:
            follow(theirs, action, drawn, stuck=legal == [DRAW])
            if drawn and ours.turn != seat:
                feed(theirs, THEIR_PASS)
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
    for what, times in seen.most_common():
        print(f"{times:12,} {what}")
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
