### The daily game, Review and tips.

## The daily game. $score and $points are phrases, and $time reads like "in 5 hours".

command-daily = Play today's deal against June, the same for everyone
option-server-board = See this server's board instead
daily-title = Daily deal { $date }
daily-about = Today's deal is the same for everyone, and you have one try.
daily-yesterdays = This is yesterday's deal. Finish it, and `/eights daily` gives you today's.
daily-leave-confirm = Give up? That uses your one try at this deal, and ends any streak.
daily-not-finished = You did not finish this deal.
daily-yours = You: **{ $score }**
daily-junes = June with your cards: **{ $score }**
daily-score-won = won by { $points }
daily-score-lost = lost by { $points }
daily-score-drawn = a tie
daily-score-unfinished = not finished
daily-better = You did better than June.
daily-level = You did as well as June.
daily-worse = June did better this time.
daily-streak = { $count ->
        [one] { $count } day
       *[other] { $count } days
    } in a row
daily-best = best { $count }
daily-next = Next deal: { $time }
daily-share = Share
daily-forward = Forward or copy that line wherever you like. It gives no card away.
daily-shared-won = { $name } won in { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
daily-shared-lost = { $name } lost after { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
daily-shared-drawn = { $name } tied
daily-shared-unfinished = { $name } did not finish
daily-shared-better = better than June with the same cards
daily-shared-level = level with June on the same cards
daily-shared-worse = June did better with the same cards
daily-board = Board
daily-board-today = Today
daily-board-month = This month
daily-board-month-so-far = This month, up to yesterday
daily-board-empty = No results yet.
daily-board-hidden = { $count ->
        [one] { $count } member has
       *[other] { $count } members have
    } played. Finish `/eights daily` to see how it went.
daily-board-about = Only members who choose to appear are listed. This is separate from the league.
daily-board-join = Put me on this board
daily-board-leave = Take me off this board
daily-wins = won { $won } of { $count }
refused-daily-tried = You have had today's try. The next deal is { $time }.
refused-daily-no-result = You have no result saved for that day.
refused-daily-shared = You have already shared that result here.

## Review. June's advice follows review-instead, in the words of a hint.

review-button = Review
review-offer = How would June have played your cards?
review-title = Review of round { $round }
review-no-choices = You had no choice to make in this round.
review-same = You played just as June would have.
review-agreed = June agrees with { $same } of your { $count ->
        [one] { $count } choice
       *[other] { $count } choices
    }.
review-differed = Here is where you differed most.
review-close = The rest were about as good as hers.
review-turn = Turn { $turn }
review-pile = on { $card }
review-pile-named = on { $card }, naming { $suit }
review-hand = You held { $cards }
review-played = You played { $cards }.
review-named = You played { $cards } and named { $suit }.
review-drew = You drew.
review-instead = June's advice:
review-fair = June used only what you could see at the time.
refused-review-too-old = That round is too old to review. Rounds can be reviewed for { $count } days after their match ends.
refused-review-not-over = A round can be reviewed once it is over.
refused-review-not-yours = You can review only the rounds that you played in.
refused-review-no-replay = That round cannot be replayed from its saved moves, so there is no review.

## Tips for a newcomer. Use words that a child would follow, and name no rank: any may be wild.

tips-switch = Each tip shows once. `/eights settings` switches them off.
tip-match = Be first to empty your hand. A card fits on { $card } if it has the same suit, number or letter.
tip-draw-until = Nothing fits, so press **Draw**. You get cards until one fits.
tip-draw-one = Nothing fits, so press **Draw**. You get one card, and your turn ends if it does not fit.
tip-draw-three = Nothing fits, so press **Draw**. You get cards until one fits, but three at most.
tip-wild = Your { $card } is wild: it fits on any card, and you name the next suit.
tip-wild-on-suit = Your { $card } must fit like any other card, but it lets you name the next suit.
tip-wild-no-naming = Your { $card } is wild: it fits on any card, and its own suit comes next.
tip-named-suit = That { $card } was wild and named { $suit }, so follow that suit and not the card's own.
tip-skip = Your { $card } makes the next player miss a turn.
tip-reverse = Your { $card } turns the order of play around.
tip-play-two = After your { $card }, the next player must play two cards in a row, or draw two.
tip-draw-two = Your { $card } makes the next player draw two, unless they pass it on with one like it.
tip-draw-five = Your { $card } makes the next player draw five and miss a turn.
tip-last-card = Press **Last card!** before the play that leaves you one card, or you draw { $count }.
tip-sets = You can play { $card } together with others of the same number or letter, in one turn.
tip-teams = You and your partner win together, once both of you have no cards left.
tip-winner-takes = The winner scores the cards that the others still hold: { $wild } for a wild card, 10 for a picture, and the rest their number.
tip-lowest-wins = Cards left in your hand count against you, and a wild card costs { $wild }. The lowest total wins.
tip-countdown = A round's winner goes down a level: one card fewer, and a new wild card. The first to reach 0 wins.
