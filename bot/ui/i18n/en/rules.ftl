### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

## Rules. `rule-` names are also command choices: 100 characters at most, and the shorter the better.

preset-classic = Classic
preset-five-card = Five-card
preset-party = Party
preset-tournament = Tournament
preset-custom = House rules
preset-classic-about = Eights are wild and nothing else is special
preset-five-card-about = Five cards each; pass when the stock runs out
preset-party-about = Queens skip, Aces reverse, Twos bite, call your last card
preset-tournament-about = No drawing while you can play
target = { $count ->
        [0] single round
       *[other] first to { $count }
    }
target-by-sides = { $count } a side
timer-seconds = { $count ->
        [0] no turn timer
       *[other] { $count } seconds a turn
    }
timer-minutes = { $count } minutes a turn
timer-hours = { $count ->
        [one] an hour a turn
       *[other] { $count } hours a turn
    }
hints-on = Hints on
hints-off = Hints off
rule-deal-standard = Standard deal
rule-deal-five = Five cards each
rule-drawing-until-playable = Draw until a card fits
rule-drawing-one = Draw one card
rule-forced-play-off = Draw at will
rule-forced-play-on = Forced play
rule-empty-stock-reshuffle = Reshuffle an empty stock
rule-empty-stock-pass-then-reshuffle = Pass, then reshuffle
rule-empty-stock-no-reshuffle = No reshuffle
rule-eights-wild = On anything
rule-eights-on-suit = Only on suit
rule-eights-no-naming = Name no suit
rule-queens-plain = No skipping
rule-queens-skip = Skip
rule-aces-plain = No reversing
rule-aces-reverse = Reverse
rule-twos-plain = No penalty rank
rule-twos-play-two = Play two
rule-twos-draw-two = Draw two
rule-last-card = { $count ->
        [0] No last-card call
       *[other] Call last card or draw { $count }
    }
rule-teams-off = No teams
rule-teams-on = Teams

rules-title = Rules: { $name }
explain-play = Play a card of the suit to follow, or of the top card's rank. The first player with no cards wins the round.
explain-deal-standard = Seven cards each for two players, and five for more.
explain-deal-five = However many are playing.
explain-drawing-until-playable = If you cannot play, keep drawing, and play the card that fits.
explain-drawing-one = Play it if it fits; otherwise your turn ends.
explain-forced-play-off = You may draw even when you could play, but a drawn card that fits must be played.
explain-forced-play-on = You may not draw while you hold a card that fits.
explain-empty-stock-reshuffle = The pile is shuffled into a new stock.
explain-empty-stock-pass-then-reshuffle = Whoever finds the stock empty passes, and then the pile is shuffled into a new one.
explain-empty-stock-no-reshuffle = An empty stock stays empty, and whoever cannot play passes.
explain-eights-wild = A wild card goes on anything, and you name the suit to follow.
explain-eights-on-suit = A wild card must match by suit or rank. You still name a suit.
explain-eights-no-naming = A wild card goes on anything, but its own suit is followed.
explain-queens-skip = The next player misses a turn.
explain-aces-reverse = Play changes direction, unless only two are playing.
explain-twos-play-two = The next player plays two cards in a row (no wild cards), or draws two and ends the turn.
explain-twos-draw-two = The next player draws two and ends the turn, or plays the same rank and passes on two more.
explain-last-card = { $count ->
        [0] Nobody has to announce their last card.
       *[other] Press “Last card!” before the play that leaves you one card, or draw { $count }.
    }
explain-teams-on = Two against two. Partners sit opposite, and win when both are out.
explain-target = { $count ->
        [0] One round decides the match.
       *[other] The first to { $count } points wins the match.
    }
explain-target-by-sides = The first to the target wins the match. It is { $count } points for each player or team at the first deal.
ranks-1 = Aces
ranks-2 = Twos
ranks-3 = Threes
ranks-4 = Fours
ranks-5 = Fives
ranks-6 = Sixes
ranks-7 = Sevens
ranks-8 = Eights
ranks-9 = Nines
ranks-10 = Tens
ranks-11 = Jacks
ranks-12 = Queens
ranks-13 = Kings
ranks-of-level = Cards of your level
ranked-eights-wild = { $ranks } are wild
ranked-eights-on-suit = { $ranks } are wild, only on suit
ranked-eights-no-naming = { $ranks } are wild, and name no suit
ranked-queens-skip = { $ranks } skip
ranked-aces-reverse = { $ranks } reverse
ranked-twos-play-two = { $ranks }: play two
ranked-twos-draw-two = { $ranks }: draw two
preset-family = Family
preset-countdown = Countdown
preset-mau-mau = Mau-Mau
preset-family-about = Play several of a rank; Jacks skip, Twos draw two, the Queen of Spades draws five
preset-countdown-about = Each round you win, you get one card fewer and a new wild rank
preset-mau-mau-about = Jacks are wild, Sevens draw two, Eights skip
target-lowest = lowest wins at { $count }
target-by-sides-about = Grows with the table: 100 for two, 200 for four
target-about = { $count ->
        [0] One round decides the match
       *[other] Rounds are dealt until someone has { $count } points
    }
timer-days = { $count } days a turn
rule-deal-eight = Eight cards each
rule-drawing-up-to-three = Draw up to three
rule-hand-limit = { $count ->
        [0] No limit on drawing
       *[other] No hoarding from { $count } cards
    }
rule-queen-of-spades-plain = Plain Queen of Spades
rule-queen-of-spades-draw-five = Spade Queen: draw five
rule-sets-off = One card a turn
rule-sets-on = Sets
rule-scoring-winner-takes = Winner takes
rule-scoring-lowest-wins = Lowest wins
rule-scoring-countdown = Countdown
rule-start-level = from level { $count }
explain-deal-eight = However many are playing.
explain-drawing-up-to-three = Play the first that fits. If the third does not, your turn ends.
explain-hand-limit = { $count ->
        [0] You may draw by choice however many cards you hold.
       *[other] With { $count } cards or more, you may draw only when nothing fits.
    }
explain-queens-plain = No card makes a player miss a turn.
explain-aces-plain = Play always goes the same way round.
explain-twos-plain = No rank makes the next player play or draw two.
explain-queen-of-spades-plain = The Queen of Spades is like any other Queen.
explain-queen-of-spades-draw-five = After the Queen of Spades, the next player takes five cards and misses the turn.
explain-sets-off = Cards of the same rank are played on separate turns.
explain-sets-on = Play several of one rank at once. The first must fit, and their effects add up.
explain-teams-off = Everyone plays for themselves.
explain-scoring-winner-takes = A round's winner scores the cards left in the losers' hands.
explain-scoring-lowest-wins = Each loser adds the cards left in their own hand.
explain-scoring-countdown = Your level is how many cards you are dealt, and your wild rank.
explain-start-level = Win { $count } rounds to win the match.
explain-levels = Everyone starts on level { $count }. A round's winner drops a level, and a win at level 1 (Aces wild) wins the match.
explain-points = Wild cards count 50. Otherwise court cards count 10, Aces 1, and the rest their number.
explain-target-lowest = When someone reaches { $count } points, the lowest total wins the match.
explain-hints-on = Any player can ask June for advice.
explain-hints-off = Nobody gets advice.
