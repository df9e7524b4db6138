### Spanish, model-translated from en.ftl.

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
choose-game = Elige un modo y una meta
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
lobby-hands = Tu mano llega por MD, o aquí con **Mi mano**.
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
stock = mazo: { $count }
direction-down = hacia abajo ↓
direction-up = hacia arriba ↑
owes-cards = { $name } debe jugar un Dos o robar { $count } cartas.
owes-pair = { $name } debe jugar dos cartas o robar dos.
seat-away = ausente, juega Walter 🤖
seat-empty = ausente
seat-gone = se fue
note-joining = { $count ->
        [one] { $names } entra en el próximo reparto.
       *[other] { $names } entran en el próximo reparto.
    }
note-votes-end = { $count ->
        [one] Una persona quiere
       *[other] { $count } personas quieren
    } cancelar la partida. Acepta con `/eights end`.
note-votes-remove = { $count ->
        [one] Una persona quiere
       *[other] { $count } personas quieren
    } expulsar a { $name }. Acepta con `/eights remove`.
ping = { $mention }, te toca en el Ocho Loco.
your-turn = Te toca · juega a { $suit }
hand-waiting = Tu mano
hand-away = Se te acabó el tiempo, así que Walter 🤖 juega tu mano.
hand-unattended = A todos se les acabó el tiempo. El juego espera a que alguien recupere su asiento.
hand-out = Ya no tienes cartas. Tu pareja sigue jugando.
hand-drawn = Robaste { $cards }
hand-retired = Tu mano está abierta en otro lugar.
hand-updated = Hecho. Tu mano está al día.
hand-below = Tu mano está abajo.
hand-left = Dejaste esta mesa.
prompt-suit = **Elige el palo** que sigue a tu { $card }.
prompt-second = **Elige otra carta** para jugar sobre tu { $card }.
prompt-drawn = { $card } sirve, así que juega esa carta.
prompt-debt = Juega un Dos o roba { $count } cartas.
prompt-pair = Juega dos cartas seguidas (sin Ochos) o roba dos.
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
recap-skipped = La Reina salta a { $name }
recap-reversed = El As cambia el sentido
recap-took = { $name } { $count ->
        [0] no tuvo nada que robar
        [one] robó una carta
       *[other] robó { $count } cartas
    } por el Dos
recap-called = { $name } avisó: **¡última carta!**
recap-forgot = { $name } no avisó de su última carta{ $count ->
        [0] , pero no había nada que robar
        [one] {" "}y robó una
       *[other] {" "}y robó { $count }
    }
recap-timed-out = A { $name } se le acabó el tiempo y Walter 🤖 jugó su turno
recap-away = Walter 🤖 le guarda el asiento a { $name }
recap-left = { $name } dejó la partida
advice-play = Juega { $card }.
advice-name = Juega { $card } y pide { $suit }.
advice-pair = Juega { $first } y luego { $second }.
advice-draw = Roba.
advice-pass = Pasa.
advice-call = Avisa «última carta».

## Endings and pauses

round-won = { $count ->
        [0] Nadie gana la ronda { $round }
        [one] { $names } gana la ronda { $round }
       *[other] { $names } ganan la ronda { $round }
    }
round-scored = { $count ->
        [one] { $names } suma { $sum }
       *[other] { $names } suman { $sum }
    }
match-won = { $count ->
        [0] La partida terminó
        [one] { $names } gana la partida
       *[other] { $names } ganan la partida
    }
