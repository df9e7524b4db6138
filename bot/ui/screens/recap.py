"""What happened, in words. Every line names who acted, so it stays true as play moves on."""

from collections.abc import Iterable, Sequence

from bot.ui.art.catalogue import Mark
from bot.ui.art.faces import TEXT, Faces
from bot.ui.i18n import Words
from bot.ui.screens.parts import listed, suit_name
from engine import events as happened
from engine.cards import Cards
from engine.events import Event, Events
from engine.view import PlayerView, PublicView

_TURNS = (happened.Played, happened.Drew, happened.Passed, happened.TookCards)


def lines(words: Words, names: Sequence[str], events: Iterable[Event]) -> list[str]:
    return [line for event in events if (line := _line(words, names, event))]


def illustrated(
    words: Words, names: Sequence[str], game: PublicView, events: Events, faces: Faces
) -> list[str]:
    """Each line behind the card that it is about, so that the pile reads down the margin."""
    return [
        f"{_picture(game, event, faces) if faces.has_art else '>'} {line}"
        for event in events
        if (line := _line(words, names, event))
    ]


def own_play(record: Events, seat: int) -> tuple[int, Cards]:
    """How many cards this seat drew to find its latest play, and the cards of that play.

    Both are empty if it has drawn or passed since. No other player's move changes them.
    """
    drawn = 0
    played: Cards = ()
    for event in reversed(record):
        is_own = getattr(event, "seat", None) == seat
        if is_own and type(event) is happened.Played and not played:
            played = event.cards
        elif is_own and type(event) is happened.Drew and played:
            drawn += event.count
        elif isinstance(event, _TURNS) and (is_own or played):
            break
    return drawn, played


def own_line(words: Words, view: PlayerView, faces: Faces, *, timed_out: bool) -> list[str]:
    """What this player last played, or Walter did for them, if they have done nothing since."""
    drawn, played = own_play(view.table.record, view.seat)
    if not played:
        return []
    margin = faces.spread(played[-1:], view.wild_rank) if faces.has_art else ">"
    key = "hand-played-for-you" if timed_out else "hand-played"
    return [f"{margin} {words(key, count=drawn, cards=TEXT.spread(played))}"]


def since_last_turn(
    words: Words,
    names: Sequence[str],
    view: PlayerView,
    faces: Faces,
    most: int,
    *,
    timed_out: bool,
) -> list[str]:
    """The player's own last play, however long ago, and the latest of what has followed."""
    own = own_line(words, view, faces, timed_out=timed_out)
    recent = view.table.record[len(own) - most :]
    plays = [at for at, event in enumerate(recent) if _is_play_by(event, view.seat)]
    if plays:  # with no line of its own, the play stays among the rest
        recent = recent[plays[-1] + len(own) :]
    return own + illustrated(words, names, view.table, recent, faces)


def _is_play_by(event: Event, seat: int) -> bool:
    return isinstance(event, happened.Played) and event.seat == seat


def _picture(game: PublicView, event: Event, faces: Faces) -> str | None:
    match event:
        case happened.Played(seat, cards):
            return faces.spread(cards[-1:], game.wild_rank(seat))
        case happened.Dealt(_, starter):
            return faces.inline(starter)
        case happened.Drew() | happened.TookCards() | happened.ForgotLastCard():
            return faces.mark(Mark.BACK)
        case _:
            return faces.mark(Mark.BLANK)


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
        case happened.TookCards(seat, count):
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
