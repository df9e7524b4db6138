"""A finished round, line by line: each move behind its cards, the final hands, and the sum."""

from collections.abc import Iterator, Sequence

from bot.storage.results import Result
from bot.ui import components as ui
from bot.ui.art.catalogue import Mark
from bot.ui.art.faces import Faces
from bot.ui.i18n import Words
from bot.ui.screens import recap
from bot.ui.screens.parts import LONGEST_SUM, added_up
from engine.card_rules import points
from engine.events import Dealt, Drew, Ending, Event, Events, Outcome, Played, RoundEnded, TookCards


def lines(
    words: Words, faces: Faces, names: Sequence[str], played: Result, events: Events
) -> Iterator[str]:
    for event in events:
        if isinstance(event, RoundEnded):
            yield from _reckoning(words, faces, names, played, event.outcome)
        for line in recap.lines(words, names, [event]):
            yield f"{_picture(faces, played, event)} {line}" if faces.has_art else line


def _picture(faces: Faces, played: Result, event: Event) -> str | None:
    if isinstance(event, Played):
        return faces.spread(event.cards, played.wild_rank_of(event.seat))
    if isinstance(event, Dealt):
        return faces.spread([event.starter])
    return faces.mark(Mark.BACK if isinstance(event, (Drew, TookCards)) else Mark.BLANK)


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
            block.append(ui.small(added_up(worth if len(hand) <= LONGEST_SUM else [], total)))
            lost += [sum(worth)] * (seat not in outcome.winners)
    if outcome.winners:
        total = f"**{words('figure-points', count=outcome.points)}**"
        block.append(words("match-sum", sum=added_up(lost * (sum(lost) == outcome.points), total)))
    yield "\n".join(block)
