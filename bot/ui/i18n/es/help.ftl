### Spanish, model-translated from the English.

## Settings and help

settings-title = Tus ajustes
setting-hands-by-dm = Mano por MD
setting-hands-by-dm-on = En cada reparto, tu mano llega por MD.
setting-hands-by-dm-off = Tu mano solo se ve en el canal, con Mi mano.
setting-turn-pings = Avisos de turno
setting-turn-pings-on = Recibes un aviso cuando la mesa te está esperando.
setting-turn-pings-off = No recibes avisos cuando te toca.
setting-card-art = Cartas ilustradas
setting-card-art-on = Tus cartas son imágenes. El texto va mejor con lectores de pantalla.
setting-card-art-off = Tus cartas son texto, ideal para lectores de pantalla.
setting-four-colours = Baraja de cuatro colores
setting-four-colours-on = Los Tréboles son verdes y los Diamantes, azules.
setting-four-colours-off = Los palos son rojos y negros.
setting-pick-out = Destacar cartas jugables
setting-pick-out-on = Solo las cartas que sirven se iluminan y tienen botón.
setting-pick-out-off = Cada carta es un botón, y encontrar la jugada es cosa tuya.
setting-play-drawn = Jugar la carta robada
setting-play-drawn-on = Robar juega la carta que encuentra, salvo que puedas elegir.
setting-play-drawn-off = Robar se detiene en una carta que sirve, y tú la pulsas.
setting-tips = Consejos para empezar
setting-tips-on = Una línea explica cada idea la primera vez que importa.
setting-tips-off = No se muestran consejos.
help-play-title = Cómo jugar
help-play =
    Quédate sin cartas antes que nadie.
    1. `/eights start` abre una mesa. Tus amigos pulsan **Unirme**, o **Añadir bot** te da un rival. Luego pulsa **Repartir**.
    2. Tu mano llega por MD, y **Mi mano** la abre en el canal.
    3. En tu turno, pulsa una carta del palo en juego o del mismo valor que la carta superior.
    4. **{ $wild }**: { $how }
    5. Si nada sirve, pulsa **Robar**.
    -# Con teclado: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` muestra las reglas de esta mesa.
help-wild = El comodín es el valor { $rank }
help-wild-level = Tu nivel es tu valor comodín
help-eights-wild = va sobre cualquier carta y eliges el siguiente palo.
help-eights-on-suit = va sobre su palo o su valor, y eliges el siguiente palo.
help-eights-no-naming = va sobre cualquier carta y se sigue su palo.
help-scoring-title = Puntuación
help-scoring =
    { $scoring }
    - Comodín: **50**
    - Rey, Reina, Jota y Diez: **10**
    - As: **1**
    - Las demás: su número
    Si nadie puede jugar, gana quien tenga menos cartas.
    Las partidas entre personas cuentan para la liga del servidor: mira `/eights leaderboard`. Las partidas con un bot son de práctica.
help-winner-takes = Quien gana una ronda suma todas las cartas que quedan en las otras manos. Gana la partida quien llegue primero a la meta, normalmente 50 por jugador o equipo.
help-lowest-wins = Quien pierde una ronda suma las cartas que le quedan. Cuando alguien llega a la meta, gana la partida el total más bajo.
help-countdown = Quien gana una ronda baja un nivel, y ganar en el nivel 1 da la partida. Los puntos solo desempatan y cuentan para la liga.
help-tips-title = Consejos
help-tips =
    - Juega siempre que puedas y guarda los comodines para cuando nada más sirva.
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
    {"**"}¿Quieres parar?** `/eights end` cancela la partida si todos aceptan o lo pide un moderador. Si solo juegas contra bots, te pregunta antes. Una ronda interrumpida no puntúa. Salir cuenta como derrota.
    {"**"}¿Menos avisos, o cartas en texto?** Mira `/eights settings`.
    {"**"}¿Los bots hacen trampa?** No. Solo ven lo que vería una persona en su asiento.
    {"**"}¿No hay nadie?** Envíame `/eights start` por MD, o juega el reparto del día con `/eights daily`.
    {"**"}¿Más de ocho personas?** `/eights night` organiza un torneo.
help-privacy-title = Privacidad
help-privacy =
    Guardo tu ID de Discord, tu nombre visible y tu idioma, tus ajustes, las jugadas de tus partidas y tus resultados, solo para llevar las partidas y la liga. No puedo leer tus mensajes y no comparto nada fuera del servidor donde jugaste.
    `/eights forget-me` borra tus datos en todas partes. Los datos de un servidor se eliminan 30 días después de que me quiten de él.
