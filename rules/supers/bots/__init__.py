"""How the bots play Supers: `advice` has the rules of thumb, and `encoder` the network's view."""

from rules.core.effects.advice import AdvisingCoach
from rules.supers.bots.advice import SupersAdviser
from rules.supers.bots.encoder import SupersEncoder

COACH = AdvisingCoach(SupersAdviser, rollouts=60, doubt=8)
ENCODER = SupersEncoder(COACH)
