# Why a hint suggests its move. Each sentence follows the move itself, such as "Play 7♥."

hint-last-card = Your next play leaves you one card, and forgetting to call costs { $count ->
        [one] a card
       *[other] { $count } cards
    }.
hint-nothing-fits = Nothing in your hand fits.
hint-cannot-answer = You cannot answer the Two.
hint-goes-out = That empties your hand.
hint-only-play = It is your only play.
hint-long-suit = It leaves { $suit } to follow, and you hold { $count } more.
hint-sheds-points = It takes { $count ->
        [one] a point
       *[other] { $count } points
    } out of your hand.
