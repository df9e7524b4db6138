### Brazilian Portuguese, model-translated from the English.

## Cards and players

title = Oito Maluco
suit-h = Copas
suit-c = Paus
suit-d = Ouros
suit-s = Espadas
rank-1 = Ás
rank-2 = Dois
rank-3 = Três
rank-4 = Quatro
rank-5 = Cinco
rank-6 = Seis
rank-7 = Sete
rank-8 = Oito
rank-9 = Nove
rank-10 = Dez
rank-11 = Valete
rank-12 = Dama
rank-13 = Rei
card-name = { $rank } de { $suit }
cards = { $count ->
        [0] bateu
        [1] 1 carta
       *[other] { $count } cartas
    }
points = { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
level = nível { $count }
list-and = { $rest } e { $last }
forgotten = Ex-participante
character-rosa = tranquila
character-walter = sensato e constante
character-june = esperta, conta as cartas

## Buttons (80 characters at most, and best under 16) and menus (100)

button-join = Entrar
button-leave = Sair
button-quit = Sair da partida
button-end = Encerrar a partida
button-stop = Parar aqui
button-agree = Concordar
button-withdraw = Retirar voto
button-computer = Adicionar bot
button-rules = Regras
button-deal = Dar as cartas
button-ask = Outra meta ou tempo
button-default = Salvar para o servidor
button-hand = Minha mão
button-draw = Comprar
button-take = Comprar { $count }
button-pass = Passar
button-call = Última carta!
button-hint = Dica
button-back = Voltar
button-more-cards = Mais cartas ({ $page }/{ $pages })
button-pause = Pausar
button-resume = Retomar
button-next = Próxima rodada
button-rematch = Revanche
button-come-back = Voltar a jogar
button-go-to-table = Ir para a mesa
button-on = Ligado
button-off = Desligado
choose-computers = Escolha os bots
choose-partner = Escolha sua dupla
choose-rule = Mude uma regra
choose-timer = Escolha o tempo por jogada
computer-add = Adicionar { $name }
computer-remove = Remover { $name }
numbers-title = Meta e tempo
numbers-target = Pontos para vencer a partida
numbers-timer = Tempo por jogada

## The lobby

opened = Sua mesa está aberta.
opened-dm = As cartas foram dadas. `/eights rules` explica o jogo e `/eights end` o encerra.
running-dm = Já há uma partida aqui, e sua mão está abaixo. `/eights end` a encerra.
rematch-open = Você já tem lugar na revanche em { $channel }. Os outros entram com **Revanche** ou **Entrar**.
lobby-seated = Jogadores ({ $count }/{ $most })
lobby-host = organiza
lobby-needs = { $count ->
        [1] Falta um jogador
       *[other] Faltam { $count } jogadores
    }
lobby-league = Esta partida vale para a liga.
lobby-practice = Com um bot, esta partida é treino.
lobby-other-rules = Esta partida é treino: na liga só vale o modo { $name }.
default-saved = As novas mesas deste servidor agora começam com: { $rules }.

## Play

follow = Naipe: { $suit }
top-card = Carta da mesa: { $card }
top-card-named = Carta da mesa: { $card }, pedindo { $suit }
turn-of = Vez de { $name }
unattended = O tempo de todos acabou. O jogo espera até alguém retomar seu lugar com **Entrar**.
turn-ends = o tempo acaba { $time }
next-deal = A próxima rodada começa { $time }.
round = Rodada { $round }
goal-winner-takes = até { $count } pontos
goal-lowest-wins = aos { $count }, vence quem tiver menos
goal-countdown = vencer no nível 1 decide
goal-one-round = rodada única
goal-last-round = última rodada
stock = monte: { $count }
direction-down = descendo ↓
direction-up = subindo ↑
does-wild = curinga
does-skip = pula
does-reverse = inverte
does-play-two = jogar duas
does-draw-two = comprar duas
does-draw-five = comprar cinco
owes-cards = { $name } deve jogar o mesmo valor ({ $rank }) ou comprar { $count } cartas.
owes-pair = { $name } deve jogar duas cartas ou comprar duas.
seat-away = ausente, Walter 🤖 está jogando
seat-empty = ausente
seat-gone = saiu
seat-removed = fora por remoção
note-joining = { $count ->
        [1] { $names } entra na próxima rodada.
       *[other] { $names } entram na próxima rodada.
    }
vote-end = **Cancelar a partida?**
vote-remove = **Remover { $name }?**
vote-in-favour = A favor: { $names }
vote-missing = Falta concordar: { $names }
last-side = Não restam adversários. Termine a rodada contra Walter 🤖 ou aperte **Parar aqui**.
ping = { $mention }, é sua vez no Oito Maluco.
your-turn = Sua vez · jogue { $suit }
hand-waiting = Sua mão · não é sua vez
hand-played = { $count ->
        [0] Você jogou { $cards }
        [one] Você comprou e jogou { $cards }
       *[other] Você comprou { $count } cartas e jogou { $cards }
    }
hand-played-for-you = Seu tempo acabou, então Walter 🤖 jogou { $cards }
hand-away = Seu tempo acabou, então Walter 🤖 está jogando por você.
hand-unattended = O tempo de todos acabou. O jogo espera até alguém retomar seu lugar.
hand-out = Você bateu. Sua dupla continua jogando.
hand-played-out = Walter 🤖 jogou sua última carta, então você está fora desta rodada.
hand-drawn = Novo na sua mão: { $cards }
hand-retired = Sua mão está aberta em outro lugar.
hand-updated = Pronto. Sua mão está atualizada.
hand-below = Sua mão está abaixo.
hand-left = Você saiu desta mesa.
prompt-suit = **Escolha o naipe** que vem depois do seu { $card }.
prompt-only-wild = Para jogar seu curinga { $card }, **escolha o naipe** seguinte.
prompt-suit-counts = Entre parênteses: quantas você tem, fora os curingas.
prompt-sets = Um botão com **+** começa um grupo do mesmo valor.
prompt-set = **Escolha a carta que fica por cima** de { $cards }. Com **+**, vem mais uma.
prompt-second = **Escolha outra carta** para jogar sobre { $card }.
prompt-drawn = { $card } serve, então jogue essa carta.
prompt-drawn-call = { $card } serve e deixa você com uma carta. Aperte **Última carta!** antes de jogá-la.
prompt-call = Vai sobrar uma carta, então aperte **Última carta!** antes.
prompt-debt = Jogue o mesmo valor ({ $rank }) ou compre { $count } cartas.
prompt-pair = Jogue duas cartas seguidas (sem curingas) ou compre duas.
prompt-only-card = Sua única carta basta: jogue-a para bater.
prompt-no-answer = Sua única carta não serve de resposta, então compre duas.
prompt-pass = Nada serve e não há o que comprar.
recap-dealt = { $name } deu as cartas e virou { $card }
recap-played = { $name } jogou { $card }
recap-named = { $name } jogou { $card } e pediu **{ $suit }**
recap-drew = { $name } comprou { $count ->
        [1] uma carta
       *[other] { $count } cartas
    }
recap-passed = { $name } passou
recap-reshuffled = O descarte foi embaralhado e virou o novo monte
recap-skipped = { $name } perde a vez
recap-reversed = O sentido se inverte
recap-took = { $count ->
        [0] { $name } não teve o que comprar
        [one] { $name } teve que comprar uma carta
       *[other] { $name } teve que comprar { $count } cartas
    }
recap-called = { $name } avisou: **última carta!**
recap-forgot = { $name } esqueceu de avisar a última carta{ $count ->
        [0] , mas não havia o que comprar
        [1] {" "}e comprou uma
       *[other] {" "}e comprou { $count }
    }
recap-timed-out = O tempo de { $name } acabou, e Walter 🤖 fez a jogada
recap-away = Walter 🤖 está guardando o lugar de { $name }
recap-back = { $name } voltou
recap-left = { $name } saiu da partida
recap-removed = Removeram { $name } da mesa

## Endings and pauses

round-won = { $count ->
        [0] Ninguém vence a rodada { $round }
        [1] { $names } vence a rodada { $round }
       *[other] { $names } vencem a rodada { $round }
    }
round-unscored = A rodada { $round } não pontua
round-cut-short = A rodada { $round } foi interrompida e não pontua.
round-uncounted = Esta rodada não vale para a liga: nenhum adversário da liga jogou três vezes nela.
scored-winner-takes = { $count ->
        [1] { $names } marca { $sum }
       *[other] { $names } marcam { $sum }
    }
scored-lowest-wins = { $count ->
        [one] { $names } não soma nada. Os outros somam as próprias cartas.
       *[other] { $names } não somam nada. Os outros somam as próprias cartas.
    }
scored-countdown = { $count ->
        [one] { $names } desce um nível.
       *[other] { $names } descem um nível.
    }
match-won = { $count ->
        [0] A partida acabou
        [1] { $names } vence a partida
       *[other] { $names } vencem a partida
    }
won-as-last-side = Todos os adversários saíram.
ending-blocked = A rodada travou: vence quem tem menos cartas.
ending-stand-in-out = Walter 🤖 bateu no lugar de alguém ausente, e um substituto não pode vencer.
ending-forfeit = A rodada foi vencida por desistência.
scores = Placar
levels = Níveis
scores-final = Placar final
stopped-paused = Em pausa
stopped-aside = Partida guardada
stopped-closed = A partida terminou
about-paused = A partida está em pausa. Qualquer jogador pode apertar **Retomar**.
about-paused-by = { $name } pausou a partida. Qualquer jogador pode apertar **Retomar**.
about-night-paused = A noite de cartas está pausada. O jogo continua quando a organização a retomar.
about-aside = Esta partida liberou o canal. Por 30 dias, qualquer um dos jogadores pode continuar de onde parou com **Retomar** ou `/eights resume`.
about-locked-out = Não consigo mais escrever no canal da mesa. Peça a um moderador para devolver minhas permissões ou destrancar o tópico, e aperte **Retomar**.
closed-called-off = Ela foi cancelada. As rodadas concluídas continuam valendo.
closed-stage-over = O tempo dado pela noite de cartas acabou. As rodadas concluídas continuam valendo.
closed-by-moderator = Um moderador a cancelou. As rodadas concluídas continuam valendo.
closed-no-contest = Ninguém vence: para isso é preciso ter jogado uma rodada que valha.
closed-deserted = Todos saíram da mesa.
closed-abandoned = Todos pararam de responder, então ela foi cancelada. As rodadas concluídas continuam valendo.
closed-expired = Ninguém voltou para jogar.
closed-channel-gone = O canal não existe mais. As rodadas concluídas continuam valendo.
closed-lobby-called-off = Esta mesa foi fechada. `/eights start` abre outra.
closed-lobby-deserted = Todos saíram desta mesa. `/eights start` abre outra.
closed-lobby-expired = Ninguém deu as cartas, então a mesa fechou. `/eights start` abre outra.
closed-lobby-channel-gone = Esta mesa fechou.
joining-next = Você entra na próxima rodada.
leave-confirm = Se sair, você fica em último lugar nesta rodada e perde a partida. Não dá para voltar a ela.
ended = A mesa está fechada.
end-confirm = Cancelar a partida? Ninguém vence nem perde, e a rodada em andamento não pontua.
end-own-confirm = Você joga nesta partida da liga, então votou por cancelá-la, como qualquer jogador. Se a encerrar sem os outros, só você sai: perde a partida, e eles podem continuar.
stop-confirm = Só resta um lado. Ao parar, esta rodada não pontua, e esse lado vence a partida se jogou uma rodada que valeu.
end-proposed = Votos para cancelar a partida sem pontuar: { $count } de { $all }. Os outros podem concordar com `/eights end`. Para parar agora, você pode sair: fica em último lugar nesta rodada e perde a partida. Sua próxima jogada retira seu voto.
removed = { $name } está fora da mesa.
remove-proposed = { $name } sai da mesa quando todos os outros concordarem com `/eights remove`.
table-moved = A mesa agora está no fim do canal.
