### Spanish, model-translated from the English.

## Moves that a house rule refuses, and rules that cannot be played together

refused-hand-too-large = Tienes una carta que sirve, y demasiadas cartas para robar por gusto en esta mesa.
refused-not-a-set = Un grupo son dos o más cartas del mismo valor.
refused-wild-goes-alone = Un comodín se juega solo, nunca en grupo.
refused-two-effects = Así un mismo valor tendría dos efectos. Pasa antes uno de ellos a otro valor.
refused-wild-effect = El comodín no puede tener otro efecto. Mueve el efecto o elige otro comodín.
refused-wild-queen = La Reina de Picas no puede hacer robar cinco mientras las Reinas sean comodines.
refused-countdown-teams = La Cuenta atrás no se juega por equipos.
refused-countdown-target = La Cuenta atrás no tiene meta de puntos: gana quien primero venza una ronda en el nivel 1.
refused-countdown-wild = En la Cuenta atrás tu nivel es tu comodín, así que no se puede elegir.
