"""How the bots play Realms."""

from rules.core.effects.advice import AdvisingCoach
from rules.realms.advice import RealmsAdviser

COACH = AdvisingCoach(RealmsAdviser, rollouts=60, doubt=8)
