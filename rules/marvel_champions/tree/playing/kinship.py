"""Cards that go together."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards
from rules.marvel_champions.tree.nouns.filters import Filter


class FromSameSet(Filter, frozen=True):
    SAYS = Text("from the same encounter set as {other}", "与{other}属于同一遭遇组的")
    other: Cards


class AttachableTo(Filter, frozen=True):
    SAYS = Text("that can be attached to {host}", "可以附加于{host}的")
    host: Cards
