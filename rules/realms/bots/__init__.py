"""How the bots play Realms: `advice` has the rules of thumb, and `encoder` the network's view."""

from rules.core.effects.advice import AdvisingCoach
from rules.realms.bots.advice import RealmsAdviser
from rules.realms.bots.encoder import RealmsEncoder

COACH = AdvisingCoach(RealmsAdviser, rollouts=60, doubt=8)
ENCODER = RealmsEncoder(COACH)
