### English, the source for the other languages. The syntax is Fluent: projectfluent.org.

## Moves that a house rule refuses, and rules that cannot be played together

refused-hand-too-large = You hold a card that fits, and too many cards to draw by choice at this table.
refused-not-a-set = A set is two or more cards of the same rank.
refused-wild-goes-alone = A wild card is played by itself, never in a set.
refused-two-effects = That would give one rank two effects. Move one of them to another rank first.
refused-wild-effect = The wild rank cannot have another effect. Move the effect or choose another wild rank.
refused-wild-queen = The Queen of Spades cannot draw five while Queens are wild.
refused-countdown-teams = Countdown is not played in teams.
refused-countdown-target = Countdown has no target: the first to win a round at level 1 wins.
refused-countdown-wild = In Countdown your level is your wild rank, so it cannot be chosen.
