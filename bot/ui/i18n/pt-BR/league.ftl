### Brazilian Portuguese, model-translated from the English.

## The league's commands

command-leaderboard = Veja a classificação do servidor
command-stats = Veja os resultados e o rating de alguém
command-history = Veja partidas passadas, rodada a rodada
command-forget-me = Apague tudo o que há sobre você
command-league = Administre a liga (Gerenciar servidor)
command-league-new-season = Encerre a temporada e anuncie o pódio
command-league-monthly = Inicie uma temporada a cada mês
command-league-rules = Escolha as regras que valem para a liga
command-league-void = Anule uma partida na classificação
command-league-restore = Restaure uma partida anulada
command-league-recount = Recalcule a classificação
command-league-export = Baixe classificação e resultados em CSV
command-league-log = Veja quem mudou o quê
option-sort = Critério de ordem
option-season = Número de uma temporada passada
option-match = Número da partida no histórico
option-enabled = Ligado ou desligado
option-allowed = As regras que valem

## Shared by the league's screens

league-previous = Anterior
league-next = Próxima
league-back = Voltar
league-cancel = Cancelar
league-standings = Classificação
league-kept = Nada foi alterado.
league-page = página { $page } de { $pages }
league-recounting = A classificação está sendo recalculada a partir dos resultados.
league-recounted = O recálculo terminou. A classificação, os ratings e os confrontos diretos estão em dia.
figure-points = { $count ->
        [1] 1 ponto
       *[other] { $count } pontos
    }
figure-rounds = { $count ->
        [1] 1 rodada
       *[other] { $count } rodadas
    }
figure-rounds-won = { $played ->
        [1] venceu { $won } de { $played } rodada
       *[other] venceu { $won } de { $played } rodadas
    }
figure-matches-won = { $played ->
        [1] venceu { $won } de { $played } partida
       *[other] venceu { $won } de { $played } partidas
    }
figure-rate = vence { $percent }% das rodadas
figure-rating = rating { $rating }

## The leaderboard

board-season = Temporada { $season }
board-all-time = Geral
board-practice = Treino
board-choose = Escolha uma temporada
board-find-me = Minha posição
board-you = { $name } (você)
board-ends = Termina { $when }
board-unrated = Não vale rating
board-players = { $count ->
        [1] 1 jogador
       *[other] { $count } jogadores
    }
board-empty = Ainda não há resultados. Abra uma mesa com `/eights start`: toda rodada entre pessoas vale.
board-empty-practice = Ainda não há resultados. As rodadas com um bot ficam aqui, separadas da liga.
board-provisional = Provisório
board-provisional-why = Menos de { $count } rodadas jogadas
board-not-on = Você não está nesta classificação
sort-points = Por pontos
sort-rounds = Por rodadas vencidas
sort-matches = Por partidas vencidas
sort-rate = Por % de vitórias
sort-rating = Por rating

## At a match's end: a place in the season, by points

moved-title = Rating e posição na liga
moved-provisional = O rating é provisório nas primeiras { $count } rodadas.
moved = { $before }º → { $place }º
moved-not = { $place }º
moved-in = estreia em { $place }º

## Stats

stats-newcomer = { $name } ainda não jogou neste servidor. `/eights start` abre uma mesa.
stats-nothing-counted = Por enquanto, nada do que { $name } jogou neste servidor conta. `/eights start` abre uma mesa.
stats-rating = Rating **{ $rating }**
stats-provisional = Provisório por mais { $count ->
        [1] 1 rodada
       *[other] { $count } rodadas
    }
stats-best-round = melhor rodada: { $count }
stats-rounds = Rodadas vencidas: { $won } de { $played } ({ $percent }%)
stats-matches = Partidas vencidas: { $won } de { $played }
stats-round-streak = Rodadas seguidas: { $now } agora, recorde de { $best }
stats-match-streak = Partidas seguidas: { $now } agora, recorde de { $best }
stats-rivals = Confronto direto, em rodadas
stats-rival = **{ $ahead }–{ $behind }** contra { $name }
stats-chart = Gráfico de linha do rating em { $count ->
        [1] 1 rodada
       *[other] { $count } rodadas
    }: de { $start } a { $now }, com mínima de { $low } e máxima de { $high }.
# Drawn in a font that has only ASCII.
chart-rating = Rating
chart-rounds = Rodadas jogadas

## History

