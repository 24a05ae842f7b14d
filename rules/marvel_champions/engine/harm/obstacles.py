"""Guard, patrol and the crisis icon, and the text that gets past them."""

from collections.abc import Collection
from typing import Final

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import forbidden, icons, icons_on, keyword
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.harm.characters import is_enemy
from rules.marvel_champions.engine.occurrences.harm import Attack, Deed, Thwarting
from rules.marvel_champions.engine.scenarios.areas import area_of, within
from rules.marvel_champions.engine.scenarios.several import encounter_schemes
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.rules import Ignores

GUARDED = Text(
    "A minion with Guard is engaged with you, so you cannot attack the villain.",
    "有具备守卫的从者与你交战，你不能攻击反派。",
)
PATROLLED = Text(
    "A minion with Patrol is engaged with you, so you cannot thwart the main scheme.",
    "有具备巡逻的从者与你交战，你不能化解主线密谋。",
)
CRISIS = Text(
    "A crisis icon is in play, so no threat can be taken off the main scheme.",
    "场上有危机图标，不能从主线密谋上移除威胁。",
)
FORBIDDEN = Text("A card's text forbids it.", "有卡牌效果禁止这样做。")

BASIC: Final = "basic"  # among the keywords of a basic power
DEEDS: Final[dict[str, type[Deed]]] = {"attack": Attack, "thwart": Thwarting}
KEPT_FROM: Final = {
    (Attack, "villain"): "guard",
    (Thwarting, "main_scheme"): "patrol",
}


@enforces(Ignores)
def ignores(board: Board, source: int, obstacle: str, own: Collection[str] = ()) -> bool:
    """`own` is what the attack or thwart itself ignores."""
    return obstacle in own or any(
        obstacle in rule.obstacles
        and (BASIC in own or not rule.basic)
        and scene.fits(rule.target, source)
        for scene, rule in in_force(board, Ignores)
    )


def in_crisis(board: Board, scheme: Piece, source: int, own: Collection[str] = ()) -> bool:
    if scheme.zone != "main_scheme":
        return False
    if area := area_of(board, scheme):
        near = within(board, area, board.in_play())
        held = any(icons_on(board, piece, "crisis") for piece in near)
    else:
        held = icons(board, "crisis") > 0 and scheme in encounter_schemes(board)
    return held and not ignores(board, source, "crisis", own)


def blockers(board: Board, deed: Deed, target: Piece) -> list[tuple[Piece, str]]:
    """The minions that stand between a player and a card, each with its keyword."""
    word = KEPT_FROM.get((type(deed), target.zone))
    if not word or not (minions := board.cards("minions", deed.seat)):
        return []
    if word == "patrol" and target not in encounter_schemes(board):
        return []
    return [(minion, word) for minion in minions if keyword(board, minion, word)]


def in_the_way(board: Board, deed: Deed) -> Text | None:
    """What keeps a player's attack or thwart, which is only being considered, from its target."""
    for _, word in blockers(board, deed, board.pieces[deed.target])[:1]:
        if not ignores(board, deed.source, word, deed.keywords):
            return GUARDED if word == "guard" else PATROLLED
    return FORBIDDEN if forbidden(board, deed) else None


def deed_of(scene: Scene, kind: type[Deed]) -> Deed | None:
    """The attack or thwart that this ability is making."""
    if (use := scene.use.id) != NOBODY:
        for number in reversed(scene.board.under_way):
            if type(each := scene.board.occurrences[number]) is kind and each.use == use:
                return each
    return None


def gained(scene: Scene) -> tuple[str, ...]:
    """The keywords that an ability's text gives to its own attacks, and what they ignore."""
    words = scene.use.noted.get("gained")
    return tuple(str(words).split()) if words else ()


def gain(scene: Scene, words: tuple[str, ...]) -> None:
    keep_only(scene, (*gained(scene), *words))


def keep_only(scene: Scene, words: tuple[str, ...]) -> None:
    scene.note("gained", " ".join(words))


def is_scheme(piece: Piece) -> bool:
    return piece.zone in ("main_scheme", "side_schemes")


def is_shielded(scene: Scene, piece: Piece, own: tuple[str, ...] = ()) -> bool:
    """Whether this ability is an attack or a thwart that cannot be aimed at a card."""
    label = "attack" if is_enemy(scene.board, piece) else "thwart"
    kind = DEEDS[label]
    deed = deed_of(scene, kind)
    if not deed and label not in scene.use.labels:
        return False
    if label == "thwart" and not is_scheme(piece):
        return False
    words = (*own, *gained(scene), *(deed.keywords if deed else ()))
    aimed = kind(
        seat=scene.seat, source=scene.doer.id, target=piece.id, card=scene.card.id, keywords=words
    )
    return in_the_way(scene.board, aimed) is not None
