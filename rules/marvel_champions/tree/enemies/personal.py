"""The encounter cards that come with a hero: an obligation and a nemesis set."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Players, Rule
from rules.marvel_champions.tree.nouns.cards import possessive
from rules.marvel_champions.tree.saying import filled


class GivenTo(Rule, frozen=True):
    SAYS = Text("give to {player}", "交给{player}")
    player: Players


class Personal(Cards, frozen=True):
    """Wherever it is, unless it is said to be set aside."""

    whose: Players
    aside: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, whose=possessive(self.whose))


class NemesisMinion(Personal, frozen=True):
    SAYS = Text("{whose} [{aside}set-aside ]nemesis minion", "{whose}[{aside}放在一旁的]宿敌从者")
    KINDS: ClassVar = ("minion",)


class NemesisScheme(Personal, frozen=True):
    SAYS = Text(
        "{whose} [{aside}set-aside ]nemesis side scheme", "{whose}[{aside}放在一旁的]宿敌支线密谋"
    )
    KINDS: ClassVar = ("side scheme",)


class RestOfNemesisSet(Personal, frozen=True):
    SAYS = Text(
        "the rest of {whose} set-aside nemesis encounter set", "{whose}仍放在一旁的其余宿敌遭遇牌"
    )
    NEEDS: ClassVar = (NemesisMinion, NemesisScheme)


class OwnObligation(Personal, frozen=True):
    SAYS = Text("a copy of {whose} obligation", "{whose}重负牌")
    KINDS: ClassVar = ("obligation",)


class NemesesInPlay(Cards, frozen=True):
    SAYS = Text("each nemesis minion in play", "场上每个宿敌从者")
    KINDS: ClassVar = ("minion",)
