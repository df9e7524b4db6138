### English, the source for the other languages. The syntax is Fluent: projectfluent.org.
### Only numbers choose a variant. Keep Discord's markup, and commands such as `/eights start`.

## Settings and help

settings-title = Your settings
setting-hands-by-dm = Hands by DM
setting-hands-by-dm-on = Every deal sends you your hand by DM.
setting-hands-by-dm-off = Your hand is only in the channel, behind My hand.
setting-turn-pings = Turn pings
setting-turn-pings-on = You are told when the table is waiting for you.
setting-turn-pings-off = You are not pinged for your turn.
setting-card-art = Card art
setting-card-art-on = Your cards are pictures. Text suits screen readers better.
setting-card-art-off = Your cards are text, which suits screen readers.
setting-four-colours = Four-colour deck
setting-four-colours-on = Clubs are green and Diamonds are blue.
setting-four-colours-off = The suits are red and black.
setting-pick-out = Pick out playable cards
setting-pick-out-on = Only the cards that fit are bright, and have buttons.
setting-pick-out-off = Every card is a button, and spotting the play is up to you.
setting-play-drawn = Play a drawn card
setting-play-drawn-on = Draw plays the card that it finds, unless you have a choice.
setting-play-drawn-off = Draw stops at a card that fits, and you press it.
setting-tips = Tips for new players
setting-tips-on = A short line explains each idea the first time that it matters.
setting-tips-off = No tips are shown.

help-play-title = How to play
help-play =
    Be the first to get rid of your cards.
    1. `/eights start` opens a table. Friends press **Join**, or **Add computer** finds you an opponent. Then press **Deal**.
    2. Your hand comes by DM, and **My hand** opens it in the channel.
    3. On your turn, press a card of the suit to follow or of the top card's rank.
    4. **{ $wild }**: { $how }
    5. If nothing fits, press **Draw**.
    -# By keyboard: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` gives this table's house rules.
help-wild = Every { $rank } is wild
help-wild-level = Your level is your wild rank
help-eights-wild = play one on anything and name the next suit.
help-eights-on-suit = play one on its own suit or rank, and name the next suit.
help-eights-no-naming = play one on anything, and its own suit is followed.
help-scoring-title = Scoring
help-scoring =
    { $scoring }
    - Wild card: **50**
    - King, Queen, Jack and Ten: **10**
    - Ace: **1**
    - Any other card: its number
    If nobody can move, the fewest cards win.
    Matches among people count for the server's league: see `/eights leaderboard`. Matches with a computer player are practice.
help-winner-takes = The winner of a round scores every card left in the other hands. The first to the target, usually 50 for each player or team, wins the match.
help-lowest-wins = Whoever loses a round adds the cards left in their own hand. When someone reaches the target, the lowest total wins the match.
help-countdown = The winner of a round goes down a level, and a win at level 1 takes the match. Points only break ties and count for the league.
help-tips-title = Tips
help-tips =
    - Play when you can, and save wild cards for when nothing else fits.
    - Leave the suit that you hold most of.
    - When someone is down to one card, steer away from the suit that they last played.
    - Shed high cards first: they count against you.
    - Notice which suits make the others draw.
    - In practice games, **Hint** shows what June 🤖 would do, and why.
help-questions-title = Questions
help-questions =
    {"**"}No DM?** Press **My hand** on the table, or use `/eights hand`.
    {"**"}Table buried by chat?** `/eights table` brings it down.
    {"**"}Someone is not playing?** When their time is up, Walter 🤖 takes the turn, and after three he keeps the seat. `/eights remove` removes them if everyone else agrees.
    {"**"}Need a break?** Press **Pause**. A game left paused is put aside for `/eights resume`.
    {"**"}Want to stop?** `/eights end` calls the match off if everyone agrees or a moderator asks. Alone against computers, it asks you first. A round cut short scores nothing, and leaving counts as a loss.
    {"**"}Fewer pings, or text cards?** See `/eights settings`.
    {"**"}Do the computers cheat?** No. They see only what a player in their seat would.
    {"**"}Nobody around?** Send me `/eights start` in a DM, or try today's deal with `/eights daily`.
    {"**"}More than eight of you?** `/eights night` runs a tournament.
help-privacy-title = Privacy
help-privacy =
    I keep your Discord id, your display name and language, your settings, your games' moves and your results, only to run games and the league. I cannot read your messages, and I share nothing outside the server that you played in.
    `/eights forget-me` erases your data everywhere. A server's data is deleted 30 days after I am removed from it.
