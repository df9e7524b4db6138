### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

advice-play = Play { $card }.
advice-name = Play { $card } and name { $suit }.
advice-pair = Play { $first }, then { $second }.
advice-set = Play { $cards } together, with { $top } on top.
advice-draw = Draw.
advice-pass = Pass.
advice-call = Call last card.

## Hints. Each sentence follows the move itself, such as "Play 7♥."
## $name is an opponent, and $suit is a suit in the plural, such as "Clubs".
## Use words that a child would follow, and name no rank: any may be wild or have an effect.

hint-last-card = Your next play leaves you one card. If you do not call first, you draw { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
hint-nothing-fits = Nothing in your hand fits.
hint-cannot-answer = You have no answer to that card.
hint-goes-out = That empties your hand.
hint-only-play = You can play nothing else.
hint-play-first = Playing a card brings you closer to winning than drawing does.
hint-close = It is a close choice: another play is about as good.
hint-delays = { $name } has { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } and will have to wait.
hint-attacks = { $name } has { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }, and this could make them draw more.
hint-saves-wild = That way you keep your wild card for when nothing else fits.
hint-sheds-cards = It gets rid of { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } at once.
hint-had-to-draw = { $name } had to draw on { $suit }, and may still have none.
# Without forced play, nobody can tell whether a draw was by choice.
hint-drew = { $name } drew on { $suit }, and may have none.
hint-avoids-named = { $name } asked for { $suit }, so leave another suit.
hint-long-suit = You will still have { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } in { $suit }, so you are more likely to have one that fits next time.
hint-keeps-cover = The cards you keep fit on more cards, so you are less likely to get stuck.
hint-scarce-suit = { $count ->
        [0] Nobody else has any { $suit }.
        [one] Only { $count } more card in { $suit } is out there, so it is harder to follow.
       *[other] Fewer { $suit } are out there ({ $count }), so they are harder to follow.
    }
hint-keeps-match = You keep cards with the same number or letter, which helps you change suit later.
hint-sheds-points = It gets rid of more points: { $count } that nobody can score from you.
hint-scarce-rank = Fewer cards with its number or letter are out there, so the suit is harder to change.
hint-judgement = No simple rule decides this one, but June likes its chances best.
