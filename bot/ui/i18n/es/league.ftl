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
