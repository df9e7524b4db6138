### The daily game, Review and tips. Model-translated from English.

command-daily = Juega el reparto de hoy contra June, igual para todos
option-server-board = Ver la tabla del servidor
daily-title = Reto diario { $date }
daily-about = El reparto de hoy es igual para todos, y tienes un intento.
daily-yesterdays = Este es el reto de ayer. Termínalo y `/eights daily` te dará el de hoy.
daily-leave-confirm = ¿Te rindes? Así gastas tu único intento en este reto y pierdes la racha.
daily-not-finished = No terminaste este reto.
daily-yours = Tú: **{ $score }**
daily-junes = June con tus cartas: **{ $score }**
daily-score-won = victoria por { $points }
daily-score-lost = derrota por { $points }
daily-score-drawn = empate
daily-score-unfinished = sin terminar
daily-better = Lo hiciste mejor que June.
daily-level = Lo hiciste igual que June.
daily-worse = Esta vez June lo hizo mejor.
daily-streak = { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
daily-best = récord: { $count }
daily-next = Próximo reto: { $time }
daily-share = Compartir
daily-forward = Reenvía o copia esa línea donde quieras. No revela ninguna carta.
daily-shared-won = { $name } ganó en { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
daily-shared-lost = { $name } perdió tras { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
daily-shared-drawn = { $name } empató
daily-shared-unfinished = { $name } no terminó
daily-shared-better = mejor que June con las mismas cartas
daily-shared-level = igual que June con las mismas cartas
daily-shared-worse = June lo hizo mejor con las mismas cartas
daily-board = Tabla
daily-board-today = Hoy
daily-board-month = Este mes
daily-board-month-so-far = Este mes, hasta ayer
daily-board-empty = Aún no hay resultados.
daily-board-hidden = { $count ->
        [one] { $count } miembro ha
       *[other] { $count } miembros han
    } jugado. Termina `/eights daily` para ver los resultados.
daily-board-about = Solo aparecen los miembros que lo eligen. Es independiente de la liga.
daily-board-join = Aparecer en la tabla
daily-board-leave = Salir de la tabla
daily-wins = ganó { $won } de { $count }
refused-daily-tried = Ya usaste tu intento de hoy. El próximo reto llega { $time }.
refused-daily-no-result = No tienes ningún resultado guardado de ese día.
refused-daily-shared = Ya compartiste ese resultado aquí.

review-button = Repasar
review-offer = ¿Cómo habría jugado June tus cartas?
review-title = Repaso de la ronda { $round }
review-no-choices = En esta ronda no tuviste nada que decidir.
review-same = Jugaste justo como lo habría hecho June.
review-agreed = June coincide contigo en { $same } de { $count ->
        [one] { $count } decisión
       *[other] { $count } decisiones
    }.
review-differed = Aquí está la mayor diferencia.
review-close = El resto fue casi tan bueno como lo suyo.
review-turn = Turno { $turn }
review-pile = sobre { $card }
review-pile-named = sobre { $card }, que pide { $suit }
review-hand = Tenías { $cards }
review-played = Jugaste { $cards }.
review-named = Jugaste { $cards } y pediste { $suit }.
review-drew = Robaste.
review-instead = El consejo de June:
review-fair = June solo usó lo que podías ver en ese momento.
refused-review-too-old = Esa ronda es demasiado antigua. Se puede repasar hasta { $count } días después de terminar la partida.
refused-review-not-over = Una ronda se puede repasar cuando termina.
refused-review-not-yours = Solo puedes repasar las rondas en las que jugaste.
refused-review-no-replay = Esa ronda no se puede reconstruir con las jugadas guardadas, así que no hay repaso.

tips-switch = Cada consejo sale una vez. Desactívalos en `/eights settings`.
tip-match = Quédate sin cartas antes que nadie. Sobre { $card } sirve una del mismo palo, número o letra.
tip-draw-until = Nada sirve, así que pulsa **Robar**. Recibes cartas hasta que una sirva.
tip-draw-one = Nada sirve, así que pulsa **Robar**. Recibes una carta y, si no sirve, termina tu turno.
tip-draw-three = Nada sirve, así que pulsa **Robar**. Recibes cartas hasta que una sirva, tres como mucho.
tip-wild = Tu { $card } es comodín: sirve sobre cualquier carta y eliges el siguiente palo.
tip-wild-on-suit = Tu { $card } debe servir como cualquier otra carta, pero te deja elegir el siguiente palo.
tip-wild-no-naming = Tu { $card } es comodín: sirve sobre cualquier carta y luego se sigue su propio palo.
tip-named-suit = Ese { $card } era comodín y pidió { $suit }: sigue ese palo, no el de la carta.
tip-skip = Tu { $card } hace que el siguiente pierda su turno.
tip-reverse = Tu { $card } invierte el sentido del juego.
tip-play-two = Tras tu { $card }, el siguiente debe jugar dos cartas seguidas o robar dos.
tip-draw-two = Tu { $card } hace robar dos al siguiente, salvo que responda con otra igual.
tip-draw-five = Tu { $card } hace que el siguiente robe cinco y pierda su turno.
tip-last-card = Pulsa **¡Última carta!** antes de la jugada que te deje con una, o robas { $count }.
tip-sets = Puedes jugar { $card } junto con otras del mismo número o letra, en un solo turno.
tip-teams = Tu pareja gana cuando ninguno de los dos tiene cartas.
tip-winner-takes = Quien gana suma las cartas de los demás: { $wild } por comodín, 10 por figura y el resto su número.
tip-lowest-wins = Las cartas que te quedan cuentan en tu contra, y un comodín cuesta { $wild }. Gana el total más bajo.
tip-countdown = Quien gana la ronda baja un nivel: una carta menos y otro comodín. Gana quien llegue antes a 0.
