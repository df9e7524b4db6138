### Spanish, model-translated from the English.

## Rules. `rule-` names are also command choices: 100 characters at most, and the shorter the better.

preset-classic = Clásico
preset-five-card = Cinco cartas
preset-party = Fiesta
preset-tournament = Torneo
preset-custom = Reglas de la casa
preset-classic-about = Los Ochos son comodines y no hay más cartas especiales
preset-five-card-about = Cinco cartas por persona; se pasa si se acaba el mazo
preset-party-about = La Reina salta, el As invierte, el Dos castiga y se avisa la última carta
preset-tournament-about = No se roba si se puede jugar
target = { $count ->
        [0] una sola ronda
       *[other] a { $count } puntos
    }
target-by-sides = { $count } por bando
timer-seconds = { $count ->
        [0] sin límite de tiempo
       *[other] { $count } segundos por turno
    }
timer-minutes = { $count } minutos por turno
timer-hours = { $count ->
        [one] una hora por turno
       *[other] { $count } horas por turno
    }
hints-on = Con pistas
hints-off = Sin pistas
rule-deal-standard = Reparto normal
rule-deal-five = Cinco cartas por mano
rule-drawing-until-playable = Robar hasta poder jugar
rule-drawing-one = Robar una carta
rule-forced-play-off = Robo libre
rule-forced-play-on = Jugada obligada
rule-empty-stock-reshuffle = Rebarajar al agotarse
rule-empty-stock-pass-then-reshuffle = Pasar y rebarajar
rule-empty-stock-no-reshuffle = Sin rebarajar
rule-eights-wild = Sobre todo
rule-eights-on-suit = Solo a su palo
rule-eights-no-naming = Sin pedir palo
rule-queens-plain = Sin saltos
rule-queens-skip = Saltar
rule-aces-plain = Sin invertir
rule-aces-reverse = Invertir
rule-twos-plain = Sin castigo
rule-twos-play-two = Jugar dos
rule-twos-draw-two = Robar dos
rule-last-card = { $count ->
        [0] Sin aviso de última carta
       *[other] Avisar la última o robar { $count }
    }
rule-teams-off = Sin parejas
rule-teams-on = Por parejas
rules-title = Reglas: { $name }
explain-play = Juega una carta del palo en juego o del mismo valor que la carta superior. Gana la ronda quien primero se quede sin cartas.
explain-deal-standard = Siete cartas si juegan dos, y cinco si son más.
explain-deal-five = Jueguen cuantos jueguen.
explain-drawing-until-playable = Si no puedes jugar, sigue robando y juega la carta que sirva.
explain-drawing-one = Si sirve, juégala; si no, termina tu turno.
explain-forced-play-off = Puedes robar aunque puedas jugar, pero si la carta robada sirve, debes jugarla.
explain-forced-play-on = No puedes robar si tienes una carta que sirve.
explain-empty-stock-reshuffle = El descarte se baraja para formar otro mazo.
explain-empty-stock-pass-then-reshuffle = Quien encuentra el mazo vacío pasa, y luego se baraja el descarte.
explain-empty-stock-no-reshuffle = El mazo vacío se queda vacío, y quien no puede jugar pasa.
explain-eights-wild = Un comodín va sobre cualquier carta, y tú eliges el palo que sigue.
explain-eights-on-suit = Un comodín debe coincidir en palo o valor. Aun así, eliges palo.
explain-eights-no-naming = Un comodín va sobre cualquier carta, pero se sigue su propio palo.
explain-queens-skip = El siguiente pierde su turno.
explain-aces-reverse = El juego cambia de sentido, salvo si solo juegan dos.
explain-twos-play-two = El siguiente juega dos cartas seguidas (sin comodines), o roba dos y termina su turno.
explain-twos-draw-two = El siguiente roba dos y termina, o juega el mismo valor y pasa el castigo con dos más.
explain-last-card = { $count ->
        [0] Nadie tiene que avisar su última carta.
       *[other] Avisa la última carta antes de quedarte con una, o roba { $count }.
    }
explain-teams-on = Dos contra dos. La pareja se sienta enfrente y gana cuando ambos terminan.
explain-target = { $count ->
        [0] Una sola ronda decide la partida.
       *[other] Gana la partida quien llegue primero a { $count } puntos.
    }
