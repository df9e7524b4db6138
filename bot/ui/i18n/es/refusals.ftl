### Spanish, model-translated from the English.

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
refused-bad-target = La meta es un número de { $least } a { $most }, o 0 para una sola ronda.
refused-bad-timer = El tiempo por turno va de 30 segundos a 24 horas, como `90`, `10m` u `8h`; 0 lo desactiva.
refused-bad-card = No reconozco «{ $typed }» como carta. Prueba `qh`, `10♣` o `queen of hearts`.
refused-bad-suit = No reconozco «{ $typed }» como palo. Prueba Corazones, Diamantes, Tréboles o Picas.
refused-which-table = Estás en varias mesas. Usa los botones de tu mano, o este comando en el canal de la mesa.
refused-no-hints = En esta mesa no hay pistas.