ending-blocked = La ronda está bloqueada: gana quien tenga menos cartas.
ending-forfeit = La ronda se gana por abandono.
scores = Marcador
scores-final = Marcador final
stopped-paused = En pausa
stopped-aside = Aplazada
stopped-closed = La partida terminó
about-paused = La partida está en pausa. Cualquier jugador puede pulsar **Reanudar**.
about-aside = Esta partida dejó libre su canal. Durante 30 días, cualquiera de sus jugadores puede retomarla donde quedó con **Reanudar** o `/eights resume`.
about-locked-out = Ya no puedo escribir en el canal de la mesa. Pide a un moderador que me devuelva los permisos o desbloquee el hilo, y pulsa **Reanudar**.
closed-called-off = Se canceló. Las rondas terminadas siguen contando.
closed-deserted = Todos dejaron la mesa.
closed-expired = Nadie la retomó.
closed-channel-gone = Su canal ya no existe. Las rondas terminadas siguen contando.
closed-lobby-called-off = Esta mesa se cerró. `/eights start` abre otra.
closed-lobby-deserted = Todos dejaron esta mesa. `/eights start` abre otra.
closed-lobby-expired = Nadie repartió, así que la mesa se cerró. `/eights start` abre otra.
closed-lobby-channel-gone = Esta mesa se cerró.
joining-next = Entras en el próximo reparto.
leave-confirm = Si sales, quedas en último lugar en esta ronda y pierdes la partida. No podrás volver a ella.
ended = La mesa está cerrada.
end-confirm = Has jugado en esta partida de liga: si la terminas, quedas en último lugar en esta ronda y pierdes la partida. Si todos usan `/eights end`, se cancela sin puntuar.
end-proposed = Votos para cancelar la partida sin puntuar: { $count } de { $all }. Los demás pueden aceptar con `/eights end`. Para parar ya, puedes salir: quedas en último lugar en esta ronda y pierdes la partida. Tu próxima jugada retira tu voto.
removed = Se expulsó a { $name }.
remove-proposed = Se expulsará a { $name } cuando todos los demás acepten con `/eights remove`.
table-moved = La mesa está ahora al final del canal.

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

## Settings and help

settings-title = Tus ajustes
setting-hands-by-dm = Mano por MD
setting-hands-by-dm-about = No: tu mano solo se ve en el canal, con Mi mano.
setting-turn-pings = Avisos de turno
setting-turn-pings-about = Una mención cuando la mesa te está esperando.
setting-card-art = Cartas ilustradas
setting-card-art-about = No: tus cartas son texto, ideal para lectores de pantalla.
setting-pick-out = Destacar cartas jugables
setting-pick-out-about = No: cada carta es un botón, y encontrar la jugada es cosa tuya.
help-play-title = Cómo jugar
help-play =
    Quédate sin cartas antes que nadie.
    1. `/eights start` abre una mesa. Tus amigos pulsan **Unirme**, o **Añadir bot** te da un rival. Luego pulsa **Repartir**.
    2. Tu mano llega por MD, y **Mi mano** la abre en el canal.
    3. En tu turno, pulsa una carta del palo en juego o del mismo valor que la carta superior.
    4. **Los Ochos son comodines**: van sobre cualquier carta y eliges el siguiente palo.
    5. Si nada sirve, pulsa **Robar**.
    -# Con teclado: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` muestra las reglas de esta mesa.
help-scoring-title = Puntuación
help-scoring =
    Quien gana una ronda suma todas las cartas que quedan en las otras manos.
    - Ocho: **50**
    - Rey, Reina, Jota y Diez: **10**
    - As: **1**
    - Las demás: su número
    Si nadie puede jugar, gana quien tenga menos cartas. Gana la partida quien llegue primero a la meta, normalmente 100.
    Las partidas entre personas cuentan para la liga del servidor: mira `/eights leaderboard`. Las partidas con un bot son de práctica.
help-tips-title = Consejos
help-tips =
    - Juega siempre que puedas y guarda los Ochos para cuando nada más sirva.
    - Deja en juego el palo del que más tengas.
    - Si a alguien le queda una carta, evita el último palo que jugó.
    - Suelta primero las cartas altas: cuentan en tu contra.
    - Fíjate en qué palos hacen robar a los demás.
    - En las partidas de práctica, **Pista** muestra qué haría June 🤖 y por qué.
help-questions-title = Preguntas
help-questions =
    {"**"}¿No llega el MD?** Pulsa **Mi mano** en la mesa o usa `/eights hand`.
    {"**"}¿La mesa se perdió en el chat?** `/eights table` la trae abajo.
    {"**"}¿Alguien no juega?** Cuando se le acaba el tiempo, Walter 🤖 juega su turno, y a la tercera se queda en su asiento. `/eights remove` expulsa a esa persona si todos los demás aceptan.
    {"**"}¿Necesitas un descanso?** Pulsa **Pausar**. Una partida que sigue en pausa se aplaza hasta usar `/eights resume`.
    {"**"}¿Quieres parar?** `/eights end` cancela la partida si todos aceptan o lo pide un moderador. Salir cuenta como derrota.
    {"**"}¿Menos avisos, o cartas en texto?** Mira `/eights settings`.
    {"**"}¿Los bots hacen trampa?** No. Solo ven lo que vería una persona en su asiento.
