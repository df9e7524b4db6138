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
rule-eights-wild = Ochos comodines
rule-eights-on-suit = Ochos solo a su palo
rule-eights-no-naming = Ochos sin pedir palo
rule-queens-plain = Reinas normales
rule-queens-skip = Reinas saltan
rule-aces-plain = Ases normales
rule-aces-reverse = Ases invierten
rule-twos-plain = Doses normales
rule-twos-play-two = Doses: jugar dos
rule-twos-draw-two = Doses: robar dos
rule-last-card = { $count ->
        [0] Sin aviso de última carta
       *[other] Avisar la última o robar { $count }
    }
rule-teams-off = Sin parejas
rule-teams-on = Por parejas
rules-title = Reglas: { $name }
explain-play = Juega una carta del palo en juego o del mismo valor que la carta superior. Gana la ronda quien primero se quede sin cartas.
explain-deal-standard = Con dos jugadores se dan siete cartas a cada uno; con más, cinco. Con cinco o más se usan dos barajas.
explain-deal-five = Todos reciben cinco cartas. Con cinco o más jugadores se usan dos barajas.
explain-drawing-until-playable = Si no puedes jugar, roba hasta que una carta sirva, y juégala.
explain-drawing-one = Si no puedes jugar, roba una carta. Si sirve, juégala; si no, termina tu turno.
explain-forced-play-off = Puedes robar aunque tengas jugada, pero si la carta robada sirve, debes jugarla.
explain-forced-play-on = **Jugada obligada.** No puedes robar si tienes una carta que sirva.
explain-empty-stock-reshuffle = Cuando se acaba el mazo, se baraja el descarte para formar otro.
explain-empty-stock-pass-then-reshuffle = Si debes robar y no queda mazo, pasas, y luego se baraja el descarte para formar otro.
explain-empty-stock-no-reshuffle = Cuando se acaba el mazo, no se repone, y quien no puede jugar pasa.
explain-eights-wild = Un Ocho va sobre cualquier carta, y tú eliges el palo que sigue.
explain-eights-on-suit = Un Ocho solo va sobre el palo en juego o sobre otro Ocho. Aun así, eliges palo.
explain-eights-no-naming = Un Ocho va sobre cualquier carta, pero se sigue su propio palo.
explain-queens-skip = **Las Reinas saltan** al siguiente jugador.
explain-aces-reverse = **Los Ases invierten** el sentido del juego, salvo si solo juegan dos.
explain-twos-play-two = **Tras un Dos**, el siguiente juega dos cartas seguidas (sin Ochos), o roba dos y termina su turno.
explain-twos-draw-two = **Tras un Dos**, el siguiente roba dos y termina su turno, o juega otro Dos, que suma dos más y pasa el castigo.
explain-last-card = Pulsa **¡Última carta!** antes de la jugada que te deja con una sola, o robarás { $count }.
explain-teams-on = **Por parejas.** Cada pareja se sienta frente a frente y gana cuando ambos se quedan sin cartas.
explain-scoring = Quien gana suma las cartas que les quedan a los rivales: Ochos 50, figuras 10, Ases 1 y el resto, su número.
explain-target = { $count ->
        [0] Una sola ronda decide la partida.
       *[other] Gana la partida quien llegue primero a { $count } puntos.
    }
explain-target-by-sides = Gana la partida quien llegue primero a la meta: { $count } puntos por cada jugador o equipo del primer reparto.
