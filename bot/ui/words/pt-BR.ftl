### Brazilian Portuguese, model-translated from en.ftl.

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
choose-game = Escolha um modo e uma meta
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
lobby-hands = Sua mão chega por DM, ou aqui em **Minha mão**.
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
stock = monte: { $count }
direction-down = descendo ↓
direction-up = subindo ↑
owes-cards = { $name } deve jogar um Dois ou comprar { $count } cartas.
owes-pair = { $name } deve jogar duas cartas ou comprar duas.
seat-away = ausente, Walter 🤖 está jogando
seat-empty = ausente
seat-gone = saiu
note-joining = { $count ->
        [1] { $names } entra na próxima rodada.
       *[other] { $names } entram na próxima rodada.
    }
note-votes-end = { $count ->
        [1] Uma pessoa quer
       *[other] { $count } pessoas querem
    } cancelar a partida. Concorde com `/eights end`.
note-votes-remove = { $count ->
        [1] Uma pessoa quer
       *[other] { $count } pessoas querem
    } remover { $name }. Concorde com `/eights remove`.
ping = { $mention }, é sua vez no Oito Maluco.
your-turn = Sua vez · jogue { $suit }
hand-waiting = Sua mão
hand-away = Seu tempo acabou, então Walter 🤖 está jogando por você.
hand-unattended = O tempo de todos acabou. O jogo espera até alguém retomar seu lugar.
hand-out = Você bateu. Sua dupla continua jogando.
hand-drawn = Você comprou { $cards }
hand-retired = Sua mão está aberta em outro lugar.
hand-updated = Pronto. Sua mão está atualizada.
hand-below = Sua mão está abaixo.
hand-left = Você saiu desta mesa.
prompt-suit = **Escolha o naipe** que vem depois do seu { $card }.
prompt-second = **Escolha outra carta** para jogar sobre { $card }.
prompt-drawn = { $card } serve, então jogue essa carta.
prompt-debt = Jogue um Dois ou compre { $count } cartas.
prompt-pair = Jogue duas cartas seguidas (sem Oitos) ou compre duas.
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
recap-skipped = A Dama pula { $name }
recap-reversed = O Ás inverte o sentido
recap-took = { $name } { $count ->
        [0] não teve o que comprar
        [1] comprou uma carta
       *[other] comprou { $count } cartas
    } por causa do Dois
recap-called = { $name } avisou: **última carta!**
recap-forgot = { $name } esqueceu de avisar a última carta{ $count ->
        [0] , mas não havia o que comprar
        [1] {" "}e comprou uma
       *[other] {" "}e comprou { $count }
    }
recap-timed-out = O tempo de { $name } acabou, e Walter 🤖 fez a jogada
recap-away = Walter 🤖 está guardando o lugar de { $name }
recap-left = { $name } saiu da partida
advice-play = Jogue { $card }.
advice-name = Jogue { $card } e peça { $suit }.
advice-pair = Jogue { $first } e depois { $second }.
advice-draw = Compre.
advice-pass = Passe.
advice-call = Avise “última carta”.

## Endings and pauses

round-won = { $count ->
        [0] Ninguém vence a rodada { $round }
        [1] { $names } vence a rodada { $round }
       *[other] { $names } vencem a rodada { $round }
    }
round-scored = { $count ->
        [1] { $names } marca { $sum }
       *[other] { $names } marcam { $sum }
    }
match-won = { $count ->
        [0] A partida acabou
        [1] { $names } vence a partida
       *[other] { $names } vencem a partida
    }
