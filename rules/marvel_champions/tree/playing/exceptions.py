"""Cards that bend the order of turns, the size of a hand or the building of a deck."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Itself, Rule


class TakesFirstTurn(Rule, frozen=True):
    SAYS = Text("you take the first turn during the player phase", "你在玩家阶段中最先进行回合")


class BeyondHandSize(Rule, frozen=True):
    SAYS = Text("{target} does not count toward your hand size", "{target}不计入你的手牌上限")
    target: Cards = Itself()


class MayInclude(Rule, frozen=True):
    """Deck construction sees to this, from the card's data."""

    SAYS = Text(
        "you may include [{all_copies}the maximum number of copies of ]{cards} in your deck "
        "from any aspect, also those other than your chosen aspect",
        "你的牌组可以加入任意派系的{cards}[{all_copies}（各按最大张数）]",
    )
    cards: Cards
    all_copies: bool = False
