### Brazilian Portuguese, model-translated from the English.

advice-play = Jogue { $card }.
advice-name = Jogue { $card } e peça { $suit }.
advice-pair = Jogue { $first } e depois { $second }.
advice-set = Jogue { $cards } de uma vez, com { $top } por cima.
advice-draw = Compre.
advice-pass = Passe.
advice-call = Avise “última carta”.

## Hints

hint-last-card = Sua próxima jogada deixa você com uma carta. Se não avisar antes, você compra { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }.
hint-nothing-fits = Nada na sua mão serve.
hint-cannot-answer = Você não tem resposta para essa carta.
hint-goes-out = Com isso você bate.
hint-only-play = Você não tem outra jogada.
hint-play-first = Jogar uma carta deixa você mais perto de vencer do que comprar.
hint-close = É por pouco: outra jogada é quase tão boa.
hint-delays = { $name } tem { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } e vai ter de esperar.
hint-attacks = { $name } tem { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } e talvez tenha de comprar mais.
hint-saves-wild = Assim você guarda seu curinga para quando nada mais servir.
hint-sheds-cards = Você se livra de { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } de uma vez.
hint-had-to-draw = { $name } teve de comprar em { $suit }, e talvez continue sem o naipe.
hint-drew = { $name } comprou em { $suit }, e talvez não tenha o naipe.
hint-avoids-named = { $name } pediu { $suit }, então deixe outro naipe.
hint-long-suit = Você ainda terá { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } de { $suit }, então será mais fácil jogar na próxima vez.
hint-keeps-cover = As cartas que ficam servem sobre mais cartas, então é mais difícil você ficar sem jogada.
hint-scarce-suit = { $count ->
        [0] Ninguém mais tem { $suit }.
        [1] Só falta sair mais { $count } carta de { $suit }, então é mais difícil seguir o naipe.
       *[other] Faltam sair menos cartas de { $suit } ({ $count }), então é mais difícil seguir o naipe.
    }
hint-keeps-match = Você guarda cartas com o mesmo número ou letra, o que ajuda a trocar de naipe depois.
hint-sheds-points = Você se livra de mais pontos: { $count } que ninguém mais pode marcar.
hint-scarce-rank = Faltam sair menos cartas com esse número ou letra, então é mais difícil trocar de naipe.
hint-judgement = Nenhuma regra simples decide aqui, mas June vê nela a melhor chance.
