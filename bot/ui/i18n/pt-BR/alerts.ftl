### Brazilian Portuguese, model-translated from the English.

## The DMs of a slow game. A phone shows these as notifications.

alert-turn = É a sua vez no Oito Maluco em { $channel }.
alert-reminder = Sua vez no Oito Maluco em { $channel } acaba { $time }.
alert-seat-lost = Você perdeu três vezes de jogar no Oito Maluco em { $channel }, então Walter 🤖 está jogando por você. Você pode retomar seu lugar abaixo.
alert-result = Sua partida de Oito Maluco em { $channel } terminou.{ $count ->
        [0] {""}
        [one] {" "}🏆 { $names } venceu.
       *[other] {" "}🏆 { $names } venceram.
    }
alert-rematch = Há uma revanche de Oito Maluco aberta em { $channel }. Entre lá para jogar.
