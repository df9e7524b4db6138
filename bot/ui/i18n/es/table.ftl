### Spanish, model-translated from the English.

## Cards and players

title = Ocho Loco
suit-h = Corazones
suit-c = Tréboles
suit-d = Diamantes
suit-s = Picas
rank-1 = As
rank-2 = Dos
rank-3 = Tres
rank-4 = Cuatro
rank-5 = Cinco
rank-6 = Seis
rank-7 = Siete
rank-8 = Ocho
rank-9 = Nueve
rank-10 = Diez
rank-11 = Jota
rank-12 = Reina
rank-13 = Rey
card-name = { $rank } de { $suit }
cards = { $count ->
        [0] sin cartas
        [one] 1 carta
       *[other] { $count } cartas
    }
points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
level = nivel { $count }
list-and = { $rest } y { $last }
forgotten = Alguien que se fue
character-rosa = tranquila
character-walter = sensato y constante
character-june = astuta, cuenta las cartas

## Buttons (80 characters at most, and best under 16) and menus (100)

button-join = Unirme
button-leave = Salir
button-quit = Dejar la partida
button-end = Terminar la partida
button-stop = Parar aquí
button-agree = Aceptar
button-withdraw = Retirar mi voto
button-computer = Añadir bot
button-rules = Reglas
button-deal = Repartir
button-ask = Otra meta o tiempo
button-default = Fijar para el servidor
button-hand = Mi mano
button-draw = Robar
button-take = Robar { $count }
button-pass = Pasar
button-call = ¡Última carta!
button-hint = Pista
button-back = Volver
button-more-cards = Más cartas ({ $page }/{ $pages })
button-pause = Pausar
button-resume = Reanudar
button-next = Siguiente ronda
button-rematch = Revancha
button-come-back = Volver a jugar
button-go-to-table = Ir a la mesa
button-on = Sí
button-off = No
choose-computers = Elige los bots
choose-partner = Elige a tu pareja
choose-rule = Cambia una regla
choose-timer = Elige el tiempo por turno
computer-add = Añadir a { $name }
computer-remove = Quitar a { $name }
numbers-title = Meta y tiempo
numbers-target = Puntos para ganar la partida
numbers-timer = Tiempo por turno

## The lobby

opened = Tu mesa está abierta.
opened-dm = Cartas repartidas. `/eights rules` explica el juego y `/eights end` lo termina.
running-dm = Ya hay una partida aquí, y tu mano está abajo. `/eights end` la termina.
rematch-open = Ya tienes asiento para la revancha en { $channel }. Los demás entran con **Revancha** o **Unirme**.
lobby-seated = Jugadores ({ $count }/{ $most })
lobby-host = organiza
lobby-needs = { $count ->
        [one] Falta un jugador
       *[other] Faltan { $count } jugadores
    }
lobby-league = Esta partida cuenta para la liga.
lobby-practice = Con un bot, esta partida es de práctica.
lobby-other-rules = Esta partida es de práctica: en la liga solo cuenta el modo { $name }.
default-saved = Las mesas nuevas de este servidor empezarán con: { $rules }.

## Play

follow = Se juega a { $suit }
top-card = Carta superior: { $card }
top-card-named = Carta superior: { $card }, pide { $suit }
turn-of = Le toca a { $name }
unattended = A todos se les acabó el tiempo. El juego espera a que alguien recupere su asiento con **Unirme**.
turn-ends = el turno acaba { $time }
next-deal = La próxima ronda se reparte { $time }.
round = Ronda { $round }
goal-winner-takes = a { $count } puntos
goal-lowest-wins = a los { $count } gana quien menos tenga
goal-countdown = ganar en el nivel 1 decide
goal-one-round = una sola ronda
goal-last-round = última ronda
stock = mazo: { $count }
direction-down = hacia abajo ↓
direction-up = hacia arriba ↑
does-wild = comodín
does-skip = salta
does-reverse = cambia el sentido
does-play-two = jugar dos
does-draw-two = robar dos
does-draw-five = robar cinco
owes-cards = { $name } debe jugar el mismo valor ({ $rank }) o robar { $count } cartas.
owes-pair = { $name } debe jugar dos cartas o robar dos.
seat-away = ausente, juega Walter 🤖
seat-empty = ausente
seat-gone = se fue
seat-removed = fuera por expulsión
note-joining = { $count ->
        [one] { $names } entra en el próximo reparto.
       *[other] { $names } entran en el próximo reparto.
    }
