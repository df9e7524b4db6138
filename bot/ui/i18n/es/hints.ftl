### Spanish, model-translated from the English.

advice-play = Juega { $card }.
advice-name = Juega { $card } y pide { $suit }.
advice-pair = Juega { $first } y luego { $second }.
advice-set = Juega { $cards } a la vez, con { $top } encima.
advice-draw = Roba.
advice-pass = Pasa.
advice-call = Avisa «última carta».

## Hints

hint-last-card = Tu próxima jugada te deja con una carta. Si no avisas antes, robas { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }.
hint-nothing-fits = Ninguna de tus cartas sirve.
hint-cannot-answer = No puedes responder a esa carta.
hint-goes-out = Así te quedas sin cartas.
hint-only-play = No tienes otra jugada.
hint-play-first = Jugar una carta te acerca más a ganar que robar.
hint-close = Está muy igualado: otra jugada es casi igual de buena.
hint-delays = { $name } tiene { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } y tendrá que esperar.
hint-attacks = { $name } tiene { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }, y así quizá tenga que robar más.
hint-saves-wild = Así guardas tu comodín para cuando no sirva nada más.
hint-sheds-cards = Te quitas { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } de una vez.
hint-had-to-draw = { $name } tuvo que robar cuando se jugaba a { $suit }, y quizá siga sin tener.
hint-drew = { $name } robó cuando se jugaba a { $suit }, y quizá no tenga.
hint-avoids-named = { $name } pidió { $suit }, así que deja otro palo.
hint-long-suit = Aún tendrás { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } de { $suit }, así que será más fácil que puedas jugar la próxima vez.
hint-keeps-cover = Las cartas que guardas sirven sobre más cartas, así que es más difícil que te atasques.
hint-scarce-suit = { $count ->
        [0] Nadie más tiene { $suit }.
        [one] Solo queda { $count } carta más de { $suit } por salir, así que cuesta más seguir el palo.
       *[other] Quedan menos cartas de { $suit } por salir ({ $count }), así que cuesta más seguir el palo.
    }
hint-keeps-match = Guardas cartas con el mismo número o letra, y eso te ayuda a cambiar de palo después.
hint-sheds-points = Te quitas más puntos: { $count } que ya nadie podrá sumar.
hint-scarce-rank = Quedan menos cartas con su número o letra por salir, así que cuesta más cambiar de palo.
hint-judgement = Aquí no hay una regla sencilla, pero June cree que es la mejor opción.
