### French, model-translated from the English.

## The DMs of a slow game. A phone shows these as notifications.

alert-turn = C’est à toi de jouer à Huit américain dans { $channel }.
alert-reminder = Ton tour à Huit américain dans { $channel } se termine { $time }.
alert-seat-lost = Tu as manqué trois tours à Huit américain dans { $channel } : Walter 🤖 joue pour toi. Tu peux reprendre ta place ci-dessous.
alert-result = Ta partie de Huit américain dans { $channel } est terminée.{ $count ->
        [0] {""}
        [one] {" "}🏆 { $names } gagne.
       *[other] {" "}🏆 { $names } gagnent.
    }
alert-rematch = Une revanche de Huit américain est ouverte dans { $channel }. Rejoins-la pour jouer.
