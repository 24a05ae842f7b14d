"""How the bots play Marvel Champions.

`outlook` prices damage, threat and life as the game now stands. `nominal` rates a card by its
trees alone, and `appraisal` an effect where it would be used. With those, `turn` plans a turn and
its payments, `answers` rates every other prompt, and `coach` puts the two together with their
`reasons`. `encoder` is the network's view, made of `position_features` and `move_features`, and
`closing` a second opinion on how a planned turn ends.
"""

from rules.marvel_champions.bots.coach import ChampionsCoach
from rules.marvel_champions.bots.encoder import ChampionsEncoder

COACH = ChampionsCoach()
ENCODER = ChampionsEncoder(COACH)
