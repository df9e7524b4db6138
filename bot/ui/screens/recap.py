"""What happened, in words. Every line names who acted, so it stays true as play moves on."""

from collections.abc import Iterable, Sequence

from bot.ui import components as ui
from bot.ui.art.faces import TEXT
from bot.ui.components import Component
from bot.ui.i18n import Words
from bot.ui.screens.parts import listed, suit_name
from engine import events as happened
from engine.events import Event, Events


def lines(words: Words, names: Sequence[str], events: Iterable[Event]) -> list[str]:
    return [line for event in events if (line := _line(words, names, event))]


def quoted(words: Words, names: Sequence[str], events: Iterable[Event]) -> Component | None:
    return ui.text(*[f"> {line}" for line in lines(words, names, events)])


def since_last_turn(record: Events, seat: int, most: int) -> Events:
    """From this player's previous move on, or the latest part of that."""
    recent, others_moved = record[-most:], False
    for position in reversed(range(len(recent))):
        actor = getattr(recent[position], "seat", None)
        if actor == seat and others_moved and not isinstance(recent[position], happened.Skipped):
            return recent[position:]
        others_moved = others_moved or actor not in (seat, None)
    return recent


def _line(words: Words, names: Sequence[str], event: Event) -> str | None:
    match event:
        case happened.Played(seat, cards, named):
            played = listed([TEXT.inline(card) for card in cards], words)
            if named:
                suit = suit_name(named, words)
                return words("recap-named", name=names[seat], card=played, suit=suit)
            return words("recap-played", name=names[seat], card=played)
        case happened.Drew(seat, count):
            return words("recap-drew", name=names[seat], count=count)
        case happened.Dealt(dealer, starter):
            return words("recap-dealt", name=names[dealer], card=TEXT.inline(starter))
        case happened.Passed(seat):
            return words("recap-passed", name=names[seat])
        case happened.Reshuffled():
            return words("recap-reshuffled")
        case happened.Skipped(seat):
            return words("recap-skipped", name=names[seat])
        case happened.Reversed():
            return words("recap-reversed")
        case happened.TookTwos(seat, count):
            return words("recap-took", name=names[seat], count=count)
        case happened.CalledLastCard(seat):
            return words("recap-called", name=names[seat])
        case happened.ForgotLastCard(seat, count):
            return words("recap-forgot", name=names[seat], count=count)
        case happened.TimedOut(seat):
            return words("recap-timed-out", name=names[seat])
        case happened.Left(seat, removed=True):
            return words("recap-removed", name=names[seat])
        case happened.Left(seat, for_good):
            return words("recap-left" if for_good else "recap-away", name=names[seat])
        case happened.CameBack(seat):
            return words("recap-back", name=names[seat])
        case happened.RoundEnded():
            return None
