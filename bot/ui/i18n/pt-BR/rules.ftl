### Brazilian Portuguese, model-translated from the English.

## Rules. `rule-` names are also command choices: 100 characters at most, and the shorter the better.

preset-classic = Clássico
preset-five-card = Cinco cartas
preset-party = Festa
preset-tournament = Torneio
preset-custom = Regras da casa
preset-classic-about = Oitos são curingas e nada mais é especial
preset-five-card-about = Cinco cartas para cada; passe quando o monte acabar
preset-party-about = Dama pula, Ás inverte, Dois castiga, e avise a última carta
preset-tournament-about = Não se compra podendo jogar
target = { $count ->
        [0] rodada única
       *[other] até { $count } pontos
    }
target-by-sides = { $count } por lado
timer-seconds = { $count ->
        [0] sem limite de tempo
       *[other] { $count } segundos por jogada
    }
timer-minutes = { $count } minutos por jogada
timer-hours = { $count ->
        [1] uma hora por jogada
       *[other] { $count } horas por jogada
    }
hints-on = Com dicas
hints-off = Sem dicas
rule-deal-standard = Mão padrão
rule-deal-five = Cinco cartas cada
rule-drawing-until-playable = Comprar até servir
rule-drawing-one = Comprar uma carta
rule-forced-play-off = Compra livre
rule-forced-play-on = Jogada obrigatória
rule-empty-stock-reshuffle = Reembaralhar ao acabar
rule-empty-stock-pass-then-reshuffle = Passar e reembaralhar
rule-empty-stock-no-reshuffle = Sem reembaralhar
rule-eights-wild = Sobre tudo
rule-eights-on-suit = Só no naipe
rule-eights-no-naming = Sem pedir naipe
rule-queens-plain = Sem pular
rule-queens-skip = Pular
rule-aces-plain = Sem inverter
rule-aces-reverse = Inverter
rule-twos-plain = Sem castigo
rule-twos-play-two = Jogar duas
rule-twos-draw-two = Comprar duas
rule-last-card = { $count ->
        [0] Sem aviso de última carta
       *[other] Avisar a última ou comprar { $count }
    }
rule-teams-off = Sem duplas
rule-teams-on = Em duplas
rules-title = Regras: { $name }
explain-play = Jogue uma carta do naipe da vez ou do mesmo valor da carta da mesa. Quem ficar sem cartas primeiro vence a rodada.
explain-deal-standard = Sete cartas para dois jogadores, e cinco para mais.
explain-deal-five = Com qualquer número de jogadores.
explain-drawing-until-playable = Se não puder jogar, siga comprando e jogue a carta que servir.
explain-drawing-one = Se servir, jogue; senão, sua vez termina.
explain-forced-play-off = Você sempre pode comprar, mas se a carta comprada servir, tem de jogá-la.
explain-forced-play-on = Você não pode comprar se tiver uma carta que sirva.
explain-empty-stock-reshuffle = O descarte é embaralhado e vira um novo monte.
explain-empty-stock-pass-then-reshuffle = Quem acha o monte vazio passa, e depois o descarte é embaralhado.
explain-empty-stock-no-reshuffle = O monte vazio fica vazio, e quem não pode jogar passa.
explain-eights-wild = Um curinga vai sobre qualquer carta, e você escolhe o próximo naipe.
explain-eights-on-suit = Um curinga deve combinar em naipe ou valor. Você ainda escolhe o naipe.
explain-eights-no-naming = Um curinga vai sobre qualquer carta, mas vale o naipe dele.
explain-queens-skip = O próximo perde a vez.
explain-aces-reverse = O jogo muda de sentido, a menos que só dois joguem.
explain-twos-play-two = O próximo joga duas cartas seguidas (sem curingas), ou compra duas e encerra a vez.
explain-twos-draw-two = O próximo compra duas e encerra, ou joga o mesmo valor e passa a conta com mais duas.
explain-last-card = { $count ->
        [0] Ninguém precisa avisar a última carta.
       *[other] Avise a última carta antes de ficar só com uma, ou compre { $count }.
    }
explain-teams-on = Dois contra dois. A dupla senta frente a frente e vence quando os dois batem.
explain-target = { $count ->
        [0] Uma rodada decide a partida.
       *[other] Vence a partida quem chegar primeiro a { $count } pontos.
    }
