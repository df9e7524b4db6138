### Spanish, model-translated from the English.

## The DMs of a slow game. A phone shows these as notifications.

alert-turn = Te toca en Ocho Loco, en { $channel }.
alert-reminder = Tu turno de Ocho Loco en { $channel } termina { $time }.
alert-seat-lost = Has perdido tres turnos de Ocho Loco en { $channel }, así que Walter 🤖 juega por ti. Puedes recuperar tu sitio abajo.
alert-result = Tu partida de Ocho Loco en { $channel } ha terminado.{ $count ->
        [0] {""}
        [one] {" "}🏆 Gana { $names }.
       *[other] {" "}🏆 Ganan { $names }.
    }
alert-rematch = Hay una revancha de Ocho Loco abierta en { $channel }. Únete allí para jugar.
