command-night = Organizar uma noite de cartas
option-start = Como 30m ou 20:00 UTC-3
option-table-size = Máximo por mesa (4)
option-stages = Etapas antes da final
option-minutes = Duração de uma etapa (15)
option-turn-timer = Tempo por vez (45s)
permission-create-public-threads = Criar tópicos públicos

button-night-join = Entrar
button-night-leave = Sair
button-night-start = Começar agora
button-night-table = Minha mesa
button-night-next = E agora?
button-night-standings = Classificação
button-night-organise = Organizar
button-night-pause = Pausar
button-night-resume = Retomar
button-night-skip = Pular para a final
button-night-call-off = Cancelar a noite
button-night-choose = Remover alguém
button-night-drop = Remover

night-title = Noite de cartas
night-thread = Mesa { $table } da noite
night-table = **Mesa { $table }**
night-stage = Etapa { $stage } de { $stages }
night-final = A final
night-starts-by-hand = Começa quando quem organiza apertar **Começar agora**.
night-starts-at = Começa { $at }, no seu horário ({ $soon }).
night-shape = { $count ->
        [one] Uma etapa
       *[other] { $count } etapas
    } de { $minutes } minutos e uma final, em mesas de até { $size }.
night-field = **Inscritos: { $count }** (de { $least } a { $most })
night-dealing = Dando as cartas. Vou mencionar você na sua mesa.
night-playing = { $count ->
        [one] Uma mesa está
       *[other] { $count } mesas estão
    } jogando. A última rodada será anunciada { $when }.
night-last-round = **Última rodada** em { $count ->
        [one] uma mesa
       *[other] { $count } mesas
    }. O jogo para { $when }, no máximo.
night-stopping = O tempo acabou.
night-break = Um breve intervalo. Estas mesas começam { $when }.
night-paused = ⏸️ Pausada pela organização. Nenhum relógio está correndo.
night-blocked = ⏸️ Pausada, porque o Discord me negou um tópico. Preciso de **Criar tópicos públicos** e **Enviar mensagens em tópicos** aqui, e o servidor precisa de espaço para mais tópicos. Depois aperte **Organizar** e **Retomar**.
night-finalist = finalista
night-out = fora
night-ended-finished = A noite acabou. Valeu por jogar.
night-ended-called-off = A organização cancelou. As rodadas terminadas continuam valendo.
night-ended-deserted = Acabou porque ninguém veio jogar.
night-ended-expired = Foi encerrada após um dia à espera da organização.
night-ended-channel-gone = Acabou porque não consigo escrever no canal dela.
night-won = { $name } vence a noite
night-podium = O pódio da noite

night-call = **{ $stage }** · { $names }, esta é a mesa de vocês.
night-joined = Você está dentro. Vou mencionar você na sua mesa quando começar.
night-joined-late = Você entra na próxima etapa. Vou mencionar você na sua mesa.
night-ask-leave = Sair da noite? Você perderia a partida da sua mesa e não pontuaria nesta etapa.
night-left = Você saiu da noite.
night-your-table = Sua mesa é { $table }.
night-next-table = Sua próxima mesa é { $table }.
night-come-back = Você está fora da noite. Para voltar com seus pontos, aperte **Entrar** em { $channel }.
night-wait = A próxima etapa é montada quando todas as mesas terminarem. Aí eu menciono você.
night-not-a-finalist = Você não está na final, mas pode assistir em { $table }.
night-scoring = Uma mesa dá 100 pontos ao primeiro e 0 ao último, em intervalos iguais. O desempate é por mesas vencidas, depois pontos dos adversários, depois quem entrou antes. A final decide os primeiros lugares.

night-opened = As inscrições estão abertas. Aperte **Entrar** se você também for jogar.
night-started = A noite começou.
night-ask-skip = Pular para a final? As mesas em jogo terminam a rodada e então os líderes avançam.
night-skipped = A seguir, a final.
night-ask-call-off = Cancelar a noite? Todas as mesas param na hora, e ninguém vence.
night-choose = Quem você quer remover?
night-ask-drop = Remover { $name }? A partida em jogo conta como derrota, e não dá para voltar a esta noite.
night-dropped = { $name } está fora da noite.

refused-no-night = Não tenho mais essa noite de cartas.
refused-night-running = Este canal já tem uma noite de cartas.
refused-night-over = Esta noite de cartas acabou.
refused-night-full = Esta noite de cartas está cheia: cabem { $most } pessoas.
refused-night-too-few = Uma noite de cartas precisa de { $least } pessoas. Inscritas até agora: { $count }.
refused-night-too-late = Só resta a final, então é tarde para entrar.
refused-night-already-in = Você já está dentro.
refused-night-not-in = Você não está nesta noite de cartas.
refused-night-they-are-not-in = Essa pessoa não está nesta noite de cartas.
refused-night-dropped = A organização removeu você desta noite de cartas.
refused-night-started = A noite já começou.
refused-night-not-started = A noite ainda não começou.
refused-night-already-final = Esta já é a final.
refused-night-organiser-only = Isso exige a permissão **Gerenciar eventos** ou **Gerenciar servidor**.
refused-night-text-channel-only = Uma noite de cartas cria um tópico por mesa, então abra-a em um canal de texto comum.
refused-night-bad-start = Não entendi esse horário de início. Informe uma espera como `45m` ou `1h 30m`, ou um horário com o fuso, como `20:00 America/Sao_Paulo` ou `20:00 UTC-3`. O Discord não me diz o seu fuso.
refused-night-start-out-of-range = O início deve ser nos próximos { $days } dias.
