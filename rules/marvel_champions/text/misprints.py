"""Slips in the card data that would make a name or a heading mean nothing."""

import re
from typing import Final

MISPRINTS: Final = {
    "Advance Glider": "Advanced Glider",
    "Attach minion": "Attached minion",
    "Batrocs's": "Batroc's",
    "Gaultlet": "Gauntlet",
    "Hydra's Hunter": "Hydra Hunter",
    "Minister Sinister": "Mister Sinister",
    "Reveled": "Revealed",
    "Samarai": "Samurai",
    "Training Regiment": "Training Regimen",
    "Wolfbane": "Wolfsbane",
}
MISPRINT: Final = re.compile("|".join(MISPRINTS))


def corrected(text: str) -> str:
    return MISPRINT.sub(lambda found: MISPRINTS[found[0]], text.replace("’", "'"))