history-title = Partidas recentes
history-empty = Ainda não há partidas. Abra uma mesa com `/eights start`.
match-title = Partida { $match }
match-title-void = Partida { $match } (anulada)
match-round = Rodada { $round }
match-open = Ver o placar de uma partida
match-moves = Ver uma rodada lance a lance
match-unfinished = Inacabada
match-called-off = Cancelada
match-no-winner = Ninguém venceu
match-blocked = travada
match-forfeit = desistência
match-not-counted = não conta
match-teams = Duplas: { $one } contra { $other }
match-seasons = Abrange as temporadas { $first }–{ $last }
match-left = { $player } (saiu)
match-void = Anular partida
match-restore = Restaurar

## Forgetting

forget-ask =
    ### Apagar tudo o que está guardado sobre você?
    Em todos os servidores, você sai das suas mesas e perde seus pontos, seu rating e suas configurações. Seus resultados e posições ficam, sem nome, para que os dos outros não mudem. Mensagens antigas ainda podem mostrar seu nome. Não dá para desfazer.
forget-confirm = Apagar meus dados
forget-done = Seus dados foram apagados. Se jogar de novo, você começa do zero.

## For admins

season-ask =
    ### Encerrar a temporada { $season }?
    O pódio é anunciado neste canal e a classificação fica guardada. Não dá para desfazer.
season-confirm = Nova temporada
season-over = A temporada { $season } acabou
season-begun = A temporada { $season } começou. Os pontos voltam a zero e os ratings são mantidos.
season-unannounced = Não consegui publicar o pódio neste canal, então só você pode vê-lo.
monthly-on = Uma temporada começa todo mês; a próxima: { $when }. Os pódios são anunciados neste canal.
monthly-off = Agora cada temporada dura até um administrador iniciar outra.
league-any-rules = Quaisquer regras
league-restricted = De agora em diante, só valem para a liga as partidas iniciadas no modo { $preset }. As demais são treino.
league-unrestricted = De agora em diante, as partidas valem para a liga com quaisquer regras.
void-ask =
    ### Anular a partida { $match }?
    A classificação e os ratings são recalculados sem ela. Você pode restaurá-la depois.
restore-ask =
    ### Restaurar a partida { $match }?
    A classificação e os ratings são recalculados com ela.
void-champion = Isso muda quem venceu a temporada { $season }.
match-voided-in-play = { $players } Um admin anulou a partida { $match } de vocês. Dá para continuar jogando, mas nada dela conta.
match-restored-in-play = { $players } Um admin restaurou a partida { $match } de vocês. Ela volta a contar por inteiro.
league-exporting = Os arquivos chegam aqui assim que estiverem prontos.
log-title = Registro da liga
log-empty = Nada foi alterado ainda.
log-new-season = Iniciou a temporada { $subject }
log-monthly-on = Ligou as temporadas mensais
log-monthly-off = Desligou as temporadas mensais
log-rules = Limitou a liga ao modo { $subject }
log-any-rules = Abriu a liga a quaisquer regras
log-void = Anulou a partida { $subject }
log-restore = Restaurou a partida { $subject }
log-recount = Recalculou a classificação
refused-no-season = Essa temporada não existe. Este servidor está na temporada { $latest }.
refused-no-match = Este servidor não tem a partida { $match }. `/eights history` mostra os números.
refused-no-round = Essa rodada não foi concluída.
refused-season-empty = A temporada { $season } ainda não tem nenhum resultado que conte, então ela pode continuar.
refused-season-over = A temporada { $season } já acabou.
refused-already-void = A partida { $match } já está anulada.
refused-not-void = A partida { $match } não está anulada.

## The league in public

command-league-standings = Mantenha a classificação ao vivo neste canal
command-league-role = Dê um cargo a quem vencer cada temporada
league-share = Compartilhar
league-shared = Compartilhado neste canal.
league-shared-by = Compartilhado por { $name }
stats-share-rivals = Compartilhar confronto
stats-titles = { $count ->
        [one] Título da temporada { $seasons }
       *[other] **{ $count } títulos**: temporadas { $seasons }
    }
stats-nights = { $count ->
        [one] { $count } noite de cartas vencida
       *[other] { $count } noites de cartas vencidas
    }