ending-blocked = A rodada travou: vence quem tem menos cartas.
ending-forfeit = A rodada foi vencida por desistência.
scores = Placar
scores-final = Placar final
stopped-paused = Em pausa
stopped-aside = Partida guardada
stopped-closed = A partida terminou
about-paused = A partida está em pausa. Qualquer jogador pode apertar **Retomar**.
about-aside = Esta partida liberou o canal. Por 30 dias, qualquer um dos jogadores pode continuar de onde parou com **Retomar** ou `/eights resume`.
about-locked-out = Não consigo mais escrever no canal da mesa. Peça a um moderador para devolver minhas permissões ou destrancar o tópico, e aperte **Retomar**.
closed-called-off = Ela foi cancelada. As rodadas concluídas continuam valendo.
closed-deserted = Todos saíram da mesa.
closed-expired = Ninguém voltou para jogar.
closed-channel-gone = O canal não existe mais. As rodadas concluídas continuam valendo.
closed-lobby-called-off = Esta mesa foi fechada. `/eights start` abre outra.
closed-lobby-deserted = Todos saíram desta mesa. `/eights start` abre outra.
closed-lobby-expired = Ninguém deu as cartas, então a mesa fechou. `/eights start` abre outra.
closed-lobby-channel-gone = Esta mesa fechou.
joining-next = Você entra na próxima rodada.
leave-confirm = Se sair, você fica em último lugar nesta rodada e perde a partida. Não dá para voltar a ela.
ended = A mesa está fechada.
end-confirm = Você jogou nesta partida da liga: se a encerrar, fica em último lugar nesta rodada e perde a partida. Se todos usarem `/eights end`, ela é cancelada sem pontuar.
end-proposed = Votos para cancelar a partida sem pontuar: { $count } de { $all }. Os outros podem concordar com `/eights end`. Para parar agora, você pode sair: fica em último lugar nesta rodada e perde a partida. Sua próxima jogada retira seu voto.
removed = { $name } está fora da mesa.
remove-proposed = { $name } sai da mesa quando todos os outros concordarem com `/eights remove`.
table-moved = A mesa agora está no fim do canal.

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

## Settings and help

settings-title = Suas configurações
setting-hands-by-dm = Mão por DM
setting-hands-by-dm-about = Desligado: sua mão fica só no canal, em Minha mão.
setting-turn-pings = Avisos de vez
setting-turn-pings-about = Uma menção quando a mesa está esperando você.
setting-card-art = Cartas ilustradas
setting-card-art-about = Desligado: suas cartas são texto, ideal para leitores de tela.
setting-pick-out = Destacar cartas jogáveis
setting-pick-out-about = Desligado: toda carta é um botão, e achar a jogada é com você.
help-play-title = Como jogar
help-play =
    Livre-se das suas cartas antes de todo mundo.
    1. `/eights start` abre uma mesa. Seus amigos apertam **Entrar**, ou **Adicionar bot** arranja um adversário. Depois aperte **Dar as cartas**.
    2. Sua mão chega por DM, e **Minha mão** a abre no canal.
    3. Na sua vez, aperte uma carta do naipe da vez ou do mesmo valor da carta da mesa.
    4. **Oitos são curingas**: jogue sobre qualquer carta e escolha o próximo naipe.
    5. Se nada servir, aperte **Comprar**.
    -# Pelo teclado: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` mostra as regras desta mesa.
help-scoring-title = Pontuação
help-scoring =
    Quem vence a rodada marca todas as cartas que sobram nas outras mãos.
    - Oito: **50**
    - Rei, Dama, Valete e Dez: **10**
    - Ás: **1**
    - As demais: seu número
    Se ninguém puder jogar, vence quem tiver menos cartas. Vence a partida quem chegar primeiro à meta, em geral 100.
    Partidas entre pessoas valem para a liga do servidor: veja `/eights leaderboard`. Partidas com um bot são treino.
help-tips-title = Dicas
help-tips =
    - Jogue sempre que puder e guarde os Oitos para quando nada mais servir.
    - Deixe na mesa o naipe que você mais tem.
    - Quando alguém estiver com uma carta só, evite o último naipe que essa pessoa jogou.
    - Descarte primeiro as cartas altas: elas contam contra você.
    - Repare em quais naipes fazem os outros comprar.
    - Nos treinos, **Dica** mostra o que June 🤖 faria, e por quê.
help-questions-title = Perguntas
help-questions =
    {"**"}A DM não chegou?** Aperte **Minha mão** na mesa ou use `/eights hand`.
    {"**"}A mesa sumiu no chat?** `/eights table` a traz para baixo.
    {"**"}Alguém não está jogando?** Quando o tempo acaba, Walter 🤖 faz a jogada, e depois de três ele fica no lugar. `/eights remove` remove a pessoa se todos os outros concordarem.
    {"**"}Precisa de um tempo?** Aperte **Pausar**. Uma partida deixada em pausa fica guardada para `/eights resume`.
    {"**"}Quer parar?** `/eights end` cancela a partida se todos concordarem ou um moderador pedir. Sair conta como derrota.
    {"**"}Menos avisos, ou cartas em texto?** Veja `/eights settings`.
    {"**"}Os bots trapaceiam?** Não. Eles só veem o que uma pessoa veria no lugar deles.
