### Brazilian Portuguese, model-translated from the English.

advice-play = Jogue { $card }.
advice-name = Jogue { $card } e peça { $suit }.
advice-pair = Jogue { $first } e depois { $second }.
advice-draw = Compre.
advice-pass = Passe.
advice-call = Avise “última carta”.

## Hints

hint-last-card = Sua próxima jogada deixa você com uma carta, e não avisar custa { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }.
hint-nothing-fits = Nada na sua mão serve.
hint-cannot-answer = Você não tem resposta para o Dois.
hint-goes-out = Com isso você bate.
hint-only-play = Você não tem outra jogada.
hint-delays = { $name } tem { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } e, sem isso, jogaria em seguida.
hint-two = { $name } tem { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } e terá de responder ao seu Dois ou comprar.
hint-had-to-draw = { $count ->
        [0] { $name } teve de comprar em { $suit }, e talvez continue sem o naipe.
       *[other] { $name } teve de comprar em { $suit }, e você tem mais { $count }.
    }
hint-drew = { $count ->
        [0] { $name } comprou em { $suit }, e talvez não tenha o naipe.
       *[other] { $name } comprou em { $suit }, e você tem mais { $count }.
    }
hint-avoids-named = { $name } pediu { $suit }, então deixe outro naipe.
hint-saves-eight = A única alternativa é um Oito, e vale a pena guardá-lo.
hint-long-suit = Deixa o jogo em { $suit }, e você tem mais { $count }.
hint-scarce-suit = { $count ->
        [0] Ninguém mais tem { $suit }, e também não há no monte.
        [1] Resta { $count } carta de { $suit } em outra mão ou no monte.
       *[other] Restam { $count } cartas de { $suit } em outras mãos ou no monte.
    }
hint-keeps-cover = Fora os Oitos, o que fica na sua mão serve sobre { $count } das cartas que você não vê.
hint-sheds-points = Você se livra de { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    } que um adversário poderia marcar.
