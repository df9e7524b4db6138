"""Ways of playing other than the three characters', for June to train and be measured against.

Each is a function of the view alone, so the same deal always goes the same way.
"""

from zlib import crc32

from engine.actions import DRAW, cards_of
from engine.card_rules import points
from engine.players import walter
from engine.players.plays import decide, kept_after, plays_in, suit_count, suit_left


def _style(merit):
    def choose(view):
        return decide(view, lambda view, plays: max(plays, key=lambda play: merit(view, play)))

    return choose


def _luck(view, detail):
    """A number from 0 to 1 that looks random."""
    return crc32(f"{view.table.turns_taken} {detail}".encode() + bytes(view.hand)) % 1009 / 1009


def _is_plain(view, play):
    return not view.is_wild(cards_of(play)[-1])


def _length(view, play):
    return suit_count(kept_after(view.hand, play), suit_left(play), view.wild_rank)


@_style
def careless(view, play):
    """Any card that fits, though wild cards are saved and name a long suit."""
    plain = _is_plain(view, play)
    return (plain, len(cards_of(play)), _luck(view, play) if plain else _length(view, play))


@_style
def dumper(view, play):
    """The most points first, wild cards included."""
    return (points(cards_of(play), view.wild_rank), _length(view, play))


@_style
def switcher(view, play):
    """Changes suit whenever a plain card can."""
    changes = suit_left(play) is not view.table.suit
    return (_is_plain(view, play), len(cards_of(play)), changes, _length(view, play))


@_style
def follower(view, play):
    """Stays in suit for as long as possible, low cards first, and attacks at every chance."""
    top, stays = cards_of(play)[-1], suit_left(play) is view.table.suit
    if not _is_plain(view, play):
        return (False, _length(view, play))
    return (True, bool(view.effect(top)), len(cards_of(play)), stays, -top.rank)


@_style
def counter(view, play):
    """Leaves the suit of which the most cards have been seen, in the pile or in hand."""
    seen = suit_count(view.table.pile + view.hand, suit_left(play), view.wild_rank)
    merit = seen + 2 * _length(view, play)
    return (_is_plain(view, play), len(cards_of(play)), merit, _luck(view, play))


def miser(view):
    """Walter, but he draws rather than spend a wild card while nobody is close to going out."""
    only_wild = not any(_is_plain(view, play) for play in plays_in(view))
    if only_wild and DRAW in view.legal and min(filter(None, view.table.counts)) > 2:
        return DRAW
    return walter.choose(view)


TRAINED_AGAINST = {"careless": careless, "dumper": dumper, "switcher": switcher}
HELD_OUT = {"follower": follower, "counter": counter, "miser": miser}