help-privacy-title = Privacidad
help-privacy =
    Guardo tu ID de Discord, tu nombre visible y tu idioma, tus ajustes, las jugadas de tus partidas y tus resultados, solo para llevar las partidas y la liga. No puedo leer tus mensajes y no comparto nada fuera del servidor donde jugaste.
    `/eights forget-me` borra tus datos en todas partes. Los datos de un servidor se eliminan 30 días después de que me quiten de él.

## Refusals

refused-round-over = Esta ronda ya terminó.
refused-not-your-turn = No es tu turno.
refused-not-in-hand = No tienes esa carta.
refused-does-not-fit = Esa carta no sirve. Sigue el palo en juego o el valor de la carta superior.
refused-name-a-suit = Elige un palo con tu Ocho.
refused-no-suit-to-name = Con esa carta no se elige palo.
refused-play-the-drawn-card = La carta que robaste sirve, así que debes jugarla.
refused-answer-with-a-pair = Tras un Dos, juega dos cartas seguidas (sin Ochos) o roba dos.
refused-answer-with-a-two = A un Dos solo se responde con otro Dos. Si no, roba.
refused-one-card-only = Juega una sola carta a la vez.
refused-must-play = Tienes una carta que sirve, y en esta mesa la jugada es obligada.
refused-nothing-to-draw = No queda nada que robar.
refused-cannot-pass = Solo puedes pasar si no puedes jugar ni robar.
refused-nothing-to-call = Avisa «última carta» justo antes de la jugada que te deja con una, si la mesa usa esa regla.
refused-no-table = Aquí no hay partida. `/eights start` abre una.
refused-unreadable = Los datos de esa partida están dañados, así que se cerró. `/eights start` abre otra.
refused-channel-busy = Ya hay una partida aquí. `/eights hand` muestra tu mano, `/eights table` encuentra la mesa y en un hilo cabe otra partida.
refused-cannot-post = Discord no me dejó publicar la mesa aquí, así que la he cerrado. Prueba en otro canal o pide a un moderador que revise mis permisos, AutoMod y si el hilo está bloqueado.
refused-stale = Ese botón estaba desactualizado, así que nada cambió.
refused-closed = Esa partida ya terminó.
refused-not-dealt = Aún no se han repartido las cartas.
refused-already-dealt = Las cartas ya se repartieron.
refused-paused = La partida está en pausa. Pulsa **Reanudar** primero.
refused-not-paused = No tienes ninguna partida en pausa aquí.
refused-no-pauses-left = Ya usaste tus { $count } pausas de esta partida. Otro jugador aún puede pausar.
refused-not-seated = No estás jugando en esta mesa.
refused-joining-next = { joining-next }
refused-they-are-not-seated = Esa persona no juega en esta mesa.
refused-already-seated = Ya tienes asiento.
refused-left-this-match = Dejaste esta partida, así que solo puedes unirte a la siguiente.
refused-table-full = La mesa está llena: tiene { $count } asientos.
refused-host-only = Solo puede hacerlo { $host }, que organiza la mesa.
refused-too-few = Hacen falta dos para jugar. Espera a alguien o pulsa **Añadir bot**.
refused-not-a-partner = Elige a uno de los otros tres jugadores.
refused-teams-need-four = Por parejas hacen falta exactamente cuatro jugadores, y esta mesa tiene { $count }.
refused-rival-is-playing = Esa persona no está frenando la mesa, y expulsarla podría ahorrarte una derrota en la liga. Puede hacerlo un moderador que no esté jugando.
refused-admin-only = Para eso hace falta el permiso **Gestionar servidor**.
refused-server-only = Eso solo funciona en un servidor.
refused-unknown-button = No reconozco ese botón. `/eights hand` o `/eights table` te dan botones nuevos.
refused-flood = Son más de { $count } pulsaciones y comandos en { $seconds } segundos. Espera un momento y vuelve a intentarlo.
refused-database = No pude acceder a mi base de datos o escribir en ella, así que nada cambió. Reintenta en un momento; si sigue pasando, avisa a quien administra este bot de que su disco puede estar lleno o su base de datos bloqueada.
refused-unexpected = Algo falló de mi lado y quedó registrado. Tu partida está a salvo; vuelve a intentarlo.
refused-stopping = Me estoy reiniciando. Tu partida está guardada; reintenta en un momento.
refused-missing-permissions = Necesito { $names } en este canal. Pídeselo a un moderador.
refused-bad-target = La meta es un número de { $least } a { $most }, o 0 para una sola ronda.
refused-bad-timer = El tiempo por turno va de 30 segundos a 24 horas, como `90`, `10m` u `8h`; 0 lo desactiva.
refused-bad-card = No reconozco «{ $typed }» como carta. Prueba `qh`, `10♣` o `queen of hearts`.
refused-bad-suit = No reconozco «{ $typed }» como palo. Prueba Corazones, Diamantes, Tréboles o Picas.
refused-which-table = Estás en varias mesas. Usa los botones de tu mano, o este comando en el canal de la mesa.
refused-no-hints = En esta mesa no hay pistas.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Juega al Ocho Loco
command-start = Abre una mesa aquí, o juega contra un bot por MD
command-play = Juega una carta
command-draw = Roba del mazo
command-pass = Pasa, si no puedes jugar ni robar
command-last-card = Avisa «última carta»
command-hand = Mira tu mano en privado
command-hint = Pide una pista
command-table = Trae la mesa al final del canal
command-rules = Mira las reglas de esta mesa
command-pause = Pausa la partida
command-resume = Reanuda una partida pausada o aplazada
command-leave = Deja la mesa
command-remove = Expulsa a alguien, como moderador o por acuerdo
command-end = Termina la partida
command-settings = Elige cómo ves y recibes tu mano
command-help = Cómo jugar, puntos, consejos y preguntas
option-preset = Un conjunto de reglas ya listo
option-target = De 25 a 1000 puntos, o 0 para una sola ronda
option-timer = De 30s a 24h, o 0 sin límite
option-computer = Añade un bot
option-hints = Si se pueden pedir pistas
option-deal = Cuántas cartas se reparten
option-drawing = Cuánto robar si no hay jugada
option-forced-play = Si es obligatorio jugar al poder
option-empty-stock = Qué pasa al acabarse el mazo
option-eights = Qué hacen los Ochos
option-queens = Qué hacen las Reinas
option-aces = Qué hacen los Ases
option-twos = Qué hacen los Doses
option-last-card = Castigo por no avisar la última carta
option-teams = Dos contra dos
option-card = Como qh, 10♣ o queen of hearts
option-suit = El palo que pides con un Ocho
option-then = La segunda carta, tras un Dos
option-player = Qué jugador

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

