### Brazilian Portuguese, model-translated from the English.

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
refused-bad-target = A meta é um número de { $least } a { $most }, ou 0 para rodada única.
refused-bad-timer = O tempo por jogada vai de 30 segundos a 24 horas, como `90`, `10m` ou `8h`; 0 desliga o limite.
refused-bad-card = Não reconheço “{ $typed }” como carta. Tente `qh`, `10♣` ou `queen of hearts`.
refused-bad-suit = Não reconheço “{ $typed }” como naipe. Tente Copas, Ouros, Paus ou Espadas.
refused-which-table = Você está em várias mesas. Use os botões da sua mão, ou este comando no canal da mesa.
refused-no-hints = As dicas estão desligadas nesta mesa.
