"""One ability resolving another."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Event, Players


class Resolves(Event, frozen=True):
    SAYS = Text("{player} resolve an ability on {target}", "{player}结算{target}的能力")
    player: Players
    target: Cards
