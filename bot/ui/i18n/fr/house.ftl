### French, model-translated from the English.

## Moves that a house rule refuses, and rules that cannot be played together

refused-hand-too-large = Tu as une carte qui convient, et trop de cartes pour piocher par choix à cette table.
refused-not-a-set = Une série, c’est au moins deux cartes de même valeur.
refused-wild-goes-alone = Un joker se joue seul, jamais en série.
refused-two-effects = Une même valeur aurait deux effets. Déplace d’abord l’un d’eux sur une autre valeur.
refused-wild-effect = Le joker ne peut pas avoir d’autre effet. Déplace l’effet ou choisis un autre joker.
refused-wild-queen = La Dame de Pique ne peut pas faire piocher cinq cartes tant que les Dames sont des jokers.
refused-countdown-teams = Le Compte à rebours ne se joue pas en équipes.
refused-countdown-target = Le Compte à rebours n’a pas de score à atteindre : il faut gagner une manche au niveau 1.
refused-countdown-wild = Au Compte à rebours, ton niveau est ton joker : il ne se choisit pas.
