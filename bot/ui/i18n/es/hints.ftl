### Spanish, model-translated from the English.

advice-play = Juega { $card }.
advice-name = Juega { $card } y pide { $suit }.
advice-pair = Juega { $first } y luego { $second }.
advice-draw = Roba.
advice-pass = Pasa.
advice-call = Avisa «última carta».

## Hints

hint-last-card = Tu próxima jugada te deja con una carta, y no avisar cuesta { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }.
hint-nothing-fits = Ninguna de tus cartas sirve.
hint-cannot-answer = No puedes responder al Dos.
hint-goes-out = Así te quedas sin cartas.
hint-only-play = No tienes otra jugada.
hint-delays = { $name } tiene { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } y, si no, jugaría a continuación.
hint-two = { $name } tiene { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } y tendrá que responder a tu Dos o robar.
hint-had-to-draw = { $count ->
        [0] { $name } tuvo que robar cuando se jugaba a { $suit }, y quizá siga sin tener.
       *[other] { $name } tuvo que robar cuando se jugaba a { $suit }, y tú tienes { $count } más.
    }
hint-drew = { $count ->
        [0] { $name } robó cuando se jugaba a { $suit }, y quizá no tenga.
       *[other] { $name } robó cuando se jugaba a { $suit }, y tú tienes { $count } más.
    }
hint-avoids-named = { $name } pidió { $suit }, así que deja otro palo.
hint-saves-eight = La única alternativa es un Ocho, y conviene guardarlo.
hint-long-suit = Deja el juego en { $suit }, y tienes { $count } más.
hint-scarce-suit = { $count ->
        [0] Nadie más tiene { $suit }, y tampoco quedan en el mazo.
        [one] Queda { $count } carta de { $suit } en otra mano o en el mazo.
       *[other] Quedan { $count } cartas de { $suit } en otras manos o en el mazo.
    }
hint-keeps-cover = Sin contar los Ochos, lo que conservas sirve sobre { $count } de las cartas que no ves.
hint-sheds-points = Te quitas { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    } que un rival podría sumar.
