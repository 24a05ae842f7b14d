"""The numbers of the cards that the campaign hands out."""

from typing import Final

TECH: Final = ("04155", "04156", "04157", "04158")
CONDITIONS: Final = ("04159a", "04160a", "04161a", "04162a")
CAPTIVES: Final = ("04097", "04098", "04099", "04100")
OBLIGATIONS: Final = ("04163", "04164", "04165", "04166")
WEAPONS: Final = ("04072", "04073", "04074", "04075")
PRISON: Final = "04122"

# The villain set of each scenario, and the first stage, which names it.
SCENARIOS: Final = {
    "crossbones": "04058",
    "absorbing_man": "04076",
    "taskmaster": "04093",
    "zola": "04109",
    "red_skull": "04125",
}

GRANTABLE: Final = frozenset((*TECH, *CONDITIONS, *CAPTIVES, *OBLIGATIONS))
