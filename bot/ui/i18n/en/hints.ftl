### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

advice-play = Play { $card }.
advice-name = Play { $card } and name { $suit }.
advice-pair = Play { $first }, then { $second }.
advice-draw = Draw.
advice-pass = Pass.
advice-call = Call last card.

## Hints. Each sentence follows the move itself, such as "Play 7♥."
## $name is an opponent, and $suit is a suit in the plural, such as "Clubs".

hint-last-card = Your next play leaves you one card, and the penalty for not calling is { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
hint-nothing-fits = Nothing in your hand fits.
hint-cannot-answer = You cannot answer the Two.
hint-goes-out = That empties your hand.
hint-only-play = You can play nothing else.
hint-delays = { $name } holds { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } and would otherwise go next.
hint-two = { $name } holds { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } and will have to answer your Two or draw.
hint-had-to-draw = { $count ->
        [0] { $name } had to draw on { $suit }, and may still have none.
       *[other] { $name } had to draw on { $suit }, and you hold { $count } more.
    }
# Without forced play, nobody can tell whether a draw was by choice.
hint-drew = { $count ->
        [0] { $name } drew on { $suit }, and may have none.
       *[other] { $name } drew on { $suit }, and you hold { $count } more.
    }
hint-avoids-named = { $name } named { $suit }, so leave another suit.
hint-saves-eight = Only an Eight would fit instead, and it is worth saving.
hint-long-suit = It leaves { $suit } to follow, and you hold { $count } more.
hint-scarce-suit = { $count ->
        [0] Nobody else holds any { $suit }, and none are in the stock.
        [one] Of the { $suit }, { $count } is in another hand or the stock.
       *[other] Of the { $suit }, { $count } are in other hands or the stock.
    }
hint-keeps-cover = Eights aside, what you keep can follow { $count } of the cards that you cannot see.
hint-sheds-points = It sheds { $count ->
        [one] { $count } point
       *[other] { $count } points
    } that an opponent could score.
