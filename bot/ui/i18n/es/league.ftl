### Spanish, model-translated from the English.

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
league-standings = Clasificación
league-kept = No se cambió nada.
league-page = página { $page } de { $pages }
league-recounting = Se está recalculando la clasificación a partir de los resultados.
league-recounted = El recálculo ha terminado. La clasificación, los niveles y los cara a cara están al día.
figure-points = { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
figure-rounds = { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }
figure-rounds-won = { $played ->
        [one] ganó { $won } de { $played } ronda
       *[other] ganó { $won } de { $played } rondas
    }
figure-matches-won = { $played ->
        [one] ganó { $won } de { $played } partida
       *[other] ganó { $won } de { $played } partidas
    }
figure-rate = gana el { $percent }% de las rondas
figure-rating = nivel { $rating }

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
board-provisional = Provisional
board-provisional-why = Menos de { $count } rondas jugadas
board-not-on = No estás en esta clasificación
sort-points = Por puntos
sort-rounds = Por rondas ganadas
sort-matches = Por partidas ganadas
sort-rate = Por % de victorias
sort-rating = Por nivel

## At a match's end: a place in the season, by points

moved-title = Nivel y puesto en la liga
moved-provisional = El nivel es provisional durante las primeras { $count } rondas.
moved = #{ $before } → #{ $place }
moved-not = #{ $place }
moved-in = entra en el #{ $place }

## Stats

stats-newcomer = { $name } aún no ha jugado en este servidor. `/eights start` abre una mesa.
stats-nothing-counted = Por ahora no cuenta nada de lo que { $name } ha jugado en este servidor. `/eights start` abre una mesa.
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
# Drawn in a font that has only ASCII.
chart-rating = Nivel
chart-rounds = Rondas jugadas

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
match-not-counted = no cuenta
match-teams = Equipos: { $one } contra { $other }
match-seasons = Abarca las temporadas { $first }–{ $last }
match-left = { $player } (se fue)
match-void = Anular partida
match-restore = Restaurar

## Forgetting

forget-ask =
    ### ¿Borrar todo lo guardado sobre ti?
    En todos los servidores, dejas tus mesas y pierdes tus puntos, tu nivel y tus ajustes. Tus resultados y puestos se quedan sin nombre, para que no cambien los de los demás. Los mensajes antiguos aún pueden mostrar tu nombre. No se puede deshacer.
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
void-ask =
    ### ¿Anular la partida { $match }?
    La clasificación y los niveles se recalculan sin ella. Puedes restaurarla más tarde.
restore-ask =
    ### ¿Restaurar la partida { $match }?
    La clasificación y los niveles se recalculan con ella.
void-champion = Esto cambia quién ganó la temporada { $season }.
match-voided-in-play = { $players } Un admin ha anulado esta partida, la { $match }. Se puede seguir jugando, pero no cuenta.
match-restored-in-play = { $players } Un admin ha restaurado esta partida, la { $match }. Vuelve a contar entera.
league-exporting = Los archivos llegarán aquí en cuanto estén listos.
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
refused-season-empty = La temporada { $season } aún no tiene ningún resultado que cuente, así que puede continuar.
refused-season-over = La temporada { $season } ya terminó.
refused-already-void = La partida { $match } ya está anulada.
refused-not-void = La partida { $match } no está anulada.

## The league in public

command-league-standings = Mantén la clasificación en vivo en este canal
command-league-role = Da un rol a quien gane cada temporada
league-share = Compartir
league-shared = Compartido en este canal.
league-shared-by = Compartido por { $name }
stats-share-rivals = Compartir cara a cara
stats-titles = { $count ->
        [one] Título de la temporada { $seasons }
       *[other] **{ $count } títulos**: temporadas { $seasons }
    }
stats-nights = { $count ->
        [one] { $count } noche de cartas ganada
       *[other] { $count } noches de cartas ganadas
    }
fame-title = Salón de la fama
fame-nobody = Nadie se clasificó para el título.
fame-podium = Ver el podio de una temporada
podium-picture = El podio de la temporada { $season }. Los nombres van a continuación.
live-note = En vivo: se actualiza como mucho una vez por minuto
live-on = La clasificación se mantiene ahora en vivo en este canal. Fija el mensaje para tenerlo a mano.
live-off = La clasificación en vivo está desactivada.
champion-role-name = Campeón de Crazy Eights
champion-role-on = { $role } es para quien ganó la última temporada y cambia de manos con cada nueva. Puedes renombrarlo.
champion-role-off = El rol de campeón está desactivado y se le retira a quien se lo di.
log-live-on = Puso la clasificación en vivo en { $subject }
log-live-off = Desactivó la clasificación en vivo
log-role-on = Activó el rol de campeón
log-role-off = Desactivó el rol de campeón
refused-cannot-share = No puedes enviar mensajes en este canal, así que no puedes compartir aquí.
refused-standings-elsewhere = Usa `/eights leaderboard` en ese servidor para ver su clasificación.
refused-role-not-allowed = Para el rol de campeón necesito **Gestionar roles**. [Concédelo](<{ $link }>) y vuelve a intentarlo.
refused-role-not-made = Discord no me dejó crear el rol. Puede que el servidor ya tenga 250 o que exija 2FA a quien me aloja.
refused-role-too-high = { $role } está por encima de mi rol más alto, así que no puedo darlo. Bájalo en los ajustes del servidor.

## A fair league

command-league-decide = Elige qué decide una temporada
command-league-hints = Permite o prohíbe las pistas en partidas de liga
command-league-exclude = Excluye a alguien de la liga
command-league-readmit = Readmite a alguien en la liga
command-league-void-player = Anula todas las partidas de alguien
command-league-restore-player = Restaura las partidas anuladas de alguien
option-decided-by = La cifra que decide
option-minimum-rounds = Rondas necesarias en la temporada, por nivel o % de victorias (20)
decided-by-points = Se decide por puntos
decided-by-rating = { $count ->
        [one] Se decide por nivel, con al menos { $count } ronda
       *[other] Se decide por nivel, con al menos { $count } rondas
    }
decided-by-rate = { $count ->
        [one] Se decide por % de victorias, con al menos { $count } ronda
       *[other] Se decide por % de victorias, con al menos { $count } rondas
    }
league-decided = **{ $rule }**, desde esta temporada. Las anteriores conservan sus campeones.
league-hints-off = Desde la próxima partida, las de liga no tienen pistas, elija lo que elija el anfitrión.
league-hints-on = Los anfitriones pueden activar las pistas en partidas de liga.
league-excluded = { $name } queda fuera de las clasificaciones de la liga y no puede ganar títulos. Puede seguir jugando, pero una partida solo contra excluidos es de práctica. `/eights-admin readmit` lo deshace.
league-readmitted = { $name } vuelve a la liga, con su historial.
stats-excluded = Fuera de la liga de este servidor por decisión de un admin
void-champion-maybe = Esto puede cambiar quién ganó la temporada { $season }.
void-player-ask = ¿Anular todas las partidas de { $name } (**{ $count }**), para todos los que las jugaron? Pueden cambiar campeones pasados. `/eights-admin restore-player` lo deshace.
restore-player-ask = ¿Restaurar las partidas de { $name } que se anularon juntas (**{ $count }**)? Pueden cambiar campeones pasados.
void-player-confirm = Anular todas
restore-player-confirm = Restaurar todas
void-player-done = Partidas anuladas: { $count }
restore-player-done = Partidas restauradas: { $count }
log-decider = Cambió las temporadas: { $subject }
log-hints-off = Prohibió las pistas
log-hints-on = Permitió las pistas
log-exclude = Excluyó a { $subject }
log-readmit = Readmitió a { $subject }
log-void-player = Anuló todas las partidas de { $subject }
log-restore-player = Restauró las partidas de { $subject }
refused-already-excluded = { $name } ya está fuera de la liga.
refused-not-excluded = { $name } no está fuera de la liga.
refused-nothing-to-void = Esa persona no tiene aquí ninguna partida sin anular.
refused-nothing-to-restore = Las partidas de esa persona no se anularon juntas. `/eights-admin restore` restaura una sola.
refused-no-such-rules = Este servidor no tiene reglas llamadas { $name }. Elige de la lista.

## A round's end, in history

match-final-hands = Manos finales
match-sum = La ronda vale { $sum }
match-scoring-lowest-wins = Gana la puntuación más baja
match-scoring-countdown = Las cifras son niveles, y gana el 0
refused-moves-gone = Las jugadas de esa ronda ya no se guardan.

## Stats and history in a DM

solo-title = Tú contra la máquina
solo-empty = Aún no has terminado una ronda contra la máquina. `/eights start` reparte una.
solo-against = Contra { $name }
solo-best-round = Mejor ronda: { $count }
solo-next = No paras de ganar a { $beaten }. Prueba ahora con **{ $next }**, con `/eights start`.
solo-kept = Incluye la práctica en servidores. Una partida queda { $matches } días en `/eights history`, y este balance, { $record } días tras tu última partida.
refused-no-solo-match = No tienes una partida { $match }. `/eights history` muestra sus números.