explain-target-by-sides = Vence a partida quem chegar primeiro à meta: { $count } pontos por jogador ou dupla na primeira rodada.
ranks-1 = Ases
ranks-2 = Dois
ranks-3 = Três
ranks-4 = Quatros
ranks-5 = Cincos
ranks-6 = Seis
ranks-7 = Setes
ranks-8 = Oitos
ranks-9 = Noves
ranks-10 = Dez
ranks-11 = Valetes
ranks-12 = Damas
ranks-13 = Reis
ranks-of-level = Cartas do seu nível
ranked-eights-wild = { $ranks } são curingas
ranked-eights-on-suit = { $ranks } são curingas, só no naipe
ranked-eights-no-naming = { $ranks } são curingas, sem pedir naipe
ranked-queens-skip = { $ranks } pulam
ranked-aces-reverse = { $ranks } invertem
ranked-twos-play-two = { $ranks }: jogar duas
ranked-twos-draw-two = { $ranks }: comprar duas
preset-family = Família
preset-countdown = Regressiva
preset-mau-mau = Mau-Mau
preset-family-about = Várias iguais de uma vez; Valete pula, Dois dá duas e a Dama de Espadas, cinco
preset-countdown-about = Cada rodada vencida dá uma carta a menos e outro curinga
preset-mau-mau-about = Valete é curinga, Sete dá duas e Oito pula
target-lowest = vence quem tiver menos aos { $count }
target-by-sides-about = Cresce com a mesa: 100 para dois, 200 para quatro
target-about = { $count ->
        [0] Uma rodada decide a partida
       *[other] Joga-se até alguém ter { $count } pontos
    }
timer-days = { $count } dias por jogada
rule-deal-eight = Oito cartas cada
rule-drawing-up-to-three = Comprar até três
rule-hand-limit = { $count ->
        [0] Compra sem limite
       *[other] Sem acumular a partir de { $count } cartas
    }
rule-queen-of-spades-plain = Dama de Espadas comum
rule-queen-of-spades-draw-five = Dama de Espadas: +5
rule-sets-off = Uma carta por vez
rule-sets-on = Várias iguais
rule-scoring-winner-takes = Quem vence marca
rule-scoring-lowest-wins = Vence o menor
rule-scoring-countdown = Regressiva
rule-start-level = a partir do nível { $count }
explain-deal-eight = Com qualquer número de jogadores.
explain-drawing-up-to-three = Jogue a primeira que servir. Se a terceira não servir, sua vez termina.
explain-hand-limit = { $count ->
        [0] Você pode comprar por opção com qualquer número de cartas.
       *[other] Com { $count } cartas ou mais, só se compra quando nada serve.
    }
explain-queens-plain = Nenhuma carta faz perder a vez.
explain-aces-plain = O jogo segue sempre no mesmo sentido.
explain-twos-plain = Nenhum valor obriga a jogar ou comprar duas.
explain-queen-of-spades-plain = A Dama de Espadas é como qualquer outra.
explain-queen-of-spades-draw-five = Depois da Dama de Espadas, o próximo compra cinco e perde a vez.
explain-sets-off = Cartas do mesmo valor são jogadas uma a uma.
explain-sets-on = Jogue várias do mesmo valor de uma vez. A primeira deve servir, e os efeitos se somam.
explain-teams-off = Cada um joga por si.
explain-scoring-winner-takes = Quem vence a rodada marca as cartas que sobram com os adversários.
explain-scoring-lowest-wins = Cada perdedor soma as cartas que lhe sobram.
explain-scoring-countdown = Seu nível é o número de cartas que você recebe, e o seu curinga.
explain-start-level = Vença { $count } rodadas para vencer a partida.
explain-levels = Todos começam no nível { $count }. Quem vence uma rodada desce um nível, e vencer no nível 1 (Ases curingas) ganha a partida.
explain-points = Curingas valem 50. Fora isso, as figuras valem 10, Ases 1 e as demais, seu número.
explain-target-lowest = Quando alguém chega a { $count } pontos, vence quem tiver menos.
explain-hints-on = Qualquer um pode pedir conselho à June.
explain-hints-off = Ninguém recebe conselhos.