help-privacy-title = Privacidade
help-privacy =
    Guardo seu ID do Discord, seu nome de exibição e idioma, suas configurações, as jogadas das suas partidas e seus resultados, só para conduzir as partidas e a liga. Não consigo ler suas mensagens e não compartilho nada fora do servidor em que você jogou.
    `/eights forget-me` apaga seus dados em todo lugar. Os dados de um servidor são excluídos 30 dias depois que me removem dele.

## Refusals

refused-round-over = Esta rodada acabou.
refused-not-your-turn = Não é sua vez.
refused-not-in-hand = Você não tem essa carta.
refused-does-not-fit = Essa carta não serve. Siga o naipe da vez ou o valor da carta da mesa.
refused-name-a-suit = Escolha um naipe com seu Oito.
refused-no-suit-to-name = Essa carta não pede naipe.
refused-play-the-drawn-card = A carta que você comprou serve, então tem de jogá-la.
refused-answer-with-a-pair = Depois de um Dois, jogue duas cartas seguidas (sem Oitos) ou compre duas.
refused-answer-with-a-two = Só outro Dois responde a um Dois. Senão, compre.
refused-one-card-only = Jogue uma carta por vez.
refused-must-play = Você tem uma carta que serve, e nesta mesa a jogada é obrigatória.
refused-nothing-to-draw = Não há mais o que comprar.
refused-cannot-pass = Você só pode passar quando não pode jogar nem comprar.
refused-nothing-to-call = Avise “última carta” logo antes da jogada que deixa você com uma só, se a mesa usar essa regra.
refused-no-table = Não há partida aqui. `/eights start` abre uma.
refused-unreadable = Os dados dessa partida estão corrompidos, então ela foi encerrada. `/eights start` abre outra.
refused-channel-busy = Já há uma partida aqui. `/eights hand` mostra sua mão, `/eights table` acha a mesa, e um tópico pode ter outra partida.
refused-cannot-post = O Discord não me deixou publicar a mesa aqui, então eu a fechei. Tente outro canal ou peça a um moderador para conferir minhas permissões, o AutoMod e se o tópico está trancado.
refused-stale = Esse botão estava desatualizado, então nada mudou.
refused-closed = Essa partida acabou.
refused-not-dealt = As cartas ainda não foram dadas.
refused-already-dealt = As cartas já foram dadas.
refused-paused = A partida está em pausa. Aperte **Retomar** primeiro.
refused-not-paused = Você não tem partida em pausa aqui.
refused-no-pauses-left = Você já usou suas { $count } pausas nesta partida. Outro jogador ainda pode pausar.
refused-not-seated = Você não está jogando nesta mesa.
refused-joining-next = { joining-next }
refused-they-are-not-seated = Essa pessoa não está jogando nesta mesa.
refused-already-seated = Você já tem lugar.
refused-left-this-match = Você saiu desta partida, então só pode entrar na próxima.
refused-table-full = A mesa está cheia: são { $count } lugares.
refused-host-only = Só { $host }, que organiza a mesa, pode fazer isso.
refused-too-few = É preciso ter dois para jogar. Espere alguém ou aperte **Adicionar bot**.
refused-not-a-partner = Escolha um dos outros três jogadores.
refused-teams-need-four = Duplas exigem exatamente quatro jogadores, e esta mesa tem { $count }.
refused-rival-is-playing = Essa pessoa não está segurando a mesa, e removê-la poderia poupar você de uma derrota na liga. Um moderador que não esteja jogando pode fazer isso.
refused-admin-only = Isso exige a permissão **Gerenciar servidor**.
refused-server-only = Isso só funciona em um servidor.
refused-unknown-button = Não reconheço esse botão. `/eights hand` ou `/eights table` traz botões novos.
refused-flood = Foram mais de { $count } toques e comandos em { $seconds } segundos. Espere um pouco e tente de novo.
refused-database = Não consegui acessar meu banco de dados ou gravar nele, então nada mudou. Tente de novo daqui a pouco; se continuar, avise quem cuida deste bot que o disco pode estar cheio ou o banco de dados bloqueado.
refused-unexpected = Algo deu errado do meu lado e foi registrado. Sua partida está a salvo; tente de novo.
refused-stopping = Estou reiniciando. Sua partida está salva; tente de novo daqui a pouco.
refused-missing-permissions = Preciso de { $names } neste canal. Peça a um moderador para liberar.
refused-bad-target = A meta é um número de { $least } a { $most }, ou 0 para rodada única.
refused-bad-timer = O tempo por jogada vai de 30 segundos a 24 horas, como `90`, `10m` ou `8h`; 0 desliga o limite.
refused-bad-card = Não reconheço “{ $typed }” como carta. Tente `qh`, `10♣` ou `queen of hearts`.
refused-bad-suit = Não reconheço “{ $typed }” como naipe. Tente Copas, Ouros, Paus ou Espadas.
refused-which-table = Você está em várias mesas. Use os botões da sua mão, ou este comando no canal da mesa.
refused-no-hints = As dicas estão desligadas nesta mesa.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos

