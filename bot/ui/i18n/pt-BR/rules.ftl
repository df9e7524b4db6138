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
rule-eights-wild = Oitos são curingas
rule-eights-on-suit = Oitos só no naipe
rule-eights-no-naming = Oitos não pedem naipe
rule-queens-plain = Damas comuns
rule-queens-skip = Damas pulam
rule-aces-plain = Ases comuns
rule-aces-reverse = Ases invertem
rule-twos-plain = Dois comuns
rule-twos-play-two = Dois: jogar duas
rule-twos-draw-two = Dois: comprar duas
rule-last-card = { $count ->
        [0] Sem aviso de última carta
       *[other] Avisar a última ou comprar { $count }
    }
rule-teams-off = Sem duplas
rule-teams-on = Em duplas
rules-title = Regras: { $name }
explain-play = Jogue uma carta do naipe da vez ou do mesmo valor da carta da mesa. Quem ficar sem cartas primeiro vence a rodada.
explain-deal-standard = Com dois jogadores, são sete cartas para cada; com mais, cinco. Com cinco ou mais, usam-se dois baralhos.
explain-deal-five = Todos recebem cinco cartas. Com cinco ou mais jogadores, usam-se dois baralhos.
explain-drawing-until-playable = Se não puder jogar, compre até uma carta servir, e jogue essa carta.
explain-drawing-one = Se não puder jogar, compre uma carta. Se servir, jogue; senão, sua vez termina.
explain-forced-play-off = Você pode comprar mesmo podendo jogar, mas se a carta comprada servir, tem de jogá-la.
explain-forced-play-on = **Jogada obrigatória.** Você não pode comprar se tiver uma carta que sirva.
explain-empty-stock-reshuffle = Quando o monte acaba, o descarte é embaralhado e vira o novo monte.
explain-empty-stock-pass-then-reshuffle = Se tiver de comprar e o monte estiver vazio, você passa, e então o descarte é embaralhado e vira o novo monte.
explain-empty-stock-no-reshuffle = Quando o monte acaba, ele fica vazio, e quem não puder jogar passa.
explain-eights-wild = Um Oito vai sobre qualquer carta, e você escolhe o próximo naipe.
explain-eights-on-suit = Um Oito só vai sobre o naipe da vez ou sobre outro Oito. Você ainda escolhe o naipe.
explain-eights-no-naming = Um Oito vai sobre qualquer carta, mas vale o naipe dele.
explain-queens-skip = **Damas pulam** o próximo jogador.
explain-aces-reverse = **Ases invertem** o sentido do jogo, a menos que só dois estejam jogando.
explain-twos-play-two = **Depois de um Dois**, o próximo joga duas cartas seguidas (sem Oitos), ou compra duas e encerra a vez.
explain-twos-draw-two = **Depois de um Dois**, o próximo compra duas e encerra a vez, ou joga outro Dois, que soma mais duas e passa a conta adiante.
explain-last-card = Aperte **Última carta!** antes da jogada que deixa você com uma só, ou compre { $count }.
explain-teams-on = **Em duplas.** Os parceiros sentam frente a frente e vencem quando os dois batem.
explain-scoring = Quem vence marca as cartas que sobram com os adversários: Oitos 50, figuras 10, Ases 1 e as demais, seu número.
explain-target = { $count ->
        [0] Uma rodada decide a partida.
       *[other] Vence a partida quem chegar primeiro a { $count } pontos.
    }
explain-target-by-sides = Vence a partida quem chegar primeiro à meta: { $count } pontos por jogador ou dupla na primeira rodada.