explain-target-by-sides = Gana la partida quien llegue primero a la meta: { $count } puntos por cada jugador o equipo del primer reparto.
ranks-1 = Ases
ranks-2 = Doses
ranks-3 = Treses
ranks-4 = Cuatros
ranks-5 = Cincos
ranks-6 = Seises
ranks-7 = Sietes
ranks-8 = Ochos
ranks-9 = Nueves
ranks-10 = Dieces
ranks-11 = Jotas
ranks-12 = Reinas
ranks-13 = Reyes
ranks-of-level = Cartas de tu nivel
ranked-eights-wild = { $ranks }: comodines
ranked-eights-on-suit = { $ranks }: comodines, solo a su palo
ranked-eights-no-naming = { $ranks }: comodines, sin pedir palo
ranked-queens-skip = { $ranks } saltan
ranked-aces-reverse = { $ranks } invierten
ranked-twos-play-two = { $ranks }: jugar dos
ranked-twos-draw-two = { $ranks }: robar dos
preset-family = Familiar
preset-countdown = Cuenta atrás
preset-mau-mau = Mau-Mau
preset-family-about = Varias iguales a la vez; la Jota salta, el Dos da dos y la Reina de Picas, cinco
preset-countdown-about = Cada ronda que ganas te da una carta menos y otro comodín
preset-mau-mau-about = La Jota es comodín, el Siete da dos y el Ocho salta
target-lowest = gana quien menos tenga a los { $count }
target-by-sides-about = Crece con la mesa: 100 para dos, 200 para cuatro
target-about = { $count ->
        [0] Una ronda decide la partida
       *[other] Se juega hasta que alguien tenga { $count } puntos
    }
timer-days = { $count } días por turno
rule-deal-eight = Ocho cartas
rule-drawing-up-to-three = Robar hasta tres
rule-hand-limit = { $count ->
        [0] Robo sin límite
       *[other] Sin acaparar desde { $count } cartas
    }
rule-queen-of-spades-plain = Reina de Picas normal
rule-queen-of-spades-draw-five = Reina de Picas: robar 5
rule-sets-off = Una carta por turno
rule-sets-on = Varias iguales
rule-scoring-winner-takes = Suma quien gana
rule-scoring-lowest-wins = Gana el más bajo
rule-scoring-countdown = Cuenta atrás
rule-start-level = desde el nivel { $count }
explain-deal-eight = Jueguen cuantos jueguen.
explain-drawing-up-to-three = Juega la primera que sirva. Si la tercera no sirve, termina tu turno.
explain-hand-limit = { $count ->
        [0] Puedes robar por gusto, tengas las cartas que tengas.
       *[other] Con { $count } cartas o más, solo robas si nada sirve.
    }
explain-queens-plain = Ninguna carta hace perder el turno.
explain-aces-plain = Siempre se juega en el mismo sentido.
explain-twos-plain = Ningún valor obliga a jugar o robar dos.
explain-queen-of-spades-plain = La Reina de Picas es como cualquier otra.
explain-queen-of-spades-draw-five = Tras la Reina de Picas, el siguiente roba cinco y pierde su turno.
explain-sets-off = Las cartas del mismo valor se juegan de una en una.
explain-sets-on = Juega varias del mismo valor a la vez. La primera debe servir, y sus efectos se suman.
explain-teams-off = Cada cual juega por su cuenta.
explain-scoring-winner-takes = Quien gana la ronda suma las cartas que les quedan a los rivales.
explain-scoring-lowest-wins = Cada perdedor suma las cartas que le quedan.
explain-scoring-countdown = Tu nivel es el número de cartas que recibes, y tu comodín.
explain-start-level = Gana { $count } rondas para ganar la partida.
explain-levels = Todos empiezan en el nivel { $count }. Quien gana una ronda baja un nivel, y ganar en el nivel 1 (Ases comodines) da la partida.
explain-points = Los comodines valen 50. Por lo demás, las figuras valen 10, los Ases 1 y el resto, su número.
explain-target-lowest = Cuando alguien llega a { $count } puntos, gana quien menos tenga.
explain-hints-on = Cualquiera puede pedir consejo a June.
explain-hints-off = Nadie recibe consejos.
