### Brazilian Portuguese, model-translated from the English.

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
    Se ninguém puder jogar, vence quem tiver menos cartas. Vence a partida quem chegar primeiro à meta, em geral 50 por jogador ou dupla.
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
    {"**"}Quer parar?** `/eights end` cancela a partida se todos concordarem ou um moderador pedir. Jogando só contra bots, basta confirmar. Uma rodada interrompida não pontua. Sair conta como derrota.
    {"**"}Menos avisos, ou cartas em texto?** Veja `/eights settings`.
    {"**"}Os bots trapaceiam?** Não. Eles só veem o que uma pessoa veria no lugar deles.
help-privacy-title = Privacidade
help-privacy =
    Guardo seu ID do Discord, seu nome de exibição e idioma, suas configurações, as jogadas das suas partidas e seus resultados, só para conduzir as partidas e a liga. Não consigo ler suas mensagens e não compartilho nada fora do servidor em que você jogou.
    `/eights forget-me` apaga seus dados em todo lugar. Os dados de um servidor são excluídos 30 dias depois que me removem dele.