## The league's commands

command-leaderboard = Mira la clasificación del servidor
command-stats = Mira los resultados y el nivel de alguien
command-history = Mira partidas pasadas, ronda a ronda
command-forget-me = Borra todo lo guardado sobre ti
command-league = Administra la liga (Gestionar servidor)
command-league-new-season = Cierra la temporada y anuncia su podio
command-league-monthly = Inicia una temporada cada mes
command-league-rules = Elige qué reglas cuentan para la liga
command-league-void = Anula una partida en la clasificación
command-league-restore = Restaura una partida anulada
command-league-recount = Recalcula la clasificación
command-league-export = Descarga clasificación y resultados en CSV
command-league-log = Mira quién cambió qué
option-sort = Criterio de orden
option-season = Número de una temporada pasada
option-match = Número de la partida en el historial
option-enabled = Sí o no
option-allowed = Las reglas que cuentan

## Shared by the league's screens

league-previous = Anterior
league-next = Siguiente
league-back = Volver
league-cancel = Cancelar
league-kept = No se cambió nada.
league-page = página { $page } de { $pages }
league-recounting = Se está recalculando la clasificación a partir de los resultados.
figure-points = { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
figure-rounds = { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }
figure-matches = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
figure-rate = { $percent }%

## The leaderboard

board-season = Temporada { $season }
board-all-time = Histórico
board-practice = Práctica
board-choose = Elige una temporada
board-find-me = Buscarme
board-you = { $name } (tú)
board-ends = Termina { $when }
board-unrated = No afecta al nivel
board-players = { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
board-empty = Aún no hay resultados. Abre una mesa con `/eights start`: cada ronda entre personas cuenta.
board-empty-practice = Aún no hay resultados. Las rondas con un bot se guardan aquí, aparte de la liga.
board-legend = Rondas y partidas ganadas · ★ nivel
board-legend-practice = Rondas y partidas ganadas
board-provisional = ? indica una cifra provisional
board-not-on = No estás en esta clasificación
sort-points = Por puntos
sort-rounds = Por rondas ganadas
sort-matches = Por partidas ganadas
sort-rate = Por % de victorias
sort-rating = Por nivel

## At a match's end: a place in the season, by points

moved-title = Nivel y puesto en la liga
moved = #{ $before } → #{ $place }
moved-not = #{ $place }
moved-in = entra en el #{ $place }

## Stats

stats-empty = Aún no hay resultados en este servidor. Abre una mesa con `/eights start`.
stats-rating = Nivel **{ $rating }**
stats-provisional = Provisional durante { $count ->
        [one] 1 ronda más
       *[other] { $count } rondas más
    }
stats-best-round = mejor ronda: { $count }
stats-rounds = Rondas ganadas: { $won } de { $played } ({ $percent }%)
stats-matches = Partidas ganadas: { $won } de { $played }
stats-round-streak = Racha de rondas: { $now } ahora, récord de { $best }
stats-match-streak = Racha de partidas: { $now } ahora, récord de { $best }
stats-rivals = Cara a cara, en rondas
stats-rival = **{ $ahead }–{ $behind }** contra { $name }
stats-chart = Gráfico de líneas del nivel en { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }: de { $start } a { $now }, con un mínimo de { $low } y un máximo de { $high }.

## History

history-title = Partidas recientes
history-empty = Aún no hay partidas. Abre una mesa con `/eights start`.
match-title = Partida { $match }
match-title-void = Partida { $match } (anulada)
match-round = Ronda { $round }
match-open = Ver el marcador de una partida
match-moves = Ver una ronda jugada a jugada
match-unfinished = Sin terminar
match-called-off = Cancelada
match-no-winner = Nadie ganó
match-blocked = bloqueada
match-forfeit = abandono
match-left = { $player } (se fue)
match-void = Anular partida
match-restore = Restaurar

## Forgetting

forget-ask =
    ### ¿Borrar todo lo guardado sobre ti?
    En todos los servidores, dejas tus mesas y pierdes tus puntos, tu nivel y tus ajustes. Los demás conservan sus resultados, con tu asiento sin nombre. Los mensajes ya publicados se quedan. No se puede deshacer.
forget-confirm = Borrar mis datos
forget-done = Tus datos se borraron. Si vuelves a jugar, empiezas de cero.

## For admins

season-ask =
    ### ¿Terminar la temporada { $season }?
    Su podio se anuncia en este canal y su clasificación se conserva. No se puede deshacer.
season-confirm = Nueva temporada
season-over = Terminó la temporada { $season }
season-begun = Empezó la temporada { $season }. Los puntos parten de cero y los niveles se mantienen.
season-unannounced = No pude publicar el podio en este canal, así que solo tú lo ves.
monthly-on = Cada mes empieza una temporada; la próxima: { $when }. Los podios se anuncian en este canal.
monthly-off = Ahora cada temporada dura hasta que un administrador inicie otra.
league-any-rules = Cualquier regla
league-restricted = Desde ahora, solo cuentan para la liga las partidas repartidas en modo { $preset }. Las demás son de práctica.
league-unrestricted = Desde ahora, las partidas cuentan para la liga con cualquier regla.
league-voided = La partida { $match } queda anulada. Se están recalculando la clasificación y los niveles sin ella.
league-restored = La partida { $match } queda restaurada. Se están recalculando la clasificación y los niveles con ella.
log-title = Registro de la liga
log-empty = Aún no se ha cambiado nada.
log-new-season = Inició la temporada { $subject }
log-monthly-on = Activó las temporadas mensuales
log-monthly-off = Desactivó las temporadas mensuales
log-rules = Limitó la liga al modo { $subject }
log-any-rules = Abrió la liga a cualquier regla
log-void = Anuló la partida { $subject }
log-restore = Restauró la partida { $subject }
log-recount = Recalculó la clasificación
refused-no-season = Esa temporada no existe. Este servidor va por la temporada { $latest }.
refused-no-match = Este servidor no tiene una partida { $match }. `/eights history` muestra sus números.
refused-no-round = Esa ronda no se ha terminado.
refused-season-empty = Nadie ha jugado aún en la temporada { $season }, así que puede continuar.
refused-season-over = La temporada { $season } ya terminó.
refused-already-void = La partida { $match } ya está anulada.
refused-not-void = La partida { $match } no está anulada.
