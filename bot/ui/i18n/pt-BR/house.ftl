### Brazilian Portuguese, model-translated from the English.

## Moves that a house rule refuses, and rules that cannot be played together

refused-hand-too-large = Você tem uma carta que serve, e cartas demais para comprar por escolha nesta mesa.
refused-not-a-set = Um grupo são duas ou mais cartas do mesmo valor.
refused-wild-goes-alone = Um curinga é jogado sozinho, nunca em grupo.
refused-two-effects = Assim um mesmo valor teria dois efeitos. Passe antes um deles para outro valor.
refused-wild-effect = O curinga não pode ter outro efeito. Mova o efeito ou escolha outro curinga.
refused-wild-queen = A Dama de Espadas não pode fazer comprar cinco enquanto as Damas forem curingas.
refused-countdown-teams = A Contagem regressiva não é jogada em duplas.
refused-countdown-target = A Contagem regressiva não tem meta de pontos: vence quem primeiro ganhar uma rodada no nível 1.
refused-countdown-wild = Na Contagem regressiva seu nível é seu curinga, então não dá para escolhê-lo.
