### Brazilian Portuguese, model-translated from the English.

## Settings and help

settings-title = Suas configurações
setting-hands-by-dm = Mão por DM
setting-hands-by-dm-on = A cada rodada, sua mão chega por DM.
setting-hands-by-dm-off = Sua mão fica só no canal, em Minha mão.
setting-turn-pings = Avisos de vez
setting-turn-pings-on = Você recebe um aviso quando a mesa está esperando.
setting-turn-pings-off = Você não recebe aviso na sua vez.
setting-card-art = Cartas ilustradas
setting-card-art-on = Suas cartas são imagens. Texto é melhor para leitores de tela.
setting-card-art-off = Suas cartas são texto, ideal para leitores de tela.
setting-four-colours = Baralho de quatro cores
setting-four-colours-on = Paus são verdes e Ouros são azuis.
setting-four-colours-off = Os naipes são vermelhos e pretos.
setting-pick-out = Destacar cartas jogáveis
setting-pick-out-on = Só as cartas que servem ficam claras e têm botão.
setting-pick-out-off = Toda carta é um botão, e achar a jogada é com você.
setting-play-drawn = Jogar a carta comprada
setting-play-drawn-on = Comprar já joga a carta que achar, a menos que haja escolha.
setting-play-drawn-off = Comprar para na carta que serve, e você a aperta.
setting-tips = Dicas para iniciantes
setting-tips-on = Uma linha explica cada ideia na primeira vez em que ela importa.
setting-tips-off = Nenhuma dica é mostrada.
help-play-title = Como jogar
help-play =
    Livre-se das suas cartas antes de todo mundo.
    1. `/eights start` abre uma mesa. Seus amigos apertam **Entrar**, ou **Adicionar bot** arranja um adversário. Depois aperte **Dar as cartas**.
    2. Sua mão chega por DM, e **Minha mão** a abre no canal.
    3. Na sua vez, aperte uma carta do naipe da vez ou do mesmo valor da carta da mesa.
    4. **{ $wild }**: { $how }
    5. Se nada servir, aperte **Comprar**.
    -# Pelo teclado: `/eights play qh`, `/eights draw`, `/eights pass`. `/eights rules` mostra as regras desta mesa.
help-wild = O curinga é o valor { $rank }
help-wild-level = Seu nível é o seu valor curinga
help-eights-wild = jogue sobre qualquer carta e escolha o próximo naipe.
help-eights-on-suit = jogue sobre o mesmo naipe ou valor e escolha o próximo naipe.
help-eights-no-naming = jogue sobre qualquer carta, e segue-se o naipe dele.
help-scoring-title = Pontuação
help-scoring =
    { $scoring }
    - Curinga: **50**
    - Rei, Dama, Valete e Dez: **10**
    - Ás: **1**
    - As demais: seu número
    Se ninguém puder jogar, vence quem tiver menos cartas.
    Partidas entre pessoas valem para a liga do servidor: veja `/eights leaderboard`. Partidas com um bot são treino.
help-winner-takes = Quem vence a rodada marca todas as cartas que sobram nas outras mãos. Vence a partida quem chegar primeiro à meta, em geral 50 por jogador ou dupla.
help-lowest-wins = Quem perde a rodada soma as cartas que sobram na própria mão. Quando alguém chega à meta, o menor total vence a partida.
help-countdown = Quem vence a rodada desce um nível, e vencer no nível 1 ganha a partida. Os pontos só desempatam e valem para a liga.
help-tips-title = Dicas
help-tips =
    - Jogue sempre que puder e guarde os curingas para quando nada mais servir.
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
    {"**"}Quer parar?** `/eights end` cancela a partida se todos concordarem ou um moderador pedir. Jogando só contra bots, basta confirmar. Uma rodada interrompida não pontua. Sair conta como derrota.
    {"**"}Menos avisos, ou cartas em texto?** Veja `/eights settings`.
    {"**"}Os bots trapaceiam?** Não. Eles só veem o que uma pessoa veria no lugar deles.
    {"**"}Ninguém por perto?** Mande `/eights start` para mim por DM, ou jogue as cartas do dia com `/eights daily`.
    {"**"}Mais de oito pessoas?** `/eights night` organiza um torneio.
help-privacy-title = Privacidade
help-privacy =
    Guardo seu ID do Discord, seu nome de exibição e idioma, suas configurações, as jogadas das suas partidas e seus resultados, só para conduzir as partidas e a liga. Não consigo ler suas mensagens e não compartilho nada fora do servidor em que você jogou.
    `/eights forget-me` apaga seus dados em todo lugar. Os dados de um servidor são excluídos 30 dias depois que me removem dele.
