### The daily game, Review and tips. Model-translated from English.

command-daily = Jogue as cartas de hoje contra June, iguais para todos
option-server-board = Ver o quadro do servidor
daily-title = Desafio diário { $date }
daily-about = As cartas de hoje são iguais para todos, e você tem uma tentativa.
daily-yesterdays = Este é o desafio de ontem. Termine-o e `/eights daily` traz o de hoje.
daily-leave-confirm = Desistir? Isso gasta sua única tentativa neste desafio e encerra sua sequência.
daily-not-finished = Você não terminou este desafio.
daily-yours = Você: **{ $score }**
daily-junes = June com suas cartas: **{ $score }**
daily-score-won = vitória por { $points }
daily-score-lost = derrota por { $points }
daily-score-drawn = empate
daily-score-unfinished = não terminou
daily-better = Você foi melhor que June.
daily-level = Você foi tão bem quanto June.
daily-worse = Desta vez June foi melhor.
daily-streak = { $count ->
        [1] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
daily-best = recorde: { $count }
daily-next = Próximo desafio: { $time }
daily-share = Compartilhar
daily-forward = Encaminhe ou copie essa linha onde quiser. Ela não revela nenhuma carta.
daily-shared-won = { $name } venceu em { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
daily-shared-lost = { $name } perdeu após { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
daily-shared-drawn = { $name } empatou
daily-shared-unfinished = { $name } não terminou
daily-shared-better = melhor que June com as mesmas cartas
daily-shared-level = igual a June com as mesmas cartas
daily-shared-worse = June foi melhor com as mesmas cartas
daily-board = Quadro
daily-board-today = Hoje
daily-board-month = Este mês
daily-board-month-so-far = Este mês, até ontem
daily-board-empty = Ainda não há resultados.
daily-board-hidden = { $count ->
        [1] { $count } membro jogou
       *[other] { $count } membros jogaram
    }. Termine o `/eights daily` para ver os resultados.
daily-board-about = Só aparece quem escolhe aparecer. O quadro é separado da liga.
daily-board-join = Entrar no quadro
daily-board-leave = Sair do quadro
daily-wins = venceu { $won } de { $count }
refused-daily-tried = Você já usou a tentativa de hoje. O próximo desafio sai { $time }.
refused-daily-no-result = Você não tem resultado salvo desse dia.
refused-daily-shared = Você já compartilhou esse resultado aqui.

review-button = Revisar
review-offer = Como June teria jogado suas cartas?
review-title = Revisão da rodada { $round }
review-no-choices = Nesta rodada você não teve nada a decidir.
review-same = Você jogou exatamente como June jogaria.
review-agreed = June concorda com { $same } de { $count ->
        [1] { $count } escolha sua
       *[other] { $count } escolhas suas
    }.
review-differed = Veja onde vocês mais divergiram.
review-close = O resto foi quase tão bom quanto o dela.
review-turn = Vez { $turn }
review-pile = sobre { $card }
review-pile-named = sobre { $card }, pedindo { $suit }
review-hand = Você tinha { $cards }
review-played = Você jogou { $cards }.
review-named = Você jogou { $cards } e pediu { $suit }.
review-drew = Você comprou.
review-instead = O conselho de June:
review-fair = June só usou o que você podia ver na hora.
refused-review-too-old = Essa rodada é antiga demais. A revisão vale por { $count } dias após o fim da partida.
refused-review-not-over = Uma rodada só pode ser revisada depois que termina.
refused-review-not-yours = Você só pode revisar as rodadas que jogou.
refused-review-no-replay = Não dá para refazer essa rodada com as jogadas salvas, então não há revisão.

tips-switch = Cada orientação aparece uma vez. Desative em `/eights settings`.
tip-match = Fique sem cartas antes dos outros. Sobre { $card } serve uma do mesmo naipe, número ou letra.
tip-draw-until = Nada serve, então aperte **Comprar**. Você recebe cartas até uma servir.
tip-draw-one = Nada serve, então aperte **Comprar**. Você recebe uma carta e, se ela não servir, sua vez acaba.
tip-draw-three = Nada serve, então aperte **Comprar**. Você recebe cartas até uma servir, no máximo três.
tip-wild = Seu { $card } é curinga: serve sobre qualquer carta, e você escolhe o próximo naipe.
tip-wild-on-suit = Seu { $card } precisa servir como qualquer carta, mas deixa você escolher o próximo naipe.
tip-wild-no-naming = Seu { $card } é curinga: serve sobre qualquer carta, e depois vale o naipe dele.
tip-named-suit = Esse { $card } era curinga e pediu { $suit }: siga esse naipe, não o da carta.
tip-skip = Seu { $card } faz o próximo perder a vez.
tip-reverse = Seu { $card } inverte o sentido do jogo.
tip-play-two = Depois do seu { $card }, o próximo precisa jogar duas cartas seguidas ou comprar duas.
tip-draw-two = Seu { $card } faz o próximo comprar duas, a menos que responda com outra igual.
tip-draw-five = Sua { $card } faz o próximo comprar cinco e perder a vez.
tip-last-card = Aperte **Última carta!** antes da jogada que deixa você com uma, ou compre { $count }.
tip-sets = Você pode jogar { $card } junto com outras do mesmo número ou letra, de uma vez.
tip-teams = Você e sua dupla vencem juntos quando os dois ficam sem cartas.
tip-winner-takes = Quem vence soma as cartas dos outros: { $wild } por curinga, 10 por figura e as demais o próprio número.
tip-lowest-wins = As cartas que sobram contam contra você, e um curinga custa { $wild }. Vence o menor total.
tip-countdown = Quem vence a rodada desce um nível: uma carta a menos e outro curinga. Vence quem chegar a 0 primeiro.
