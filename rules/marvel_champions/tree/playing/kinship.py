"""Cards that go together."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Place
from rules.marvel_champions.tree.nouns.filters import Filter


class AttachableTo(Filter, frozen=True):
    SAYS = Text("that can be attached to {host}", "可以附加于{host}的")
    host: Cards


class UnderIdentity(Place, frozen=True):
    """Where a discarded card has come from."""

    SAYS = Text("under an identity", "身份牌下方")
