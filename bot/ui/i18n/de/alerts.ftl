### German, model-translated from the English.

## The DMs of a slow game. A phone shows these as notifications.

alert-turn = Du bist bei Crazy Eights in { $channel } am Zug.
alert-reminder = Dein Zug bei Crazy Eights in { $channel } läuft { $time } ab.
alert-seat-lost = Du hast bei Crazy Eights in { $channel } drei Züge verpasst, daher spielt Walter 🤖 für dich. Unten kannst du deinen Platz zurücknehmen.
alert-result = Deine Crazy-Eights-Partie in { $channel } ist vorbei.{ $count ->
        [0] {""}
        [one] {" "}🏆 { $names } gewinnt.
       *[other] {" "}🏆 { $names } gewinnen.
    }
alert-rematch = In { $channel } wartet eine Crazy-Eights-Revanche. Tritt dort bei, um mitzuspielen.