vote-end = **¿Cancelar la partida?**
vote-remove = **¿Expulsar a { $name }?**
vote-in-favour = A favor: { $names }
vote-missing = Sin aceptar aún: { $names }
last-side = No quedan rivales. Termina la ronda contra Walter 🤖 o pulsa **Parar aquí**.
ping = { $mention }, te toca en el Ocho Loco.
your-turn = Te toca · juega a { $suit }
hand-waiting = Tu mano · no te toca
hand-played = { $count ->
        [0] Jugaste { $cards }
        [one] Robaste y jugaste { $cards }
       *[other] Robaste { $count } cartas y jugaste { $cards }
    }
hand-played-for-you = Se te acabó el tiempo, así que Walter 🤖 jugó { $cards }
hand-away = Se te acabó el tiempo, así que Walter 🤖 juega tu mano.
hand-unattended = A todos se les acabó el tiempo. El juego espera a que alguien recupere su asiento.
hand-out = Ya no tienes cartas. Tu pareja sigue jugando.
hand-played-out = Walter 🤖 jugó tu última carta, así que quedas fuera de esta ronda.
hand-drawn = Nuevo en tu mano: { $cards }
hand-retired = Tu mano está abierta en otro lugar.
hand-updated = Hecho. Tu mano está al día.
hand-below = Tu mano está abajo.
hand-left = Dejaste esta mesa.
prompt-suit = **Elige el palo** que sigue a tu { $card }.
prompt-only-wild = Para jugar tu comodín { $card }, **elige el palo** que sigue.
prompt-suit-counts = Entre paréntesis: cuántas tienes, sin contar comodines.
prompt-sets = Un botón con **+** empieza un grupo del mismo valor.
prompt-set = **Elige la carta que va encima** de { $cards }. Con **+**, le sigue otra.
prompt-second = **Elige otra carta** para jugar sobre tu { $card }.
prompt-drawn = { $card } sirve, así que juega esa carta.
prompt-drawn-call = { $card } sirve y te deja con una carta. Pulsa primero **¡Última carta!** y luego juégala.
prompt-call = Te quedará una carta, así que pulsa primero **¡Última carta!**
prompt-debt = Juega el mismo valor ({ $rank }) o roba { $count } cartas.
prompt-pair = Juega dos cartas seguidas (sin comodines) o roba dos.
prompt-only-card = Tu única carta basta: juégala y te quedas sin cartas.
prompt-no-answer = Tu única carta no sirve de respuesta, así que roba dos.
prompt-pass = Nada sirve y no queda nada que robar.
recap-dealt = { $name } repartió y destapó { $card }
recap-played = { $name } jugó { $card }
recap-named = { $name } jugó { $card } y pidió **{ $suit }**
recap-drew = { $name } robó { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
recap-passed = { $name } pasó
recap-reshuffled = Se barajó el descarte para formar otro mazo
recap-skipped = { $name } pierde el turno
recap-reversed = Cambia el sentido
recap-took = { $count ->
        [0] { $name } no tuvo nada que robar
        [one] { $name } tuvo que robar una carta
       *[other] { $name } tuvo que robar { $count } cartas
    }
recap-called = { $name } avisó: **¡última carta!**
recap-forgot = { $name } no avisó de su última carta{ $count ->
        [0] , pero no había nada que robar
        [one] {" "}y robó una
       *[other] {" "}y robó { $count }
    }
recap-timed-out = A { $name } se le acabó el tiempo y Walter 🤖 jugó su turno
recap-away = Walter 🤖 le guarda el asiento a { $name }
recap-back = { $name } ha vuelto
recap-left = { $name } dejó la partida
recap-removed = Se expulsó a { $name }

## Endings and pauses

round-won = { $count ->
        [0] Nadie gana la ronda { $round }
        [one] { $names } gana la ronda { $round }
       *[other] { $names } ganan la ronda { $round }
    }
round-unscored = La ronda { $round } no puntúa
round-cut-short = La ronda { $round } se interrumpió, así que no puntúa.
round-uncounted = Esta ronda no cuenta para la liga: ningún rival de la liga jugó tres turnos en ella.
scored-winner-takes = { $count ->
        [one] { $names } suma { $sum }
       *[other] { $names } suman { $sum }
    }
scored-lowest-wins = { $count ->
        [one] { $names } no suma nada. Los demás suman sus propias cartas.
       *[other] { $names } no suman nada. Los demás suman sus propias cartas.
    }
scored-countdown = { $count ->
        [one] { $names } baja un nivel.
       *[other] { $names } bajan un nivel.
    }
match-won = { $count ->
        [0] La partida terminó
        [one] { $names } gana la partida
       *[other] { $names } ganan la partida
    }
won-as-last-side = Todos los rivales se fueron.
ending-blocked = La ronda está bloqueada: gana quien tenga menos cartas.
ending-stand-in-out = Walter 🤖 se quedó sin cartas como suplente, y un suplente no puede ganar.
ending-forfeit = La ronda se gana por abandono.
scores = Marcador
levels = Niveles
scores-final = Marcador final
stopped-paused = En pausa
stopped-aside = Aplazada
stopped-closed = La partida terminó
about-paused = La partida está en pausa. Cualquier jugador puede pulsar **Reanudar**.
about-paused-by = { $name } pausó la partida. Cualquier jugador puede pulsar **Reanudar**.
about-night-paused = La noche de cartas está en pausa. Se sigue jugando cuando la organización la reanude.
about-aside = Esta partida dejó libre su canal. Durante 30 días, cualquiera de sus jugadores puede retomarla donde quedó con **Reanudar** o `/eights resume`.
about-locked-out = Ya no puedo escribir en el canal de la mesa. Pide a un moderador que me devuelva los permisos o desbloquee el hilo, y pulsa **Reanudar**.
closed-called-off = Se canceló. Las rondas terminadas siguen contando.
closed-stage-over = La noche de cartas ha dado por terminado el tiempo. Las rondas terminadas siguen contando.
closed-by-moderator = Un moderador la canceló. Las rondas terminadas siguen contando.
closed-no-contest = Nadie la gana: para ganar hay que haber jugado una ronda que cuente.
closed-deserted = Todos dejaron la mesa.
closed-abandoned = Todos dejaron de responder, así que se canceló. Las rondas terminadas siguen contando.
closed-expired = Nadie la retomó.
closed-channel-gone = Su canal ya no existe. Las rondas terminadas siguen contando.
closed-lobby-called-off = Esta mesa se cerró. `/eights start` abre otra.
closed-lobby-deserted = Todos dejaron esta mesa. `/eights start` abre otra.
closed-lobby-expired = Nadie repartió, así que la mesa se cerró. `/eights start` abre otra.
closed-lobby-channel-gone = Esta mesa se cerró.
joining-next = Entras en el próximo reparto.
leave-confirm = Si sales, quedas en último lugar en esta ronda y pierdes la partida. No podrás volver a ella.
ended = La mesa está cerrada.
end-confirm = ¿Cancelar la partida? Nadie la gana ni la pierde, y la ronda en juego no puntúa.
end-own-confirm = Juegas en esta partida de liga, así que has votado por cancelarla, como cualquiera. Si la terminas sin los demás, solo sales tú: pierdes la partida y los demás pueden seguir.
stop-confirm = Solo queda un bando. Al parar, esta ronda no puntúa, y ese bando gana la partida si jugó una ronda que cuente.
end-proposed = Votos para cancelar la partida sin puntuar: { $count } de { $all }. Los demás pueden aceptar con `/eights end`. Para parar ya, puedes salir: quedas en último lugar en esta ronda y pierdes la partida. Tu próxima jugada retira tu voto.
removed = Se expulsó a { $name }.
remove-proposed = Se expulsará a { $name } cuando todos los demás acepten con `/eights remove`.
table-moved = La mesa está ahora al final del canal.
