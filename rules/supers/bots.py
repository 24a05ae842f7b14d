"""How the bots play Supers."""

from rules.core.effects.advice import AdvisingCoach
from rules.supers.advice import SupersAdviser

COACH = AdvisingCoach(SupersAdviser, rollouts=60, doubt=8)
