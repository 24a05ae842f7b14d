"""The zones that a phrase for piles means."""

from rules.core.views import zone_key
from rules.marvel_champions.engine.handlers import finds_piles
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.nouns.places import CommonPile, Places, PlayersPile

PLAY_AREA = ("allies", "play", "minions")


@finds_piles(PlayersPile)
def players_pile(scene: Scene, place: PlayersPile) -> list[str]:
    names = PLAY_AREA if place.name == "play area" else (place.name,)
    return [zone_key(seat, name) for seat in scene.players(place.whose) for name in names]


@finds_piles(CommonPile)
def common_pile(scene: Scene, place: CommonPile) -> list[str]:
    if place.name != "aside":
        return [place.name]
    seats = scene.board.seats() if scene.board.printed(scene.card).is_encounter else [scene.actor]
    return ["aside", *(zone_key(seat, name) for seat in seats for name in ("aside", "nemesis"))]


@finds_piles(Places)
def places(scene: Scene, place: Places) -> list[str]:
    return [pile for each in place.places for pile in scene.piles(each)]
