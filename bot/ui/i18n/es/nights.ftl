command-night = Organizar una noche de cartas
option-start = Como 30m o 20:00 Europe/Madrid
option-table-size = Máximo por mesa (4)
option-stages = Fases antes de la final
option-minutes = Duración de una fase (15)
option-turn-timer = Tiempo por turno (45s)
permission-create-public-threads = Crear hilos públicos

button-night-join = Unirme
button-night-leave = Salir
button-night-start = Empezar ya
button-night-table = Mi mesa
button-night-next = ¿Y ahora?
button-night-standings = Clasificación
button-night-organise = Organizar
button-night-pause = Pausar
button-night-resume = Reanudar
button-night-skip = Pasar a la final
button-night-call-off = Suspender
button-night-choose = Expulsar a alguien
button-night-drop = Expulsar

night-title = Noche de cartas
night-thread = Mesa { $table } de la noche
night-table = **Mesa { $table }**
night-stage = Fase { $stage } de { $stages }
night-final = La final
night-starts-by-hand = Empieza cuando quien organiza pulse **Empezar ya**.
night-starts-at = Empieza el { $at }, en tu hora ({ $soon }).
night-shape = { $count ->
        [one] Una fase
       *[other] { $count } fases
    } de { $minutes } minutos y una final, en mesas de hasta { $size }.
night-field = **Inscritos: { $count }** (de { $least } a { $most })
night-dealing = Repartiendo. Te mencionaré en tu mesa.
night-playing = { $count ->
        [one] Juega una mesa
       *[other] Juegan { $count } mesas
    }. La última ronda se anuncia { $when }.
night-last-round = **Última ronda** en { $count ->
        [one] una mesa
       *[other] { $count } mesas
    }. El juego para { $when } como muy tarde.
night-stopping = Se acabó el tiempo.
night-break = Un breve descanso. En estas mesas se reparte { $when }.
night-paused = ⏸️ En pausa por la organización. No corre ningún reloj.
night-blocked = ⏸️ En pausa, porque Discord me negó un hilo. Necesito aquí **Crear hilos públicos** y **Enviar mensajes en hilos**, y el servidor necesita sitio para más hilos. Luego pulsa **Organizar** y **Reanudar**.
night-finalist = finalista
night-out = fuera
night-ended-finished = Se acabó la noche. Gracias por jugar.
night-ended-called-off = La organización la ha suspendido. Las rondas terminadas siguen contando.
night-ended-deserted = Terminó porque nadie vino a jugar.
night-ended-expired = Se cerró tras esperar un día a la organización.
night-ended-channel-gone = Terminó porque no puedo escribir en su canal.
night-won = { $name } gana la noche
night-podium = El podio de la noche

night-call = **{ $stage }** · { $names }, esta es su mesa.
night-joined = Estás dentro. Te mencionaré en tu mesa cuando empiece.
night-joined-late = Entras en la próxima fase. Te mencionaré en tu mesa.
night-ask-leave = ¿Salir de la noche? Perderías la partida de tu mesa y no sumarías puntos en esta fase.
night-left = Has salido de la noche.
night-your-table = Tu mesa es { $table }.
night-next-table = Tu próxima mesa es { $table }.
night-come-back = Estás fuera de la noche. Para volver con tus puntos, pulsa **Unirme** en { $channel }.
night-wait = La próxima fase se organiza cuando terminen todas las mesas. Te mencionaré entonces.
night-not-a-finalist = No estás en la final, pero puedes verla en { $table }.
night-scoring = Una mesa da 100 puntos al primero y 0 al último, a intervalos iguales. Desempatan las mesas ganadas, luego los puntos de los rivales y luego quién se inscribió antes. La final decide los primeros puestos.

night-opened = La inscripción está abierta. Pulsa **Unirme** si tú también juegas.
night-started = La noche ha empezado.
night-ask-skip = ¿Pasar a la final? Las mesas en juego terminan su ronda y luego pasan los primeros.
night-skipped = Lo siguiente es la final.
night-ask-call-off = ¿Suspender la noche? Todas las mesas paran al instante y nadie gana.
night-choose = ¿A quién quieres expulsar?
night-ask-drop = ¿Expulsar a { $name }? Pierde la partida en juego y no podrá volver a esta noche.
night-dropped = { $name } queda fuera de la noche.

refused-no-night = Ya no tengo esa noche de cartas.
refused-night-running = Este canal ya tiene una noche de cartas.
refused-night-over = Esta noche de cartas ha terminado.
refused-night-full = Esta noche de cartas está llena: admite { $most } personas.
refused-night-too-few = Una noche de cartas necesita { $least } personas. Inscritas hasta ahora: { $count }.
refused-night-too-late = Solo queda la final, así que ya es tarde para unirse.
refused-night-already-in = Ya estás dentro.
refused-night-not-in = No estás en esta noche de cartas.
refused-night-they-are-not-in = Esa persona no está en esta noche de cartas.
refused-night-dropped = La organización te expulsó de esta noche de cartas.
refused-night-started = La noche ya ha empezado.
refused-night-not-started = La noche aún no ha empezado.
refused-night-already-final = Esta ya es la final.
refused-night-organiser-only = Para eso hace falta el permiso **Gestionar eventos** o **Gestionar servidor**.
refused-night-text-channel-only = Una noche de cartas crea un hilo por mesa, así que ábrela en un canal de texto normal.
refused-night-bad-start = No entiendo esa hora de inicio. Indica una espera como `45m` o `1h 30m`, o una hora con su zona, como `20:00 Europe/Madrid` o `20:00 UTC-6`. Discord no me dice tu zona horaria.
refused-night-start-out-of-range = El inicio debe caer en los próximos { $days } días.
