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
rule-eights-wild = Eights are wild
rule-eights-on-suit = Eights only on suit
rule-eights-no-naming = Eights name no suit
rule-queens-plain = Queens are plain
rule-queens-skip = Queens skip
rule-aces-plain = Aces are plain
rule-aces-reverse = Aces reverse
rule-twos-plain = Twos are plain
rule-twos-play-two = Twos: play two
rule-twos-draw-two = Twos: draw two
rule-last-card = { $count ->
        [0] No last-card call
       *[other] Call last card or draw { $count }
    }
rule-teams-off = No teams
rule-teams-on = Teams

rules-title = Rules: { $name }
explain-play = Play a card of the suit to follow, or of the top card's rank. The first player with no cards wins the round.
explain-deal-standard = Two players get seven cards each, and more get five. Five or more use two decks.
explain-deal-five = Everyone gets five cards. Five or more players use two decks.
explain-drawing-until-playable = If you cannot play, draw until a card fits, and play that card.
explain-drawing-one = If you cannot play, draw one card. Play it if it fits; otherwise your turn ends.
explain-forced-play-off = You may draw even when you could play, but a drawn card that fits must be played.
explain-forced-play-on = **Forced play.** You may not draw while you hold a card that fits.
explain-empty-stock-reshuffle = When the stock runs out, the pile is shuffled into a new one.
explain-empty-stock-pass-then-reshuffle = If you must draw and the stock is empty, you pass, and then the pile is shuffled into a new stock.
explain-empty-stock-no-reshuffle = When the stock runs out it stays empty, and whoever cannot play passes.
explain-eights-wild = An Eight goes on anything, and you name the suit to follow.
explain-eights-on-suit = An Eight goes only on the suit to follow or on another Eight. You still name a suit.
explain-eights-no-naming = An Eight goes on anything, but its own suit is followed.
explain-queens-skip = **Queens skip** the next player.
explain-aces-reverse = **Aces reverse** the direction of play, unless only two are playing.
explain-twos-play-two = **After a Two**, the next player plays two cards in a row (no Eights), or draws two and ends the turn.
explain-twos-draw-two = **After a Two**, the next player draws two and ends the turn, or plays another Two, which adds two and passes the debt on.
explain-last-card = Press **Last card!** before the play that leaves you one card, or draw { $count }.
explain-teams-on = **Teams.** Partners sit opposite, and win when both are out.
explain-scoring = The winner scores the cards left in the losers' hands: Eights 50, court cards 10, Aces 1, the rest their number.
explain-target = { $count ->
        [0] One round decides the match.
       *[other] The first to { $count } points wins the match.
    }
explain-target-by-sides = The first to the target wins the match. It is { $count } points for each player or team at the first deal.
