"""The icons printed beside a card's numbers."""

from rules.core.cards import Card, Face

THREATS = ("threat", "base_threat", "escalation_threat")


def marks_of(side: Card | Face, stat: str) -> list[str]:
    """Threat is for each player unless it says otherwise; other numbers are the reverse."""
    facts, marks = side.data, []
    scales = stat in THREATS and side.stats.get(stat) and not facts.get(f"{stat}_fixed")
    if facts.get(f"{stat}_per_group"):
        marks.append("per_group")
    elif scales or facts.get(f"{stat}_per_hero"):
        marks.append("per_hero")
    if facts.get(f"{stat}_star"):
        marks.append("star")
    return marks + ["cost"] * facts.get(f"{stat}_cost", 0)