## Commands and their options (100 characters at most; Discord allows 8,000 in all)

command-eights = Jogue Oito Maluco
command-start = Abra uma mesa aqui, ou enfrente um bot por DM
command-play = Jogue uma carta
command-draw = Compre do monte
command-pass = Passe, se não puder jogar nem comprar
command-last-card = Avise “última carta”
command-hand = Veja sua mão em particular
command-hint = Peça uma dica
command-table = Traga a mesa para o fim do canal
command-rules = Veja as regras desta mesa
command-pause = Pause a partida
command-resume = Retome uma partida pausada ou guardada
command-leave = Saia da mesa
command-remove = Remova alguém, como moderador ou por acordo
command-end = Encerre a partida
command-settings = Escolha como ver e receber sua mão
command-help = Como jogar, pontos, dicas e perguntas
option-preset = Um conjunto pronto de regras
option-target = De 25 a 1000 pontos, ou 0 para rodada única
option-timer = De 30s a 24h, ou 0 sem limite
option-computer = Adicione um bot
option-hints = Se é permitido pedir dicas
option-deal = Quantas cartas são dadas
option-drawing = Quanto comprar sem ter jogada
option-forced-play = Se quem pode jogar tem de jogar
option-empty-stock = O que acontece quando o monte acaba
option-eights = O que os Oitos fazem
option-queens = O que as Damas fazem
option-aces = O que os Ases fazem
option-twos = O que os Dois fazem
option-last-card = Punição por não avisar a última carta
option-teams = Dois contra dois
option-card = Como qh, 10♣ ou queen of hearts
option-suit = O naipe a pedir com um Oito
option-then = A segunda carta, após um Dois
option-player = Qual jogador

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
league-kept = Nada foi alterado.
league-page = página { $page } de { $pages }
league-recounting = A classificação está sendo recalculada a partir dos resultados.
figure-points = { $count ->
        [1] 1 ponto
       *[other] { $count } pontos
    }
figure-rounds = { $count ->
        [1] 1 rodada
       *[other] { $count } rodadas
    }
figure-matches = { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }
figure-rate = { $percent }%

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
board-legend = Rodadas e partidas vencidas · ★ rating
board-legend-practice = Rodadas e partidas vencidas
board-provisional = ? indica um valor provisório
board-not-on = Você não está nesta classificação
sort-points = Por pontos
sort-rounds = Por rodadas vencidas
sort-matches = Por partidas vencidas
sort-rate = Por % de vitórias
sort-rating = Por rating

## At a match's end: a place in the season, by points

moved-title = Rating e posição na liga
moved = { $before }º → { $place }º
moved-not = { $place }º
moved-in = estreia em { $place }º

## Stats

stats-empty = Ainda não há resultados neste servidor. Abra uma mesa com `/eights start`.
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
match-left = { $player } (saiu)
match-void = Anular partida
match-restore = Restaurar

## Forgetting

forget-ask =
    ### Apagar tudo o que está guardado sobre você?
    Em todos os servidores, você sai das suas mesas e perde seus pontos, seu rating e suas configurações. Os outros mantêm os resultados, com seu lugar sem nome. As mensagens já enviadas ficam. Não dá para desfazer.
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
league-voided = A partida { $match } foi anulada. A classificação e os ratings estão sendo recalculados sem ela.
league-restored = A partida { $match } foi restaurada. A classificação e os ratings estão sendo recalculados com ela.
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
refused-season-empty = Ninguém jogou ainda na temporada { $season }, então ela pode continuar.
refused-season-over = A temporada { $season } já acabou.
refused-already-void = A partida { $match } já está anulada.
refused-not-void = A partida { $match } não está anulada.
