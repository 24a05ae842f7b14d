"""What the words for team against team mean."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Players
from rules.marvel_champions.tree.nouns.players import SomePlayers


@means
def whole_team() -> Players:
    return SomePlayers("each")
