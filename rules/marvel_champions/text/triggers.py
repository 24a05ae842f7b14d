"""The opening words of an interrupt or response: when it applies."""

from collections.abc import Callable
from typing import Final

from rules.marvel_champions.text.nouns import SELF, YOU, pick
from rules.marvel_champions.text.phrases import Phrases
from rules.marvel_champions.text.script import Pick, Trigger


def _on(*events: str, yours: bool = False) -> Callable[..., Trigger]:
    def build(subject: str | None = None, against_you: str | None = None) -> Trigger:
        return Trigger(events, pick(subject) if subject else None, yours or bool(against_you))

    return build


TRIGGERS: Final = Phrases[Trigger](
    (
        "when <it> (?:attacks|initiates an attack)( you| against you| you or an ally you control)?",
        _on("attacks"),
    ),
    ("when <it> schemes", _on("schemes")),
    ("when <it> activates( against you)?", _on("attacks", "schemes")),
    (
        "when you would take (?:any amount of )?damage from an attack",
        lambda: Trigger(("harm",), YOU),
    ),
    ("when <it> is revealed(?: from the encounter deck)?", _on("revealing")),
    ("after <it> (?:attacks|attack)( you)?", _on("attacked")),
    ("after <it> makes an undefended attack( against you)", _on("undefended")),
    ("after <it> attacks and damages( you)", _on("wounded")),
    ("after <it> schemes", _on("schemed")),
    ("after <it> (?:activates|schemes or attacks)( against you)?", _on("attacked", "schemed")),
    ("after <it> attacks or thwarts", _on("attacked", "thwarted")),
    ("after <it> engages( you)", _on("entered")),
    ("after you change form", lambda: Trigger(("changed",), YOU)),
    ("after <it> thwarts?", _on("thwarted")),
    ("after <it> defends?(?: against an (?:enemy )?attack)?", _on("defended")),
    ("after <it> uses? a basic power", _on("basic")),
    ("after you (?:use your REC|make a basic recovery)", _on("recovered", yours=True)),
    ("after <it> takes? damage", _on("damaged")),
    ("when you play <it>(?: from your hand)?", _on("playing", yours=True)),
    ("after you play <it>(?: from your hand)?", _on("played", yours=True)),
    ("(?:after|when) <it> enters play", _on("entered")),
    ("after you defeat <it>", _on("defeated_by_identity", yours=True)),
    ("(?:after|when) <it> is defeated", _on("defeated")),
    ("after (?:you change|~ changes) to this form", lambda: Trigger(("changed",), SELF)),
    ("after a player changes to hero form", lambda: Trigger(("changed",), Pick(kinds=("hero",)))),
    ("after resolving step (?:one|1) of the villain phase", _on("step_one")),
    ("(?:after|when) your turn begins", _on("turn_begins", yours=True)),
    ("at the end of your turn|(?:after|when) your turn ends", _on("turn_ends", yours=True)),
    ("(?:after|when) the villain phase begins", _on("villain_phase")),
    ("(?:after|when) the player phase begins", _on("player_phase")),
    ("at the end of the round|(?:after|when) the (?:round|villain phase) ends", _on("round_ends")),
)
