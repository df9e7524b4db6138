"""A finished round, line by line: each move behind its cards, the final hands, and the sum."""

from collections.abc import Iterator, Sequence

from bot.storage.results import Result
from bot.ui import components as ui
from bot.ui.art.faces import Faces
from bot.ui.i18n import Words
from bot.ui.screens import recap
from engine.card_rules import points
from engine.cards import Cards
from engine.events import Dealt, Ending, Events, Outcome, Played, RoundEnded

_LONGEST_SUM = 8  # cards; a longer hand shows only its total


def lines(
    words: Words, faces: Faces, names: Sequence[str], played: Result, events: Events
) -> Iterator[str]:
    for event in events:
        if isinstance(event, RoundEnded):
            yield from _reckoning(words, faces, names, played, event.outcome)
        cards: Cards = ()
        if isinstance(event, (Played, Dealt)) and faces.has_art:
            cards = event.cards if isinstance(event, Played) else (event.starter,)
        for line in recap.lines(words, names, [event]):
            yield f"{faces.spread(cards)} {line}".lstrip()


def _reckoning(
    words: Words, faces: Faces, names: Sequence[str], played: Result, outcome: Outcome
) -> Iterator[str]:
    """One block, so that a page never ends inside it."""
    if outcome.ending is Ending.CUT_SHORT:
        return
    faces = faces.for_count(sum(map(len, outcome.hands)))
    block, lost = [f"### {words('match-final-hands')}"], []
    for seat, hand in enumerate(outcome.hands):
        if hand:
            wild = played.wild_rank_of(seat)
            worth = [points([card], wild) for card in hand]
            total = words("figure-points", count=sum(worth))
            block.append(f"**{names[seat]}** {faces.spread(hand, wild)}")
            block.append(ui.small(_sum(worth if len(hand) <= _LONGEST_SUM else [], total)))
            lost += [sum(worth)] * (seat not in outcome.winners)
    if outcome.winners:
        total = f"**{words('figure-points', count=outcome.points)}**"
        block.append(words("match-sum", sum=_sum(lost * (sum(lost) == outcome.points), total)))
    yield "\n".join(block)


def _sum(terms: Sequence[int], total: str) -> str:
    return f"{' + '.join(map(str, terms))} = {total}" if len(terms) > 1 else total
