### English, the source for the other languages.

## The DMs of a slow game. A phone shows these as notifications.

alert-turn = It is your turn at Crazy Eights in { $channel }.
alert-reminder = Your turn at Crazy Eights in { $channel } runs out { $time }.
alert-seat-lost = You missed three turns at Crazy Eights in { $channel }, so Walter 🤖 is playing for you. You can take your seat back below.
alert-result = Your Crazy Eights match in { $channel } is over.{ $count ->
        [0] {""}
        [one] {" "}🏆 { $names } wins.
       *[other] {" "}🏆 { $names } win.
    }
alert-rematch = A Crazy Eights rematch is open in { $channel }. Press **Join** there to play.