fame-title = Hall da fama
fame-nobody = Ninguém se classificou para o título.
fame-podium = Ver o pódio de uma temporada
podium-picture = O pódio da temporada { $season }. Os nomes vêm a seguir.
live-note = Ao vivo: atualizada no máximo uma vez por minuto
live-on = A classificação agora fica ao vivo neste canal. Fixe a mensagem para tê-la à mão.
live-off = A classificação ao vivo está desligada.
champion-role-name = Campeão de Crazy Eights
champion-role-on = { $role } vai para quem venceu a última temporada e muda de mãos a cada nova. Você pode renomeá-lo.
champion-role-off = O cargo de campeão está desligado e é retirado de quem o recebeu de mim.
log-live-on = Pôs a classificação ao vivo em { $subject }
log-live-off = Desligou a classificação ao vivo
log-role-on = Ligou o cargo de campeão
log-role-off = Desligou o cargo de campeão
refused-cannot-share = Você não pode enviar mensagens neste canal, então não pode compartilhar aqui.
refused-standings-elsewhere = Use `/eights leaderboard` naquele servidor para ver a classificação.
refused-role-not-allowed = Para o cargo de campeão, preciso de **Gerenciar cargos**. [Conceda](<{ $link }>) e tente de novo.
refused-role-not-made = O Discord não me deixou criar o cargo. O servidor pode já ter 250 ou exigir 2FA de quem me hospeda.
refused-role-too-high = { $role } está acima do meu cargo mais alto, então não posso dá-lo. Mova-o para baixo nas configurações do servidor.

## A fair league

command-league-decide = Escolha o que decide uma temporada
command-league-hints = Permita ou proíba dicas nas partidas da liga
command-league-exclude = Exclua alguém da liga
command-league-readmit = Readmita alguém na liga
command-league-void-player = Anule todas as partidas de alguém
command-league-restore-player = Restaure as partidas anuladas de alguém
option-decided-by = O número que decide
option-minimum-rounds = Rodadas exigidas na temporada, por rating ou % de vitórias (20)
decided-by-points = Decidida por pontos
decided-by-rating = { $count ->
        [one] Decidida por rating, com pelo menos { $count } rodada
       *[other] Decidida por rating, com pelo menos { $count } rodadas
    }
decided-by-rate = { $count ->
        [one] Decidida por % de vitórias, com pelo menos { $count } rodada
       *[other] Decidida por % de vitórias, com pelo menos { $count } rodadas
    }
league-decided = **{ $rule }**, a partir desta temporada. As anteriores mantêm seus campeões.
league-hints-off = A partir da próxima partida, as da liga não têm dicas, seja qual for a escolha do anfitrião.
league-hints-on = Os anfitriões podem ligar as dicas nas partidas da liga.
league-excluded = { $name } está fora das classificações da liga e não pode ganhar títulos. Ainda pode jogar, mas uma partida só contra excluídos é treino. `/eights-admin readmit` desfaz isso.
league-readmitted = { $name } voltou à liga, com seu histórico.
stats-excluded = Fora da liga deste servidor por decisão de um admin
void-champion-maybe = Isso pode mudar quem venceu a temporada { $season }.
void-player-ask = Anular todas as partidas de { $name } (**{ $count }**), para todos que as jogaram? Campeões passados podem mudar. `/eights-admin restore-player` desfaz isso.
restore-player-ask = Restaurar as partidas de { $name } que foram anuladas juntas (**{ $count }**)? Campeões passados podem mudar.
void-player-confirm = Anular todas
restore-player-confirm = Restaurar todas
void-player-done = Partidas anuladas: { $count }
restore-player-done = Partidas restauradas: { $count }
log-decider = Mudou as temporadas: { $subject }
log-hints-off = Proibiu as dicas
log-hints-on = Permitiu as dicas
log-exclude = Excluiu { $subject }
log-readmit = Readmitiu { $subject }
log-void-player = Anulou todas as partidas de { $subject }
log-restore-player = Restaurou as partidas de { $subject }
refused-already-excluded = { $name } já está fora da liga.
refused-not-excluded = { $name } não está fora da liga.
refused-nothing-to-void = Essa pessoa não tem aqui nenhuma partida que ainda conte.
refused-nothing-to-restore = As partidas dessa pessoa não foram anuladas juntas. `/eights-admin restore` restaura uma só.
refused-no-such-rules = Este servidor não tem regras chamadas { $name }. Escolha da lista.

## A round's end, in history

match-final-hands = Mãos finais
match-sum = A rodada vale { $sum }
match-scoring-lowest-wins = Vence a menor pontuação
match-scoring-countdown = Os números são níveis, e 0 vence
refused-moves-gone = As jogadas dessa rodada não estão mais guardadas.

## Stats and history in a DM

solo-title = Você contra o computador
solo-empty = Você ainda não terminou uma rodada contra o computador. `/eights start` dá as cartas.
solo-against = Contra { $name }
solo-best-round = Melhor rodada: { $count }
solo-next = Você não para de vencer { $beaten }. Agora tente **{ $next }**, com `/eights start`.
solo-kept = Inclui os treinos em servidores. Uma partida fica { $matches } dias em `/eights history`, e este retrospecto, { $record } dias após seu último jogo.
refused-no-solo-match = Você não tem a partida { $match }. `/eights history` mostra os números.
