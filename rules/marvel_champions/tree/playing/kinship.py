"""Cards that go together."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Rule
from rules.marvel_champions.tree.nouns.filters import Filter


class AttachableTo(Filter, frozen=True):
    SAYS = Text("that can be attached to {host}", "可以附加于{host}的")
    host: Cards


class MostTucked(Rule, frozen=True):
    SAYS = Text("max {n} cards tucked here", "此牌下方最多压{n}张牌")
    n: int
